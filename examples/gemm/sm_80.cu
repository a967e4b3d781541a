// C = A * B^T with mma.sync, for sm_80 and later. A has M rows of K halves, B
// has N such rows, and C has M rows of N floats. M and N are multiples of 128,
// and K is one of 32. Launch {N / 128, M / 128} blocks of 256 threads.

#include <cuda_fp16.h>

constexpr int Tile = 128, Depth = 32, Stages = 3;

// A row of a tile is four chunks of 16 bytes. Shuffling them keeps the eight
// rows that ldmatrix reads together in different banks.
struct alignas(128) SharedTile {
  uint4 Chunks[Tile][4];

  __device__ uint4 *at(unsigned Row, unsigned Chunk) {
    return &Chunks[Row][Chunk ^ (Row / 2 % 4)];
  }

  __device__ void startCopy(const half *From, unsigned K) {
    for (unsigned Half = 0; Half != 2; ++Half) {
      unsigned Row = Half * 64 + threadIdx.x / 4, Chunk = threadIdx.x % 4;
      __nvvm_cp_async_cg_shared_global_16(
          (__attribute__((address_space(3))) void *)at(Row, Chunk),
          (const __attribute__((address_space(1))) void *)(From + Row * K +
                                                           Chunk * 8));
    }
  }
};

extern "C" __global__ void __launch_bounds__(256)
    gemm(const half *A, const half *B, float *C, unsigned N, unsigned K) {
  __shared__ SharedTile TilesOfA[Stages], TilesOfB[Stages];
  A += size_t(blockIdx.y) * Tile * K;
  B += size_t(blockIdx.x) * Tile * K;
  unsigned Steps = K / Depth;
  auto Fetch = [&](unsigned Step) {
    if (Step < Steps) {
      TilesOfA[Step % Stages].startCopy(A + Step * Depth, K);
      TilesOfB[Step % Stages].startCopy(B + Step * Depth, K);
    }
    __nvvm_cp_async_commit_group();
  };
  for (unsigned Step = 0; Step != Stages - 1; ++Step)
    Fetch(Step);

  // Each warp has 64 rows and 32 columns of the tile, as 4 by 4 fragments.
  unsigned Lane = threadIdx.x % 32, Warp = threadIdx.x / 32;
  unsigned Top = Warp / 4 * 64, Left = Warp % 4 * 32;
  float Sums[4][4][4] = {};
  for (unsigned Step = 0; Step != Steps; ++Step) {
    __nvvm_cp_async_wait_group(Stages - 2);
    __syncthreads();
    Fetch(Step + Stages - 1);

    half2 OfB[4][2][2];
#pragma unroll
    for (unsigned J = 0; J != 4; ++J)
      __nvvm_ldmatrix(OfB[J], TilesOfB[Step % Stages].at(
                                  Left + J * 8 + Lane % 8, Lane / 8));
#pragma unroll
    for (unsigned Slice = 0; Slice != 2; ++Slice) {
#pragma unroll
      for (unsigned I = 0; I != 4; ++I) {
        half2 OfA[4];
        __nvvm_ldmatrix(OfA,
                        TilesOfA[Step % Stages].at(Top + I * 16 + Lane % 16,
                                                   Slice * 2 + Lane / 16));
#pragma unroll
        for (unsigned J = 0; J != 4; ++J)
          __nvvm_mma_sync(Sums[I][J], OfA, OfB[J][Slice], Sums[I][J],
                          __NVVM_M16N8K16);
      }
    }
  }

  C += size_t(blockIdx.y * Tile + Top + Lane / 4) * N + blockIdx.x * Tile +
       Left + Lane % 4 * 2;
#pragma unroll
  for (unsigned Row = 0; Row != 8; ++Row, C += size_t(N) * 8) {
#pragma unroll
    for (unsigned J = 0; J != 4; ++J) {
      const float *Pair = &Sums[Row / 2][J][Row % 2 * 2];
      *reinterpret_cast<float2 *>(C + J * 8) = {Pair[0], Pair[1]};
    }
  }
}
