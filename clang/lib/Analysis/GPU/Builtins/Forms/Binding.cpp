//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Tells the operands of a call from its named constants.
///
//===----------------------------------------------------------------------===//

#include "Forms.h"

using namespace clang;
using namespace clang::gpu;

namespace {
class Binder {
  CheckContext &C;
  FormCall &Bound;
  const CallExpr *Call;
  unsigned Next = 0;

  bool isAtEnd() const { return Next == Call->getNumArgs(); }
  std::optional<int64_t> getValue() const;
  bool isAtConstant() const {
    return NamedConstant::isTagged(getValue().value_or(0));
  }
  PartialDiagnostic &report(unsigned DiagID);
  bool refuse(OperandProblem Problem, StringRef Key = "");
  bool bindPositional(const FormParam &Param);
  bool bindOperands(ArrayRef<FormParam> Params);
  bool refuseForeign(int64_t Value);
  bool bindConstant();

public:
  Binder(CheckContext &C, FormCall &Bound)
      : C(C), Bound(Bound), Call(Bound.Call) {}

  bool run();
};
} // namespace

static const NamedConstant *findByValue(const ConstantSet &Set, int64_t Value) {
  const auto *Found =
      llvm::find_if(Set.Constants, [&](auto &K) { return K.Value == Value; });
  return Found == Set.Constants.end() ? nullptr : Found;
}

std::optional<int64_t> Binder::getValue() const {
  const Expr *Arg = isAtEnd() ? nullptr : Call->getArg(Next);
  return Arg && Arg->getType()->isIntegralOrEnumerationType()
             ? evaluateInteger(Arg, C.Ctx)
             : std::nullopt;
}

PartialDiagnostic &Binder::report(unsigned DiagID) {
  return C.report(Stage::AlwaysError,
                  isAtEnd() ? Call->getRParenLoc()
                            : Call->getArg(Next)->getSourceRange(),
                  DiagID);
}

bool Binder::refuse(OperandProblem Problem, StringRef Key) {
  report(diag::err_gpu_form_operand) << Problem << quoteCallee(Call) << Key;
  C.note(Call->getBeginLoc(), diag::note_gpu_form_signature)
      << "it takes " + describeParams(Bound.Table);
  return false;
}

bool Binder::bindPositional(const FormParam &Param) {
  const ConstantSet &Set = *llvm::find_if(Bound.Table.Modifiers, [&](auto &M) {
                              return M.Set->Key == Param.Key;
                            })->Set;
  if (const NamedConstant *Constant =
          findByValue(Set, getValue().value_or(-1))) {
    Bound.Choices.push_back({&Set, Constant, Next++});
    return true;
  }
  report(diag::err_gpu_form_operand)
      << MustBe << quoteCallee(Call) << Param.Key
      << joinAlternatives(llvm::map_to_vector(
             Set.Constants, [](auto &K) { return K.Name.str(); }));
  return false;
}

bool Binder::bindOperands(ArrayRef<FormParam> Params) {
  for (const FormParam &Param : Params) {
    if (isAtEnd() || isAtConstant())
      return Param.IsOptional || refuse(Missing, Param.Key);
    if (Param.Kind == FormParam::Constant) {
      if (!bindPositional(Param))
        return false;
      continue;
    }
    do
      Bound.Operands.push_back({&Param, Next++});
    while (Param.Kind == FormParam::Pinned && !isAtEnd());
  }
  return true;
}

bool Binder::refuseForeign(int64_t Value) {
  for (const ConstantSet *Set : getNVPTXConstants()) {
    if (const NamedConstant *Constant = findByValue(*Set, Value)) {
      report(diag::err_gpu_form_foreign_constant)
          << quoteCallee(Call) << Set->Noun << Constant->Name;
      SmallVector<std::string> Examples;
      for (const FormModifier &Modifier : Bound.Table.Modifiers)
        Examples.push_back(Modifier.Set->Constants.front().Name.str());
      C.note(Call->getBeginLoc(), diag::note_gpu_form_signature)
          << (Examples.empty()
                  ? "it takes no named constant"
                  : "it takes constants such as " + joinAlternatives(Examples));
      return false;
    }
  }
  return refuse(NotAConstant);
}

bool Binder::bindConstant() {
  if (!isAtConstant())
    return refuse(Bound.Table.Modifiers.empty() ? Surplus : NotAConstant);
  for (const FormModifier &Modifier : Bound.Table.Modifiers) {
    const NamedConstant *Constant = findByValue(*Modifier.Set, *getValue());
    if (!Constant)
      continue;
    if (const FormCall::Choice *Earlier = Bound.findChoice(Modifier.Set->Key)) {
      report(diag::err_gpu_form_repeated_constant)
          << Constant->Name << Earlier->Constant->Name << Modifier.Set->Noun;
      return false;
    }
    Bound.Choices.push_back({Modifier.Set, Constant, Next++});
    return bindOperands(Constant->Operands);
  }
  return refuseForeign(*getValue());
}

bool Binder::run() {
  bool IsValid = bindOperands(Bound.Table.Params);
  // Zero stands for no constant, so that a template can choose one or none.
  while (IsValid && !isAtEnd())
    if (getValue() == 0 && Call->getArg(Next)->getType()->isIntegerType() &&
        !Bound.Table.Modifiers.empty())
      ++Next;
    else
      IsValid = bindConstant();
  return IsValid;
}

bool gpu::bindArguments(CheckContext &C, FormCall &Call) {
  return Binder(C, Call).run();
}
