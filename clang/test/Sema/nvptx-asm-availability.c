// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx74 -fsyntax-only -verify -verify-ignore-unexpected=note %s
// RUN: not %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx74 -emit-llvm-only %s 2>&1 | FileCheck %s

static inline void unused(void) { asm volatile("wgmma.fence.sync.aligned;"); }

void f(unsigned n, unsigned short h) {
  asm volatile("redux.sync.add.u32 %0, %0, -1;" : "+r"(n));
  // CHECK: :[[#@LINE+1]]:17: error: 'wgmma.fence.sync.aligned' needs sm_90a
  asm volatile("wgmma.fence.sync.aligned;"); // expected-error {{needs sm_90a and PTX 8.0 or later; compiling for sm_80 with PTX 7.4}}
  // CHECK: :[[#@LINE+1]]:21: error: 'add.bf16' needs sm_90 or later
  asm volatile("add.bf16 %0, %0, %0;" : "+h"(h));           // expected-error {{needs sm_90 or later}}
  asm volatile("mov.u32 %0, %%cluster_ctarank;" : "=r"(n)); // expected-error {{'%cluster_ctarank' needs sm_90 or later}}
  asm volatile("ld.shared::cta.u32 %0, [%0];" : "+r"(n));   // expected-error {{needs PTX 7.8 or later}}
  asm volatile("shfl.idx.b32 %0, %0, 0, 31;" : "+r"(n));    // expected-error {{was removed in PTX 6.4 for sm_70 and later}}
  asm volatile("levitate.gently %0; // wgmma.fence" : "+r"(n));
  if (0)
    asm volatile("elect.sync _|p, -1;");
}
