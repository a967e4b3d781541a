//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The functions that nvcc gives host code in the global namespace, such as max.
//
// Programs written for Clang may have their own, or use those of std. So each
// function here is a template that needs a user-defined conversion, which makes
// it lose to any other that fits the call.
//
//===----------------------------------------------------------------------===//

#ifndef __CLANG_CUDA_HOST_MATH_H__
#define __CLANG_CUDA_HOST_MATH_H__

/// Takes an argument of any type that promotes to __T.
template <typename __T> struct __clang_cuda_promoted {
  template <typename __U,
            typename = typename __clang_cuda_enable_if<!__is_class(__U)>::type,
            typename = typename __clang_cuda_enable_if<
                __is_same(decltype(+__U()), __T)>::type>
  __clang_cuda_promoted(__U __argument) : __value(__argument) {}
  __T __value;
};

/// Takes an argument of any type that converts to __T.
template <typename __T> struct __clang_cuda_converted {
  __clang_cuda_converted(__T __argument) : __value(__argument) {}
  __T __value;
};

#pragma push_macro("__CHOOSE")
#pragma push_macro("__MIN_MAX")
#pragma push_macro("__INTEGER_MIN_MAX")
#pragma push_macro("__NAMED_MIN_MAX")
#pragma push_macro("__CLASSIFIER")

// The second argument is also chosen if the first is a NaN, as by fmax.
#define __CHOOSE(__Name, __Better, __Parameter, __Result, __A, __B)            \
  template <typename = void>                                                   \
  inline __Result __Name(__Parameter<__A> __a, __Parameter<__B> __b) {         \
    __Result __x = __a.__value, __y = __b.__value;                             \
    return __y __Better __x || __x != __x ? __y : __x;                         \
  }
#define __MIN_MAX(__Result, __A, __B)                                          \
  __CHOOSE(min, <, __clang_cuda_promoted, __Result, __A, __B)                  \
  __CHOOSE(max, >, __clang_cuda_promoted, __Result, __A, __B)
#define __INTEGER_MIN_MAX(__T)                                                 \
  __MIN_MAX(__T, __T, __T)                                                     \
  __MIN_MAX(unsigned __T, __T, unsigned __T)                                   \
  __MIN_MAX(unsigned __T, unsigned __T, __T)                                   \
  __MIN_MAX(unsigned __T, unsigned __T, unsigned __T)

__INTEGER_MIN_MAX(int)
__INTEGER_MIN_MAX(long)
__INTEGER_MIN_MAX(long long)
__MIN_MAX(float, float, float)
__MIN_MAX(double, float, double)
__MIN_MAX(double, double, float)
__MIN_MAX(double, double, double)

#define __NAMED_MIN_MAX(__Prefix, __T)                                         \
  __CHOOSE(__Prefix##min, <, __clang_cuda_converted, __T, __T, __T)            \
  __CHOOSE(__Prefix##max, >, __clang_cuda_converted, __T, __T, __T)

__NAMED_MIN_MAX(u, unsigned)
__NAMED_MIN_MAX(ll, long long)
__NAMED_MIN_MAX(ull, unsigned long long)

#define __CLASSIFIER(__Name, __T)                                              \
  template <typename = void>                                                   \
  inline bool __Name(__clang_cuda_promoted<__T> __x) {                         \
    return __builtin_##__Name(__x.__value);                                    \
  }

__CLASSIFIER(isfinite, float)
__CLASSIFIER(isfinite, double)
__CLASSIFIER(isinf, float)
__CLASSIFIER(isinf, double)
__CLASSIFIER(isnan, float)
__CLASSIFIER(isnan, double)
__CLASSIFIER(signbit, float)
__CLASSIFIER(signbit, double)

#pragma pop_macro("__CHOOSE")
#pragma pop_macro("__MIN_MAX")
#pragma pop_macro("__INTEGER_MIN_MAX")
#pragma pop_macro("__NAMED_MIN_MAX")
#pragma pop_macro("__CLASSIFIER")

#endif // __CLANG_CUDA_HOST_MATH_H__
