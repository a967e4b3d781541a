#ifndef GPU_CLANG_CI_TESTS_PROJECTS_SCALE_H
#define GPU_CLANG_CI_TESTS_PROJECTS_SCALE_H

#include <cuda_runtime.h>

extern __device__ float Factor;
__device__ float4 scale(float4 Vector);
__global__ void fill(float4 *Vectors);

/// Counts the threads of an OpenMP team of two, on the host.
int countThreads();

#endif
