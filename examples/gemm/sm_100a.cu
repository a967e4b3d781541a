// C = A * B^T with TMA and tcgen05, for sm_100a. The matrices are those of
// sm_80.cu, and K is a multiple of 64. Launch {N / 128, M / 128} blocks of 128
// threads, with sizeof(Block) bytes of dynamic shared memory.

#include "pipeline.h"

struct Block {
  Pipeline Ring;
  uint64_t Done;
  /// The address of the sums in tensor memory.
  unsigned Sums;
};

// Version 1 of the descriptor, and the swizzle of 128 bytes.
constexpr uint64_t Layout = 1ULL << 46 | 2ULL << 61;

// One thread starts all the products.
__device__ inline void multiply(Block &Own, unsigned Sums, unsigned Steps) {
  constexpr unsigned FloatSums = 1 << 4;
  constexpr unsigned Shape = FloatSums | Tile / 8 << 17 | Tile / 16 << 24;
#pragma unroll 1
  for (unsigned Step = 0; Step != Steps; ++Step) {
    unsigned Stage = Step % Stages;
    await(&Own.Ring.Full[Stage], Step / Stages & 1);
    __nvvm_tcgen05_fence_after_thread_sync();
    unsigned OfA = locate(Own.Ring.A[Stage]), OfB = locate(Own.Ring.B[Stage]);
#pragma unroll
    for (unsigned Slice = 0; Slice != Depth / 16; ++Slice)
      __nvvm_tcgen05_mma(Sums, describe(OfA + 2 * Slice, Layout),
                         describe(OfB + 2 * Slice, Layout), Shape,
                         Step || Slice, __NVVM_KIND_F16);
    __nvvm_tcgen05_commit(&Own.Ring.Empty[Stage]);
  }
  __nvvm_tcgen05_commit(&Own.Done);
}

extern "C" __global__ void __launch_bounds__(128)
    gemm(const __grid_constant__ CUtensorMap A,
         const __grid_constant__ CUtensorMap B, float *C, unsigned N,
         unsigned K) {
  extern __shared__ Block Memory[];
  Block &Own = Memory[0];
  unsigned Warp = threadIdx.x / 32;
  if (threadIdx.x == 0) {
    __nvvm_mbarrier_init_count(&Own.Done, 1);
    Own.Ring.initialize(/*Consumers=*/1);
  }
  if (Warp == 1)
    __nvvm_tcgen05_alloc(&Own.Sums, Tile);
  __nvvm_tcgen05_fence_before_thread_sync();
  __syncthreads();
  __nvvm_tcgen05_fence_after_thread_sync();

  unsigned Sums = Own.Sums;
  if (threadIdx.x == 0)
    Own.Ring.produce(A, B, K / Depth);
  else if (threadIdx.x == 32)
    multiply(Own, Sums, K / Depth);
  await(&Own.Done, 0);
  __syncwarp();
  __nvvm_tcgen05_fence_after_thread_sync();

  // Each thread has a row. The upper half of an address counts the rows.
  C += size_t(blockIdx.y * Tile + threadIdx.x) * N + blockIdx.x * Tile;
#pragma unroll
  for (unsigned Column = 0; Column != Tile; Column += 32) {
    float4 Row[8];
    __nvvm_tcgen05_ld(Row, Sums + (Warp * 32 << 16) + Column, __NVVM_32X32B);
    __nvvm_tcgen05_wait_ld(Row);
#pragma unroll
    for (unsigned J = 0; J != 8; ++J)
      reinterpret_cast<float4 *>(C + Column)[J] = Row[J];
  }
  __nvvm_tcgen05_fence_before_thread_sync();
  __syncthreads();
  if (Warp == 1)
    __nvvm_tcgen05_dealloc(Sums, Tile);
}
