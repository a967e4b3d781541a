//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Converts the operands of the NVPTX builtins that stand for every form of an
/// operation.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Analysis/GPU/Checker.h"
#include "clang/Analysis/GPU/FormCall.h"
#include "clang/Basic/GPUScopes.h"
#include "clang/Sema/Initialization.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"

using namespace clang;
using gpu::FormParam;

static ExprResult convertTo(Sema &S, Expr *Arg, QualType Type) {
  return S.PerformCopyInitialization(InitializedEntity::InitializeParameter(
                                         S.Context, Type, /*Consumed=*/false),
                                     SourceLocation(), Arg);
}

/// Makes a vector of integers of {x, y}. A block's index is unsigned, so this
/// allows what C++ calls narrowing.
static ExprResult convertList(Sema &S, InitListExpr *List) {
  SmallVector<Expr *> Elements;
  for (Expr *Element : List->inits()) {
    ExprResult Value = S.DefaultLvalueConversion(Element);
    if (Value.isUsable() && Value.get()->getType()->isRealFloatingType())
      return S.Diag(Element->getBeginLoc(), diag::err_typecheck_expect_int)
                 << Element->getType(),
             ExprError();
    if (!Value.isUsable() ||
        !(Value = convertTo(S, Value.get(), S.Context.IntTy)).isUsable())
      return ExprError();
    Elements.push_back(Value.get());
  }
  if (Elements.empty())
    return List;
  ExprResult Vector = S.BuildInitList(List->getLBraceLoc(), Elements,
                                      List->getRBraceLoc(), List->isExplicit());
  Vector.get()->setType(
      S.Context.getExtVectorType(S.Context.IntTy, Elements.size()));
  return Vector;
}

static ExprResult convertOperand(Sema &S, const FormParam &Param, Expr *Arg,
                                 QualType Pointee) {
  switch (Param.Kind) {
  case FormParam::Integer:
    return convertTo(S, Arg,
                     Param.Bits == 1 ? S.Context.BoolTy
                                     : S.Context.getIntTypeForBitwidth(
                                           Param.Bits, /*Signed=*/0));
  case FormParam::Immediate:
  case FormParam::Constant:
    return S.DefaultLvalueConversion(Arg);
  case FormParam::Pointer: {
    ExprResult Pointer = S.DefaultFunctionArrayLvalueConversion(Arg);
    // This instantiates a template that the pointer is the first use of.
    if (Pointer.isUsable() && Pointer.get()->getType()->isPointerType())
      S.isCompleteType(Arg->getExprLoc(),
                       Pointer.get()->getType()->getPointeeType());
    return Pointer;
  }
  case FormParam::Pointee:
    return Pointee.isNull() ? Arg : convertTo(S, Arg, Pointee);
  default:
    if (auto *List = dyn_cast<InitListExpr>(Arg))
      return convertList(S, List);
    return Param.IsWritten || Arg->getType()->isArrayType()
               ? Arg
               : S.DefaultLvalueConversion(Arg);
  }
}

/// Returns null unless \p Pointer points to something that can be a value.
static QualType getPointee(const Expr *Pointer, ASTContext &Ctx) {
  QualType Type = Pointer->getType()->getPointeeType();
  return Type.isNull() || Type->isIncompleteType() || Type->isArrayType() ||
                 Type->isFunctionType()
             ? QualType()
             : Ctx.removeAddrSpaceQualType(Type).getUnqualifiedType();
}

bool SemaGPU::convertFormOperands(CallExpr *Call) {
  ASTContext &Ctx = getASTContext();
  // The type of the result must not wait for a template's constants.
  if (gpu::lookupBuiltin(Ctx, Call->getBuiltinCallee())->Forms->GivesPointee &&
      Call->getNumArgs()) {
    ExprResult Pointer =
        SemaRef.DefaultFunctionArrayLvalueConversion(Call->getArg(0));
    if (!Pointer.isUsable())
      return true;
    Call->setArg(0, Pointer.get());
    if (QualType Type = getPointee(Pointer.get(), Ctx); !Type.isNull())
      Call->setType(Type);
  }

  std::optional<gpu::FormCall> Bound = gpu::bindFormCall(getChecker(), Call);
  if (!Bound)
    return false;
  for (auto [Param, Index] : Bound->Operands) {
    ExprResult Arg = convertOperand(SemaRef, *Param, Call->getArg(Index),
                                    getPointee(Call->getArg(0), Ctx));
    if (!Arg.isUsable())
      return true;
    Call->setArg(Index, Arg.get());
  }
  // A constant's name is no use of its variable.
  for (const gpu::FormCall::Choice &Given : Bound->Choices)
    Call->setArg(
        Given.Index,
        SemaRef.DefaultLvalueConversion(Call->getArg(Given.Index)).get());

  const auto *Order = Bound->findChoice("order"),
             *Scope = Bound->findChoice("scope");
  SmallVector<const Expr *, 1> Orders;
  if (Order)
    Orders.push_back(Call->getArg(Order->Index));
  checkOrderAndScope(Orders, Scope ? Call->getArg(Scope->Index) : nullptr,
                     gpu::ScopeNumbering::Generic);
  // A remote mbarrier has no state to return.
  if (const auto *Space = Bound->findChoice("space");
      Space && Space->Constant->Word == "cluster")
    Call->setType(Ctx.VoidTy);
  return false;
}
