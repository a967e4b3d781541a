//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Predicts which parts of a function CodeGen emits for a GPU, and which of
/// those the optimizer then removes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_AST_GPUREACHABILITY_H
#define LLVM_CLANG_AST_GPUREACHABILITY_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Expr;
class FunctionDecl;

namespace gpu {
class Target;

enum class Reach : uint8_t {
  /// Not emitted, or not known to be.
  Dead,
  /// Emitted, under a condition that is folded to false after CodeGen.
  Guarded,
  Live,
};

struct BodyVisitor {
  /// Called for each evaluated expression, dead ones included.
  llvm::function_ref<void(const Expr *, Reach)> VisitExpr;
  /// Called for each function that the body calls or refers to.
  llvm::function_ref<void(const FunctionDecl *, SourceLocation, Reach)>
      VisitUse;
};

/// Walks the definition \p Function, whose entry has the reach \p Entry.
void walkBody(const FunctionDecl *Function, Reach Entry, const Target *GPU,
              bool IsOptimizing, BodyVisitor Visitor);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_AST_GPUREACHABILITY_H
