// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_70 -target-feature +ptx63 -fcuda-is-device -internal-isystem %S/Inputs/include -O1 -S -o - %s | FileCheck %s

#define CUDA_VERSION 13000
#define __device__ __attribute__((device))
#define __forceinline__ inline __attribute__((always_inline))
#include <stddef.h>

#include <__clang_cuda_libdevice_declares.h>

#include <__clang_cuda_device_functions.h>

// CHECK-NOT: bra
// CHECK: atom{{.*}}cas.b16
// CHECK-NOT: bra
__device__ unsigned short swap(unsigned short *p) { return __usAtomicCAS(p, 1, 2); }
