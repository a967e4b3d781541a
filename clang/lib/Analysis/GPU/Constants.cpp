//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Folds the arguments of GPU operations.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Constants.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Analysis/Analyses/ExprMutationAnalyzer.h"

using namespace clang;
using namespace clang::gpu;

std::optional<int64_t> gpu::evaluateInteger(const Expr *E,
                                            const ASTContext &Ctx) {
  // Arguments that must be constant were evaluated once by Sema.
  if (const auto *Known = dyn_cast<ConstantExpr>(E);
      Known && Known->getResultAPValueKind() == APValue::Int)
    return Known->getResultAsAPSInt().tryExtValue();
  Expr::EvalResult Result;
  if (E->isValueDependent() || !E->EvaluateAsInt(Result, Ctx))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

std::optional<std::string> gpu::evaluateString(const Expr *E, ASTContext &Ctx) {
  if (const auto *Literal = dyn_cast<StringLiteral>(E->IgnoreParenImpCasts());
      Literal && Literal->getCharByteWidth() == 1)
    return Literal->getString().split('\0').first.str();

  QualType Type = E->getType();
  Expr::EvalResult Pointer;
  if (E->isValueDependent() || !Type->isPointerType() ||
      !Type->getPointeeType()->isCharType() ||
      !E->EvaluateAsConstantExpr(Pointer, Ctx))
    return std::nullopt;
  return E->tryEvaluateString(Ctx);
}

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

const Expr *FirstValues::read(const DeclRefExpr *Name) {
  // An initializer may name its own variable.
  constexpr unsigned MaxVariables = 9;
  const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
  if (!Variable || !Variable->isLocalVarDecl() || !Variable->hasInit() ||
      Variable->getType()->isReferenceType() ||
      Name->refersToEnclosingVariableOrCapture() ||
      Variables.size() == MaxVariables)
    return nullptr;
  Variables.push_back(Variable);
  return Variable->getInit();
}

bool FirstValues::holdIn(const Stmt &Body, ASTContext &Ctx) const {
  ExprMutationAnalyzer Changes(Body, Ctx);
  return llvm::none_of(Variables,
                       [&](const VarDecl *V) { return Changes.isMutated(V); });
}
