//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the table row of a GPU builtin.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_ANALYSIS_GPU_BUILTINS_H
#define LLVM_CLANG_ANALYSIS_GPU_BUILTINS_H

#include "clang/Basic/GPUBuiltins.h"

namespace clang {
class ASTContext;
class CallExpr;
class FunctionDecl;

namespace gpu {

/// Whether \p BuiltinID is a builtin of the GPU that code is compiled for.
bool isDeviceBuiltin(const ASTContext &Ctx, unsigned BuiltinID);

/// Returns null unless \p BuiltinID is a GPU builtin of the target or of the
/// auxiliary target.
const BuiltinInfo *lookupBuiltin(const ASTContext &Ctx, unsigned BuiltinID);

/// Says in sentences which GPUs have a builtin and what its arguments may be.
/// Returns an empty string unless it is a GPU builtin.
std::string describeBuiltin(const ASTContext &Ctx, unsigned BuiltinID);

/// Returns the row of the function that \p Call calls in device code, or null.
const BuiltinInfo *lookupCallee(const ASTContext &Ctx, const CallExpr *Call);

/// Returns the name of the LLVM intrinsic that \p Function names in its asm
/// label, or an empty string.
StringRef getIntrinsicLabel(const FunctionDecl *Function);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_ANALYSIS_GPU_BUILTINS_H
