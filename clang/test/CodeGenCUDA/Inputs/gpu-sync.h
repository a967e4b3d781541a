// The little of CUDA's and HIP's headers that the tests of -Wgpu-sync need.
#pragma clang system_header

#include "cuda.h"

#define WRAPPER static __device__ inline __attribute__((always_inline))

#ifdef __NVPTX__
WRAPPER unsigned tid() { return __nvvm_read_ptx_sreg_tid_x(); }
WRAPPER unsigned tidY() { return __nvvm_read_ptx_sreg_tid_y(); }
WRAPPER unsigned block() { return __nvvm_read_ptx_sreg_ctaid_x(); }
WRAPPER unsigned blockSize() { return __nvvm_read_ptx_sreg_ntid_x(); }
WRAPPER void sync() { __syncthreads(); }
WRAPPER int shfl(unsigned mask, int value, int lane) { return __nvvm_shfl_sync_idx_i32(mask, value, lane, 31); }
WRAPPER int shflDown(unsigned mask, int value, int by) { return __nvvm_shfl_sync_down_i32(mask, value, by, 31); }
WRAPPER float shflXor(unsigned mask, float value, int by) { return __nvvm_shfl_sync_bfly_f32(mask, value, by, 31); }
WRAPPER unsigned inShared(const void *p) { return (unsigned long)(const __attribute__((address_space(3))) void *)p; }
#else
WRAPPER unsigned tid() { return __builtin_amdgcn_workitem_id_x(); }
WRAPPER unsigned tidY() { return __builtin_amdgcn_workitem_id_y(); }
WRAPPER unsigned block() { return __builtin_amdgcn_workgroup_id_x(); }
WRAPPER unsigned blockSize() { return __builtin_amdgcn_workgroup_size_x(); }
WRAPPER unsigned lane() { return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0)); }
WRAPPER void sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
#endif

typedef float vec4 __attribute__((ext_vector_type(4)));
typedef unsigned long u64;
