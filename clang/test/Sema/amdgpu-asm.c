// REQUIRES: amdgpu-registered-target
// DEFINE: %{cc} = %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -verify %s
// RUN: %{cc} -fsyntax-only
// RUN: %{cc} -emit-obj -o %t.o
// RUN: %{cc} -emit-obj -o %t.o -O2

static inline void unused(void) { asm volatile("s_wait_loadcnt 0"); }

void f(int v, long wide, int *p) {
  asm volatile("v_add_u32 %0, %0, %1\ns_waitcnt vmcnt(%2)" : "+v"(v) : "s"(1), "n"(3));
  asm volatile("s_wait_loadcnt 0");                                     // expected-error {{'s_wait_loadcnt' needs gfx12 and later; compiling for gfx942}}
  asm volatile("global_load_dword %0, %1, off glc" : "=v"(v) : "v"(p)); // expected-error {{'glc' in 'global_load_dword' needs}}
  asm volatile("v_not_b32 %0, %1" : "=v"(v) : "v"(wide));               // expected-error {{must be a 32-bit "v" register, but %1 is a 64-bit "v" register}}
  asm volatile("s_not_b32 %0, 1" : "=v"(v));                            // expected-error {{must be a 32-bit "s" register}}
  asm volatile("s_waitcnt vmcnt(%0)" ::"n"(64));                        // expected-error {{'vmcnt' cannot count to 64 on gfx942; it must be at most 63}}
  asm volatile("add.s32 %0, %0, 1;" : "+v"(v));                         // expected-error {{'add.s32' is PTX, which gfx942 cannot run}}
}
