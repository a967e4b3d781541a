//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// CUTLASS withholds some features from Clang, whatever its version. If CUTLASS
// is on the include path, this defines the macros that it would define for
// nvcc. Define __CLANG_CUDA_NO_CUTLASS_FEATURES__ to leave the choice to
// CUTLASS.
//
//===----------------------------------------------------------------------===//

#ifndef __CLANG_CUDA_CUTLASS_H__
#define __CLANG_CUDA_CUTLASS_H__

#if __has_include(<cutlass/device_kernel.h>) && CUDA_VERSION >= 11070
#define CUTLASS_GRID_CONSTANT_SUPPORTED
#endif

#if __has_include(<cute/arch/mma_sm100.hpp>)

#if CUDA_VERSION >= 12080
#define CUTLASS_ARCH_MMA_SM100_SUPPORTED 1
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ == 1000
#define CUTLASS_ARCH_MMA_SM100_ENABLED 1
#ifdef __CUDA_ARCH_SPECIFIC__
#define CUTLASS_ARCH_MMA_SM100A_ENABLED 1
#endif
#if defined(__CUDA_ARCH_FAMILY_SPECIFIC__) && CUDA_VERSION >= 12090
#define CUTLASS_ARCH_MMA_SM100F_SUPPORTED 1
#define CUTLASS_ARCH_MMA_SM100F_ENABLED 1
#endif
#endif
#endif

#if CUDA_VERSION >= 12080 && CUDA_VERSION < 13000
#define CUTLASS_ARCH_MMA_SM101_SUPPORTED 1
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ == 1010
#define CUTLASS_ARCH_MMA_SM101_ENABLED 1
#ifdef __CUDA_ARCH_SPECIFIC__
#define CUTLASS_ARCH_MMA_SM101A_ENABLED 1
#endif
#if defined(__CUDA_ARCH_FAMILY_SPECIFIC__) && CUDA_VERSION >= 12090
#define CUTLASS_ARCH_MMA_SM101F_SUPPORTED 1
#define CUTLASS_ARCH_MMA_SM101F_ENABLED 1
#endif
#endif
#endif

#if CUDA_VERSION >= 12090
#define CUTLASS_ARCH_MMA_SM103_SUPPORTED 1
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ == 1030
#define CUTLASS_ARCH_MMA_SM103_ENABLED 1
#ifdef __CUDA_ARCH_SPECIFIC__
#define CUTLASS_ARCH_MMA_SM103A_ENABLED 1
#endif
#if defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
#define CUTLASS_ARCH_MMA_SM103F_SUPPORTED 1
#define CUTLASS_ARCH_MMA_SM103F_ENABLED 1
#endif
#endif
#endif

#if CUDA_VERSION >= 13000
#define CUTLASS_ARCH_MMA_SM110_SUPPORTED 1
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ == 1100
#define CUTLASS_ARCH_MMA_SM110_ENABLED 1
#ifdef __CUDA_ARCH_SPECIFIC__
#define CUTLASS_ARCH_MMA_SM110A_ENABLED 1
#endif
#if defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
#define CUTLASS_ARCH_MMA_SM110F_SUPPORTED 1
#define CUTLASS_ARCH_MMA_SM110F_ENABLED 1
#endif
#endif
#endif

#if CUDA_VERSION >= 12080
#define CUTLASS_ARCH_MMA_SM120_SUPPORTED 1
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ == 1200
#define CUTLASS_ARCH_MMA_SM120_ENABLED 1
#ifdef __CUDA_ARCH_SPECIFIC__
#define CUTLASS_ARCH_MMA_SM120A_ENABLED 1
#endif
#if defined(__CUDA_ARCH_FAMILY_SPECIFIC__) && CUDA_VERSION >= 12090
#define CUTLASS_ARCH_MMA_SM120F_SUPPORTED 1
#define CUTLASS_ARCH_MMA_SM120F_ENABLED 1
#endif
#endif
#endif

#if CUDA_VERSION >= 12090
#define CUTLASS_ARCH_MMA_SM121_SUPPORTED 1
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ == 1210
#define CUTLASS_ARCH_MMA_SM121_ENABLED 1
#ifdef __CUDA_ARCH_SPECIFIC__
#define CUTLASS_ARCH_MMA_SM121A_ENABLED 1
#endif
#if defined(__CUDA_ARCH_FAMILY_SPECIFIC__)
#define CUTLASS_ARCH_MMA_SM121F_SUPPORTED 1
#define CUTLASS_ARCH_MMA_SM121F_ENABLED 1
#endif
#endif
#endif

#endif

#endif // __CLANG_CUDA_CUTLASS_H__
