//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Extends the integer operands of GPU assembly.
///
//===----------------------------------------------------------------------===//

#include "GPUAsmOperands.h"
#include "GPUFaults.h"

using namespace clang;
using namespace CodeGen;

/// Whether the text of \p S has operand \p Number, and not only keeps it alive.
static bool isNamed(const GCCAsmStmt &S, unsigned Number,
                    const ASTContext &Ctx) {
  SmallVector<GCCAsmStmt::AsmStringPiece> Pieces;
  unsigned ErrorOffset;
  S.AnalyzeAsmString(Pieces, Ctx, ErrorOffset);
  return llvm::any_of(Pieces, [&](const GCCAsmStmt::AsmStringPiece &Piece) {
    return Piece.isOperand() && Piece.getOperandNo() == Number;
  });
}

llvm::Value *CodeGen::extendGPUAsmOperand(CodeGenFunction &CGF,
                                          const AsmStmt &S, unsigned Number,
                                          llvm::Value *Value) {
  const auto *Asm = dyn_cast<GCCAsmStmt>(&S);
  GPUFaults *GPU = CGF.CGM.getGPUFaults();
  if (!Asm || !GPU || !Value->getType()->isIntegerTy())
    return Value;
  unsigned Outputs = S.getNumOutputs();
  QualType Type = (Number < Outputs ? S.getOutputExpr(Number)
                                    : S.getInputExpr(Number - Outputs))
                      ->getType();
  if (!Type->isIntegralOrEnumerationType() ||
      Value->getType()->getIntegerBitWidth() > 64)
    return Value;
  bool IsSigned = Type->isSignedIntegerOrEnumerationType();

  gpu::AsmRegister Register = GPU->getRegister(CGF, *Asm, Number);
  if (auto *Constant = dyn_cast<llvm::ConstantInt>(Value);
      Constant && Register.IsImmediate && !IsSigned && Constant->isNegative())
    Register.Bits = 64;
  if (Register.Bits <= Value->getType()->getIntegerBitWidth() ||
      !(isNamed(*Asm, Number, CGF.getContext()) ||
        isNamed(*Asm, Register.Owner, CGF.getContext())))
    return Value;
  return CGF.Builder.CreateIntCast(Value, CGF.Builder.getIntNTy(Register.Bits),
                                   IsSigned, "asm.wide");
}
