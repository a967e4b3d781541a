// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx74 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fsyntax-only -Wgpu-asm-memory-clobber -verify=expected,clobber %s

void f(int n, int m, int *p, unsigned long offset) {
  asm volatile("add.s32 %1, %1, 1; mov.s32 %0, %1;" : "=r"(n) : "r"(m)); // expected-warning {{'add.s32' writes the input %1}}
  asm volatile("add.s32 %0, %0, 1;" : "=r"(n));                          // expected-warning {{reads the output %0 before it is written}}
  asm volatile("add.s32 %0, %0, 1;" : "=r"(n) : "0"(m));

  asm volatile("ld.shared.s32 %0, [%1];" : "=r"(n) : "l"(p)); // expected-warning {{needs a shared address, but %1 is a generic pointer}}
  asm volatile("ld.shared.s32 %0, [%1];" : "=r"(n) : "l"((int *)offset));

  asm("atom.add.s32 %0, [%1], 1;" : "=r"(n) : "l"(p)); // expected-warning {{write 'asm volatile'}} clobber-warning {{add the clobber "memory"}}
  asm volatile("st.s32 [%0], 1;" ::"l"(p));            // clobber-warning {{loads and stores may be moved past 'st.s32'}}
  asm volatile("st.s32 [%0], 1;" ::"l"(p) : "memory");

  asm volatile(".reg .s32 t; neg.s32 t, %0; abs.s32 %0, t;" : "+r"(n)); // expected-warning {{register 't' is defined again}}
  asm volatile("again: bra again;");                                    // expected-warning {{label 'again' is defined again}}
  asm volatile("loop%=: bra loop%=;" ::);
}

void shared_between_statements(int n) {
  asm volatile(".reg .s32 t; mov.s32 t, 1;");
  asm volatile("mov.s32 %0, t;" : "=r"(n));
}
