//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Warns where a value is changed on its way into a shuffle or a reduction.
///
//===----------------------------------------------------------------------===//

#include "Argument.h"
#include "clang/AST/Attr.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace clang::gpu;

/// Whether \p E may be an address in shared memory, which is whole in the low
/// half of a pointer. Only a kernel's parameter or a variable says otherwise.
static bool mayBeSharedAddress(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Sum = dyn_cast<BinaryOperator>(E); Sum && Sum->isAdditiveOp())
    return mayBeSharedAddress(Sum->getLHS());
  const auto *Cast = dyn_cast<CastExpr>(E);
  if (!Cast || Cast->getCastKind() != CK_PointerToIntegral)
    return false;
  if (const VarDecl *Var = findPointee(Cast->getSubExpr()))
    return Var->hasAttr<CUDASharedAttr>();
  const auto *Parameter = dyn_cast_if_present<ParmVarDecl>(
      Cast->getSubExpr()->getReferencedDeclOfCallee());
  return !Parameter ||
         !cast<Decl>(Parameter->getDeclContext())->hasAttr<CUDAGlobalAttr>();
}

static bool changesValue(const ImplicitCastExpr *Cast, const ASTContext &Ctx) {
  const Expr *From = Cast->getSubExpr();
  uint64_t Bits = Ctx.getTypeSize(Cast->getType());
  switch (Cast->getCastKind()) {
  case CK_FloatingToIntegral:
    return true;
  case CK_FloatingCast:
    return Ctx.getTypeSize(From->getType()) > Bits &&
           (From->isValueDependent() || !From->isEvaluatable(Ctx));
  case CK_IntegralCast:
    return !isKnownToFit(From, Bits, Ctx) && !mayBeSharedAddress(From);
  default:
    return false;
  }
}

static void suggestBitCast(CheckContext &C, PartialDiagnostic &Warning,
                           const Expr *E, StringRef Type) {
  Warning << FixItHint::CreateInsertion(
                 E->getBeginLoc(), ("__builtin_bit_cast(" + Type + ", ").str())
          << FixItHint::CreateInsertion(
                 Lexer::getLocForEndOfToken(E->getEndLoc(), 0,
                                            C.Ctx.getSourceManager(),
                                            C.Ctx.getLangOpts()),
                 ")");
}

void gpu::checkConversion(CheckContext &C, const Argument &Arg) {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(Arg.Value);
  if (!Cast || !changesValue(Cast, C.Ctx))
    return;
  QualType From = Cast->getSubExpr()->getType(), To = Cast->getType();
  enum { BitCast, Halves, OtherReduction } Advice = BitCast;
  if (Arg.Expected.Kind == DomainKind::ReducedData)
    Advice = OtherReduction;
  else if (C.Ctx.getTypeSize(From) > C.Ctx.getTypeSize(To))
    Advice = Halves;
  PartialDiagnostic &Warning =
      C.report(Arg.Expected.Stops, Cast->getSourceRange(),
               diag::warn_gpu_lossy_conversion);
  Warning << quoteCallee(Arg.Call) << C.quoteType(From) << C.quoteType(To)
          << From->isFloatingType() << Advice;

  // Other instantiations may have other types, and so may a second value.
  unsigned NumValues = llvm::count_if(
      lookupCallee(C.Ctx, Arg.Call)->Checks,
      [&](const ArgCheck &Check) { return Check.Values == &Arg.Expected; });
  if (Advice != BitCast || NumValues != 1 || !C.Function ||
      C.Function->isTemplateInstantiation() ||
      !C.Ctx.hasSameUnqualifiedType(From, C.Ctx.FloatTy) ||
      !C.Ctx.hasSameType(To, Arg.Call->getType()) ||
      !isWrittenInPlace(Arg.Call->getSourceRange()) ||
      !isWrittenInPlace(Cast->getSourceRange()))
    return;
  suggestBitCast(C, Warning, Arg.Call, "float");
  suggestBitCast(C, Warning, Cast, To.getAsString());
}
