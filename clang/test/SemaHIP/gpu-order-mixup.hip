// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fcuda-is-device -fsyntax-only -verify %s

__attribute__((global)) void f(int *p) {
  // expected-warning@+1 {{'__HIP_MEMORY_SCOPE_AGENT' is a memory scope, but this argument is the order; swap it with '__ATOMIC_ACQUIRE'}}
  __hip_atomic_fetch_add(p, 1, __HIP_MEMORY_SCOPE_AGENT, __ATOMIC_ACQUIRE);
  // expected-warning@+1 {{'__ATOMIC_RELEASE' is a memory order, but this argument is the scope; use one of the '__MEMORY_SCOPE_*' constants}}
  __scoped_atomic_store_n(p, 1, __ATOMIC_RELEASE, __ATOMIC_RELEASE);
  // expected-warning@+1 {{'__MEMORY_SCOPE_SYSTEM' is a memory scope, but this argument is the order; swap it}}
  __scoped_atomic_thread_fence(__MEMORY_SCOPE_SYSTEM, __ATOMIC_ACQUIRE);
  __scoped_atomic_thread_fence(__ATOMIC_ACQUIRE, __MEMORY_SCOPE_SYSTEM);
}
