#include <cub/cub.cuh>

cudaError_t sortAndScan(void *Scratch, size_t &Bytes, const int *In, int *Out,
                        int Count) {
  if (cudaError_t Status =
          cub::DeviceRadixSort::SortKeys(Scratch, Bytes, In, Out, Count))
    return Status;
  return cub::DeviceScan::InclusiveSum(Scratch, Bytes, Out, Out, Count);
}
