//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prepares the calls of math functions for their lowering.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHCALLS_H
#define LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHCALLS_H

#include "llvm/IR/Instructions.h"

namespace llvm::GPUMath {

/// Returns the direct calls of \p F.
SmallVector<CallInst *> getCalls(Function &F);

/// Turns the calls of frexp, modf and sincos, which return values through
/// pointers, into the intrinsics.
bool replacePointerResults(Function &F);

/// A builtin that is emitted as a call of its C function may meet a variable of
/// that name.
bool reportCallOfVariable(CallInst &Call);

} // namespace llvm::GPUMath

#endif // LLVM_LIB_TRANSFORMS_UTILS_LOWERGPUMATHCALLS_H
