// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx74 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx906 -fsyntax-only -verify %s

struct Quad {
  int words[4];
};

void f(int *p, long n, struct Quad q, char c) {
#ifdef __NVPTX__
  asm volatile("" ::"r"(p)); // expected-error {{'int *' has 64 bits, but constraint "r" is a register of 32; use "l"}}
  asm volatile("" ::"r"(n)); // expected-warning {{constraint "r" keeps 32 of the 64 bits of 'long'}}
  asm volatile("" ::"q"(n)); // expected-error {{'long' has 64 bits, but constraint "q" is a register of 128; use "l"}}
  asm volatile("" ::"r"(n >> 32), "l"(p), "r"((__attribute__((address_space(3))) int *)p));
#else
  asm volatile("" ::"v"(q));  // expected-error {{pass it as a vector of 4 32-bit elements}}
  asm volatile("" ::"v"(c));  // expected-error {{extend it to 32 bits}}
  asm volatile("" ::"a"(*p)); // expected-error {{constraint "a" needs target feature mai-insts}}
  asm volatile("" ::"v"(p), "s"(n));
#endif
}
