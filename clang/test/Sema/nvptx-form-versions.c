// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_100a -target-feature +ptx86 -fsyntax-only -verify -verify-ignore-unexpected=note %s
// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_120a -target-feature +ptx90 -fsyntax-only -verify=later -verify-ignore-unexpected=note %s

#if __CUDA_ARCH__ == 1000
void tensor_memory(void *map, unsigned long a, unsigned d) {
  __nvvm_tensormap_replace(map, __NVVM_SWIZZLE_ATOMICITY, 0);                   // expected-error {{needs PTX 8.7 or later}}
  __nvvm_tcgen05_mma(d, a, a, d, 1, __NVVM_KIND_MXF4, __NVVM_SCALE_TMEM, d, d); // expected-error {{needs PTX 8.8 or later}}
}
#else
#define SCALED(type) __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K64, __NVVM_A_E2M1, __NVVM_KIND_MXF4NVF4, __NVVM_BLOCK_SCALE, 1, 0, 0, 1, 0, 0, __NVVM_SCALE_VEC_4X, type)
void scaled(void) {
  float d[4];
  unsigned a[4], b[2];
  SCALED(__NVVM_SCALE_UE4M3);
  SCALED(__NVVM_SCALE_UE8M0); // later-error {{needs PTX 9.1 or later}}
}
#endif
