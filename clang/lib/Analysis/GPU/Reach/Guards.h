//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Evaluates conditions on __nvvm_reflect and on the wave size, which are
/// folded only after CodeGen. This spares an editor false warnings on the usual
/// idioms.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_REACH_GUARDS_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_REACH_GUARDS_H

#include <cstdint>
#include <optional>

namespace clang {
class ASTContext;
class Expr;

namespace gpu {
class Target;

struct GuardValue {
  /// Whether the expression involves one of those builtins.
  bool IsGuard = false;
  std::optional<int64_t> Value = std::nullopt;
};

GuardValue evaluateGuard(const Expr *E, ASTContext &Ctx, const Target &GPU,
                         bool IsOptimizing);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_REACH_GUARDS_H
