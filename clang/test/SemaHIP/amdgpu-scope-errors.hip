// RUN: %clang_cc1 -std=c++20 -triple amdgcn -target-cpu gfx1250 -fcuda-is-device -fsyntax-only -verify %s
// RUN: not %clang_cc1 -std=c++20 -triple amdgcn -target-cpu gfx1250 -fcuda-is-device -fsyntax-only -fdiagnostics-parseable-fixits %s 2>&1 | FileCheck %s

#define DEVICE __attribute__((device))
using u4 = unsigned __attribute__((ext_vector_type(4)));

inline DEVICE void strings_are_checked_even_in_unused_code(unsigned *p) {
  // CHECK: fix-it:{{.*}}:"__MEMORY_SCOPE_DEVICE"
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "device"); // expected-error {{unknown memory scope "device"; did you mean '__MEMORY_SCOPE_DEVICE'?}}
  // CHECK: fix-it:{{.*}}:"\"workgroup-one-as\""
  __builtin_amdgcn_atomic_inc32(p, 1, __ATOMIC_RELAXED, "wrkgroup_one_as"); // expected-error {{did you mean "workgroup-one-as"?}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "everything");                   // expected-error {{use a '__MEMORY_SCOPE_*' constant, or "singlethread", "wavefront", "workgroup", "cluster", "agent" or ""}}
}

DEVICE void scopes(u4 *v, int scope, const char *name) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, 6);            // expected-error {{invalid memory scope 6 for '__builtin_amdgcn_fence'}} expected-note {{must be __MEMORY_SCOPE_SINGLE,}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, scope);        // expected-error {{memory scope argument to '__builtin_amdgcn_fence' must be a constant integer or string}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, name);         // expected-error {{must be a constant integer or string}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, nullptr);      // expected-error {{must be a constant integer or string}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "", "shared"); // expected-warning {{ignores address space "shared"; it must be "local" or "global"}}
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "", 3);        // expected-error {{address space argument to '__builtin_amdgcn_fence' must be a constant string}}
  *v = __builtin_amdgcn_av_load_b128(v, scope);           // expected-error {{must be a constant integer}}
}

DEVICE void orders(int *p, int order) {
  __builtin_amdgcn_fence(order, "");                                            // expected-error {{memory order argument to '__builtin_amdgcn_fence' must be a constant integer}}
  __builtin_amdgcn_fence(__ATOMIC_RELAXED, "");                                 // expected-error {{invalid memory order __ATOMIC_RELAXED for '__builtin_amdgcn_fence'; it must be __ATOMIC_ACQUIRE, __ATOMIC_RELEASE, __ATOMIC_ACQ_REL or __ATOMIC_SEQ_CST}}
  *p = __builtin_amdgcn_cooperative_atomic_load_32x4B(p, __ATOMIC_RELEASE, ""); // expected-error {{invalid memory order __ATOMIC_RELEASE}}
  __builtin_amdgcn_cooperative_atomic_store_32x4B(p, 1, __ATOMIC_ACQUIRE, 0);   // expected-error {{invalid memory order __ATOMIC_ACQUIRE}}
}

template <int Order>
DEVICE void fence_unless_relaxed() {
  if (Order != __ATOMIC_RELAXED)
    __builtin_amdgcn_fence(Order, __MEMORY_SCOPE_DEVICE);
}
template DEVICE void fence_unless_relaxed<__ATOMIC_RELAXED>();
