//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares the checks of inline PTX.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXCHECKS_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXCHECKS_H

#include "Asm/AsmStatement.h"
#include "PTXTable.h"
#include "llvm/ADT/StringMap.h"

namespace clang::gpu::ptx {

struct Context {
  AsmStatement &Asm;
  /// The width of each register that the statement has declared, or 0 where
  /// that is not plain, for each scope that is open.
  SmallVector<llvm::StringMap<unsigned>, 2> Scopes = {};

  /// Returns nothing unless the statement declares \p Name around this place.
  std::optional<unsigned> findRegister(StringRef Name) const;

  /// Returns the operand of the asm statement that \p Term stands for, or null.
  const AsmOperand *getOperand(StringRef Term) const;
};

/// Reports a name in \p S that the table lacks and that is close to a known
/// one.
void checkSpelling(Context &PTX, const Statement &S);
void checkRegisterSpelling(Context &PTX, StringRef Name);
void checkForm(Context &PTX, const Instruction &I);
void checkHazards(Context &PTX, const Program &Code);

} // namespace clang::gpu::ptx

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXCHECKS_H
