//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// NVPTX and AMDGPU pass some aggregates as a value of their LLVM type, which
/// has no place for what that type takes for padding. But a union has the type
/// of only one member, and another may keep a value there.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_TARGETS_GPUAGGREGATES_H
#define LLVM_CLANG_LIB_CODEGEN_TARGETS_GPUAGGREGATES_H

#include "ABIInfo.h"

namespace clang::CodeGen {

/// Whether \p Info passes \p Ty directly, as a type that lacks some bits of its
/// value.
bool losesBits(CodeGenTypes &CGT, QualType Ty, const ABIArgInfo &Info);

/// Passes \p Ty as an array of integers of \p Unit bytes, or of vectors where
/// no integer is that wide.
ABIArgInfo passAsIntegers(CodeGenTypes &CGT, QualType Ty, CharUnits Unit);

/// Has what would lose bits in \p FI passed in AMDGPU's 32-bit registers.
void keepAllBitsInWords(CodeGenTypes &CGT, CGFunctionInfo &FI);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_TARGETS_GPUAGGREGATES_H
