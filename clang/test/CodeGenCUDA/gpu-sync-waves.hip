// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -O2 -emit-llvm-only -Wgpu-sync -verify %s
// REQUIRES: amdgpu-registered-target

#include "Inputs/gpu-sync.h"

__shared__ int tile[256];

__global__ void bare_barrier(int *p) {
  tile[tid()] = p[tid()];       // expected-note {{the store is here}}
  __builtin_amdgcn_s_barrier(); // expected-warning {{'s_barrier' does not wait for the LDS stores before it; use '__syncthreads', or put a release fence of the workgroup before it and an acquire fence after it}}
  p[tid()] = tile[255 - tid()];
}

__global__ void shift_by_the_lane(u64 *p) {
  p[tid()] &= (1u << lane()) - 1; // expected-warning {{this shifts 32 bits by the lane's index, which is undefined for lanes 32 to 63 of a wave of 64; use a 64-bit type, as in '1ull'}}
}

__global__ void all_of_a_narrower_wave(int *p) {
  p[tid()] = __builtin_amdgcn_ballot_w64(p[tid()]) == 0xffffffff; // expected-warning {{the mask 0xffffffff names only 32 of the 64 lanes that run here; use '~0ull'}}
  if (lane() < 32)
    p[tid()] = __builtin_amdgcn_ballot_w64(p[tid() + 1]) == 0xffffffff;
}

__global__ void source_is_inactive(int *p) {
  if (lane() < 32)
    p[tid()] = __builtin_amdgcn_ds_bpermute(4 * (lane() ^ 32), p[tid()]); // expected-warning {{lane 0 reads lane 32, which does not reach this shuffle; move the shuffle out of the branch}}
}

// These are right.

__global__ void barrier_with_a_wait(int *p) {
  tile[tid()] = p[tid()];
  asm volatile("s_waitcnt lgkmcnt(0)\n s_barrier" ::: "memory");
  p[tid()] = tile[255 - tid()];
}

__global__ void barrier_for_the_schedule(int *p) {
  tile[tid()] = p[tid()];
  sync();
  __builtin_amdgcn_s_barrier();
  p[tid()] = tile[255 - tid()];
}

__global__ void shifts(u64 *p) {
  p[tid()] &= (1ul << lane()) - 1;
  p[tid() + 256] = 1u << lane() % 32;
  p[tid() + 512] = lane() < 32 ? 1u << lane() : 0;
}

__global__ void matrix_in_branch(vec4 *p, float a) {
  if (tid() < 16)                                                             // expected-note {{thread 16 takes the other way here}}
    p[tid()] = __builtin_amdgcn_mfma_f32_16x16x4f32(a, a, p[tid()], 0, 0, 0); // expected-warning {{this instruction needs all 64 threads of a warp, and only some reach it; move it out of the branch}}
  if (tid() < 64)
    p[tid()] = __builtin_amdgcn_mfma_f32_16x16x4f32(a, 1, p[tid()], 0, 0, 0);
}

__global__ void behind_a_ballot(int *p) {
  if (__builtin_amdgcn_ballot_w64(p[tid()]))
    p[tid()] = __builtin_amdgcn_ballot_w64(true) == 0xffffffff; // expected-warning {{the mask 0xffffffff names only 32 of the 64 lanes that run here; use '~0ull'}}
}
