// RUN: %clang_cc1 -triple x86_64-linux-gnu -O1 -emit-llvm -o - %s | FileCheck %s

template <bool, typename T = void>
struct __clang_cuda_enable_if {};
template <typename T>
struct __clang_cuda_enable_if<true, T> {
  typedef T type;
};

#include <__clang_cuda_host_math.h>

enum Size { Small };
static_assert(__is_same(decltype(max(Small, 'a')), int));
static_assert(__is_same(decltype(min(-1, 2u)), unsigned));
static_assert(__is_same(decltype(min(1ul, 2l)), unsigned long));
static_assert(__is_same(decltype(max(1.f, 2.)), double));
static_assert(__is_same(decltype(llmax(1, 2u)), long long));

// CHECK-LABEL: @mixed_signs(
// CHECK: ret i32 2
extern "C" unsigned mixed_signs() { return min(-1, 2u); }

// CHECK-LABEL: @skips_nan(
// CHECK: ret float 3.0
extern "C" float skips_nan() { return max(__builtin_nanf(""), 1.f) + min(2.f, __builtin_nanf("")); }

// CHECK-LABEL: @classifies(
// CHECK: ret i1 true
extern "C" bool classifies() { return isinf(__builtin_inff()) && !isnan(1.) && signbit(-0.) && isfinite(1.f); }

// The program's own functions win, even those that fit the arguments worse.
template <typename T>
T *min(const T &, const T &);
char max(double, double);
static_assert(__is_same(decltype(min(1, 2)), int *));
static_assert(__is_same(decltype(max(1, 2)), char));
