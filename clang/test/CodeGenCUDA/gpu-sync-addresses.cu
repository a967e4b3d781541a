// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90a -target-feature +ptx86 -fcuda-is-device -O2 -emit-llvm-only -Wgpu-sync -verify %s

#include "Inputs/gpu-sync.h"

struct __attribute__((aligned(64))) Map {
  char bytes[128];
};
__shared__ __attribute__((aligned(128))) float tile[1024];

static __device__ void store(const Map &map) {
  asm volatile("cp.async.bulk.tensor.1d.global.shared::cta.bulk_group [%0, {0}], [%1];" ::"l"(&map), "r"(inShared(tile))); // expected-warning {{a tensor map cannot be read from local memory; pass it to the kernel as a 'const __grid_constant__' parameter, and on by reference}}
}

__global__ void map_by_value(Map map) {
  store(map); // expected-note {{in this call}}
}

__global__ void local_mbarrier() {
  u64 barrier;
  asm volatile("{ .reg .u64 a; cvta.to.shared.u64 a, %0; mbarrier.init.shared.b64 [a], 1; }" ::"l"(&barrier) : "memory"); // expected-warning {{an mbarrier must be in shared memory, but is in local memory; declare it '__shared__'}}
}

__global__ void global_mbarrier(u64 *barrier) {
  __nvvm_mbarrier_init_count(barrier, 1); // expected-warning {{an mbarrier must be in shared memory, but is in global memory; declare it '__shared__'}}
}

__global__ void misaligned(vec4 *p, float *q) {
  p[0] = *(vec4 *)(tile + 1);          // expected-warning {{'vec4' needs an address that is a multiple of 16, and that of thread 0 is not; pad the array, or use a narrower access}}
  p[1] = *(vec4 *)(q + tid());         // expected-warning {{this access needs an address that is a multiple of 16, but thread 1 is at byte 4 of its array; pad the array, or use a narrower access}}
  p[2] = *(vec4 *)(q + 4 * tid() + 2); // expected-warning {{this access needs an address that is a multiple of 16, but thread 0 is at byte 8 of its array; pad the array, or use a narrower access}}
}

__global__ void rows_with_padding(vec4 *p, int k) {
  __shared__ float padded[32][33], whole[32][36];
  unsigned row = __nvvm_read_ptx_sreg_tid_x(), moved = 1;
  moved += 3;
  p[0] = *(vec4 *)&padded[row][4 * k]; // expected-warning {{'vec4' needs an address that is a multiple of 16, and that of thread 1 is not; pad the array, or use a narrower access}}
  p[1] = *(vec4 *)&whole[row][4 * k + moved];
  p[2] = *(vec4 *)&whole[row][k + 1];
}

__global__ void __launch_bounds__(384) registers_unknown() {
  __nvvm_setmaxnreg_dec(40); // expected-warning {{'setmaxnreg' is ignored unless the kernel's number of registers is known; give '__launch_bounds__' its second argument, or use '__maxnreg__'}}
}

// These are right.

__global__ void map_as_a_constant(const __attribute__((grid_constant)) Map map, const Map *other) {
  store(map);
  store(*other);
}

__global__ void aligned(vec4 *p, float *q, int n) {
  p[0] = *(vec4 *)(tile + 4 * tid());
  p[1] = *(vec4 *)(q + n);
  if (tid() % 4 == 0)
    p[2] = *(vec4 *)(q + tid());
}

__global__ void __launch_bounds__(384, 1) registers_known() {
  __nvvm_setmaxnreg_dec(40);
}
