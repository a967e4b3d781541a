// DEFINE: %{cc} = %clang_cc1 -triple amdgcn -fcuda-is-device -fsyntax-only -Wno-hip-deprecated-builtins -Wno-unknown-warning-option %s
// RUN: %{cc} -verify
// RUN: not %{cc} -fdiagnostics-parseable-fixits 2>&1 | FileCheck %s

#define DEVICE __attribute__((device))
#define MY_SCOPE __HIP_MEMORY_SCOPE_WORKGROUP
constexpr int Named = __HIP_MEMORY_SCOPE_AGENT; // expected-note {{is written here}}

DEVICE void f(int *p, int scope) {
  // CHECK: fix-it:{{.*}}:"__MEMORY_SCOPE_DEVICE"
  __scoped_atomic_fetch_add(p, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT); // expected-warning {{'__HIP_MEMORY_SCOPE_AGENT' belongs to another numbering of scopes and has a different meaning here; use '__MEMORY_SCOPE_DEVICE'}}
  __scoped_atomic_thread_fence(__ATOMIC_ACQUIRE, MY_SCOPE);                    // expected-warning {{use '__MEMORY_SCOPE_WRKGRP'}}
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, Named);                             // expected-warning {{use '__MEMORY_SCOPE_DEVICE'}}
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, __OPENCL_MEMORY_SCOPE_SUB_GROUP);   // expected-warning {{use '__MEMORY_SCOPE_WVFRNT'}}
  // CHECK: fix-it:{{.*}}:"__HIP_MEMORY_SCOPE_AGENT"
  __hip_atomic_store(p, 1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE); // expected-warning {{use '__HIP_MEMORY_SCOPE_AGENT'}}

  __hip_atomic_store(p, 1, __ATOMIC_RELAXED, MY_SCOPE);
  __scoped_atomic_thread_fence(__ATOMIC_ACQUIRE, 4);
  __scoped_atomic_thread_fence(__ATOMIC_ACQUIRE, scope);
  __scoped_atomic_thread_fence(__ATOMIC_ACQUIRE, 6); // expected-error {{synchronization scope argument to atomic operation is invalid}}
}

template <int N>
DEVICE void warns_once() {
  __scoped_atomic_thread_fence(N, __HIP_MEMORY_SCOPE_AGENT); // expected-warning {{another numbering}}
}
template DEVICE void warns_once<__ATOMIC_ACQUIRE>();
template DEVICE void warns_once<__ATOMIC_RELEASE>();
