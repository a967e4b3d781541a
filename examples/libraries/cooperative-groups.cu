#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

__global__ void sumGrid(const int *In, int *Total, int *Ranks) {
  __shared__ int Tile[256];
  cg::thread_block Block = cg::this_thread_block();
  cg::memcpy_async(Block, Tile, In + blockIdx.x * 256, sizeof(Tile));
  cg::wait(Block);
  auto Warp = cg::tiled_partition<32>(Block);
  int Value = Tile[Block.thread_rank()];
  int Sum = cg::reduce(Warp, Value, cg::plus<int>());
  if (Warp.thread_rank() == 0)
    atomicAdd(Total, Sum);
  cg::this_grid().sync();
  Ranks[cg::this_grid().thread_rank()] = cg::exclusive_scan(Warp, Value);
}

__global__ void keepPositive(const float *In, float *Out, int *Count) {
  float Value = In[threadIdx.x];
  if (Value <= 0)
    return;
  cg::coalesced_group Active = cg::coalesced_threads();
  int First;
  if (Active.thread_rank() == 0)
    First = atomicAdd(Count, Active.size());
  Out[Active.shfl(First, 0) + Active.thread_rank()] = Value;
}

#if __CUDA_ARCH__ >= 900
__global__ void __cluster_dims__(2, 1, 1) swapWithNeighbour(int *Values) {
  __shared__ int Own;
  cg::cluster_group Cluster = cg::this_cluster();
  Own = Values[blockIdx.x];
  Cluster.sync();
  Values[blockIdx.x] = *Cluster.map_shared_rank(&Own, Cluster.block_rank() ^ 1);
  Cluster.sync();
}
#endif
