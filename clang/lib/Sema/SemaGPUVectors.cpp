//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets the extended vectors of an AMDGPU builtin convert to and from other
/// vectors of their size, as its GCC vectors did until Clang 22. The mark is
/// sugar, so it follows a result through 'auto' and changes no type.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Checker.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"

using namespace clang;

QualType SemaGPU::relaxVectors(unsigned BuiltinID, QualType Type) {
  ASTContext &Ctx = getASTContext();
  const auto *Proto = Type->getAs<FunctionProtoType>();
  if (!Proto || !isGPUBuiltin(BuiltinID) ||
      !StringRef(Ctx.BuiltinInfo.getName(BuiltinID))
           .starts_with("__builtin_amdgcn"))
    return Type;
  auto Relax = [&](QualType T) {
    return T->isExtVectorType()
               ? Ctx.getAttributedType(attr::AMDGPULaxVector, T, T)
               : T;
  };
  SmallVector<QualType> Params(llvm::map_range(Proto->param_types(), Relax));
  return Ctx.getFunctionType(Relax(Proto->getReturnType()), Params,
                             Proto->getExtProtoInfo());
}

bool SemaGPU::isRelaxedConversion(QualType From, QualType To) {
  return From->isExtVectorType() && To->isExtVectorType() &&
         (From->hasAttr(attr::AMDGPULaxVector) ||
          To->hasAttr(attr::AMDGPULaxVector)) &&
         SemaRef.isLaxVectorConversion(From, To);
}

/// Whether a builtin with the elements \p Own would misread the bits of \p
/// Other.
static bool isOtherKindOfNumber(const VectorType *Own, const VectorType *Other,
                                const ASTContext &Ctx) {
  QualType A = Own->getElementType(), B = Other->getElementType();
  if (A->isFloatingType() && B->isFloatingType())
    // Libraries keep narrower numbers packed in registers of float.
    return &Ctx.getFloatTypeSemantics(A) != &Ctx.getFloatTypeSemantics(B) &&
           (!B->isFloat32Type() ||
            Own->getNumElements() < Other->getNumElements());
  // Unsigned elements are plain bits, and those of another size are packed.
  // Before the type existed, short stood for bfloat16.
  return A->isFloatingType() != B->isFloatingType() &&
         Own->getNumElements() == Other->getNumElements() &&
         !A->isUnsignedIntegerType() && !A->isBFloat16Type() &&
         !B->isBFloat16Type();
}

void SemaGPU::checkRelaxedConversion(const Expr *E, QualType To) {
  QualType From = E->getType();
  if (!isRelaxedConversion(From, To))
    return;
  bool IsArgument = To->hasAttr(attr::AMDGPULaxVector);
  // Builtins return packed 8-bit floats and transposed loads as shorts.
  if (!IsArgument &&
      From->castAs<VectorType>()->getElementType() == getASTContext().ShortTy)
    return;
  if (!isOtherKindOfNumber((IsArgument ? To : From)->castAs<VectorType>(),
                           (IsArgument ? From : To)->castAs<VectorType>(),
                           getASTContext()))
    return;
  auto Warning = Diag(E->getExprLoc(), diag::warn_gpu_vector_conversion);
  Warning << From << To << E->getSourceRange();
  if (SemaRef.inTemplateInstantiation() || !E->getBeginLoc().isFileID() ||
      !E->getEndLoc().isFileID())
    return;
  std::string Type =
      To.getUnqualifiedType().getAsString(SemaRef.getPrintingPolicy());
  Warning << FixItHint::CreateInsertion(E->getBeginLoc(),
                                        "__builtin_bit_cast(" + Type + ", ")
          << FixItHint::CreateInsertion(
                 SemaRef.getLocForEndOfToken(E->getEndLoc()), ")");
}
