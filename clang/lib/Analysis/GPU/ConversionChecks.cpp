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

#include "Checks.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using namespace clang::gpu;

bool gpu::isKnownToFit(const Expr *E, unsigned Bits, const ASTContext &Ctx) {
  E = E->IgnoreParenImpCasts();
  if (!E->getType()->isIntegralOrEnumerationType())
    return false;
  unsigned Width = Ctx.getIntWidth(E->getType());
  if (Width <= Bits)
    return true;
  if (std::optional<int64_t> Value = evaluateInteger(E, Ctx))
    return llvm::isIntN(Bits, *Value) || llvm::isUIntN(Bits, *Value);
  const auto *Operator = dyn_cast<BinaryOperator>(E);
  if (!Operator)
    return false;
  std::optional<int64_t> Right = evaluateInteger(Operator->getRHS(), Ctx);
  switch (Operator->getOpcode()) {
  case BO_Shr:
    return Right >= Width - Bits;
  case BO_And:
  case BO_Rem:
    return Right && llvm::isUIntN(Bits, *Right);
  default:
    return false;
  }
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
    return !isKnownToFit(From, Bits, Ctx);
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
      C.report(Arg.Expected.Level, Cast->getSourceRange(),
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
