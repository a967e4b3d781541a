// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90a -target-feature +ptx80 -fcuda-is-device -O2 -emit-llvm-only -Wgpu-sync -Wno-implicit-const-int-float-conversion -verify %s

#include "Inputs/gpu-sync.h"

__global__ void full_mask_in_a_branch(int *p) {
  int v = p[tid()];
  if (tid() % 32 < 16)        // expected-note {{thread 16 takes the other way here}}
    v += shflDown(~0u, v, 8); // expected-warning {{the mask 0xffffffff names lanes that do not reach this operation; move it out of the branch, or compute the mask with a ballot before the branch}}
  p[tid()] = v;
}

__global__ void the_same_in_assembly(int *p) {
  int v = p[tid()], lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  if (lane < 16)                                                             // expected-note {{thread 16 takes the other way here}}
    asm volatile("shfl.sync.down.b32 %0, %0, 8, 31, 0xffffffff;" : "+r"(v)); // expected-warning {{the mask 0xffffffff names lanes that do not reach this operation; move it out of the branch, or compute the mask with a ballot before the branch}}
  p[tid()] = v;
}

__global__ void rank_in_a_block_of_any_shape(int *p) {
  int v = *p;
  if ((tidY() * blockSize() + tid()) % 32 < 16) // expected-note {{thread 16 takes the other way here}}
    v += shflDown(~0u, v, 8);                   // expected-warning {{the mask 0xffffffff names lanes that do not reach this operation; move it out of the branch, or compute the mask with a ballot before the branch}}
  p[tid()] = v;
}

__global__ void aligned_after_some_have_left(int *p) {
  __shared__ __attribute__((aligned(16))) int rows[32][4];
  if (tid() >= 8) // expected-note {{thread 8 takes the other way here}}
    return;
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];" : "=r"(p[tid()]) : "r"(inShared(rows[tid()]))); // expected-warning {{this instruction needs all 32 threads of a warp, and only some reach it; move it out of the branch}}
}

__global__ void half_of_a_warpgroup(int *p) {
  if (tid() < 64)                                           // expected-note {{thread 64 takes the other way here}}
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); // expected-warning {{this instruction needs all 128 threads of a warpgroup, and only some reach it; move it out of the branch}}
  sync();
}

__global__ void named_barrier_of_some_lanes(int *p) {
  if (tid() % 2)                                  // expected-note {{thread 0 takes the other way here}}
    asm volatile("bar.sync 1, 64;" ::: "memory"); // expected-warning {{only some lanes of a warp reach this barrier; branch on the warp's index, or move the barrier out of the branch}}
  sync();
}

__global__ void source_has_left(int *p) {
  if (tid() < 16)
    p[tid()] = shfl(~0u, p[tid()], 20); // expected-warning {{lane 0 reads lane 20, which does not reach this shuffle; move the shuffle out of the branch}}
}

__global__ void masks(int *p, float *f) {
  p[tid()] = shfl(0, p[tid()], 0);             // expected-warning {{the mask is empty, but must name every lane that runs this operation; use 0xffffffff for the whole warp}}
  p[tid()] = shfl(0xffff, p[tid()], 0);        // expected-warning {{lane 16 runs this operation, but is not in its mask 0xffff; add it, or keep it out with a branch}}
  f[tid()] = shflXor(f[tid()], 0xffffffff, 1); // expected-warning {{the mask is a floating-point value; it comes first, and the value to exchange second}}
  p[tid()] = shfl(p[tid()], 0xffffffff, 1);    // expected-warning {{the value to exchange is the full mask; the mask comes first, and the value second}}
  if (tid() < 16)
    p[tid()] = shfl(0xffff, p[tid()], 16); // expected-warning {{lane 0 reads lane 16, which is not in the mask 0xffff; add it to the mask, or read another lane}}
}

// These are right.

__global__ void matching_masks(int *p, unsigned n) {
  int v = p[tid()];
  if (tid() % 32 < 16)
    v += shflDown(0xffff, v, 8);
  v += shfl(0xffffu << (tid() & 16), v, tid() & 16);
  unsigned mask = __nvvm_vote_ballot_sync(~0u, tid() < n);
  if (tid() < n)
    v += shflDown(mask, v, 1);
  p[tid()] = v;
}

__global__ void whole_warps(int *p, unsigned n) {
  int v = p[tid()];
  if (tid() < 32)
    v += shflDown(~0u, v, 16);
  if (tid() / 32 < n)
    v += shflDown(~0u, v, 16);
  if (shfl(~0u, tid() / 32, 0) == 1)
    v += shflDown(~0u, v, 16);
  if (tid() / n == 1)
    v += shflDown(~0u, v, 16);
  if (tid() < 128)
    asm volatile("bar.sync 1, 128; wgmma.fence.sync.aligned;" ::: "memory");
  p[tid()] = v;
}

__global__ void from_both_arms(int *p) {
  int v = p[tid()];
  if (tid() % 2)
    v = shflDown(~0u, v + 1, 1) * 3;
  else
    v = shflDown(~0u, v, 2);
  p[tid()] = v;
}

__global__ void small_block(int *p) {
  p[block() * 16 + tid()] = shflDown(0xffff, p[tid()], 16);
}
