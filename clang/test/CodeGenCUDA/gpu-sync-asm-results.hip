// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx942 -fcuda-is-device -O2 -emit-llvm-only -verify %s
// REQUIRES: amdgpu-registered-target

#include "Inputs/gpu-sync.h"

#define LOAD(x, p) asm volatile("global_load_dword %0, %1, off" : "=v"(x) : "v"(p) : "memory")

__global__ void no_wait(int *p) {
  int x;
  LOAD(x, p);   // expected-note {{the load starts here}}
  p[1] = x + 1; // expected-warning {{this uses the result of a load that may still be in flight; put 's_waitcnt vmcnt(0)' between them}}
}

__global__ void wrong_counter(int *p) {
  int x;
  LOAD(x, p); // expected-note {{the load starts here}}
  p[2] = p[3] + p[4];
  asm volatile("s_waitcnt lgkmcnt(0)" : "+v"(x));
  p[1] = x + 1; // expected-warning {{this uses the result of a load that may still be in flight; put 's_waitcnt vmcnt(0)' between them, since the wait for 'lgkmcnt' does not count it}}
}

__global__ void count_too_large(int *p) {
  int x, y;
  LOAD(x, p);
  LOAD(y, p + 1); // expected-note {{the load starts here}}
  asm volatile("s_waitcnt vmcnt(1)" : "+v"(x), "+v"(y));
  p[1] = x * 3 - // expected-warning {{this uses the result of a load that may still be in flight; put 's_waitcnt vmcnt(0)' between them}}
         y;
}

__global__ void wait_not_tied(int *p) {
  int x;
  LOAD(x, p);
  __builtin_amdgcn_s_waitcnt(0x0f70); // expected-note {{the wait is here, and does not name the value}}
  p[1] = x + 1;                       // expected-warning {{this use of a load's result may be scheduled before the wait for it; give the wait that value as an operand "+v"}}
}

__global__ void within_a_statement(int *p) {
  asm volatile("ds_read_b32 %0, %1\n v_add_u32 %0, 1, %0" : "=&v"(p[0]) : "v"(tid())); // expected-warning {{this uses the result of a load that may still be in flight; put 's_waitcnt lgkmcnt(0)' between them}} expected-note {{the load starts here}}
}

__global__ void mfma_too_early(vec4 *p, float a) {
  vec4 d = *p;
  asm volatile("v_mfma_f32_16x16x4_f32 %0, %1, %1, %0" : "+v"(d) : "v"(a)); // expected-note {{the MFMA is here}}
  *p = d * 2;                                                               // expected-warning {{this reads the result of an MFMA too early, which needs at least 10 wait states; add 's_nop' to the statement, or use the builtin}}
}

__global__ void lanes_in_a_scalar(int *p) {
  asm("s_mov_b32 %0, %1" : "=s"(*p) : "s"(tid())); // expected-warning {{%1 differs from lane to lane, but an "s" register has one value for the wave; use "v", or '__builtin_amdgcn_readfirstlane' if the first is meant}}
}

// These are right.

__global__ void waits(int *p) {
  int x, y, z, w;
  LOAD(x, p);
  LOAD(y, p + 1);
  asm volatile("s_waitcnt vmcnt(1)" : "+v"(x));
  p[2] = x + 1;
  asm volatile("s_waitcnt vmcnt(0)" ::: "memory");
  asm volatile("" : "+v"(y));
  p[3] = y + 1;
  LOAD(z, p);
  asm volatile("s_waitcnt vmcnt(0)");
  __builtin_amdgcn_sched_barrier(0);
  p[4] = z + 1;
  asm volatile("global_load_dword %0, %1, off\n s_waitcnt vmcnt(0)" : "=v"(w) : "v"(p));
  p[5] = w + 1;
}

__global__ void mfma_padded(vec4 *p, float a) {
  vec4 d = *p;
  asm volatile("v_mfma_f32_16x16x4_f32 %0, %1, %1, %0" : "+v"(d) : "v"(a));
  asm volatile("v_mfma_f32_16x16x4_f32 %0, %1, %1, %0\n s_nop 7\n s_nop 3" : "+v"(d) : "v"(a));
  *p = d * 2;
}

__global__ void waves_in_a_scalar(int *p, int n) {
  asm("s_mul_i32 %0, %1, %2" : "=s"(*p) : "s"(tid() / 64), "s"(n));
  asm("s_mov_b32 %0, %1" : "=s"(p[1]) : "s"(__builtin_amdgcn_readfirstlane(tid())));
}

__global__ void clock_without_wait(u64 *p) {
  u64 time;
  asm volatile("s_memtime %0" : "=s"(time)); // expected-note {{the load starts here}}
  *p = time + 1;                             // expected-warning {{this uses the result of a load that may still be in flight; put 's_waitcnt lgkmcnt(0)' between them}}
}
