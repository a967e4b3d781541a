// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fsyntax-only -verify=expected,cuda %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify=expected,cuda %s
// RUN: %clang_cc1 -triple amdgcn -x hip -fcuda-is-device -fsyntax-only -verify=expected,hip %s

#include "Inputs/cuda.h"

struct Constant {
  int x = 1;
};
struct Dynamic {
  __device__ Dynamic(int x = 1) : x(x) {}
  int x;
};

// cuda-warning@+2 {{__shared__ variable 'constant' is neither constructed nor destroyed; let one thread initialize it before it is used}}
// hip-error@+1 {{initialization is not supported}}
__shared__ Constant constant;
__shared__ Dynamic dynamic; // expected-error {{initialization is not supported}}

__global__ void local() {
  // cuda-warning@+2 {{'array' is neither constructed nor destroyed}}
  // hip-error@+1 {{initialization is not supported}}
  __shared__ Dynamic array[4];
  __shared__ Dynamic argument(2); // expected-error {{initialization is not supported}}
  __shared__ Dynamic copied = 2;  // expected-error {{initialization is not supported}}
  __shared__ Constant braces{};   // expected-error {{initialization is not supported}}
}

# 1 "barrier" 3
struct Barrier {
  int phase = 0;
};
# 35 "shared-constructor.cu"

__global__ void library_type() {
  __shared__ Barrier barrier; // hip-error {{initialization is not supported}}
}
