// RUN: %clang_cc1 -triple amdgcn -fcuda-is-device -emit-llvm -o - %s | FileCheck %s

#define __device__ __attribute__((device))
#include <stddef.h>

#include <__clang_hip_libdevice_declares.h>

// CHECK: call {{.*}}half @__ocml_exp_f16(half
__device__ _Float16 f(_Float16 x) { return __ocml_exp_f16(x); }
