// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/cuda.h"

__global__ void kernel(__device__ int parameter) { // expected-error {{not allowed on non-static local variables}}
  __device__ __shared__ int before;
  __shared__ __device__ int after;
  __device__ int alone; // expected-error {{not allowed on non-static local variables}}
}
