// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx74 -fsyntax-only -verify %s

void f(int n, long l, float x, int *p) {
  asm volatile("mabd.lo.s32 %0, %0, %0, %0;" : "+r"(n));      // expected-error {{unknown PTX instruction 'mabd'; did you mean 'mad'?}}
  asm volatile("ld.gloabl.s32 %0, [%1];" : "=r"(n) : "l"(p)); // expected-error {{did you mean '.global'?}}
  asm volatile("mov.u32 %0, %%lanid;" : "=r"(n));             // expected-error {{did you mean '%laneid'?}}
  asm volatile("add.s32 %0, %0;" : "+r"(n));                  // expected-error {{'add.s32' takes 3 operands, but has 2}}
  asm volatile("add.s32 %0, %0, %1;" : "+r"(n) : "l"(l));     // expected-error {{must have 32 bits, but constraint "l" has 64; use "r"}}
  asm volatile("fma.f32 %0, %0, %0, %0;" : "+f"(x));          // expected-error {{'fma.f32' needs '.rn', '.rz', '.rm' or '.rp'}}
  asm volatile("ld.s32 %0, %1;" : "=r"(n) : "l"(p));          // expected-error {{must be an address in brackets}}
  asm volatile("ld.v2.s32 {%0}, [%1];" : "=r"(n) : "l"(p));   // expected-error {{must have 2 elements, but has 1}}
  asm volatile("setp.eq.s32 %0, 1, 2;" : "=r"(n));            // expected-error {{must be a predicate}}
  asm volatile("cp.async.wait_group %0;" ::"r"(n));           // expected-error {{must be a constant}}
  asm volatile("bar.sync %0;" ::"n"(16));                     // expected-error {{invalid barrier id 16 for 'bar.sync'; it must be 0 to 15}}
  asm volatile("membar.gl");                                  // expected-error {{expected ';'}}

  asm volatile("ld.global.v%c2.s32 {%0, _}, [%1];" : "=r"(n) : "l"(p), "n"(2));
  asm volatile("{ .reg .pred p; setp.eq.s32 p, %0, 0; @p bra done; neg.s32 %0, %0; done: }" : "+r"(n));
}
