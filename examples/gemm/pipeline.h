// The ring of tiles through which one thread feeds a block's tensor cores.
//
// A tensor map has two dimensions, K first. Its box is Depth halves by Tile
// rows, with CU_TENSOR_MAP_SWIZZLE_128B.

#ifndef GPU_CLANG_EXAMPLES_GEMM_PIPELINE_H
#define GPU_CLANG_EXAMPLES_GEMM_PIPELINE_H

#include <cstdint>
#include <cuda.h>
#include <cuda_fp16.h>

constexpr unsigned Tile = 128, Depth = 64, Stages = 4;

__device__ inline void await(uint64_t *Barrier, unsigned Parity) {
  while (!__nvvm_mbarrier_try_wait_parity(Barrier, Parity)) {
  }
}

struct alignas(1024) Pipeline {
  half A[Stages][Tile * Depth], B[Stages][Tile * Depth];
  uint64_t Full[Stages], Empty[Stages];

  /// One thread calls this, and then the block synchronizes.
  __device__ void initialize(unsigned Consumers) {
    for (unsigned Stage = 0; Stage != Stages; ++Stage) {
      __nvvm_mbarrier_init_count(&Full[Stage], 1);
      __nvvm_mbarrier_init_count(&Empty[Stage], Consumers);
    }
    __nvvm_fence_proxy_async();
  }

  __device__ void produce(const CUtensorMap &MapOfA, const CUtensorMap &MapOfB,
                          unsigned Steps) {
#pragma unroll 1
    for (unsigned Step = 0; Step != Steps; ++Step) {
      unsigned Stage = Step % Stages;
      // The phase before the first counts as ended.
      await(&Empty[Stage], ~(Step / Stages) & 1);
      __nvvm_mbarrier_arrive_expect_tx(&Full[Stage],
                                       sizeof(A[0]) + sizeof(B[0]));
      __nvvm_cp_async_bulk_tensor_load(
          A[Stage], &MapOfA, {Step * Depth, blockIdx.y * Tile}, &Full[Stage]);
      __nvvm_cp_async_bulk_tensor_load(
          B[Stage], &MapOfB, {Step * Depth, blockIdx.x * Tile}, &Full[Stage]);
    }
  }
};

/// A descriptor counts in units of 16 bytes. Its low word has the address.
__device__ inline unsigned locate(const half *Rows) {
  return unsigned(__cvta_generic_to_shared(Rows)) / 16 % (1 << 14) | 1 << 16;
}

/// Adds the 1,024 bytes from eight rows to the next, and the GPU's own fields.
__device__ inline uint64_t describe(unsigned Place, uint64_t Layout) {
  return Place | uint64_t(1024 / 16) << 32 | Layout;
}

#endif
