// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1250 -fsyntax-only -verify %s

typedef int i16 __attribute__((ext_vector_type(16)));
typedef float f8 __attribute__((ext_vector_type(8)));
enum { FP8 = 0,
       FP4 = 4,
       E8 = 0,
       E5M3 = 1,
       E4M3 = 2 };

#define WMMA(A, ScaleA, B, ScaleB) \
  __builtin_amdgcn_wmma_scale_f32_16x16x128_f8f6f4(A, m, B, m, 0, *c, 0, ScaleA, 0, 0, ScaleB, 0, 0, 0)

void f(i16 m, f8 *c) {
  *c = WMMA(FP8, E8, FP4, E4M3);
  *c = WMMA(FP4, E5M3, FP4, E5M3);
  *c = WMMA(FP8, E4M3, FP8, E8);   // expected-error {{invalid scale format 2 (e4m3) for '__builtin_amdgcn_wmma_scale_f32_16x16x128_f8f6f4'; it must be 0 (e8)}}
  *c = WMMA(FP4, E5M3, FP4, E4M3); // expected-error {{it must be 1 (e5m3)}}
}
