//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the aggregates whose LLVM type cannot carry their value.
///
//===----------------------------------------------------------------------===//

#include "GPUAggregates.h"
#include "ABIInfoImpl.h"
#include "clang/AST/RecordLayout.h"
#include "llvm/ADT/BitVector.h"

using namespace clang;
using namespace CodeGen;

/// Sets the bits that may hold a part of the value of \p Ty at \p Offset.
static void setValueBits(const ASTContext &Ctx, QualType Ty, uint64_t Offset,
                         llvm::BitVector &Bits) {
  if (const ConstantArrayType *Array = Ctx.getAsConstantArrayType(Ty)) {
    QualType Element = Array->getElementType();
    for (uint64_t I = 0; I != Array->getZExtSize(); ++I)
      setValueBits(Ctx, Element, Offset + I * Ctx.getTypeSize(Element), Bits);
    return;
  }
  const RecordDecl *Record = Ty->getAsRecordDecl();
  if (!Record) {
    uint64_t Size = Ty->isIntegralOrEnumerationType() ? Ctx.getIntWidth(Ty)
                    : Ty->isIncompleteArrayType()     ? 0
                                                      : Ctx.getTypeSize(Ty);
    if (const auto *Vector = Ty->getAs<VectorType>())
      Size = Vector->getNumElements() *
             (Ty->isExtVectorBoolType()
                  ? 1
                  : Ctx.getTypeSize(Vector->getElementType()));
    Bits.set(Offset, Offset + Size);
    return;
  }

  const ASTRecordLayout &Layout = Ctx.getASTRecordLayout(Record);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (!Base.isVirtual())
        setValueBits(Ctx, Base.getType(),
                     Offset + Ctx.toBits(Layout.getBaseClassOffset(
                                  Base.getType()->getAsCXXRecordDecl())),
                     Bits);
  for (const FieldDecl *Field : Record->fields()) {
    uint64_t Start = Offset + Layout.getFieldOffset(Field->getFieldIndex());
    if (!Field->isBitField())
      setValueBits(Ctx, Field->getType(), Start, Bits);
    else if (!Field->isUnnamedBitField())
      Bits.set(Start, Start + std::min(Field->getBitWidthValue(),
                                       Ctx.getIntWidth(Field->getType())));
  }
}

/// Clears the bits that a value of \p Ty at \p Offset carries.
static void clearCarriedBits(const llvm::DataLayout &DL, llvm::Type *Ty,
                             uint64_t Offset, llvm::BitVector &Bits) {
  if (auto *Struct = dyn_cast<llvm::StructType>(Ty)) {
    for (auto [Index, Element] : llvm::enumerate(Struct->elements()))
      clearCarriedBits(
          DL, Element,
          Offset + DL.getStructLayout(Struct)->getElementOffsetInBits(Index),
          Bits);
  } else if (auto *Array = dyn_cast<llvm::ArrayType>(Ty)) {
    llvm::Type *Element = Array->getElementType();
    for (uint64_t I = 0; I != Array->getNumElements(); ++I)
      clearCarriedBits(DL, Element,
                       Offset + I * DL.getTypeAllocSizeInBits(Element), Bits);
  } else if (Offset < Bits.size()) {
    Bits.reset(Offset, std::min<uint64_t>(Offset + DL.getTypeSizeInBits(Ty),
                                          Bits.size()));
  }
}

bool CodeGen::losesBits(CodeGenTypes &CGT, QualType Ty,
                        const ABIArgInfo &Info) {
  if (!Info.isDirect() || !Ty->isRecordType() || Ty->isIncompleteType() ||
      Ty->isCUDADeviceBuiltinSurfaceType() ||
      Ty->isCUDADeviceBuiltinTextureType())
    return false;
  llvm::Type *Passed =
      Info.getCoerceToType() ? Info.getCoerceToType() : CGT.ConvertType(Ty);
  llvm::BitVector Bits(CGT.getContext().getTypeSize(Ty));
  setValueBits(CGT.getContext(), Ty, 0, Bits);
  clearCarriedBits(CGT.getDataLayout(), Passed, 0, Bits);
  return Bits.any();
}

ABIArgInfo CodeGen::passAsIntegers(CodeGenTypes &CGT, QualType Ty,
                                   CharUnits Unit) {
  const ASTContext &Ctx = CGT.getContext();
  uint64_t Bits = Ctx.toBits(Unit);
  llvm::Type *Element = llvm::IntegerType::get(CGT.getLLVMContext(),
                                               std::min<uint64_t>(Bits, 64));
  if (Bits > 64)
    Element = llvm::FixedVectorType::get(Element, Bits / 64);
  return ABIArgInfo::getDirect(llvm::ArrayType::get(
      Element, llvm::divideCeil(Ctx.getTypeSize(Ty), Bits)));
}

void CodeGen::keepAllBitsInWords(CodeGenTypes &CGT, CGFunctionInfo &FI) {
  auto Repair = [&](QualType Ty, ABIArgInfo &Info) {
    // A kernel's arguments lie in a buffer, where the size must not change.
    if (losesBits(CGT, Ty, Info))
      Info = passAsIntegers(
          CGT, Ty,
          CharUnits::fromQuantity(llvm::MinAlign(
              4, CGT.getContext().getTypeSizeInChars(Ty).getQuantity())));
  };
  Repair(FI.getReturnType(), FI.getReturnInfo());
  for (auto &Arg : FI.arguments())
    Repair(Arg.type, Arg.info);
}
