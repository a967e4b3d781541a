// RUN: %clang_cc1 -triple nvptx64 -fsyntax-only -verify %s

int goes_on(void) {
  __nvvm_reflect("__CUDA_ARCH");
} // expected-warning {{non-void function does not return a value}}

int stops(void) {
  __nvvm_exit();
}
