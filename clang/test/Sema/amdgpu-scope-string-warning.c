// RUN: %clang_cc1 -triple amdgcn -fsyntax-only -Wall -Wextra -verify=quiet %s
// RUN: %clang_cc1 -triple amdgcn -fsyntax-only -Wgpu-scope-string -verify %s
// RUN: %clang_cc1 -triple amdgcn -fsyntax-only -Wgpu-scope-string -fdiagnostics-parseable-fixits %s 2>&1 | FileCheck %s

// quiet-no-diagnostics

void f(void) {
  // CHECK: fix-it:{{.*}}:{[[#@LINE+1]]:44-[[#@LINE+1]]:51}:"__MEMORY_SCOPE_DEVICE"
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent"); // expected-warning {{memory scope "agent" is a string; use '__MEMORY_SCOPE_DEVICE'}}
  // CHECK: fix-it:{{.*}}:"__MEMORY_SCOPE_SYSTEM"
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, ""); // expected-warning {{use '__MEMORY_SCOPE_SYSTEM'}}
  // No constant has this meaning.
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent-one-as");
}
