// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -O2 -emit-llvm-only -Wgpu-convergence -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -x hip -fcuda-is-device -O2 -emit-llvm-only -Wgpu-convergence -verify %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -emit-llvm-only -Wgpu-convergence -verify %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -fcuda-is-device -O2 -debug-info-kind=limited -emit-llvm-only -Wgpu-convergence -verify %s

#include "Inputs/gpu-sync.h"

__shared__ int tile[256];

__global__ void to_another_barrier(int *p) {
  if (tid() < 64) { // expected-note {{thread 64 takes the other way here}}
    tile[tid()] = p[tid()];
    sync(); // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
  }
  sync();
}

__global__ void to_the_same_code(int *p) {
  if (tid() < 64) { // expected-note {{thread 64 takes the other way here}}
    tile[tid()] = p[tid()];
    sync(); // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
  }
  p[tid()] = tile[0];
}

__global__ void under_a_bound(int *p, unsigned n) {
  unsigned i = block() * blockSize() + tid();
  if (i < n) { // expected-note {{this condition depends on the thread's index}}
    tile[tid()] = p[i];
    sync(); // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
  }
  p[i] = tile[0];
}

__global__ void under_data(int *p) {
  if (p[tid()] > 0) // expected-note {{this condition depends on the thread's index}}
    sync();         // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
  p[tid()] = tile[0];
}

__global__ void under_a_row(int *p) {
  if (tidY() == 0) // expected-note {{this condition depends on the thread's index}}
    sync();        // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
  p[tid()] = tile[0];
}

__global__ void in_a_loop_of_its_own_length(int *p, unsigned n) {
  for (unsigned i = tid(); i < n; i += blockSize()) { // expected-note {{this condition depends on the thread's index}}
    tile[tid()] += p[i];
    sync(); // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
  }
  p[tid()] = tile[0];
}

__global__ void in_a_switch(int *p) {
  switch (tid() % 4) { // expected-note {{thread 1 takes the other way here}}
  case 0:
    sync(); // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
    break;
  case 1:
    p[1] += 1;
    break;
  case 2:
    p[2] *= 3;
  }
  sync();
}

__global__ void one_more_in_some_warps(int *p) {
  if (tid() < 64) { // expected-note {{thread 64 takes the other way here}}
    p[0] = 1;
    sync(); // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
    p[1] = 1;
    sync();
  } else {
    sync();
    p[2] = tile[0];
  }
  sync();
}

static __device__ void publish(int value) {
  tile[tid()] = value;
  sync(); // expected-note {{the operation is here, in a helper}}
}

__global__ void in_a_helper(int *p) {
  if (tid() >= 128) // expected-note {{thread 0 takes the other way here}}
    publish(*p);    // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
  sync();
}

static __device__ void reduce(int *p) {
  if (tid() < 64) // expected-note {{thread 64 takes the other way here}}
    sync();       // expected-warning {{only some threads of the block reach this barrier, while the others go on; move it out of the branch or loop}}
  *p = tile[0];
}

__global__ void all_in_a_helper(int *p) {
  reduce(p); // expected-note {{in this call}}
}

__global__ void silenced(int *p) {
  if (tid() < 64) {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgpu-sync"
    sync();
#pragma clang diagnostic pop
  }
  p[tid()] = tile[0];
}

// These are right.

__global__ void leaves(int *p, unsigned n) {
  if (tid() >= n)
    return;
  tile[tid()] = p[tid()];
  sync();
  p[tid()] = tile[0];
}

__global__ void stores_and_leaves(int *p, unsigned n) {
  if (tid() >= n) {
    p[tid()] = 0;
    return;
  }
  sync();
  p[tid()] = tile[0];
}

__global__ void uniform(int *p, unsigned n) {
  if (block() < n && p[block()])
    sync();
  if (tid() < blockSize())
    sync();
  p[tid()] = tile[0];
}

__global__ void specialized_warps(int *p) {
  if (tid() / 64 == 0) {
    tile[tid()] = p[0];
    sync();
  } else {
    sync();
    p[tid()] = tile[0];
  }
  sync();
}

__global__ void stride_of_the_block(int *p) {
#pragma nounroll
  for (unsigned i = tid(); i < 256; i += 128) {
    tile[i] = p[i];
    sync();
  }
  p[tid()] = tile[0];
}

__global__ void __attribute__((amdgpu_flat_work_group_size(1, 64))) __launch_bounds__(64) small_block(int *p) {
  if (tid() < 64)
    sync();
  p[tid()] = tile[0];
}

__global__ void copies_in_shared_memory(int *p) {
  if (tile[tid()])
    sync();
  p[tid()] = tile[0];
}

__global__ void size_follows_from_an_index(int *p) {
  if (tid() < 128)
    sync();
  p[block() * 128 + tid()] = tile[0];
}
