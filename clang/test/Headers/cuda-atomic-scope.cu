// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_70 -fcuda-is-device -internal-isystem %S/Inputs/include -O1 -emit-llvm -o - %s | FileCheck %s

#define CUDA_VERSION 13000
#define __device__ __attribute__((device))
#define __forceinline__ inline __attribute__((always_inline))
#include <stddef.h>

#include <__clang_cuda_libdevice_declares.h>

#include <__clang_cuda_device_functions.h>

// CHECK: atomicrmw add {{.*}} syncscope("device") monotonic
// CHECK: atomicrmw fadd {{.*}} syncscope("device") monotonic
// CHECK: atomicrmw umax {{.*}} syncscope("device") monotonic
// CHECK: atomicrmw uinc_wrap {{.*}} syncscope("device") monotonic
// CHECK: cmpxchg {{.*}} syncscope("device") monotonic monotonic
// CHECK: atomicrmw add {{.*}} syncscope("block") monotonic
// CHECK: atomicrmw add ptr %{{[a-z0-9]+}}, i32 1 monotonic
__device__ int f(int *i, unsigned *u, float *x) {
  __iAtomicAdd(i, 1);
  __fAtomicAdd(x, 1);
  __uAtomicMax(u, 1);
  __uAtomicInc(u, 9);
  int Old = __iAtomicCAS(i, 0, 1);
  __iAtomicAdd_block(i, 1);
  __iAtomicAdd_system(i, 1);
  return Old;
}
