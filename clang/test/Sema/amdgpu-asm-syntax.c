// REQUIRES: amdgpu-registered-target
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fsyntax-only -verify %s

typedef int Quad __attribute__((ext_vector_type(4)));

void comments(int v) {
  asm volatile("/* two\n lines */ s_nop 0");
  asm volatile("s_nop 0 ; s_nonsense\n s_nop 0 // s_nonsense");
  asm volatile("; %0" ::"v"(v));
  asm volatile("s_nop 0 ; a remark\n s_nonsense"); // expected-error {{invalid 's_nonsense' for gfx942: invalid instruction}}
}

void stray_bytes(void) {
  asm volatile("s_nop 0 \x01"); // expected-error {{invalid 's_nop' for gfx942: invalid character in input}}
  asm volatile("s_nop 0 \xff"); // expected-error {{invalid 's_nop' for gfx942: invalid character in input}}
}

void operands(int v, int *p, Quad q) {
  int words[4];
  asm volatile("global_load_dwordx4 %0, %1, off" : "=v"(q) : "v"(p));
  asm volatile("flat_load_dword %0, %1" : "=v"(v) : "v"(words));
  asm volatile("" ::"m"(*p)); // expected-error {{the memory constraint "m" is not available on any AMDGPU target; use "v", "s" or "a"}}
  asm volatile("v_add_u32 %0, %1, %0" : "+v"(v) : "n"((char)3));
  asm volatile("global_load_dwordx2 %0, %1, off" : "=v"(q) : "v"(p));                       // expected-error {{this operand of 'global_load_dwordx2' must be a 64-bit "v" register, but %0 is a 128-bit "v" register}}
  asm volatile("global_load_dword %0, %0, off" : "+v"(v));                                  // expected-error {{invalid 'global_load_dword' for gfx942: invalid operand for instruction}}
  asm volatile("global_load_dword %0, %1, off offset:%2" : "=v"(v) : "v"(p), "n"(1 << 20)); // expected-error {{'offset:1048576' in 'global_load_dword' needs gfx12 and later}}
  asm volatile("v_add_u32 %0, %0" : "+v"(v));                                               // expected-error {{invalid 'v_add_u32' for gfx942: too few operands for instruction}}
}

void counters(void) {
  asm volatile("s_waitcnt vmcnt(63) lgkmcnt(15) expcnt(7)");
  asm volatile("s_waitcnt vmcnt(0) lgkmcnt(16)"); // expected-error {{'lgkmcnt' cannot count to 16 on gfx942; it must be at most 15}}
  asm volatile("s_waitcnt expcnt(8)");            // expected-error {{'expcnt' cannot count to 8 on gfx942; it must be at most 7}}
}

// The assembler sees these names, which other statements declare.
asm(".macro pause\n s_nop 0\n .endm");
void declares(void) { asm volatile(".set DELAY, 3\n shared_label:"); }
void uses(void) {
  asm volatile("pause");
  asm volatile("s_nop DELAY");
  asm volatile("s_branch shared_label");
  asm volatile("again%=: s_cbranch_scc1 again%=" ::);
}
