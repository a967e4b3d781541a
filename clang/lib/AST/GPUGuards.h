//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recognizes conditions that are constant for a GPU, but are folded only
/// after CodeGen: those on __nvvm_reflect and on the wave size.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_AST_GPUGUARDS_H
#define LLVM_CLANG_LIB_AST_GPUGUARDS_H

#include <cstdint>
#include <optional>

namespace clang {
class ASTContext;
class Expr;

namespace gpu {
class Target;

struct GuardValue {
  enum KindTy {
    Constant,
    /// Depends on a guard builtin, and on nothing that varies at run time.
    Guard,
    Variable,
  } Kind;
  /// Unset where this analysis cannot predict it.
  std::optional<int64_t> Value;
};

GuardValue evaluateGuard(const Expr *E, ASTContext &Ctx, const Target &GPU,
                         bool IsOptimizing);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_LIB_AST_GPUGUARDS_H
