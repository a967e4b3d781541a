// RUN: %clang_cc1 -fsyntax-only -fnvcc-extensions -Wall -Wextra -D__NVCC__ -verify %s
// RUN: %clang_cc1 -fsyntax-only -fnvcc-extensions -Wall -Wextra -verify=expected,seen %s
// RUN: %clang_cc1 -fsyntax-only -fnvcc-extensions -Wall -Wextra -D__NVCC__ -fcuda-is-device -triple nvptx64 -verify=expected,seen %s

#include "Inputs/cuda.h"

__global__ void kernel(int *p, unsigned n, int unused) { // seen-warning {{unused parameter}}
  *p = *p < n;                                           // seen-warning {{different signs}}
  *p = [&] { return *p < n; }();                         // seen-warning {{different signs}}
  *p == 1;                                               // expected-warning {{comparison result unused}} expected-note {{use '='}}
}

__device__ int unset() {
  int x;    // seen-note {{initialize the variable}}
  return x; // seen-warning {{is uninitialized}}
}

template <class T>
__device__ bool less(T a, unsigned b) { return a < b; } // seen-warning {{different signs}}
template __device__ bool less(int, unsigned);           // seen-note {{in instantiation}}

__host__ __device__ bool both(int a, unsigned b) { return a < b; } // expected-warning {{different signs}}
bool host(int a, unsigned b) { return a < b; }                     // expected-warning {{different signs}}
