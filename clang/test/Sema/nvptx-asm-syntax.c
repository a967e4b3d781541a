// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90 -target-feature +ptx80 -fsyntax-only -verify %s

void spelling(int n, int *p) {
  asm volatile("fence.acq_rel.gup;");                                   // expected-error {{unknown PTX modifier '.gup'; did you mean '.gpu'?}}
  asm volatile("atom.global.addd.s32 %0, [%1], 1;" : "=r"(n) : "l"(p)); // expected-error {{unknown PTX modifier '.addd'; did you mean '.add'?}}
  asm volatile("shfll.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(n));      // expected-error {{unknown PTX instruction 'shfll'; did you mean 'shfl'?}}

  // What resembles nothing may be newer than the table, and is left to ptxas.
  asm volatile("teleport.b32 %0;" : "=r"(n));
  asm volatile("add.quaternion %0, %0, 1;" : "+r"(n));
}

void modifiers(int n, float x, double d, int *p) {
  asm volatile("mul.s32 %0, %0, %0;" : "+r"(n));               // expected-error {{'mul.s32' needs '.lo', '.hi' or '.wide'}}
  asm volatile("div.f32 %0, %0, %0;" : "+f"(x));               // expected-error {{'div.f32' needs '.approx', '.full', '.rn', '.rz', '.rm' or '.rp'}}
  asm volatile("ex2.f32 %0, %0;" : "+f"(x));                   // expected-error {{'ex2.f32' needs '.approx'}}
  asm volatile("setp.s32 p, %0, 0;" ::"r"(n));                 // expected-error {{'setp.s32' needs '.eq', '.ne', '.lt', '.le', '.gt', '.ge', '.lo', '.ls', '.hi', '.hs', '.equ', '.neu', '.ltu', '.leu', '.gtu', '.geu', '.num' or '.nan'}}
  asm volatile("ld.relaxed.s32 %0, [%1];" : "=r"(n) : "l"(p)); // expected-error {{'ld.relaxed.s32' needs '.cta', '.cluster', '.gpu' or '.sys'}}
  asm volatile("shfl.sync.b32 %0, %0, 0, 31, -1;" : "+r"(n));  // expected-error {{'shfl.sync.b32' needs '.up', '.down', '.bfly' or '.idx'}}
  asm volatile("mul.lo.s32 %0, %0, %0;" : "+r"(n));
  asm volatile("mul.f32 %0, %0, %0;" : "+f"(x));
  asm volatile("div.full.f32 %0, %0, %0;" : "+f"(x));
  asm volatile("ld.relaxed.gpu.s32 %0, [%1];" : "=r"(n) : "l"(p));
}

void counts(int n, int *p) {
  asm volatile("neg.s32 %0, %0, %0;" : "+r"(n));                                  // expected-error {{'neg.s32' takes 2 operands, but has 3}}
  asm volatile("mad.lo.s32 %0, %0, %0;" : "+r"(n));                               // expected-error {{'mad.lo.s32' takes 4 operands, but has 3}}
  asm volatile("atom.cas.b32 %0, [%1], 1;" : "=r"(n) : "l"(p));                   // expected-error {{'atom.cas.b32' takes 4 operands, but has 3}}
  asm volatile("st.v4.s32 [%0], {%1, %1};" ::"l"(p), "r"(n));                     // expected-error {{this operand of 'st.v4.s32' must have 4 elements, but has 2}}
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.shared.b16 {%0}, [%0];" : "+r"(n)); // expected-error {{this operand of 'ldmatrix.sync.aligned.m8n8.x2.shared.b16' must have 2 elements, but has 1}}
  asm volatile("atom.cas.b32 %0, [%1], 1, 2;" : "=r"(n) : "l"(p));
  asm volatile("bar.sync 0; bar.sync 1, 32;");
  asm volatile("mov.b32 %0, {0, 1};" : "=r"(n));
}

void kinds(short s, int n, long l, int *p) {
  asm volatile("add.s32 1, %0, %0;" ::"r"(n));             // expected-error {{this operand of 'add.s32' must be a register}}
  asm volatile("add.s32 %0, [%1], 1;" : "=r"(n) : "l"(p)); // expected-error {{this operand of 'add.s32' must be a value, not an address}}
  asm volatile("st.s32 %0, %1;" ::"l"(p), "r"(n));         // expected-error {{this operand of 'st.s32' must be an address in brackets}}
  asm volatile("selp.s32 %0, 1, 2, %0;" : "+r"(n));        // expected-error {{this operand of 'selp.s32' must be a predicate; declare one with '.reg .pred' and use 'setp' or 'selp'}}
  asm volatile("lop3.b32 %0, %0, %0, %0, %0;" : "+r"(n));  // expected-error {{this operand of 'lop3.b32' must be a constant, such as one of constraint "n"}}
  asm volatile("lop3.b32 %0, %0, %0, %0, %1;" : "+r"(n) : "n"(0x96));
  asm volatile("st.s32 [%0 + 4], %1;" ::"l"(p), "r"(n));
}

void widths(short s, int n, long l, int *p) {
  asm volatile("add.s64 %0, %0, %1;" : "+l"(l) : "r"(n));       // expected-error {{this operand of 'add.s64' must have 64 bits, but constraint "r" has 32; use "l"}}
  asm volatile("mul.wide.s32 %0, %0, %0;" : "+r"(n));           // expected-error {{this operand of 'mul.wide.s32' must have 64 bits, but constraint "r" has 32; use "l"}}
  asm volatile("ld.s64 %0, [%1];" : "=r"(n) : "l"(p));          // expected-error {{this operand of 'ld.s64' must have at least 64 bits, but constraint "r" has 32; use "l"}}
  asm volatile("{ .reg .s16 t; add.s32 %0, t, 1; }" : "=r"(n)); // expected-error {{this operand of 'add.s32' must have 32 bits, but 't' has 16}}
  asm volatile("mul.wide.s32 %0, %1, %1;" : "=l"(l) : "r"(n));
  asm volatile("ld.s8 %0, [%1];" : "=r"(n) : "l"(p));
  asm volatile("shl.b64 %0, %0, %1;" : "+l"(l) : "r"(n));
}

void values(int n) {
  asm volatile("bar.sync 15, 33;");                                           // expected-error {{invalid thread count 33 for 'bar.sync'; it must be 0 to 2147483616 in steps of 32}}
  asm volatile("cp.async.cg.shared.global [%0], [%1], 8;" ::"r"(n), "l"(0L)); // expected-error {{invalid size 8 for 'cp.async.cg.shared.global'; it must be 16}}
  asm volatile("bar.sync 15, 64;");
  asm volatile("cp.async.ca.shared.global [%0], [%1], 8;" ::"r"(n), "l"(0L));
}

void layout(int n) {
  asm volatile("add.s32 %0, %0, 1\n neg.s32 %0, %0;" : "+r"(n)); // expected-error {{expected ';' after this PTX instruction}}
  asm volatile("/* mabd\n */ neg.s32 %0, %0; // mabd" : "+r"(n));
  asm volatile("\tneg.s32\t%0 ,\r\n%0 ;" : "+r"(n));
  asm volatile(".pragma \"nounroll\";");
  asm volatile("");
  // Two statements may share a block.
  asm volatile("{ .reg .pred p;");
  asm volatile("setp.eq.s32 p, %0, 0; @!p trap; }" ::"r"(n));
}
