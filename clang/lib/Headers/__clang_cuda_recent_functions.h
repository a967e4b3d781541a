//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The device functions that nvcc has gained since CUDA 11.5.
//
//===----------------------------------------------------------------------===//

#ifndef __CLANG_CUDA_RECENT_FUNCTIONS_H__
#define __CLANG_CUDA_RECENT_FUNCTIONS_H__

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 750
__device__ inline float __tanhf(float __x) {
  __asm__("tanh.approx.f32 %0, %0;" : "+f"(__x));
  return __x;
}
#endif

__device__ inline int __signbit(double __x) { return __nv_signbitd(__x); }

static __device__ inline double nan(const char *__tag) {
  return __nv_nan(reinterpret_cast<const signed char *>(__tag));
}
static __device__ inline float nanf(const char *__tag) {
  return __nv_nanf(reinterpret_cast<const signed char *>(__tag));
}

extern "C" __device__ inline unsigned
__nv_isGridConstant_impl(const void *__p) {
  unsigned __result;
  __asm__("{ .reg .pred p; isspacep.param p, %1; selp.u32 %0, 1, 0, p; }"
          : "=r"(__result)
          : "l"(__p));
  return __result;
}

extern "C" __device__ void *__cuda_syscall_aligned_malloc(size_t, size_t);
__device__ inline void *__nv_aligned_device_malloc(size_t __size,
                                                   size_t __alignment) {
  return __cuda_syscall_aligned_malloc(__size, __alignment);
}

template <class _Type, bool = sizeof(_Type) == 16 && alignof(_Type) >= 16 &&
                              __is_trivially_copyable(_Type)>
struct __cuda_wide_atomic {};
template <class _Type> struct __cuda_wide_atomic<_Type, true> {
  typedef _Type __type;
};

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 900
#pragma push_macro("__WIDE_ATOMICS")
#define __WIDE_ATOMICS(__Suffix, __Scope)                                      \
  template <class _Type>                                                       \
  __device__ inline typename __cuda_wide_atomic<_Type>::__type                 \
  atomicExch##__Suffix(_Type *__ptr, _Type __val) {                            \
    __int128 __old;                                                            \
    __asm__ __volatile__("atom" __Scope ".exch.b128 %0, [%1], %2;"             \
                         : "=q"(__old)                                         \
                         : "l"(__ptr),                                         \
                           "q"(__builtin_bit_cast(__int128, __val))            \
                         : "memory");                                          \
    return __builtin_bit_cast(_Type, __old);                                   \
  }                                                                            \
  template <class _Type>                                                       \
  __device__ inline typename __cuda_wide_atomic<_Type>::__type                 \
  atomicCAS##__Suffix(_Type *__ptr, _Type __compare, _Type __val) {            \
    __int128 __old;                                                            \
    __asm__ __volatile__("atom" __Scope ".cas.b128 %0, [%1], %2, %3;"          \
                         : "=q"(__old)                                         \
                         : "l"(__ptr),                                         \
                           "q"(__builtin_bit_cast(__int128, __compare)),       \
                           "q"(__builtin_bit_cast(__int128, __val))            \
                         : "memory");                                          \
    return __builtin_bit_cast(_Type, __old);                                   \
  }
__WIDE_ATOMICS(, "")
__WIDE_ATOMICS(_block, ".cta")
__WIDE_ATOMICS(_system, ".sys")
#pragma pop_macro("__WIDE_ATOMICS")
#endif

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 1000
#pragma push_macro("__PAIR")
#pragma push_macro("__PAIRED")
#pragma push_macro("__PAIRED_FAMILY")
#define __PAIR(__x) "l"(__builtin_bit_cast(unsigned long long, __x))
#define __PAIRED(__Instruction, __Operands, ...)                               \
  unsigned long long __result;                                                 \
  if (__nvvm_reflect("__CUDA_FTZ"))                                            \
    __asm__(__Instruction ".ftz.f32x2 " __Operands                             \
            : "=l"(__result)                                                   \
            : __VA_ARGS__);                                                    \
  else                                                                         \
    __asm__(__Instruction ".f32x2 " __Operands                                 \
            : "=l"(__result)                                                   \
            : __VA_ARGS__);                                                    \
  return __builtin_bit_cast(float2, __result)
#define __PAIRED_FAMILY(__Mode, __Rounding)                                    \
  __device__ inline float2 __fadd2_##__Mode(float2 __x, float2 __y) {          \
    __PAIRED("add." __Rounding, "%0, %1, %2;", __PAIR(__x), __PAIR(__y));      \
  }                                                                            \
  __device__ inline float2 __fmul2_##__Mode(float2 __x, float2 __y) {          \
    __PAIRED("mul." __Rounding, "%0, %1, %2;", __PAIR(__x), __PAIR(__y));      \
  }                                                                            \
  __device__ inline float2 __ffma2_##__Mode(float2 __x, float2 __y,            \
                                            float2 __z) {                      \
    __PAIRED("fma." __Rounding, "%0, %1, %2, %3;", __PAIR(__x), __PAIR(__y),   \
             __PAIR(__z));                                                     \
  }
__PAIRED_FAMILY(rn, "rn")
__PAIRED_FAMILY(rz, "rz")
__PAIRED_FAMILY(rd, "rm")
__PAIRED_FAMILY(ru, "rp")
#pragma pop_macro("__PAIRED_FAMILY")
#pragma pop_macro("__PAIRED")
#pragma pop_macro("__PAIR")
#endif

#endif // __CLANG_CUDA_RECENT_FUNCTIONS_H__
