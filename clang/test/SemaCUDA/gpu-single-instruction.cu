// DEFINE: %{cc} = %clang_cc1 -std=c++20 -fsyntax-only -verify %s
// RUN: %{cc} -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -ffp-contract=fast -DFAST=0 -DFUSED=1
// RUN: %{cc} -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -ffp-contract=off -fapprox-func -DFAST=1 -DFUSED=0
// RUN: %{cc} -triple x86_64 -aux-triple nvptx64 -DHOST -DFAST=1 -DFUSED=1
// RUN: %{cc} -triple amdgcn -target-cpu gfx942 -fcuda-is-device

#define DEVICE __attribute__((device))
#define ONE __builtin_is_single_instruction

extern "C" DEVICE float __nv_fast_cosf(float);
extern "C" DEVICE float __nv_sinf(float);
inline DEVICE float cosf(float x) { return __nv_fast_cosf(x); }
inline DEVICE float sinf(float x) { return __nv_sinf(x); }
DEVICE float other(float);

template <class T>
DEVICE constexpr bool divides_in_one() { return ONE(T() / T()); }

#ifdef __AMDGPU__
DEVICE void f(float x, int i) {
  static_assert(ONE(__builtin_elementwise_ldexp(x, i)));
  static_assert(!ONE(__builtin_elementwise_ldexp(x, 2LL * i)), "the exponent is clamped first");
}
#else
DEVICE void f(float x, double d) {
  static_assert(ONE(__builtin_cosf(x)) == FAST);
  static_assert(ONE(x * x + x) == FUSED);
  static_assert(ONE(__builtin_sqrt(d)) && ONE(x / x) && divides_in_one<double>());
  static_assert(ONE(__builtin_fabsf(other(x))), "the operands do not count");
  static_assert(ONE(cosf(x)), "the header decides");
#ifndef HOST
  static_assert(!ONE(sinf(x)) && !ONE(__builtin_cos(d)) && !divides_in_one<_Float16>());
  static_assert(!ONE(__bf16() * __bf16() + __bf16()), "it is computed in float");
  {
#pragma clang fp contract(off)
    static_assert(!ONE(x * x + x));
  }
#endif
}
#endif

typedef _Float16 Halves __attribute__((ext_vector_type(2)));
extern "C" DEVICE float __nv_rsqrtf(float);
extern "C" DEVICE float __nv_fast_fdividef(float, float);
template <class T>
DEVICE T undefined() { static_assert(!sizeof(T), "the operand is evaluated"); }

template <class... T>
DEVICE void unevaluated(T... x) {
  static_assert((ONE(__builtin_fma(x, x, undefined<T>())) && ...));
  [] { static_assert(ONE(__builtin_fmaf(undefined<float>(), 1, 1))); }();
}

DEVICE void more(Halves h, float x) {
  unevaluated(1.0, 2.0);
  static_assert(ONE(__builtin_elementwise_fma(h, h, h)));
#ifdef __NVPTX__
  static_assert(ONE(__nv_rsqrtf(x)) && ONE(__nv_fast_fdividef(x, x)));
#endif
#ifndef HOST
  static_assert(!ONE(__builtin_elementwise_floor(h)), "it is done for each half");
#endif
}

template <bool>
void launch();
void on_the_host(float x) { launch<ONE(x / x)>(); } // expected-warning {{is always true in host code}}

DEVICE void misuse(float x, int i) {
  (void)ONE(x);        // expected-error {{operand of '__builtin_is_single_instruction' must be a call of a math function}}
  (void)ONE(i / i);    // expected-error {{must be a call of a math function}}
  (void)ONE(other(x)); // expected-error {{must be a call of a math function}}
  (void)ONE();         // expected-error {{too few arguments}}
}
