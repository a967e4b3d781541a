//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits the NVPTX builtins that take a memory scope.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_NVPTXSCOPED_H
#define LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_NVPTXSCOPED_H

#include "CodeGenFunction.h"
#include "clang/Basic/SyncScope.h"

namespace clang::CodeGen {

llvm::Value *emitNVPTXFence(CodeGenFunction &CGF, const CallExpr *E);
llvm::Value *emitNVPTXGlobalLoad128(CodeGenFunction &CGF, const CallExpr *E);
llvm::Value *emitNVPTXGlobalStore128(CodeGenFunction &CGF, const CallExpr *E);

/// Emits one of nvcc's __nv_atomic builtins, or returns null for any other.
llvm::Value *emitCUDAAtomic(CodeGenFunction &CGF, unsigned BuiltinID,
                            const CallExpr *E);

/// One ld, st or atom instruction with an order and a scope.
///
/// It is inline PTX because the backend makes a compare-and-swap, which writes,
/// of a 128-bit atomic load, and a loop of a 16-bit compare-and-swap and of a
/// float addition.
struct PTXMemoryAccess {
  /// "ld", "st" or "atom".
  StringRef Instruction;
  StringRef Order;
  SyncScope Scope;
  /// What follows the address space, such as "add.u32".
  std::string Operation;
  unsigned Bits;

  /// The operands and the result are integers of \c Bits bits.
  llvm::Value *emit(CodeGenFunction &CGF, llvm::Value *Pointer,
                    ArrayRef<llvm::Value *> Operands) const;
};

llvm::Value *emitScopedFence(CodeGenFunction &CGF, llvm::AtomicOrdering Order,
                             SyncScope Scope);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_NVPTXSCOPED_H
