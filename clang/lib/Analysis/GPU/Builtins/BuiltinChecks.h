//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares the checks of builtins, atomics and intrinsics.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_BUILTINCHECKS_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_BUILTINCHECKS_H

#include "CheckContext.h"
#include "clang/Analysis/GPU/Builtins.h"

namespace clang::gpu {

/// The name by which diagnostics call the callee of \p Call, in quotes.
std::string quoteCallee(const CallExpr *Call);

void checkCall(CheckContext &C, const CallExpr *Call, const BuiltinInfo &Info);
/// Checks a call of a function that CUDA's headers declare only in order to say
/// which SM it needs.
void checkUnavailableFunction(CheckContext &C, const CallExpr *Call);
void checkLaneMask(CheckContext &C, const ImplicitCastExpr *Cast);
void checkAtomic(CheckContext &C, const Expr *E);
void checkIntrinsicCall(CheckContext &C, const CallExpr *Call, StringRef Name);

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_BUILTINS_BUILTINCHECKS_H
