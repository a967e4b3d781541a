//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions of the device libraries that Clang's own headers do not call,
// but that those of HIP do, without declaring them.
//
//===----------------------------------------------------------------------===//

#ifndef __CLANG_HIP_OCML_DECLARES_H__
#define __CLANG_HIP_OCML_DECLARES_H__

#pragma push_macro("__OCML")
#pragma push_macro("__OCML_UNARY")
#pragma push_macro("__OCML_ALL_TYPES")
#pragma push_macro("__OCML_WIDE_TYPES")
#define __OCML(__Effect) __device__ __attribute__((__Effect))
#define __OCML_UNARY(__Effect, __Name, __Type)                                 \
  __OCML(__Effect) __Type __ocml_##__Name(__Type);

#define __OCML_ALL_TYPES(__Suffix, __Type, __Truth)                            \
  __OCML_UNARY(const, ceil_##__Suffix, __Type)                                 \
  __OCML_UNARY(const, fabs_##__Suffix, __Type)                                 \
  __OCML_UNARY(const, floor_##__Suffix, __Type)                                \
  __OCML_UNARY(const, rint_##__Suffix, __Type)                                 \
  __OCML_UNARY(const, sqrt_##__Suffix, __Type)                                 \
  __OCML_UNARY(const, trunc_##__Suffix, __Type)                                \
  __OCML_UNARY(pure, exp_##__Suffix, __Type)                                   \
  __OCML_UNARY(pure, exp2_##__Suffix, __Type)                                  \
  __OCML_UNARY(pure, exp10_##__Suffix, __Type)                                 \
  __OCML_UNARY(pure, log_##__Suffix, __Type)                                   \
  __OCML_UNARY(pure, log2_##__Suffix, __Type)                                  \
  __OCML_UNARY(pure, log10_##__Suffix, __Type)                                 \
  __OCML(const) __Type __ocml_fma_##__Suffix(__Type, __Type, __Type);          \
  __OCML(const) __Type __ocml_fmax_##__Suffix(__Type, __Type);                 \
  __OCML(const) __Type __ocml_fmin_##__Suffix(__Type, __Type);                 \
  __OCML(const) __Truth __ocml_isinf_##__Suffix(__Type);                       \
  __OCML(const) __Truth __ocml_isnan_##__Suffix(__Type);
__OCML_ALL_TYPES(f16, _Float16, int)
__OCML_ALL_TYPES(2f16, __2f16, __2i16)
__OCML_ALL_TYPES(f32, float, int)
__OCML_ALL_TYPES(f64, double, int)

#define __OCML_WIDE_TYPES(__Suffix, __Type)                                    \
  __OCML_UNARY(const, logb_##__Suffix, __Type)                                 \
  __OCML_UNARY(const, nearbyint_##__Suffix, __Type)                            \
  __OCML_UNARY(const, round_##__Suffix, __Type)                                \
  __OCML(const) __Type __ocml_copysign_##__Suffix(__Type, __Type);             \
  __OCML(const) __Type __ocml_scalb_##__Suffix(__Type, __Type);                \
  __OCML(const) __Type __ocml_ldexp_##__Suffix(__Type, int);                   \
  __OCML(const) __Type __ocml_scalbn_##__Suffix(__Type, int);                  \
  __OCML(const) int __ocml_isfinite_##__Suffix(__Type);                        \
  __OCML(const) int __ocml_signbit_##__Suffix(__Type);                         \
  __device__ __Type __ocml_frexp_##__Suffix(__Type, __PRIVATE_AS int *);
__OCML_WIDE_TYPES(f32, float)
__OCML_WIDE_TYPES(f64, double)

__OCML_UNARY(pure, native_exp_f32, float)
__OCML_UNARY(pure, native_exp10_f32, float)
__OCML_UNARY(pure, native_log_f32, float)
__OCML_UNARY(pure, native_log2_f32, float)
__OCML_UNARY(pure, native_log10_f32, float)

__OCML_UNARY(const, rsqrt_2f16, __2f16)
__device__ __2f16 __ocml_cos_2f16(__2f16);
__device__ __2f16 __ocml_sin_2f16(__2f16);
__OCML(const) __2f16 __ocml_pown_2f16(__2f16, __2i16);

#ifdef __cplusplus
typedef bool __ockl_bool;
#else
typedef _Bool __ockl_bool;
#endif
__OCML(const) float __ockl_fdot2(__2f16, __2f16, float, __ockl_bool);

#pragma pop_macro("__OCML_WIDE_TYPES")
#pragma pop_macro("__OCML_ALL_TYPES")
#pragma pop_macro("__OCML_UNARY")
#pragma pop_macro("__OCML")

#endif // __CLANG_HIP_OCML_DECLARES_H__
