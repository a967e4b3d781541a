// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify=gfx9 %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1100 -fsyntax-only -verify=gfx11 %s

void f(void) {
  __builtin_amdgcn_s_waitcnt(0);
  __builtin_amdgcn_s_waitcnt(0xc07f); // gfx11-warning {{0xc07f means 'lgkmcnt(0)' on gfx10, but 'vmcnt(48) lgkmcnt(7)' on gfx1100; use 0xfc07}}
  __builtin_amdgcn_s_waitcnt(0xfc07); // gfx9-warning {{0xfc07 means 'lgkmcnt(0)' on gfx11}}
}
