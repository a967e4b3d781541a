// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90a -target-feature +ptx86 -fcuda-is-device -O2 -emit-llvm-only -Wgpu-sync -verify %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_100a -target-feature +ptx86 -fcuda-is-device -O2 -emit-llvm-only -Wgpu-sync -verify=tensor -DTENSOR_MEMORY %s

#include "Inputs/gpu-sync.h"

#ifdef TENSOR_MEMORY
// tensor-no-diagnostics
// The hardware respects a dependence on the registers of tcgen05.ld.
__global__ void unawaited_load(unsigned *p, unsigned address) {
  unsigned value;
  asm volatile("tcgen05.ld.sync.aligned.32x32b.x1.b32 {%0}, [%1];" : "=r"(value) : "r"(address));
  p[tid()] = value;
}
#else
#define COPY(to, from) asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(inShared(to)), "l"(from) : "memory")
#define COMMIT() asm volatile("cp.async.commit_group;" ::: "memory")
#define WAIT(n) asm volatile("cp.async.wait_group %0;" ::"n"(n) : "memory")

__shared__ vec4 tiles[2][128];
__shared__ u64 full;

// A library's wrapper has a second path, which these pointers do not take.
__global__ void with_fallback(vec4 *p) {
  if (__nvvm_isspacep_global(p + tid()))
    COPY(&tiles[0][tid()], p + tid()); // expected-note {{the copy starts here}}
  else
    tiles[0][tid()] = p[tid()];
  COMMIT();
  p[tid()] = tiles[0][tid()] + 1; // expected-warning {{this reads shared memory before the asynchronous copy into it is complete; put 'cp.async.wait_group 0' between them}}
}

__global__ void no_wait(vec4 *p) {
  COPY(&tiles[0][tid()], p + tid()); // expected-note {{the copy starts here}}
  COMMIT();
  sync();
  p[tid()] = tiles[0][127 - tid()]; // expected-warning {{this reads shared memory before the asynchronous copy into it is complete; put 'cp.async.wait_group 0' between them}}
}

__global__ void no_wait_with_builtins(vec4 *p) {
  __nvvm_cp_async_cg_shared_global_16((__attribute__((address_space(3))) void *)&tiles[0][tid()], (__attribute__((address_space(1))) void *)p); // expected-note {{the copy starts here}}
  __nvvm_cp_async_commit_group();
  p[tid()] = tiles[0][tid()]; // expected-warning {{this reads shared memory before the asynchronous copy into it is complete; put 'cp.async.wait_group 0' between them}}
}

__global__ void no_commit(vec4 *p) {
  COPY(&tiles[0][tid()], p + tid()); // expected-note {{it starts here}} expected-note {{the copy starts here}}
  WAIT(0);                           // expected-warning {{this waits only for committed groups, and the asynchronous copy is in none; put 'cp.async.commit_group' after it}}
  p[tid()] = tiles[0][tid()];        // expected-warning {{this reads shared memory before the asynchronous copy into it is complete; put 'cp.async.commit_group' and then 'cp.async.wait_group 0' between them}}
}

__global__ void the_later_stage(vec4 *p) {
  COPY(&tiles[0][tid()], p + tid());
  COMMIT();
  COPY(&tiles[1][tid()], p + 128); // expected-note {{the copy starts here}}
  COMMIT();
  WAIT(1);
  sync();
  p[tid()] = tiles[0][127 - tid()];
  p[tid() + 128] = tiles[1][127 - tid()]; // expected-warning {{this reads shared memory before the asynchronous copy into it is complete; put 'cp.async.wait_group 0' between them}}
}

__global__ void no_wait_in_the_loop(vec4 *p, int n) {
  COPY(&tiles[0][tid()], p);
  COMMIT();
  WAIT(0);
  for (int i = 0; i < n; ++i) {
    COPY(&tiles[~i & 1][tid()], p + i); // expected-note {{the copy starts here}}
    COMMIT();
    sync();
    p[i] += tiles[i & 1][tid()]; // expected-warning {{this loop reads the shared memory of its own copies, and never waits for them; add 'cp.async.wait_group'}}
  }
}

__global__ void bulk_copy_without_a_wait(vec4 *p) {
  if (tid() == 0) {
    __nvvm_mbarrier_arrive_expect_tx(&full, 1024);    // expected-warning {{the mbarrier expects 1024 bytes, but 2048 are copied, so its phase ends too early; expect 2048}}
    __nvvm_cp_async_bulk_load(tiles, p, 2048, &full); // expected-note {{the copy is here}} expected-note {{the copy starts here}}
  }
  sync();
  p[tid()] = tiles[0][tid()]; // expected-warning {{this reads shared memory before the bulk copy into it is complete; put 'mbarrier.try_wait' between them}}
}

__global__ void bulk_store_without_a_fence(vec4 *p) {
  tiles[0][tid()] = 1; // expected-note {{the store is here}}
  sync();
  if (tid() == 0)
    __nvvm_cp_async_bulk_store(p, tiles, 2048); // expected-warning {{this bulk copy may not see the ordinary stores before it; let each thread that stores run 'fence.proxy.async' before the barrier}}
}

__global__ void accumulator_before_the_wait(float *p, u64 a, u64 b) {
  float d[4] = {};
  __nvvm_wgmma_fence(d);
  __nvvm_wgmma_mma_async(d, a, b, true, __NVVM_A_F16); // expected-note {{the 'wgmma' starts here}}
  __nvvm_wgmma_commit_group();
  __nvvm_wgmma_wait_group(1, d);
  p[tid()] = d[0]; // expected-warning {{this uses the result of a 'wgmma' that may still be in flight; put 'wgmma.wait_group 0' between them}}
}

__global__ void wgmma_without_a_fence(float *p, u64 a, u64 b) {
  float d[4] = {};
  __nvvm_wgmma_mma_async(d, a, b, true, __NVVM_A_F16); // expected-warning {{nothing orders this 'wgmma' after the writes of its registers; put 'wgmma.fence' before it}}
  __nvvm_wgmma_commit_group();
  __nvvm_wgmma_wait_group(0, d);
  p[tid()] = d[0];
}

// These are right.

__global__ void two_stages(vec4 *p, int n) {
  COPY(&tiles[0][tid()], p);
  COMMIT();
  for (int i = 0; i < n; ++i) {
    WAIT(0);
    sync();
    COPY(&tiles[~i & 1][tid()], p + i);
    COMMIT();
    p[i] += tiles[i & 1][127 - tid()];
  }
}

__global__ void stores_beside_copies(vec4 *p) {
  tiles[1][tid()] = 1;
  sync();
  COPY(&tiles[0][tid()], p);
  COMMIT();
  p[tid()] = tiles[1][127 - tid()];
  WAIT(0);
}

__device__ void elsewhere();
__global__ void waits_elsewhere(vec4 *p) {
  COPY(&tiles[0][tid()], p);
  elsewhere();
  p[tid()] = tiles[0][tid()];
}

__global__ void another_warp_waits(vec4 *p) {
  if (tid() == 0) {
    __nvvm_mbarrier_arrive_expect_tx(&full, 4096);
    __nvvm_cp_async_bulk_load(tiles[0], p, 2048, &full);
    __nvvm_cp_async_bulk_load(tiles[1], p, 2048, &full);
  } else if (tid() == 32) {
    while (!__nvvm_mbarrier_try_wait_parity(&full, 0))
      ;
  }
  sync();
  p[tid()] = tiles[0][tid()];
}

__global__ void fenced(vec4 *p) {
  tiles[0][tid()] = 1;
  __nvvm_fence_proxy_async();
  sync();
  if (tid() == 0)
    __nvvm_cp_async_bulk_store(p, tiles, 2048);
}

__global__ void commit_after_loop(vec4 *p, int n) {
  for (int i = 0; i < n; ++i) {
    COPY(&tiles[i % 2][tid()], p + i); // expected-note {{it starts here}}
    WAIT(1);                           // expected-warning {{this waits only for committed groups, and the asynchronous copy is in none; put 'cp.async.commit_group' after it}}
  }
  COMMIT();
  WAIT(0);
}

__global__ void reused_source(vec4 *p) {
  if (tid() == 0) {
    __nvvm_cp_async_bulk_store(p, tiles[0], 2048); // expected-note {{the copy starts here}}
    __nvvm_cp_async_bulk_commit_group();
  }
  sync();
  tiles[1][tid()] = 1;
  tiles[0][tid()] = 1; // expected-warning {{this overwrites shared memory that a bulk copy may still read; put 'cp.async.bulk.wait_group 0' between them}}
}

__global__ void awaited_source(vec4 *p) {
  if (tid() == 0) {
    __nvvm_cp_async_bulk_store(p, tiles[0], 2048);
    __nvvm_cp_async_bulk_commit_group();
    __nvvm_cp_async_bulk_wait_group(0);
  }
  sync();
  tiles[0][tid()] = 1;
}

__global__ void odd_size(vec4 *p, unsigned size) {
  unsigned bytes = 100;
  __nvvm_cp_async_bulk_store(p, tiles[0], bytes); // expected-warning {{the size of this copy must be a multiple of 16 bytes, but is 100}}
  __nvvm_cp_async_bulk_store(p, tiles[0], size);
}

__global__ void unpublished() {
  if (tid() == 0)
    __nvvm_mbarrier_init_count(&full, 128); // expected-note {{it is initialized here}}
  __nvvm_mbarrier_arrive_count(&full, 1);   // expected-warning {{this uses an mbarrier that another warp initializes; put a barrier between the two}}
}

__global__ void published() {
  if (tid() == 0) {
    __nvvm_mbarrier_init_count(&full, 129);
    __nvvm_mbarrier_arrive_count(&full, 1);
  }
  sync();
  __nvvm_mbarrier_arrive_count(&full, 1);
}

__global__ void one_for_each_warp() {
  __shared__ u64 own[8];
  if (tid() % 32 == 0)
    __nvvm_mbarrier_init_count(&own[tid() / 32], 32);
  __nvvm_bar_warp_sync(~0u);
  __nvvm_mbarrier_arrive_count(&own[tid() / 32], 1);
}

// The optimizer moves the sum in front of a wait that does not name d.
__global__ void untied_wait(float *p, u64 a, u64 b, int n) {
  float d[4] = {};
  for (int i = 0; i < n; ++i) {
    __nvvm_wgmma_fence();
    __nvvm_wgmma_mma_async(d, a + i, b, true, __NVVM_A_F16);
    __nvvm_wgmma_commit_group();
  }
  __nvvm_wgmma_wait_group(0);
  p[tid()] = (d[0] + d[3]) * 2;
}

__global__ void chained(float *p, u64 a, u64 b, int n) {
  float d[4] = {};
  for (int i = 0; i < n; ++i) {
    __nvvm_wgmma_fence(d);
    __nvvm_wgmma_mma_async(d, a + i, b, true, __NVVM_A_F16);
    __nvvm_wgmma_commit_group();
    __nvvm_wgmma_wait_group(1);
  }
  __nvvm_wgmma_wait_group(0, d);
  p[tid()] = d[0];
}
#endif
