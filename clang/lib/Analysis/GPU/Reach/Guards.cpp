//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Evaluates conditions on __nvvm_reflect and on the wave size.
///
//===----------------------------------------------------------------------===//

#include "Guards.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/AST/Stmt.h"
#include "clang/Analysis/GPU/Constants.h"
#include "clang/Basic/GPUTarget.h"

using namespace clang;
using namespace clang::gpu;

using Number = std::optional<int64_t>;

namespace {
struct GuardEvaluator {
  ASTContext &Ctx;
  const Target &GPU;
  bool IsOptimizing;
  bool SawGuard = false;
  /// Bounds the search through variables and functions, which may be cyclic.
  unsigned StepsLeft = 64;

  Number evaluateCall(const CallExpr *Call);
  Number evaluate(const Expr *E);
};
} // namespace

Number GuardEvaluator::evaluateCall(const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee)
    return std::nullopt;
  StringRef Name = Callee->getIdentifier() ? Callee->getName() : "";
  if (Name == "__nvvm_reflect" && Call->getNumArgs() == 1) {
    SawGuard = true;
    if (GPU.getSM() && evaluateString(Call->getArg(0), Ctx) == "__CUDA_ARCH")
      return GPU.getSM() * 10;
  }
  // The backend folds this even without the optimizer.
  SawGuard |= Name == "__builtin_constant_p";
  if (!IsOptimizing)
    return std::nullopt;
  if (Name == "__builtin_amdgcn_wavefrontsize") {
    SawGuard = true;
    return GPU.getWaveSize();
  }

  // Look through an accessor, such as the conversion of HIP's warpSize.
  const auto *Body = dyn_cast_if_present<CompoundStmt>(Callee->getBody());
  if (!Body || Body->size() != 1 || Callee->getNumParams())
    return evaluateInteger(Call, Ctx);
  const auto *Return = dyn_cast<ReturnStmt>(Body->body_front());
  return Return ? evaluate(Return->getRetValue()) : std::nullopt;
}

static Number apply(BinaryOperatorKind Opcode, int64_t Left, int64_t Right) {
  switch (Opcode) {
  case BO_EQ:
    return Left == Right;
  case BO_NE:
    return Left != Right;
  case BO_LT:
    return Left < Right;
  case BO_LE:
    return Left <= Right;
  case BO_GT:
    return Left > Right;
  case BO_GE:
    return Left >= Right;
  case BO_Div:
    return Right > 0 ? Number(Left / Right) : std::nullopt;
  default:
    return std::nullopt;
  }
}

Number GuardEvaluator::evaluate(const Expr *E) {
  if (!E || E->isValueDependent() || !StepsLeft)
    return std::nullopt;
  --StepsLeft;
  const Expr *Inner = E->IgnoreParenCasts();
  if (const auto *Call = dyn_cast<CallExpr>(Inner))
    return evaluateCall(Call);
  if (const auto *Operator = dyn_cast<BinaryOperator>(Inner)) {
    Number Left = evaluate(Operator->getLHS());
    Number Right = evaluate(Operator->getRHS());
    if (!Left || !Right)
      return std::nullopt;
    if (Number Result = apply(Operator->getOpcode(), *Left, *Right))
      return Result;
  }
  if (const auto *Not = dyn_cast<UnaryOperator>(Inner);
      Not && Not->getOpcode() == UO_LNot) {
    Number Operand = evaluate(Not->getSubExpr());
    return Operand ? Number(!*Operand) : std::nullopt;
  }
  const auto *Name = dyn_cast<DeclRefExpr>(Inner);
  const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  if (Var && Var->isLocalVarDecl() && Var->getType().isConstQualified() &&
      IsOptimizing)
    return evaluate(Var->getInit());
  return evaluateInteger(E, Ctx);
}

GuardValue gpu::evaluateGuard(const Expr *E, ASTContext &Ctx, const Target &GPU,
                              bool IsOptimizing) {
  GuardEvaluator Evaluator{Ctx, GPU, IsOptimizing};
  Number Value = Evaluator.evaluate(E);
  return Evaluator.SawGuard ? GuardValue{true, Value} : GuardValue();
}
