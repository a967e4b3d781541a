// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify %s
// REQUIRES: amdgpu-registered-target

int operands(int a, int b, float x) {
  int r, s;
  float y;
  asm("v_add_u32 %1, 1, %1\n v_mov_b32 %0, %1" : "=v"(r) : "v"(a));          // expected-warning {{'v_add_u32' writes the input %1, which the compiler assumes to keep its value; make it an output with "+v"}}
  asm("v_add_u32 %0, %0, %1" : "=v"(r) : "v"(a));                            // expected-warning {{'v_add_u32' reads the output %0 before it is written; use "+v" to pass its value in}}
  asm("v_fmac_f32 %0, %1, %1" : "=v"(y) : "v"(x));                           // expected-warning {{'v_fmac_f32' reads the output %0 before it is written; use "+v" to pass its value in}}
  asm("v_mov_b32 %0, %1\n v_add_u32 %0, %0, %2" : "=v"(r) : "v"(a), "v"(b)); // expected-warning {{'v_mov_b32' writes %0 before %2 is read, and the two may share a register; write "=&v"}}

  asm("v_mov_b32 %0, %1\n v_add_u32 %0, %0, %2" : "=&v"(r) : "v"(a), "v"(b));
  asm("v_mov_b32 %0, %1\n v_add_u32 %0, %2, %0" : "=v"(r) : "v"(a), "s"(b));
  asm("v_add_u32 %0, %1, %2\n v_add_u32 %0, %0, %0" : "=v"(r) : "v"(a), "v"(b));
  asm("v_add_u32 %0, %0, %1" : "+v"(r) : "v"(a));
  asm("v_add_u32 %1, %1, %2" : "=v"(r) : "0"(a), "v"(b));
  asm("v_xor_b32 %0, %0, %0" : "=v"(s));
  asm("v_mov_b32_dpp %0, %1 row_shr:1" : "=v"(s) : "v"(a));
  return r + s + y;
}

int clobbers(int a, long mask) {
  int r;
  asm("v_add_co_u32 %0, vcc, %1, %1" : "=v"(r) : "v"(a));           // expected-warning {{'v_add_co_u32' writes 'vcc', where the compiler may keep a value; add "vcc" to the clobbers}}
  asm("v_cmp_eq_u32_e32 vcc, 0, %0" ::"v"(a));                      // expected-warning {{'v_cmp_eq_u32_e32' writes 'vcc', where the compiler may keep a value; add "vcc" to the clobbers}}
  asm("s_add_u32 %0, %1, 1" : "=s"(r) : "s"(a));                    // expected-warning {{'s_add_u32' writes 'scc', where the compiler may keep a value; add "scc" to the clobbers}}
  asm("s_mov_b32 m0, %0" ::"s"(a));                                 // expected-warning {{'s_mov_b32' writes 'm0', where the compiler may keep a value; restore it in the same statement, or pass the value as an input "{m0}"}}
  asm("s_mov_b64 exec, %0" ::"s"(mask));                            // expected-warning {{'s_mov_b64' writes 'exec', where the compiler may keep a value; restore it in the same statement}}
  asm("v_cmpx_gt_i32 exec, %0, 0" ::"v"(a));                        // expected-warning {{'v_cmpx_gt_i32' writes 'exec', where the compiler may keep a value; restore it in the same statement}}
  asm("v_mov_b32 v0, 3\n v_add_u32 %0, v0, %1" : "=v"(r) : "v"(a)); // expected-warning {{'v_mov_b32' writes 'v0', where the compiler may keep a value; add "v0" to the clobbers}}
  asm("s_mov_b64 s[4:5], 0" ::: "s4");                              // expected-warning {{'s_mov_b64' writes 's5', where the compiler may keep a value; add "s5" to the clobbers}}

  asm("v_add_co_u32 %0, vcc, %1, %1" : "=v"(r) : "v"(a) : "vcc");
  asm("s_add_u32 %0, %1, 1" : "=s"(r) : "s"(a) : "scc");
  asm("s_mov_b64 s[4:5], 0" ::: "s4", "s5");
  asm("v_mov_b32 v7, 3" : "={v7}"(r));
  asm("s_mov_b64 exec, %0\n v_nop\n s_mov_b64 exec, -1" ::"s"(mask));
  asm("s_mov_b32 %0, m0\n s_mov_b32 m0, 0\n s_mov_b32 m0, %0" : "=s"(r));
  // Such kernels assign all their registers themselves.
  asm("v_mov_b32 v[%0], 0" ::"n"(200));
  return r;
}
