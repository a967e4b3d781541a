// DEFINE: %{cc} = %clang_cc1 -triple amdgcn -fsyntax-only -verify %s
// RUN: %{cc} -target-cpu gfx1150 -DMINIMUM=0 -DBFLOATS=0 -DDOUBLES=0
// RUN: %{cc} -target-cpu gfx1170 -DMINIMUM=1 -DBFLOATS=0 -DDOUBLES=0
// RUN: %{cc} -target-cpu gfx1250 -DMINIMUM=1 -DBFLOATS=1 -DDOUBLES=0
// RUN: %{cc} -target-cpu gfx1251 -DMINIMUM=1 -DBFLOATS=1 -DDOUBLES=1
// RUN: %{cc} -target-cpu gfx1310 -DMINIMUM=1 -DBFLOATS=1 -DDOUBLES=0
// expected-no-diagnostics

#define ONE __builtin_is_single_instruction

typedef __bf16 BFloats __attribute__((ext_vector_type(2)));
typedef double Doubles __attribute__((ext_vector_type(2)));

void f(float x, BFloats b, Doubles d) {
  _Static_assert(ONE(__builtin_elementwise_minimum(x, x)) == MINIMUM, "");
  _Static_assert(ONE(__builtin_elementwise_maxnum(b, b)) == BFLOATS, "");
  _Static_assert(!ONE(__builtin_elementwise_maximumnum(b, b)), "a NaN needs a test");
  _Static_assert(ONE(__builtin_elementwise_fma(d, d, d)) == DOUBLES, "");
}
