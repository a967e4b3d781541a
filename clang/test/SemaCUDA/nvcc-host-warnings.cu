// RUN: %clang_cc1 -fsyntax-only -fnvcc-extensions -Wall -Wextra -DNVCC -verify %s
// RUN: %clang_cc1 -fsyntax-only -fnvcc-extensions -Wall -Wextra -verify=expected,seen %s
// RUN: %clang_cc1 -fsyntax-only -fnvcc-extensions -Wall -Wextra -DNVCC -fcuda-is-device -triple nvptx64 -verify=expected,seen %s

#include "Inputs/cuda.h"

// That header must not see this macro.
#ifdef NVCC
#define __NVCC__
#endif

__global__ void kernel(int *p, unsigned n, int unused) { // seen-warning {{unused parameter}}
  *p = *p < n;                                           // seen-warning {{different signs}}
  *p = [&] { return *p < n; }();                         // seen-warning {{different signs}}
  *p == 1;                                               // expected-warning {{comparison result unused}} expected-note {{use '='}}
}

__global__ void unset(int *p) {
  int x;  // seen-note {{initialize the variable}}
  *p = x; // seen-warning {{is uninitialized}}
}

__device__ void device(int unused) {} // seen-warning {{unused parameter}}

template <class T>
__global__ void less(T *p, unsigned n) { *p = *p < n; } // seen-warning {{different signs}}
template __global__ void less(int *, unsigned);         // seen-note {{in instantiation}}

__host__ __device__ bool both(int a, unsigned b) { return a < b; } // expected-warning {{different signs}}
bool host(int a, unsigned b) { return a < b; }                     // expected-warning {{different signs}}
