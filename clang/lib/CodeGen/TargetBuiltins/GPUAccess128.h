//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Moves a value of any 16-byte type to and from the bits that a 128-bit load
/// or store of a GPU works with.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_GPUACCESS128_H
#define LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_GPUACCESS128_H

#include "CodeGenFunction.h"

namespace clang::CodeGen {

/// Evaluates \p E, and returns its bytes as a value of \p BitsType.
inline llvm::Value *emitAs128Bits(CodeGenFunction &CGF, const Expr *E,
                                  llvm::Type *BitsType) {
  if (llvm::CastInst::isBitCastable(CGF.ConvertType(E->getType()), BitsType))
    return CGF.Builder.CreateBitCast(CGF.EmitScalarExpr(E), BitsType);
  Address Temporary = CGF.CreateMemTemp(E->getType());
  CGF.EmitAnyExprToMem(E, Temporary, Qualifiers(), /*IsInitializer=*/true);
  return CGF.Builder.CreateLoad(Temporary.withElementType(BitsType));
}

/// Returns \p Bits as the result of \p E. EmitBuiltinExpr stores those of an
/// aggregate.
inline llvm::Value *convertFrom128Bits(CodeGenFunction &CGF, const CallExpr *E,
                                       llvm::Value *Bits) {
  llvm::Type *Result = CGF.ConvertType(E->getType());
  if (llvm::CastInst::isBitCastable(Bits->getType(), Result))
    return CGF.Builder.CreateBitCast(Bits, Result);
  if (!CodeGenFunction::hasScalarEvaluationKind(E->getType()))
    return Bits;
  Address Temporary = CGF.CreateMemTemp(E->getType());
  CGF.Builder.CreateStore(Bits, Temporary.withElementType(Bits->getType()));
  return CGF.EmitLoadOfScalar(Temporary, /*Volatile=*/false, E->getType(),
                              E->getExprLoc());
}

} // namespace clang::CodeGen

#endif // LLVM_CLANG_LIB_CODEGEN_TARGETBUILTINS_GPUACCESS128_H
