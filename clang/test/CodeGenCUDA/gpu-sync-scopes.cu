// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx70 -fcuda-is-device -O2 -emit-llvm-only -Wgpu-sync -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -x hip -fcuda-is-device -O2 -emit-llvm-only -Wgpu-sync -verify %s

#include "Inputs/gpu-sync.h"

constexpr int Block = __MEMORY_SCOPE_WRKGRP, Device = __MEMORY_SCOPE_DEVICE;

__global__ void flag_between_blocks(int *flag) {
  if (block() == 0)
    __scoped_atomic_store_n(flag, 1, __ATOMIC_RELEASE, Block); // expected-warning {{other blocks use this address too, but the scope of the access is the block; use the device's scope}}
  else
    while (!__scoped_atomic_load_n(flag, __ATOMIC_ACQUIRE, Device)) // expected-note {{they use it here}}
      ;
}

__global__ void sum_of_all_blocks(int *sum, const int *p) {
  __scoped_atomic_fetch_add(sum, p[block()], __ATOMIC_RELAXED, Block); // expected-warning {{other blocks use this address too, but the scope of the access is the block; use the device's scope}}
}

__global__ void fence_before_a_flag(int *p, int *done) {
  p[block()] = 1;
  __scoped_atomic_thread_fence(__ATOMIC_RELEASE, Block);        // expected-warning {{the scope of this fence is the block, so other blocks may see the flag before the data; use the device's scope, as '__threadfence' does}}
  __scoped_atomic_fetch_add(done, 1, __ATOMIC_RELAXED, Device); // expected-note {{the flag is written here}}
}

__shared__ int tile[256];

__global__ void no_barrier(int *p) {
  tile[tid()] = p[tid()];       // expected-note {{it is written here}}
  p[tid()] = tile[255 - tid()]; // expected-warning {{this reads shared memory that another warp writes; put a barrier between the two}}
}

__global__ void no_barrier_between_iterations(int *p, int n) {
  for (int i = 0; i < n; ++i) {
    tile[tid()] = p[i]; // expected-warning {{this overwrites shared memory that another warp may still read; put a barrier between the two}}
    sync();
    p[i + tid()] = tile[255 - tid()]; // expected-note {{it is read here}}
  }
}

// These are right.

__global__ void within_each_block(int *sums, int *first) {
  __scoped_atomic_fetch_add(sums + block(), 1, __ATOMIC_RELAXED, Block);
  __scoped_atomic_fetch_add(tile, 1, __ATOMIC_RELAXED, Block);
  if (block() == 0)
    __scoped_atomic_fetch_add(first, 1, __ATOMIC_RELAXED, Block);
}

__global__ void one_block(int *sum) {
  __scoped_atomic_fetch_add(sum, 1, __ATOMIC_RELAXED, Block);
}

__global__ void barrier_before_a_count(int *p, int *done) {
  p[block()] = 1;
  sync();
  __scoped_atomic_fetch_add(done, 1, __ATOMIC_RELAXED, Device);
}

__global__ void within_each_warp(int *p) {
  tile[tid()] = p[tid()];
  p[tid()] = tile[tid() ^ 1];
}

__global__ void one_warp(int *p) {
  __shared__ int row[32];
  row[tid()] = p[tid()];
  p[tid()] = row[(tid() + 1) % 32];
}

// The arrays tell that these blocks are smaller than the sample.
__global__ void two_square_stages(int *p, int n) {
  __shared__ int stages[2][16][16];
  stages[0][tidY()][tid()] = p[tid()];
  sync();
  for (int i = 0; i < n; ++i) {
    stages[(i + 1) & 1][tidY()][tid()] = p[i];
    p[tid()] += stages[i & 1][15][tid()];
    sync();
  }
}

__global__ void flat_square_stages(int *p) {
  __shared__ int stages[512];
  unsigned rank = tidY() * 16 + tid();
  stages[rank] = p[rank];
  sync();
  stages[256 + rank] = stages[tid() * 16 + tidY()];
  sync();
  p[rank] = stages[511 - rank];
}

#ifdef __NVPTX__
// This block is a warp wide, whatever the last index suggests.
__global__ void __launch_bounds__(128) rows_of_warps(int *p) {
  __shared__ int rows[32][32];
  rows[4 + tidY()][tid()] = shfl(~0u, p[tid()], 0);
  p[tid()] = rows[tidY()][tid()];
  if (tid() < 8)
    p[tidY() * 8 + tid()] = 0;
}
#endif

__global__ void ping_pong(int *p) {
  extern __shared__ int halves[];
  halves[tid()] = p[tid()];
  sync();
  halves[128 + tid()] = halves[tid()] + halves[tid() / 2];
  sync();
  p[tid()] = halves[255 - tid()];
}
