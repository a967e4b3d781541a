//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A GPU cannot hold every constant in the initializer of a global variable.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_GPUINITIALIZERS_H
#define LLVM_CLANG_LIB_CODEGEN_GPUINITIALIZERS_H

namespace llvm {
class Constant;
} // namespace llvm

namespace clang {
class Expr;
} // namespace clang

namespace clang::CodeGen {
class CodeGenFunction;
class CodeGenModule;

/// Whether \p C holds the address of a variable in a GPU's shared memory, which
/// only running code can know.
bool holdsSharedAddress(const CodeGenModule &CGM, const llvm::Constant *C);
/// The same for the value of \p E, if that is a constant.
bool holdsSharedAddress(CodeGenFunction &CGF, const Expr *E);

/// Marks with !gpu.fault the variables whose initializers the backend would
/// fail on.
void markInvalidGPUInitializers(CodeGenModule &CGM);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_GPUINITIALIZERS_H
