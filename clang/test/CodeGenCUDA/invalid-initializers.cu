// REQUIRES: nvptx-registered-target
// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -O2 -S -verify -o /dev/null %s

#include "Inputs/cuda.h"

struct Link {
  const Link *next;
};
extern __device__ Link tail;
__device__ Link head = {&tail}; // expected-error {{the initializer of 'head' leads back to its own address}}
__device__ Link tail = {&head};
__device__ Link self = {&self}; // expected-error {{the initializer of 'self' leads back}}
__device__ Link chain = {&head};

__global__ void kernel(float **out, bool *same) {
  __shared__ float row[4];
  static float *first = row; // expected-error {{the initializer of 'first' holds an address in shared memory}}
  *out = first++;

  // The optimizer removes this one.
  static const Link sentinel = {&sentinel};
  *same = sentinel.next == &sentinel;
}
