// Sema does not follow the initializer of a global, so CodeGen reports the call.

// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_75 -target-feature +ptx70 -emit-llvm-only -verify %s

static int sum(int x) {
  return __nvvm_redux_sync_add(x, -1); // expected-error {{'__nvvm_redux_sync_add' needs sm_80 or later; compiling for sm_75}}
}

int (*table[])(int) = {sum};
