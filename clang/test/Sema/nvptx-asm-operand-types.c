// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -target-feature +ptx80 -fsyntax-only -verify %s

enum Mode { Fast };

void widths(char c, short s, int n, long l, __int128 wide, float x, double d, int *p) {
  asm volatile("mov.b32 %0, %1;" : "=r"(n) : "r"(d));    // expected-error {{'double' has 64 bits, but constraint "r" is a register of 32; use "d"}}
  asm volatile("mov.b32 %0, %1;" : "=r"(n) : "f"(d));    // expected-error {{'double' has 64 bits, but constraint "f" is a register of 32; use "d"}}
  asm volatile("mov.b16 %0, %1;" : "=h"(s) : "h"(n));    // expected-warning {{constraint "h" keeps 16 of the 32 bits of 'int'; use "r", or cast the operand}}
  asm volatile("mov.b16 %0, %1;" : "=h"(s) : "h"(p));    // expected-error {{'int *' has 64 bits, but constraint "h" is a register of 16; use "l"}}
  asm volatile("mov.b32 %0, 1;" : "=r"(l));              // expected-warning {{constraint "r" keeps 32 of the 64 bits of 'long'; use "l", or cast the operand}}
  asm volatile("mov.b64 %0, %1;" : "=l"(l) : "l"(wide)); // expected-warning {{constraint "l" keeps 64 of the 128 bits of '__int128'; use "q", or cast the operand}}

  // A narrower integer is extended, and a wider one may be known to fit.
  asm volatile("mov.b16 %0, %1;" : "=h"(s) : "h"(c));
  asm volatile("mov.b64 %0, %1;" : "=l"(l) : "l"(n));
  asm volatile("mov.b32 %0, %1;" : "=r"(n) : "r"(l & 0xffff));
  asm volatile("mov.b32 %0, %1;" : "=r"(n) : "r"((int)l));
  asm volatile("mov.b32 %0, %1;" : "=r"(n) : "r"(sizeof(l)));
}

void kinds(int n, long l, _Bool b, enum Mode mode, float x, double d) {
  asm volatile("mov.f32 %0, %1;" : "=f"(x) : "f"(n));    // expected-error {{'int' is an integer, but constraint "f" is a floating-point register; use "r", or convert the value}}
  asm volatile("mov.f64 %0, %1;" : "=d"(d) : "d"(l));    // expected-error {{'long' is an integer, but constraint "d" is a floating-point register; use "l", or convert the value}}
  asm volatile("mov.f32 %0, 0.0;" : "=f"(n));            // expected-error {{'int' is an integer, but constraint "f" is a floating-point register; use "r", or convert the value}}
  asm volatile("mov.f32 %0, %1;" : "=f"(x) : "f"(mode)); // expected-error {{'enum Mode' is an integer, but constraint "f" is a floating-point register; use "r", or convert the value}}
  asm volatile("mov.f32 %0, %1;" : "=f"(x) : "f"((float)n));
  asm volatile("mov.b32 %0, %1;" : "=r"(n) : "f"(x));
}

void numbers(int n, int m) {
  asm volatile("add.s32 %0, %1, 1;" : "+r"(n));           // expected-error {{there is no operand %1, since the statement has 1; a "+" operand counts once, so write %0 if that is meant}}
  asm volatile("add.s32 %0, %2, %1;" : "+r"(n) : "r"(m)); // expected-error {{there is no operand %2, since the statement has 2; a "+" operand counts once, so write %0 if that is meant}}
  asm volatile("add.s32 %0, %0, %1;" : "+r"(n) : "r"(m));
  asm volatile("add.s32 %0, %1, 1;" : "=r"(n) : "0"(m));
  asm volatile("add.s32 %[sum], %[sum], %[term];" : [sum] "+r"(n) : [term] "r"(m));
}
