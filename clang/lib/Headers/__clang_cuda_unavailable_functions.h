//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Declares the device functions that the GPU is too old for, so that a call
// says which SM it needs. An ellipsis makes each the worst match, which lets a
// program supply its own version.
//
//===----------------------------------------------------------------------===//

#ifndef __CLANG_CUDA_UNAVAILABLE_FUNCTIONS_H__
#define __CLANG_CUDA_UNAVAILABLE_FUNCTIONS_H__

#ifdef __CUDA_ARCH__
#pragma push_macro("__NEEDS")
#define __NEEDS(__SM) __device__ __attribute__((annotate("needs_sm", __SM)))
#pragma push_macro("__SINCE")
#define __SINCE(__SM) template <int = 0> __NEEDS(__SM)

#if __CUDA_ARCH__ < 700
__SINCE(70) unsigned __match_any_sync(...);
__SINCE(70) unsigned __match_all_sync(...);
__SINCE(70) void __nanosleep(...);
#endif

#if __CUDA_ARCH__ < 750
__SINCE(75) float __tanhf(...);
#endif

#if __CUDA_ARCH__ < 800
__SINCE(80) unsigned __reduce_add_sync(...);
__SINCE(80) unsigned __reduce_min_sync(...);
__SINCE(80) unsigned __reduce_max_sync(...);
__SINCE(80) unsigned __reduce_and_sync(...);
__SINCE(80) unsigned __reduce_or_sync(...);
__SINCE(80) unsigned __reduce_xor_sync(...);

struct __nv_bfloat16;
struct __nv_bfloat162;
__SINCE(80) __nv_bfloat16 __hfma(__nv_bfloat16, ...);
__SINCE(80) __nv_bfloat16 __hfma_relu(__nv_bfloat16, ...);
__SINCE(80) __nv_bfloat16 __hfma_sat(__nv_bfloat16, ...);
__SINCE(80)
__nv_bfloat162 __hfma2(__nv_bfloat162, __nv_bfloat162, __nv_bfloat162);
__SINCE(80)
__nv_bfloat162 __hfma2_relu(__nv_bfloat162, __nv_bfloat162, __nv_bfloat162);
__SINCE(80)
__nv_bfloat162 __hfma2_sat(__nv_bfloat162, __nv_bfloat162, __nv_bfloat162);
__SINCE(80)
__nv_bfloat162 __hcmadd(__nv_bfloat162, __nv_bfloat162, __nv_bfloat162);
#endif

#if __CUDA_ARCH__ < 900
__SINCE(90) unsigned __isCtaShared(...);
__SINCE(90) unsigned __isClusterShared(...);
__SINCE(90) unsigned __cluster_query_shared_rank(...);
__SINCE(90) unsigned __clusterDimIsSpecified(...);
__SINCE(90) unsigned __clusterRelativeBlockRank(...);
__SINCE(90) unsigned __clusterSizeInBlocks(...);
__SINCE(90) void *__cluster_map_shared_rank(...);
__SINCE(90) uint2 __cluster_map_shared_multicast(...);
__SINCE(90) dim3 __clusterDim(...);
__SINCE(90) dim3 __clusterRelativeBlockIdx(...);
__SINCE(90) dim3 __clusterGridDimInClusters(...);
__SINCE(90) dim3 __clusterIdx(...);
__SINCE(90) void __cluster_barrier_arrive(...);
__SINCE(90) void __cluster_barrier_arrive_relaxed(...);
__SINCE(90) void __cluster_barrier_wait(...);
__SINCE(90) void __threadfence_cluster(...);

#pragma push_macro("__WIDE_ATOMICS")
#define __WIDE_ATOMICS(__Suffix)                                               \
  __SINCE(90) float2 atomicAdd##__Suffix(float2 *, ...);                       \
  __SINCE(90) float4 atomicAdd##__Suffix(float4 *, ...);                       \
  template <class _Type>                                                       \
  __NEEDS(90)                                                                  \
  typename __cuda_wide_atomic<_Type>::__type atomicExch##__Suffix(_Type *,     \
                                                                  ...);        \
  template <class _Type>                                                       \
  __NEEDS(90)                                                                  \
  typename __cuda_wide_atomic<_Type>::__type atomicCAS##__Suffix(_Type *,      \
                                                                 ...);
__WIDE_ATOMICS()
__WIDE_ATOMICS(_block)
__WIDE_ATOMICS(_system)
#pragma pop_macro("__WIDE_ATOMICS")
#endif

#if __CUDA_ARCH__ < 1000
__SINCE(100) float2 __fadd2_rn(...);
__SINCE(100) float2 __fadd2_rz(...);
__SINCE(100) float2 __fadd2_rd(...);
__SINCE(100) float2 __fadd2_ru(...);
__SINCE(100) float2 __fmul2_rn(...);
__SINCE(100) float2 __fmul2_rz(...);
__SINCE(100) float2 __fmul2_rd(...);
__SINCE(100) float2 __fmul2_ru(...);
__SINCE(100) float2 __ffma2_rn(...);
__SINCE(100) float2 __ffma2_rz(...);
__SINCE(100) float2 __ffma2_rd(...);
__SINCE(100) float2 __ffma2_ru(...);
#endif

#pragma pop_macro("__SINCE")
#pragma pop_macro("__NEEDS")
#endif // __CUDA_ARCH__

#endif // __CLANG_CUDA_UNAVAILABLE_FUNCTIONS_H__
