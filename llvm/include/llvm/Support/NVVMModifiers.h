//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The modifiers of PTX instructions that the intrinsics of
/// IntrinsicsNVVMModified.td take as constants.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_SUPPORT_NVVMMODIFIERS_H
#define LLVM_SUPPORT_NVVMMODIFIERS_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <cassert>

namespace llvm::nvvm {

/// A constant is an index into this list. Bitcode holds them, so new ones go at
/// the end. 0 means that the modifier is left out.
// clang-format off
inline constexpr StringLiteral Modifiers[] = {
    /*  0 */ "", "weak", "relaxed", "acquire", "release", "cta", "cluster", "gpu", "sys", "noftz",
    /* 10 */ "add", "min", "max", "inc", "dec", "and", "or", "xor", "acc::f16", "acc::f32",
    /* 20 */ "b32", "b64", "u32", "s32", "u64", "s64", "f16", "bf16", "f32", "f64",
    /* 30 */ "f16x2", "bf16x2", "e4m3x4", "e5m2x4", "tf32", "e4m3", "e5m2", "s8", "u8", "b1",
    /* 40 */ "satfinite", "and.popc",
};
// clang-format on

inline unsigned getModifierNumber(StringRef Word) {
  assert(is_contained(Modifiers, Word) && "no such modifier");
  return find(Modifiers, Word) - Modifiers;
}

} // namespace llvm::nvvm

#endif // LLVM_SUPPORT_NVVMMODIFIERS_H
