// CodeGen reports a call however it comes to be emitted.

// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_75 -target-feature +ptx70 -emit-llvm-only -verify -verify-ignore-unexpected=note %s

static int sum(int x) {
  return __nvvm_redux_sync_add(x, -1); // expected-error {{'__nvvm_redux_sync_add' needs sm_80 or later; compiling for sm_75}}
}

int (*table[])(int) = {sum};
