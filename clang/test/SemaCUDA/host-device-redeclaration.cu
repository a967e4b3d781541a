// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s

#include "Inputs/cuda.h"

extern "C" __host__ __device__ int rank();
extern "C" inline __device__ int rank() { return 0; }

template <typename T>
struct Vector {
  __host__ __device__ int size() const;
};
template <typename T>
int Vector<T>::size() const { return 1; }

__device__ int on_device() { return rank() + Vector<int>().size(); }
int on_host() { return rank() + Vector<int>().size(); }

__host__ __device__ void kernel(); // expected-note {{previous declaration is here}}
__global__ void kernel() {}        // expected-error {{cannot overload}}
