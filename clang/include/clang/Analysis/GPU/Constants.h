//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Folds the arguments of GPU operations.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_CONSTANTS_H
#define LLVM_CLANG_ANALYSIS_GPU_CONSTANTS_H

#include <cstdint>
#include <optional>
#include <string>

namespace clang {
class ASTContext;
class Expr;

namespace gpu {

/// Returns the value of \p E if it folds to an integer.
std::optional<int64_t> evaluateInteger(const Expr *E, const ASTContext &Ctx);

/// Returns the value of \p E if it folds to a string.
std::optional<std::string> evaluateString(const Expr *E, ASTContext &Ctx);

/// Whether \p E is written so as to fit \p Bits bits, as when a value is split.
bool isKnownToFit(const Expr *E, unsigned Bits, const ASTContext &Ctx);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_ANALYSIS_GPU_CONSTANTS_H
