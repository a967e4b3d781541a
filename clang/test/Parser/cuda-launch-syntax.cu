// RUN: %clang_cc1 -fsyntax-only -verify %s
// RUN: %clang_cc1 -ast-print -DVALID %s | FileCheck %s

#include "../SemaCUDA/Inputs/cuda.h"

__global__ void kernel(int);
template <typename T>
__global__ void generic(T);
template <typename T>
struct Box {};

// clang-format off
void spaced(int n) {
  // CHECK: kernel<<<n << 1, n >> 1>>>(1);
  kernel << <n << 1, n >> 1 >> > (1);
  // CHECK: generic<int><<<1, 2, 4 + n * sizeof(int)>>>(1);
  generic<int> << <1, 2, 4 + n * sizeof(int) >> > (1);
  Box<Box<Box<int>> > templates_still_close;
#ifndef VALID
  n = n >> > 1; // expected-error {{expected ';' after expression}} expected-error {{expected expression}}
#endif
}

template <unsigned N> void braces() {
  // CHECK: kernel<<<{N, 2}, {32}>>>(1);
  kernel<<<{N, 2}, {32}>> >(1);
}
template void braces<1>();
// clang-format on
