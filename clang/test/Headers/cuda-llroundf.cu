// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_70 -target-feature +ptx63 -fcuda-is-device -internal-isystem %S/Inputs/include -O1 -emit-llvm -o - %s | FileCheck %s

#define CUDA_VERSION 13000
#define __CUDA_ARCH__ 700
#define __device__ __attribute__((device))
#define __forceinline__ inline __attribute__((always_inline))
#define HUGE_VAL __builtin_huge_val()
#define HUGE_VALF __builtin_huge_valf()
#include <limits.h>
#include <stddef.h>

#include <__clang_cuda_libdevice_declares.h>

#include <__clang_cuda_device_functions.h>
#include <__clang_cuda_math.h>

// CHECK-LABEL: @nearest(
// CHECK: [[ROUNDED:%.*]] = {{.*}} @__nv_roundf(
// CHECK: @__nv_float2ll_rz({{.*}}[[ROUNDED]])
extern "C" __device__ long long nearest(float x) { return llroundf(x); }
