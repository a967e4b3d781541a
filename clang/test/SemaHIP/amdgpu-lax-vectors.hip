// DEFINE: %{cc} = %clang_cc1 -triple amdgcn -target-cpu gfx950 -fcuda-is-device -x hip
// RUN: %{cc} -fsyntax-only -verify -DWRONG %s
// RUN: %{cc} -w -O1 -emit-llvm -o %t.ll - < %s
// RUN: FileCheck %s < %t.ll
// RUN: cp %s %t.hip
// RUN: %{cc} -fixit %t.hip
// RUN: %{cc} -Werror -O1 -emit-llvm -o - - < %t.hip | grep -v __hip_cuid > %t.fixed
// RUN: grep -v __hip_cuid %t.ll | diff - %t.fixed

template <class T, int N>
using Vector = T __attribute__((ext_vector_type(N)));

// CHECK: bitcast <2 x i32> %packed to <4 x half>
// CHECK: bitcast <4 x i32> %sum to <4 x float>
// CHECK: @llvm.amdgcn.mfma.f32.16x16x16f16
__attribute__((device)) Vector<float, 4> f(Vector<int, 2> packed, Vector<int, 4> sum) {
  // expected-warning@+1 {{are read as}}
  return __builtin_amdgcn_mfma_f32_16x16x16f16(packed, packed, sum, 0, 0, 0);
}

__attribute__((device)) void packed_result(Vector<_Float16, 2> *p) {
  *p = __builtin_amdgcn_cvt_scalef32_pk_bf8_f16({}, *p, 1, false);
}

#ifdef WRONG
__attribute__((device)) void g(Vector<int, 4> wide, Vector<float, 4> sum) {
  __builtin_amdgcn_mfma_f32_16x16x16f16(wide, {}, sum, 0, 0, 0); // expected-error {{cannot initialize a parameter}}
  sum = wide;                                                    // expected-error {{incompatible type}}
}
#endif

__attribute__((device)) Vector<float, 4> packedInFloats(Vector<float, 2> halves, Vector<float, 4> sum) {
  return __builtin_amdgcn_mfma_f32_16x16x16f16(halves, halves, sum, 0, 0, 0);
}
