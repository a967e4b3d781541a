// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fcuda-is-device -fsyntax-only -Wgpu-sync -verify=expected,wide %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fcuda-is-device -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -fcuda-is-device -fsyntax-only -Wgpu-sync -verify %s

#define __device__ __attribute__((device))
#define __global__ __attribute__((global))

__device__ int __shfl_sync(unsigned long long mask, int value, int lane, int width = 32);
__device__ int __any_sync(unsigned long long mask, int value);

__global__ void kernel(int *p, int lane) {
  *p = __any_sync(0, *p);              // expected-warning {{the mask of '__any_sync' is empty, but must name every lane that runs it}}
  *p = __shfl_sync(0xff, *p, 8);       // expected-warning {{the mask of '__shfl_sync' lacks the source lane 8; add it, or read another lane}}
  *p = __shfl_sync(0xffffffff, *p, 0); // wide-warning {{the mask of '__shfl_sync' names only 32 of the 64 lanes of a wave on gfx942; use '~0ull'}}

  *p = __shfl_sync(~0ull, *p, 8);
  *p = __shfl_sync(0xff00, *p, 0, 8);
  if (lane < 32)
    *p = __shfl_sync(0xffffffff, *p, 0);
}

__global__ __attribute__((amdgpu_flat_work_group_size(1, 32))) void small(int *p) {
  *p = __shfl_sync(0xffffffff, *p, 0);
}
