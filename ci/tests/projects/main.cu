// Uses the device code of another file, launches from a kernel, and calls
// Thrust there. Without an argument it needs no GPU.

#include "scale.h"
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>

#ifndef __NVCC__
#error "this project takes any other compiler for hipcc"
#endif

__global__ void parent(float4 *Vectors, int *Numbers) {
  Numbers[0] = thrust::reduce(thrust::seq, Numbers, Numbers + 4);
  Vectors[0] = scale(Vectors[1]);
  fill<<<1, 4>>>(Vectors + 2);
}

int main(int Count, char **) {
  if (Count > 1)
    parent<<<1, 1>>>(nullptr, nullptr);
  return countThreads() != 2;
}
