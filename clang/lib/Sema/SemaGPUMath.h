//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares the evaluation of __builtin_is_single_instruction.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_SEMA_SEMAGPUMATH_H
#define LLVM_CLANG_LIB_SEMA_SEMAGPUMATH_H

#include "clang/Sema/Ownership.h"

namespace clang {
class CallExpr;
class Sema;

/// Replaces \p Call by its value, which makes it a constant expression.
ExprResult buildIsSingleInstruction(Sema &S, CallExpr *Call);

} // namespace clang

#endif // LLVM_CLANG_LIB_SEMA_SEMAGPUMATH_H
