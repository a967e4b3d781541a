#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/bit>

constexpr int TileSize = 256;

// Copies a tile to shared memory in the background, and counts its set bits.
__global__ void countBits(const unsigned *In, unsigned *Total) {
  using Barrier = cuda::barrier<cuda::thread_scope_block>;
  alignas(16) __shared__ unsigned Tile[TileSize];
  alignas(Barrier) __shared__ char Storage[sizeof(Barrier)];
  auto &Arrived = *reinterpret_cast<Barrier *>(Storage);
  if (threadIdx.x == 0)
    init(&Arrived, blockDim.x);
  __syncthreads();
  cuda::memcpy_async(Tile + threadIdx.x * 4, In + threadIdx.x * 4,
                     cuda::aligned_size_t<16>(16), Arrived);
  Arrived.arrive_and_wait();
  cuda::atomic_ref<unsigned, cuda::thread_scope_device>(*Total).fetch_add(
      cuda::std::popcount(Tile[TileSize - 1 - threadIdx.x]),
      cuda::memory_order_relaxed);
}

__global__ void sumColumn(const float *In, float *Out, int Rows) {
  __shared__ float Stages[2][TileSize];
  auto Pipeline = cuda::make_pipeline();
  float Sum = 0;
  for (int Row = 0; Row <= Rows; ++Row) {
    Pipeline.producer_acquire();
    cuda::memcpy_async(&Stages[Row % 2][threadIdx.x],
                       In + Row * TileSize + threadIdx.x, sizeof(float),
                       Pipeline);
    Pipeline.producer_commit();
    cuda::pipeline_consumer_wait_prior<1>(Pipeline);
    if (Row)
      Sum += Stages[(Row - 1) % 2][threadIdx.x];
  }
  Out[threadIdx.x] = Sum;
}
