//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gives a call of a GPU builtin the prototype that its arguments select.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Sema/Initialization.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"

using namespace clang;
using gpu::DomainKind;

/// Returns the type that \p Arg points to, if it is a complete object type.
static QualType getOperandType(Sema &S, const Expr *Arg) {
  QualType Type = Arg->getType();
  if (Type->isArrayType())
    Type = S.Context.getArrayDecayedType(Type);
  if (!Type->isPointerType())
    return QualType();
  Type = Type->getPointeeType();
  if (!Type->isObjectType() || !S.isCompleteType(Arg->getExprLoc(), Type))
    return QualType();
  return Type;
}

/// Replaces the type that the first parameter points to by the one that the
/// first argument points to, in all parameters and in the result.
static void substituteOperand(Sema &S, const gpu::TypeDomain &Types,
                              ArrayRef<Expr *> Args,
                              MutableArrayRef<QualType> Params,
                              QualType &Result) {
  ASTContext &Ctx = S.Context;
  QualType Operand = getOperandType(S, Args[0]);
  if (Operand.isNull())
    return;
  // Like nvcc, ignore the qualifiers of an object that may have any type.
  unsigned Ignored =
      Types.Kind == DomainKind::GlobalOperand ? Qualifiers::Volatile : 0;
  if (Types.Accepted.front().Type == gpu::TypeClass::AnyType)
    Ignored = Qualifiers::CVRMask;
  Params[0] = Ctx.getPointerType(Params[0]->getPointeeType().withCVRQualifiers(
      Operand.getCVRQualifiers() & Ignored));
  Operand = Operand.getUnqualifiedType();
  QualType Placeholder = Params[0]->getPointeeType().getUnqualifiedType();
  if (Ctx.hasSameType(Result, Placeholder) && !Operand->isArrayType())
    Result = Operand;

  for (auto [Param, Arg] : llvm::zip(Params, Args)) {
    if (Ctx.hasSameType(Param, Placeholder)) {
      // An integer may be added to a pointer.
      if (!Operand->isArrayType() &&
          !(Operand->isPointerType() && Arg->getType()->isIntegerType()))
        Param = Operand;
      continue;
    }
    if (!Param->isPointerType() ||
        !Ctx.hasSameUnqualifiedType(Param->getPointeeType(), Placeholder))
      continue;
    // Only bytes are copied through a pointer, so any type of that size will
    // do.
    QualType Given = getOperandType(S, Arg);
    bool HasSameSize =
        !Given.isNull() && Ctx.getTypeSize(Given) == Ctx.getTypeSize(Operand);
    Param = Ctx.getPointerType(
        Ctx.getQualifiedType(HasSameSize ? Given.getUnqualifiedType() : Operand,
                             Param->getPointeeType().getQualifiers()));
  }
}

static bool isScopeConstant(Sema &S, Expr *Arg) {
  if (!Arg->getType()->isRecordType())
    return Arg->getType()->isIntegralOrEnumerationType();
  return S.CanPerformCopyInitialization(
      InitializedEntity::InitializeParameter(S.Context, S.Context.IntTy, false),
      Arg);
}

const FunctionProtoType *SemaGPU::adaptPrototype(unsigned BuiltinID,
                                                 const FunctionProtoType *Proto,
                                                 ArrayRef<Expr *> Args) {
  const gpu::BuiltinInfo *Info = gpu::lookupBuiltin(getASTContext(), BuiltinID);
  if (!Info || Info->Checks.empty() || Args.size() < Proto->getNumParams())
    return Proto;

  ASTContext &Ctx = getASTContext();
  SmallVector<QualType, 8> Params(Proto->getParamTypes());
  QualType Result = Proto->getReturnType();
  for (const gpu::ArgCheck &Check : Info->Checks) {
    if (Check.Index >= Args.size() || Check.Repeats)
      continue;
    DomainKind Kind = Check.Values->Kind;
    if (Check.Index == Params.size())
      Params.push_back(Kind == DomainKind::AnyBool ? Ctx.BoolTy : Ctx.IntTy);
    else if (Check.Values->isOperand())
      substituteOperand(SemaRef, cast<gpu::TypeDomain>(*Check.Values), Args,
                        Params, Result);
    else if (Kind == DomainKind::ScopeOrString &&
             isScopeConstant(SemaRef, Args[Check.Index]))
      Params[Check.Index] = Ctx.IntTy;
  }
  if (Result == Proto->getReturnType() &&
      llvm::equal(Params, Proto->getParamTypes()))
    return Proto;
  return Ctx.getFunctionType(Result, Params, Proto->getExtProtoInfo())
      ->castAs<FunctionProtoType>();
}
