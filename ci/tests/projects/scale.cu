#include "scale.h"
#include <omp.h>

__device__ float Factor = FACTOR;

__device__ float4 scale(float4 Vector) {
  return {Vector.x * Factor, Vector.y * Factor, Vector.z * Factor, Vector.w};
}

__global__ void fill(float4 *Vectors) { Vectors[threadIdx.x] = {1, 2, 3, 4}; }

int countThreads() {
  int Count = 0;
#pragma omp parallel num_threads(2) reduction(max : Count)
  Count = omp_get_thread_num() + 1;
  return Count;
}
