//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What CodeGen does for the math functions on NVPTX and AMDGPU.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGGPUMATHCALLS_H
#define LLVM_CLANG_LIB_CODEGEN_CGGPUMATHCALLS_H

#include "CGValue.h"
#include "clang/Basic/LangOptions.h"

namespace clang {
class CallExpr;
class FunctionDecl;

namespace CodeGen {
class CodeGenFunction;

/// Whether a call of the C function \p FD must stay a call, and not be taken
/// for the builtin, because the program has or may have its own definition.
bool callsOwnMathFunction(CodeGenFunction &CGF, const FunctionDecl *FD);

/// Tells the lowering of GPU math what it needs to know about \p E, a call that
/// has just been emitted.
void annotateGPUMathCall(CodeGenFunction &CGF, const CallExpr *E);

/// Emits cabs and carg in terms of real functions, or returns nothing.
std::optional<RValue> emitGPUComplexFunction(CodeGenFunction &CGF,
                                             unsigned BuiltinID,
                                             const CallExpr *E);

/// Makes complex arithmetic inline where nothing could define its helpers.
void avoidComplexHelpers(CodeGenFunction &CGF, FPOptions &Options);

} // namespace CodeGen
} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_CGGPUMATHCALLS_H
