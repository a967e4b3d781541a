// C = A * B^T with TMA and wgmma, for sm_90a. The matrices are those of
// sm_80.cu, and K is a multiple of 64. Launch {N / 128, M / 128} blocks of 384
// threads, with sizeof(Pipeline) bytes of dynamic shared memory.

#include "pipeline.h"

constexpr uint64_t Swizzle128 = 1ULL << 62;

extern "C" __global__ void __launch_bounds__(384, 1)
    gemm(const __grid_constant__ CUtensorMap A,
         const __grid_constant__ CUtensorMap B, float *C, unsigned N,
         unsigned K) {
  extern __shared__ Pipeline Memory[];
  Pipeline &Ring = Memory[0];
  if (threadIdx.x == 0)
    Ring.initialize(/*Consumers=*/256);
  __syncthreads();

  // One warpgroup loads, and each of the others multiplies 64 rows.
  unsigned Steps = K / Depth, Group = threadIdx.x / 128;
  __builtin_assume(Steps != 0);
  if (Group == 2) {
    if (threadIdx.x == 256)
      Ring.produce(A, B, Steps);
    return;
  }

  float Sums[64] = {};
#pragma unroll 1
  for (unsigned Step = 0; Step != Steps; ++Step) {
    unsigned Stage = Step % Stages;
    await(&Ring.Full[Stage], Step / Stages & 1);
    unsigned OfA = locate(Ring.A[Stage] + Group * 64 * Depth);
    unsigned OfB = locate(Ring.B[Stage]);
    __nvvm_wgmma_fence(Sums);
#pragma unroll
    for (unsigned Slice = 0; Slice != Depth / 16; ++Slice)
      __nvvm_wgmma_mma_async(Sums, describe(OfA + 2 * Slice, Swizzle128),
                             describe(OfB + 2 * Slice, Swizzle128), true,
                             __NVVM_A_F16);
    __nvvm_wgmma_commit_group();
    // This step's products run on while the stage before is handed back.
    __nvvm_wgmma_wait_group(1);
    if (Step)
      __nvvm_mbarrier_arrive_count(&Ring.Empty[(Step - 1) % Stages], 1);
  }
  __nvvm_wgmma_wait_group(0, Sums);

  unsigned Lane = threadIdx.x % 32, Warp = threadIdx.x / 32;
  C += size_t(blockIdx.y * Tile + Warp * 16 + Lane / 4) * N +
       blockIdx.x * Tile + Lane % 4 * 2;
#pragma unroll
  for (unsigned Row = 0; Row != 2; ++Row, C += size_t(N) * 8) {
#pragma unroll
    for (unsigned J = 0; J != Tile / 8; ++J) {
      const float *Pair = &Sums[J * 4 + Row * 2];
      *reinterpret_cast<float2 *>(C + J * 8) = {Pair[0], Pair[1]};
    }
  }
}
