//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows the control flow of one definition as CodeGen does.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_REACH_BODYWALKER_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_REACH_BODYWALKER_H

#include "clang/Analysis/GPU/Reach.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Stmt;
class ValueDecl;

namespace gpu {
class Target;

struct BodyVisitor {
  llvm::function_ref<void(const Stmt *, Reach)> VisitStmt;
  /// Called for each function and global variable that the code refers to.
  llvm::function_ref<void(const ValueDecl *, SourceLocation, Reach)> VisitUse;
};

/// Visits what is emitted of a function's body or a variable's initializer.
void walkDefinition(const ValueDecl *D, Reach Entry, const Target *GPU,
                    bool IsOptimizing, BodyVisitor Visitor);

/// Whether this is OpenMP's device pass, and \p D is not declared for it.
bool isHostOnlyInOpenMP(const ValueDecl *D);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_REACH_BODYWALKER_H
