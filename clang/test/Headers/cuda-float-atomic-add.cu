// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_70 -target-feature +ptx63 -fcuda-is-device -internal-isystem %S/Inputs/include -O1 -S -o - %s | FileCheck %s

#define CUDA_VERSION 13000
#define __device__ __attribute__((device))
#define __forceinline__ inline __attribute__((always_inline))
#include <stddef.h>

#include <__clang_cuda_libdevice_declares.h>

#include <__clang_cuda_device_functions.h>

// CHECK-LABEL: .entry cuda(
// CHECK-NOT: atom{{.*}}cas
// CHECK: atom{{.*}}global.add.f32
extern "C" __attribute__((global)) void cuda(float *p) { p[1] = __fAtomicAdd(p, 1); }

// The instruction flushes denormals, which C++ does not allow.
// CHECK-LABEL: .entry exact(
// CHECK: atom{{.*}}cas.b32
extern "C" __attribute__((global)) void exact(float *p) { p[1] = __atomic_fetch_add(p, 1, __ATOMIC_RELAXED); }
