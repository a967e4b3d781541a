// RUN: %clang_cc1 -triple nvptx64 -target-cpu sm_80 -target-feature +ptx70 -fsyntax-only -verify %s

_Static_assert(__has_builtin(__nvvm_mma_sync), "");
_Static_assert(!__has_builtin(__nvvm_wgmma_mma_async), "");

void used(unsigned long *barrier, unsigned metadata) {
  float d[4];
  unsigned a[4], b[2];
  __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K16, __NVVM_A_BF16);
  __nvvm_mma_sync(d, a, b, d, __NVVM_M16N8K32, __NVVM_A_E4M3);                            // expected-error {{'__nvvm_mma_sync' with '__NVVM_A_E4M3' needs sm_89 or later and PTX 8.4 or later; compiling for sm_80 with PTX 7.0}} expected-note {{to get PTX 8.4, use CUDA 12.4 or later, or pass '--cuda-feature=+ptx84'}}
  __nvvm_mma_sync(d, a, a, d, __NVVM_M16N8K32, __NVVM_A_F16, __NVVM_SPARSE, metadata, 0); // expected-error {{'__nvvm_mma_sync' with '__NVVM_SPARSE' needs PTX 7.1 or later; compiling for PTX 7.0}} expected-note {{to get PTX 7.1, use CUDA 11.1 or later, or pass '--cuda-feature=+ptx71'}}
  __nvvm_mbarrier_arrive_count(barrier, 1);
  __nvvm_mbarrier_arrive_count(barrier, 2); // expected-error {{this form of '__nvvm_mbarrier_arrive_count' needs sm_90 or later and PTX 8.0 or later; compiling for sm_80 with PTX 7.0}} expected-note {{to get PTX 8.0, use CUDA 12.0 or later, or pass '--cuda-feature=+ptx80'}}
  __nvvm_wgmma_commit_group();              // expected-error {{'__nvvm_wgmma_commit_group' needs sm_90a and PTX 8.0 or later; compiling for sm_80 with PTX 7.0}} expected-note {{to get PTX 8.0, use CUDA 12.0 or later, or pass '--cuda-feature=+ptx80'}}
}

static inline void unused(void) { __nvvm_wgmma_commit_group(); }
