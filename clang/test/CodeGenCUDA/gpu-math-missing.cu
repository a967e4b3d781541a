// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -O2 -fmath-errno -S -o /dev/null -verify %s

__attribute__((device)) float erff;

__attribute__((global)) void f(float *x, _Complex double *z, const char *tag) {
  x[0] = __builtin_erff(x[0]); // expected-error {{a variable has its name}}
  x[1] = __builtin_nanf(tag);  // expected-error {{no library supplies the math function 'nanf'}}
  *z = __builtin_cexp(*z);     // expected-error {{no library supplies the math function 'cexp'}}
}
