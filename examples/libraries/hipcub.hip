#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <hipcub/block/block_radix_sort.hpp>
#include <hipcub/block/block_reduce.hpp>

__global__ void sortTile(int *Keys) {
  using Sort = hipcub::BlockRadixSort<int, 256, 4>;
  __shared__ Sort::TempStorage Storage;
  Sort(Storage).Sort(reinterpret_cast<int (*)[4]>(Keys)[threadIdx.x]);
}

__global__ void sumExponentials(const __half *In, __hip_bfloat16 *Out) {
  using Reduce = hipcub::BlockReduce<float, 256>;
  __shared__ Reduce::TempStorage Storage;
  float Sum = Reduce(Storage).Sum(__half2float(hexp(In[threadIdx.x])));
  if (threadIdx.x == 0)
    *Out = __float2bfloat16(Sum);
}
