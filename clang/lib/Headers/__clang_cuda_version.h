//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// nvcc's version macros, from which libraries tell which instructions the
// toolkit can assemble. They are plain numbers, since programs paste and quote
// them.
//
//===----------------------------------------------------------------------===//

#ifndef __CLANG_CUDA_VERSION_H__
#define __CLANG_CUDA_VERSION_H__

#ifndef __CUDACC_VER_MAJOR__
#if CUDA_VERSION / 1000 == 7
#define __CUDACC_VER_MAJOR__ 7
#elif CUDA_VERSION / 1000 == 8
#define __CUDACC_VER_MAJOR__ 8
#elif CUDA_VERSION / 1000 == 9
#define __CUDACC_VER_MAJOR__ 9
#elif CUDA_VERSION / 1000 == 10
#define __CUDACC_VER_MAJOR__ 10
#elif CUDA_VERSION / 1000 == 11
#define __CUDACC_VER_MAJOR__ 11
#elif CUDA_VERSION / 1000 == 12
#define __CUDACC_VER_MAJOR__ 12
#elif CUDA_VERSION / 1000 == 13
#define __CUDACC_VER_MAJOR__ 13
#elif CUDA_VERSION / 1000 == 14
#define __CUDACC_VER_MAJOR__ 14
#elif CUDA_VERSION / 1000 == 15
#define __CUDACC_VER_MAJOR__ 15
#elif CUDA_VERSION / 1000 == 16
#define __CUDACC_VER_MAJOR__ 16
#endif
#endif

#ifndef __CUDACC_VER_MINOR__
#if CUDA_VERSION % 1000 / 10 == 0
#define __CUDACC_VER_MINOR__ 0
#elif CUDA_VERSION % 1000 / 10 == 1
#define __CUDACC_VER_MINOR__ 1
#elif CUDA_VERSION % 1000 / 10 == 2
#define __CUDACC_VER_MINOR__ 2
#elif CUDA_VERSION % 1000 / 10 == 3
#define __CUDACC_VER_MINOR__ 3
#elif CUDA_VERSION % 1000 / 10 == 4
#define __CUDACC_VER_MINOR__ 4
#elif CUDA_VERSION % 1000 / 10 == 5
#define __CUDACC_VER_MINOR__ 5
#elif CUDA_VERSION % 1000 / 10 == 6
#define __CUDACC_VER_MINOR__ 6
#elif CUDA_VERSION % 1000 / 10 == 7
#define __CUDACC_VER_MINOR__ 7
#elif CUDA_VERSION % 1000 / 10 == 8
#define __CUDACC_VER_MINOR__ 8
#elif CUDA_VERSION % 1000 / 10 == 9
#define __CUDACC_VER_MINOR__ 9
#elif CUDA_VERSION % 1000 / 10 == 10
#define __CUDACC_VER_MINOR__ 10
#endif
#endif

#ifndef __CUDACC_VER_BUILD__
#define __CUDACC_VER_BUILD__ 0
#endif

#endif // __CLANG_CUDA_VERSION_H__
