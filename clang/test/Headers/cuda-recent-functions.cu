// DEFINE: %{cc} = %clang_cc1 -triple nvptx64 -fcuda-is-device -target-feature +ptx87 -internal-isystem %S/Inputs/include %s
// RUN: %{cc} -target-cpu sm_100 -O1 -emit-llvm -o - | FileCheck %s
// RUN: %{cc} -target-cpu sm_80 -emit-llvm -o /dev/null -verify -verify-ignore-unexpected=note
// RUN: %{cc} -target-cpu sm_80 -fsyntax-only -verify -verify-ignore-unexpected=note

#define __device__ __attribute__((device))
#include <stddef.h>

struct alignas(8) float2 {
  float x, y;
};
struct float4;
struct uint2;
struct dim3;

#include <__clang_cuda_libdevice_declares.h>
#include <__clang_cuda_recent_functions.h>
#include <__clang_cuda_unavailable_functions.h>

struct alignas(16) Pair {
  long first, second;
};

// CHECK: asm sideeffect "atom.exch.b128 {{.*}}~{memory}
// CHECK: asm sideeffect "atom.sys.cas.b128
// CHECK: asm "add.rn.f32x2
__device__ void f(Pair *p, float2 *x) {
  atomicExch(p, p[1]);             // expected-error {{needs sm_90 or later; compiling for sm_80}}
  atomicCAS_system(p, p[1], p[2]); // expected-error {{needs sm_90 or later; compiling for sm_80}}
  *x = __fadd2_rn(x[0], x[1]);     // expected-error {{needs sm_100 or later; compiling for sm_80}}
}

// As under nvcc, this counts only if it is instantiated.
template <int N>
__device__ float2 unused(float2 x) { return __fmul2_rn(x, x); }
