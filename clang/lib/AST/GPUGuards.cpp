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

#include "GPUGuards.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/AST/GPUChecker.h"
#include "clang/AST/Stmt.h"

using namespace clang;
using namespace clang::gpu;

static constexpr GuardValue Variable = {GuardValue::Variable, std::nullopt};

namespace {
class GuardEvaluator {
  ASTContext &Ctx;
  const Target &GPU;
  bool IsOptimizing;
  /// Bounds the search through variables and functions, which may be cyclic.
  unsigned StepsLeft = 64;

  GuardValue evaluateCall(const CallExpr *Call);
  GuardValue evaluateVariable(const VarDecl *Var);
  GuardValue evaluateOperator(const BinaryOperator *Operator);

public:
  GuardEvaluator(ASTContext &Ctx, const Target &GPU, bool IsOptimizing)
      : Ctx(Ctx), GPU(GPU), IsOptimizing(IsOptimizing) {}

  GuardValue evaluate(const Expr *E);
};
} // namespace

GuardValue GuardEvaluator::evaluateCall(const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee)
    return Variable;
  StringRef Name = Callee->getIdentifier() ? Callee->getName() : "";
  if (Name == "__nvvm_reflect" && Call->getNumArgs() == 1) {
    if (GPU.getSM() && evaluateString(Call->getArg(0), Ctx) == "__CUDA_ARCH")
      return {GuardValue::Guard, GPU.getSM() * 10};
    return {GuardValue::Guard, std::nullopt};
  }
  if (!IsOptimizing)
    return Variable;
  if (Name == "__builtin_amdgcn_wavefrontsize")
    return {GuardValue::Guard, GPU.getWaveSize()};

  // Look through an accessor, such as the conversion of HIP's warpSize.
  const auto *Body = dyn_cast_if_present<CompoundStmt>(Callee->getBody());
  if (!Body || Body->size() != 1 || Callee->getNumParams())
    return Variable;
  const auto *Return = dyn_cast<ReturnStmt>(Body->body_front());
  return Return ? evaluate(Return->getRetValue()) : Variable;
}

GuardValue GuardEvaluator::evaluateVariable(const VarDecl *Var) {
  if (!Var || !Var->isLocalVarDecl() || !IsOptimizing)
    return Variable;
  GuardValue Initial = evaluate(Var->getInit());
  if (Initial.Kind != GuardValue::Guard)
    return Variable;
  if (!Var->getType().isConstQualified())
    Initial.Value.reset();
  return Initial;
}

static std::optional<int64_t> apply(BinaryOperatorKind Opcode, int64_t Left,
                                    int64_t Right) {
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
  default:
    return std::nullopt;
  }
}

GuardValue GuardEvaluator::evaluateOperator(const BinaryOperator *Operator) {
  GuardValue Left = evaluate(Operator->getLHS());
  if (Left.Kind == GuardValue::Variable)
    return Variable;
  GuardValue Right = evaluate(Operator->getRHS());
  GuardValue Result = {std::max(Left.Kind, Right.Kind), std::nullopt};
  if (Left.Value && Right.Value)
    Result.Value = apply(Operator->getOpcode(), *Left.Value, *Right.Value);
  return Result;
}

GuardValue GuardEvaluator::evaluate(const Expr *E) {
  if (!E || E->isValueDependent() || !StepsLeft)
    return Variable;
  --StepsLeft;
  if (std::optional<int64_t> Value = evaluateInteger(E, Ctx))
    return {GuardValue::Constant, Value};

  E = E->IgnoreParenCasts();
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return evaluateCall(Call);
  if (const auto *Name = dyn_cast<DeclRefExpr>(E))
    return evaluateVariable(dyn_cast<VarDecl>(Name->getDecl()));
  if (const auto *Operator = dyn_cast<BinaryOperator>(E))
    return evaluateOperator(Operator);
  if (const auto *Not = dyn_cast<UnaryOperator>(E);
      Not && Not->getOpcode() == UO_LNot) {
    GuardValue Result = evaluate(Not->getSubExpr());
    if (Result.Value)
      Result.Value = !*Result.Value;
    return Result;
  }
  return Variable;
}

GuardValue gpu::evaluateGuard(const Expr *E, ASTContext &Ctx, const Target &GPU,
                              bool IsOptimizing) {
  return GuardEvaluator(Ctx, GPU, IsOptimizing).evaluate(E);
}
