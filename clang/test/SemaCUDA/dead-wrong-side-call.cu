// RUN: %clang_cc1 -triple nvptx64 -fnvcc-extensions -fsyntax-only -fcuda-is-device -verify %s

#include "Inputs/cuda.h"

void launch(); // expected-note {{'launch' declared here}}

template <bool OnHost>
__host__ __device__ void dispatch() {
  if (OnHost)
    launch(); // expected-error {{reference to __host__ function 'launch' in __host__ __device__ function}}
}

__global__ void kernel() {
  dispatch<false>();
  dispatch<true>(); // expected-note {{called by 'kernel'}}
}
