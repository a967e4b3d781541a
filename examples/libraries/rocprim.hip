#include <hip/hip_runtime.h>

#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_scan.hpp>

hipError_t scanAndSum(void *Scratch, size_t &Bytes, const int *In, int *Out,
                      size_t Count) {
  if (hipError_t Status = rocprim::inclusive_scan(Scratch, Bytes, In, Out,
                                                  Count, rocprim::plus<int>()))
    return Status;
  return rocprim::reduce(Scratch, Bytes, Out, Out, Count);
}
