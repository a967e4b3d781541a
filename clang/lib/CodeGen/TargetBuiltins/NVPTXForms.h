//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits the NVPTX builtins that stand for every form of an operation.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_NVPTXFORMS_H
#define LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_NVPTXFORMS_H

namespace llvm {
class Value;
} // namespace llvm

namespace clang {
class CallExpr;

namespace CodeGen {
class CodeGenFunction;

llvm::Value *emitNVPTXForm(CodeGenFunction &CGF, const CallExpr *Call);

} // namespace CodeGen
} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_NVPTXFORMS_H
