// REQUIRES: nvptx-registered-target
// DEFINE: %{cc} = %clang_cc1 -triple nvptx64 -target-cpu sm_80 -O2
// RUN: %{cc} -x c -DLIBRARY -disable-llvm-passes -ffp-contract=off -emit-llvm-bc -o %t.bc %s
// RUN: %{cc} -fcuda-is-device -mlink-builtin-bitcode %t.bc -S -o - %s | FileCheck %s

#ifdef LIBRARY
float __nv_tanf(float x) { return __nvvm_reflect("__CUDA_PREC_SQRT") ? x * x + x : 0; }
#else
// CHECK-LABEL: library(
// CHECK: mul.rn.f32
// CHECK: add.rn.f32
extern "C" __attribute__((device)) float library(float x) { return __builtin_tanf(x); }

// CHECK-LABEL: own(
// CHECK: fma.rn.f32
extern "C" __attribute__((device)) float own(float x) { return x * x + x; }
#endif
