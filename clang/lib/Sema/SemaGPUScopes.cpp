//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Warns about how a memory order or a scope is spelled. The families of
/// constants have overlapping values, so only the spelling shows a mix-up.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Analysis/GPU/Checker.h"
#include "clang/Analysis/GPU/Constants.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Basic/GPUScopes.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"

using namespace clang;
using gpu::DomainKind;
using gpu::ScopeNumbering;

namespace {
/// The macro or the enumerator that gives an argument its value.
struct NamedConstant {
  const Expr *Arg = nullptr;
  StringRef Name = "";
  SourceLocation Written = {};
  /// The name is the argument itself, so a fix-it changes no other call.
  bool IsInPlace = false;

  bool isOrder() const {
    return Name.starts_with("__ATOMIC_") || Name.starts_with("__NV_ATOMIC_") ||
           Name.starts_with("memory_order_");
  }
  const gpu::MemoryScope *getScope() const {
    for (const gpu::MemoryScope &Scope : gpu::getMemoryScopes())
      if (!Name.empty() && llvm::is_contained(Scope.Constants, Name))
        return &Scope;
    return nullptr;
  }
  FixItHint replaceBy(StringRef Text) const {
    return IsInPlace ? FixItHint::CreateReplacement(Written, Text)
                     : FixItHint();
  }
};
} // namespace

/// Looks through the constants that were initialized with the one it finds.
static NamedConstant findConstant(const Expr *Arg, Sema &S) {
  // A constant may be initialized with itself.
  constexpr unsigned MaxSteps = 8;
  const SourceManager &SM = S.SourceMgr;
  NamedConstant Found = {Arg};
  const Expr *E = Arg;
  for (unsigned Step = 0; E && Step != MaxSteps; ++Step) {
    E = E->IgnoreParenCasts();
    SourceLocation Loc = E->getExprLoc();
    if (isa<IntegerLiteral>(E) && Loc.isMacroID()) {
      bool IsArgument = SM.isMacroArgExpansion(Loc);
      while (SM.isMacroArgExpansion(Loc))
        Loc = SM.getImmediateSpellingLoc(Loc);
      if (Loc.isFileID())
        break;
      SourceLocation Written = SM.getImmediateExpansionRange(Loc).getBegin();
      return {Arg, Lexer::getImmediateMacroName(Loc, SM, S.getLangOpts()),
              Written, !Step && !IsArgument && Written.isFileID()};
    }
    const auto *Name = dyn_cast<DeclRefExpr>(E);
    if (!Name)
      break;
    if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(Name->getDecl())) {
      Found = {Arg, Enumerator->getName(), Loc,
               !Step && Loc.isFileID() && !Name->hasQualifier()};
      if (Found.isOrder() || Found.getScope())
        break;
      E = Enumerator->getInitExpr();
      continue;
    }
    const auto *Var = dyn_cast<VarDecl>(Name->getDecl());
    if (!Var || isa<ParmVarDecl>(Var) || !Var->getType().isConstQualified())
      break;
    E = Var->getAnyInitializer();
  }
  return Found;
}

static gpu::Fault makeWarning(gpu::Checker &Checker, const NamedConstant &Given,
                              const PartialDiagnostic &Message) {
  gpu::Fault F = {gpu::Stage::EmittedWarning,
                  {{Given.Arg->getBeginLoc(), Message}}};
  const SourceManager &SM = Checker.getASTContext().getSourceManager();
  // The notes of a macro's expansion show such a place already.
  if (!Given.IsInPlace && Given.Written.isFileID() &&
      !isa<IntegerLiteral>(Given.Arg->IgnoreParenCasts()) &&
      SM.getFileLoc(Given.Arg->getEndLoc()) != Given.Written)
    F.Messages.emplace_back(
        Given.Written,
        Checker.makeDiagnostic(diag::note_gpu_constant_written_here)
            << Given.Name);
  return F;
}

void SemaGPU::checkOrderAndScope(ArrayRef<const Expr *> Orders,
                                 const Expr *Scope, ScopeNumbering Numbering) {
  if (const auto *Choice = dyn_cast_if_present<ConditionalOperator>(
          Scope ? Scope->IgnoreParenImpCasts() : nullptr)) {
    checkOrderAndScope(Orders, Choice->getTrueExpr(), Numbering);
    return checkOrderAndScope({}, Choice->getFalseExpr(), Numbering);
  }

  auto WarnMisplaced = [&](const NamedConstant &Given, StringRef Family,
                           const NamedConstant *Partner) {
    PartialDiagnostic Message =
        getChecker().makeDiagnostic(diag::warn_gpu_order_mixup);
    Message << Given.Name << Given.isOrder() << (Partner != nullptr)
            << (Partner ? Partner->Name : Family);
    if (Partner && Partner->IsInPlace && Given.IsInPlace)
      Message << Given.replaceBy(Partner->Name)
              << Partner->replaceBy(Given.Name);
    report(makeWarning(getChecker(), Given, Message));
  };

  NamedConstant Given = findConstant(Scope, SemaRef);
  bool IsSwapped = false;
  for (const Expr *Arg : Orders) {
    NamedConstant Order = findConstant(Arg, SemaRef);
    if (!Order.getScope())
      continue;
    IsSwapped = Given.isOrder() && Orders.size() == 1;
    WarnMisplaced(
        Order, Numbering == ScopeNumbering::CUDA ? "__NV_ATOMIC_" : "__ATOMIC_",
        IsSwapped ? &Given : nullptr);
  }

  if (Given.isOrder() && !IsSwapped) {
    StringRef Widest = gpu::getMemoryScopes().back().getConstant(Numbering);
    WarnMisplaced(Given,
                  Widest.take_front(Widest.find("SCOPE_") + strlen("SCOPE_")),
                  nullptr);
  } else if (const gpu::MemoryScope *Known = Given.getScope()) {
    if (StringRef Right = Known->getConstant(Numbering); Right != Given.Name)
      report(makeWarning(getChecker(), Given,
                         getChecker().makeDiagnostic(diag::warn_gpu_scope_mixup)
                             << Given.Name << Right << Given.replaceBy(Right)));
  }
}

void SemaGPU::checkOrderAndScope(const AtomicExpr *Atomic) {
  StringRef Name = Atomic->getOpAsString();
  if (Name.ends_with("_init"))
    return;
  SmallVector<const Expr *, 2> Orders = {Atomic->getOrder()};
  if (Atomic->isCmpXChg())
    Orders.push_back(Atomic->getOrderFail());
  checkOrderAndScope(Orders,
                     Atomic->getScopeModel() ? Atomic->getScope() : nullptr,
                     Name.starts_with("__hip")      ? ScopeNumbering::HIP
                     : Name.starts_with("__opencl") ? ScopeNumbering::OpenCL
                                                    : ScopeNumbering::Generic);
}

void SemaGPU::checkSpellings(const gpu::BuiltinInfo &Info,
                             const CallExpr *Call) {
  SmallVector<const Expr *, 2> Orders;
  const Expr *Scope = nullptr;
  ScopeNumbering Numbering = ScopeNumbering::Generic;
  for (const gpu::ArgCheck &Check : Info.Checks) {
    DomainKind Kind = Check.Values->Kind;
    if (Kind == DomainKind::CUDAScope)
      Numbering = ScopeNumbering::CUDA;
    if (Check.Index >= Call->getNumArgs())
      continue;
    if (Kind == DomainKind::Order)
      Orders.push_back(Call->getArg(Check.Index));
    else if (Kind == DomainKind::Scope || Kind == DomainKind::CUDAScope ||
             Kind == DomainKind::ScopeOrString)
      Scope = Call->getArg(Check.Index);
  }
  checkOrderAndScope(Orders, Scope, Numbering);

  if (!Scope || SemaRef.Diags.isIgnored(diag::warn_gpu_scope_string,
                                        Scope->getBeginLoc()))
    return;
  std::optional<std::string> Text = gpu::evaluateString(Scope, getASTContext());
  std::optional<gpu::StringScope> Parsed =
      Text ? gpu::parseScopeString(*Text) : std::nullopt;
  if (!Parsed || Parsed->IsOneAddressSpace)
    return;
  StringRef Constant = Parsed->Scope->getConstant(ScopeNumbering::Generic);
  PartialDiagnostic Message =
      getChecker().makeDiagnostic(diag::warn_gpu_scope_string);
  Message << *Text << Constant;
  if (isa<StringLiteral>(Scope->IgnoreParenImpCasts()) &&
      Scope->getBeginLoc().isFileID())
    Message << FixItHint::CreateReplacement(Scope->getSourceRange(), Constant);
  report({gpu::Stage::EmittedWarning, {{Scope->getBeginLoc(), Message}}});
}
