//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Keeps the C++ value of an integer operand of GPU assembly. The backends take
/// a constant for signed, and leave the rest of a wider register as it is.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_GPUASMOPERANDS_H
#define LLVM_CLANG_LIB_CODEGEN_GPUASMOPERANDS_H

namespace llvm {
class Value;
} // namespace llvm

namespace clang {
class AsmStmt;

namespace CodeGen {
class CodeGenFunction;

/// Returns \p Value, which operand \p Number of \p S has at the start, extended
/// to the width of its register or, if it is an immediate, to 64 bits. The
/// inputs are numbered after the outputs.
llvm::Value *extendGPUAsmOperand(CodeGenFunction &CGF, const AsmStmt &S,
                                 unsigned Number, llvm::Value *Value);

} // namespace CodeGen
} // namespace clang

#endif // LLVM_CLANG_LIB_CODEGEN_GPUASMOPERANDS_H
