//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets ptxas name the source line of inline PTX.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_PTXLOCATIONS_H
#define LLVM_CLANG_LIB_CODEGEN_PTXLOCATIONS_H

namespace llvm {
class CallBase;
} // namespace llvm

namespace clang::CodeGen {
class CodeGenModule;

/// Appends the file and the lines of \p Asm to its !srcloc, from which the
/// NVPTX backend writes #line directives.
void addPTXLocations(CodeGenModule &CGM, llvm::CallBase &Asm);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_PTXLOCATIONS_H
