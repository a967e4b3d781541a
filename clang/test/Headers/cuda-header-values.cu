// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fdenormal-fp-math-f32=preserve-sign -internal-isystem %S/Inputs/include -O1 -emit-llvm -o - %s | FileCheck %s

#define __device__ __attribute__((device))
#define __host__ __attribute__((host))
#define __forceinline__ __inline__ __attribute__((always_inline))
#define CUDA_VERSION 13000

// clang-format off
#include <__clang_cuda_math_forward_declares.h>
#include <climits>
#include <cmath>
#include <stddef.h>
#include <__clang_cuda_libdevice_declares.h>
#include <__clang_cuda_device_functions.h>
#include <__clang_cuda_math.h>
// clang-format on

// CHECK-LABEL: @huge_exponent(
// CHECK: @__nv_scalbn(double noundef %x, i32 noundef 2147483647)
extern "C" __device__ double huge_exponent(double x) { return scalbln(x, 1L << 40); }

// CHECK-LABEL: @tiny_exponent(
// CHECK: @__nv_scalbnf(float noundef %x, i32 noundef -2147483648)
extern "C" __device__ float tiny_exponent(float x) { return scalblnf(x, -(1L << 40)); }

// CHECK-LABEL: @keeps_denormals(
// CHECK: @llvm.nvvm.fma.rm.f(
extern "C" __device__ float keeps_denormals(float x) { return __fmaf_ieee_rd(x, x, x); }
