//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares the checks of the arguments of a builtin.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_ARGUMENT_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_ARGUMENT_H

#include "BuiltinChecks.h"

namespace clang::gpu {

/// One argument of a call, and one check of it.
struct Argument {
  const CallExpr *Call;
  const Expr *Value;
  const Domain &Expected;
};

void checkArguments(CheckContext &C, const CallExpr *Call,
                    const BuiltinInfo &Info, bool OnlyAlwaysErrors = false);
void checkInteger(CheckContext &C, const Argument &Arg, int64_t Value);
void checkConversion(CheckContext &C, const Argument &Arg);

/// Returns the variable that \p Pointer plainly points into, or null.
const VarDecl *findPointee(const Expr *Pointer);

/// Reports that \p Arg is \p Given, and must be \p Valid.
void reportInvalid(CheckContext &C, const Argument &Arg, StringRef Given,
                   StringRef Valid);
/// Reports that \p Arg is \p Given, unless the GPU meets \p Requires.
void checkAvailable(CheckContext &C, const Argument &Arg, const Twine &Given,
                    const Requirement *Requires);
void checkLane(CheckContext &C, const Argument &Arg);
void checkMemberMask(CheckContext &C, const Argument &Arg);
void checkWaitCounts(CheckContext &C, const Argument &Arg);

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_ARGUMENT_H
