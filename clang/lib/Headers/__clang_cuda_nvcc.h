//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What programs and libraries expect where __NVCC__ is defined.
//
//===----------------------------------------------------------------------===//

#ifndef __CLANG_CUDA_NVCC_H__
#define __CLANG_CUDA_NVCC_H__

// nvcc includes these in every file.
#include <assert.h>
#include <math.h>
#include <new>
#include <stdio.h>
#include <time.h>
#if __cplusplus >= 201103L
#include <utility>
#endif
#ifdef __CUDACC_EXTENDED_LAMBDA__
#include <functional>
#endif

// A lambda is an ordinary class on both sides, so nothing needs to tell it.
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false

#endif // __CLANG_CUDA_NVCC_H__
