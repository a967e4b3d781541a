// RUN: %clang_cc1 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple nvptx64 -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/cuda.h"

__global__ void __launch_bounds__(128) small() {} // expected-note 2 {{the bound is stated here}}
__global__ void plain() {}
template <int N>
__global__ void __launch_bounds__(N) sized() {} // expected-note {{the bound is stated here}}

template <int N>
void launch() {
  if (N <= 128)
    small<<<1, N>>>();
  sized<N><<<1, N>>>();
  sized<N><<<1, 2 * N>>>(); // expected-warning {{this launch of 512 threads fails, since 'sized<256>' allows at most 256; launch smaller blocks, or raise the bound}}
}

void wrong() {
  small<<<1, 256>>>();          // expected-warning {{this launch of 256 threads fails, since 'small' allows at most 128; launch smaller blocks, or raise the bound}}
  small<<<1, dim3(16, 16)>>>(); // expected-warning {{this launch of 256 threads fails, since 'small' allows at most 128; launch smaller blocks, or raise the bound}}
  int threads = 64;
  dim3 block(threads, 32);
  plain<<<1, block>>>(); // expected-warning {{this launch of 2048 threads fails, since a block allows at most 1024; launch smaller blocks}}
  launch<256>();
}

void shrink(dim3 &);

void right(int n) {
  small<<<256, 128>>>();
  plain<<<1, dim3(32, 32)>>>();
  small<<<1, n>>>();
  int threads = 256;
  threads /= 2;
  small<<<1, threads>>>();
  dim3 block(256), other(256);
  block.x = 64;
  shrink(other);
  small<<<1, block>>>();
  small<<<1, other>>>();
}
