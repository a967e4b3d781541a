// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fsyntax-only -verify %s
// RUN: %clang_cc1 -x hip -triple amdgcn -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/cuda.h"

template <class T>
__device__ void unused(unsigned *p) {
  asm("// %0, %2" : "=r"(*p) : "r"(p[1]));
}

// Nothing in this statement depends on the template's parameter.
template <class T>
__device__ void used() {
  asm("// %1" ::"n"(1)); // expected-error {{invalid operand number}}
}

__global__ void kernel() {
  used<int>(); // expected-note {{in instantiation of}}
}
