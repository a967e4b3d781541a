/*===---- __clang_cuda_atomic_constants.h - For the __nv_atomic builtins ---===
 *
 * Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
 * See https://llvm.org/LICENSE.txt for license information.
 * SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
 *
 *===-----------------------------------------------------------------------===
 */

#ifndef __CLANG_CUDA_ATOMIC_CONSTANTS_H__
#define __CLANG_CUDA_ATOMIC_CONSTANTS_H__

// CUDA declares these in a header that only nvcc can read.
enum {
  __NV_ATOMIC_RELAXED = __ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME = __ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE = __ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE = __ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL = __ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST = __ATOMIC_SEQ_CST
};

// These are not the values of the __MEMORY_SCOPE_* constants.
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

// Code that tests this macro has a fallback, which older GPUs have to keep.
#if !defined(__CUDA_ARCH__) || __has_builtin(__nv_atomic_load)
#define __CUDACC_DEVICE_ATOMIC_BUILTINS__ 1
#endif

#endif // __CLANG_CUDA_ATOMIC_CONSTANTS_H__
