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

llvm::LoadInst *emitScopedLoad(CodeGenFunction &CGF, llvm::Value *Pointer,
                               llvm::IntegerType *Type,
                               llvm::AtomicOrdering Order, SyncScope Scope);
llvm::StoreInst *emitScopedStore(CodeGenFunction &CGF, llvm::Value *Pointer,
                                 llvm::Value *Bits, llvm::AtomicOrdering Order,
                                 SyncScope Scope);
llvm::SyncScope::ID getSyncScopeID(CodeGenFunction &CGF,
                                   llvm::AtomicOrdering Order, SyncScope Scope);

llvm::Value *emitScopedFence(CodeGenFunction &CGF, llvm::AtomicOrdering Order,
                             SyncScope Scope);

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_NVPTXSCOPED_H
