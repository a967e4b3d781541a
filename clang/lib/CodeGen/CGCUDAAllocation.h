//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// CUDA's device code has no C++ library, and may use 'new' without a header.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_CGCUDAALLOCATION_H
#define LLVM_CLANG_LIB_CODEGEN_CGCUDAALLOCATION_H

namespace clang::CodeGen {
class CodeGenModule;

/// Defines, with malloc and free, the replaceable allocation functions that the
/// module calls and lacks. A definition in another file takes precedence.
void defineCUDAAllocationFunctions(CodeGenModule &CGM);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_CGCUDAALLOCATION_H
