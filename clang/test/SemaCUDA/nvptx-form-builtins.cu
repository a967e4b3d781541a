// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_90a -target-feature +ptx86 -fcuda-is-device -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple x86_64 -aux-triple nvptx64 -fsyntax-only -verify %s

#include "Inputs/cuda.h"

struct __half {
  unsigned short bits;
};
struct Map {
  char bytes[128];
};

template <int Shape, int Registers>
__device__ void multiply(float (&d)[4]) {
  __half a[2 * Registers], b[Registers];
  __nvvm_mma_sync(d, a, b, d, Shape); // expected-error {{'a' of '__nvvm_mma_sync' must have 8 bytes in this form, but has 16}}
}

template <int Operation, class T>
__device__ auto reduce(T *p) {
  return __nvvm_multimem_ld_reduce(p, Operation);
}

__device__ unsigned long everywhere;

__global__ void kernel(Map copy, const __attribute__((grid_constant)) Map map, unsigned x, float *f) {
  __shared__ unsigned long barrier;
  __shared__ float tile[64];
  float d[4];
  multiply<__NVVM_M16N8K16, 4>(d);
  multiply<__NVVM_M16N8K8, 2>(d);
  multiply<__NVVM_M16N8K8, 4>(d); // expected-note {{in instantiation of function template specialization 'multiply<1314260229, 4>' requested here}}
  static_assert(__is_same(decltype(reduce<__NVVM_ADD>(f)), float), "");

  __nvvm_cp_async_bulk_tensor_load(tile, &map, {x, 0}, &barrier);
  __nvvm_cp_async_bulk_tensor_load(tile, &copy, {x, 0}, &barrier);            // expected-error {{'map' of '__nvvm_cp_async_bulk_tensor_load' must point to global or constant memory, but this is local memory; pass it as a 'const __grid_constant__' parameter}}
  __nvvm_cp_async_bulk_tensor_load(tile, &map, {x, 0}, &everywhere);          // expected-error {{'mbarrier' of '__nvvm_cp_async_bulk_tensor_load' must point to shared memory, but this is global memory; declare it '__shared__'}}
  __nvvm_cp_async_bulk_tensor_load(tile, &map, {x, 0.5}, &barrier);           // expected-error {{used type 'double' where integer is required}}
  __nvvm_cp_async_bulk_tensor_load(tile, &map, {0, 0, 0, 0, 0, 0}, &barrier); // expected-error {{'coordinates' of '__nvvm_cp_async_bulk_tensor_load' must have 4, 8, 12, 16 or 20 bytes in this form, but has 24}}
  __nvvm_cp_async_bulk_store(tile, tile, 16);                                 // expected-error {{'to' of '__nvvm_cp_async_bulk_store' must point to global memory, but this is shared memory}}

  __nvvm_wgmma_mma_async(d, 0ul, 0, true, __NVVM_A_TF32);
  __nvvm_wgmma_mma_async(d, 0ul, 0, true);                                // expected-error {{'__nvvm_wgmma_mma_async' needs a type of A here; use __NVVM_A_F16, __NVVM_A_BF16, __NVVM_A_TF32, __NVVM_A_E4M3 or __NVVM_A_E5M2}}
  __nvvm_wgmma_mma_async(d, 0ul, 0, true, __NVVM_A_TF32, __NVVM_TRANS_A); // expected-error {{'__nvvm_wgmma_mma_async' has no form with '__NVVM_A_TF32' and these arguments; use __NVVM_A_F16 or __NVVM_A_BF16}} expected-note {{or leave this out}}
  __nvvm_wgmma_mma_async(*f, 0ul, 0, true, __NVVM_A_TF32);                // expected-error {{'d' of '__nvvm_wgmma_mma_async' must have 16, 32, 48, 64, ..., 496 or 512 bytes in this form, but has 4}}
}
