//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Warns about how a memory scope is spelled. The families of scope constants
/// have overlapping values, so only the spelling shows a mix-up.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/GPUChecker.h"
#include "clang/Basic/GPUScopes.h"
#include "clang/Basic/SyncScope.h"
#include "clang/Lex/Lexer.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"

using namespace clang;
using gpu::DomainKind;
using gpu::ScopeNumbering;

/// Returns the name of the macro or enumerator that gives \p E its value,
/// looking through the constants that were initialized with it.
static StringRef findConstantName(const Expr *E, Sema &S) {
  // A constant may be initialized with itself.
  constexpr unsigned MaxSteps = 8;
  for (unsigned Step = 0; E && Step != MaxSteps; ++Step) {
    E = E->IgnoreParenCasts();
    if (isa<IntegerLiteral>(E) && E->getExprLoc().isMacroID())
      return Lexer::getImmediateMacroName(E->getExprLoc(), S.SourceMgr,
                                          S.getLangOpts());
    const auto *Name = dyn_cast<DeclRefExpr>(E);
    if (!Name)
      break;
    if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(Name->getDecl())) {
      E = Enumerator->getInitExpr();
      if (!E)
        return Enumerator->getName();
      continue;
    }
    const auto *Var = dyn_cast<VarDecl>(Name->getDecl());
    if (!Var || isa<ParmVarDecl>(Var) || !Var->getType().isConstQualified())
      break;
    E = Var->getAnyInitializer();
  }
  return "";
}

void SemaGPU::checkScopeNumbering(const Expr *Scope, ScopeNumbering Expected) {
  if (const auto *Choice =
          dyn_cast<ConditionalOperator>(Scope->IgnoreParenImpCasts())) {
    checkScopeNumbering(Choice->getTrueExpr(), Expected);
    checkScopeNumbering(Choice->getFalseExpr(), Expected);
    return;
  }

  StringRef Given = findConstantName(Scope, SemaRef);
  if (Given.empty())
    return;
  for (const gpu::MemoryScope &Known : gpu::getMemoryScopes()) {
    StringRef Right = Known.getConstant(Expected);
    if (Given != Right && llvm::is_contained(Known.Constants, Given) &&
        WarnedScopes.insert(Scope->getBeginLoc()).second)
      Diag(Scope->getBeginLoc(), diag::warn_gpu_scope_mixup)
          << Given << Right
          << FixItHint::CreateReplacement(Scope->getSourceRange(), Right);
  }
}

void SemaGPU::checkScopeNumbering(const Expr *Scope,
                                  AtomicScopeModelKind Model) {
  switch (Model) {
  case AtomicScopeModelKind::None:
    return;
  case AtomicScopeModelKind::Generic:
    return checkScopeNumbering(Scope, ScopeNumbering::Generic);
  case AtomicScopeModelKind::HIP:
    return checkScopeNumbering(Scope, ScopeNumbering::HIP);
  case AtomicScopeModelKind::OpenCL:
    return checkScopeNumbering(Scope, ScopeNumbering::OpenCL);
  }
}

void SemaGPU::checkScopeSpellings(const gpu::BuiltinInfo &Info,
                                  const CallExpr *Call) {
  for (const gpu::ArgCheck &Check : Info.Checks) {
    DomainKind Kind = Check.Values->Kind;
    if (Check.Index >= Call->getNumArgs() ||
        (Kind != DomainKind::Scope && Kind != DomainKind::CUDAScope &&
         Kind != DomainKind::ScopeOrString))
      continue;

    const Expr *Arg = Call->getArg(Check.Index);
    if (Arg->getType()->isIntegerType()) {
      checkScopeNumbering(Arg, Kind == DomainKind::CUDAScope
                                   ? ScopeNumbering::CUDA
                                   : ScopeNumbering::Generic);
      continue;
    }

    SourceLocation Loc = Arg->getBeginLoc();
    if (Arg->isValueDependent() ||
        SemaRef.Diags.isIgnored(diag::warn_gpu_scope_string, Loc))
      continue;
    std::optional<std::string> Text = gpu::evaluateString(Arg, getASTContext());
    std::optional<gpu::StringScope> Parsed =
        Text ? gpu::parseScopeString(*Text) : std::nullopt;
    if (!Parsed || Parsed->IsOneAddressSpace ||
        !WarnedScopes.insert(Loc).second)
      continue;
    StringRef Constant = Parsed->Scope->getConstant(ScopeNumbering::Generic);
    bool IsLiteral = isa<StringLiteral>(Arg->IgnoreParenImpCasts());
    Diag(Loc, diag::warn_gpu_scope_string)
        << *Text << Constant
        << (IsLiteral
                ? FixItHint::CreateReplacement(Arg->getSourceRange(), Constant)
                : FixItHint());
  }
}
