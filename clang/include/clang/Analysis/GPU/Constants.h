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

#include "llvm/ADT/SmallVector.h"
#include <cstdint>
#include <optional>
#include <string>

namespace clang {
class ASTContext;
class DeclRefExpr;
class Expr;
class Stmt;
class VarDecl;

namespace gpu {

/// Returns the value of \p E if it folds to an integer.
std::optional<int64_t> evaluateInteger(const Expr *E, const ASTContext &Ctx);

/// Returns the value of \p E if it folds to a string.
std::optional<std::string> evaluateString(const Expr *E, ASTContext &Ctx);

/// Whether \p E is written so as to fit \p Bits bits, as when a value is split.
bool isKnownToFit(const Expr *E, unsigned Bits, const ASTContext &Ctx);

/// Reads local variables as their initializers, and tells afterwards whether
/// that was right. So only a fault pays for the search for assignments.
class FirstValues {
public:
  /// Returns the initializer of the variable that \p Name names, or null.
  const Expr *read(const DeclRefExpr *Name);

  /// Whether \p Body changes none of the variables that were read.
  bool holdIn(const Stmt &Body, ASTContext &Ctx) const;

private:
  llvm::SmallVector<const VarDecl *, 2> Variables;
};

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_ANALYSIS_GPU_CONSTANTS_H
