//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// In CUDA one lane computes a value, and the others pass their unset copies of
/// the variable to a shuffle in order to get it. They do so through conversions
/// and through the wrappers of libraries, where 'noundef' would make it
/// undefined behaviour.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGCUDASHUFFLES_H
#define LLVM_CLANG_LIB_CODEGEN_CGCUDASHUFFLES_H

namespace llvm {
class Module;
} // namespace llvm

namespace clang::CodeGen {

/// Removes 'noundef' from the functions that lead to a shuffle, and from those
/// that they call. If \p IsPartial, any function of another file may have one.
void allowUnsetShuffleOperands(llvm::Module &M, bool IsPartial);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_CGCUDASHUFFLES_H
