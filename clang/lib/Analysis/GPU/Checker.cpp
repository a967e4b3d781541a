//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the checks that apply to an operation.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Checker.h"
#include "Asm/AsmChecks.h"
#include "Builtins/Argument.h"
#include "Builtins/BuiltinChecks.h"

using namespace clang;
using namespace clang::gpu;

Checker::Checker(ASTContext &Ctx) : Environment(Ctx) {}
Checker::~Checker() = default;

FaultList Checker::check(const Stmt *S, const FunctionDecl *Function) {
  ASTContext &Ctx = getASTContext();
  const auto *E = dyn_cast<Expr>(S);
  if (E && E->containsErrors())
    return {};
  CheckContext C{*this, Ctx, Function, getTarget(Function)};
  if (const auto *Call = dyn_cast<CallExpr>(S)) {
    if (const BuiltinInfo *Info = lookupCallee(Ctx, Call))
      checkCall(C, Call, *Info);
    else if (StringRef Label = getIntrinsicLabel(Call->getDirectCallee());
             !Label.empty() && C.GPU)
      checkIntrinsicCall(C, Call, Label);
    else
      checkUnavailableFunction(C, Call);
  }
  if (!C.GPU)
    return std::move(C.Faults);
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(S))
    checkLaneMask(C, Cast);
  if (E)
    checkAtomic(C, E);
  if (const auto *Asm = dyn_cast<GCCAsmStmt>(S))
    checkAsm(C, getAsmSession(), Asm);
  return std::move(C.Faults);
}

AsmSession &Checker::getAsmSession() {
  if (!Assembly)
    Assembly = std::make_unique<AsmSession>(getASTContext());
  return *Assembly;
}

void Checker::dump(const GCCAsmStmt *S, const FunctionDecl *Function,
                   raw_ostream &OS) {
  CheckContext C{*this, getASTContext(), Function, getTarget(Function)};
  dumpAsm(C, getAsmSession(), S, OS);
}

AsmRegister Checker::getRegister(const GCCAsmStmt *S, unsigned Operand,
                                 const FunctionDecl *Function) {
  CheckContext C{*this, getASTContext(), Function, getTarget(Function)};
  return getAsmRegister(C, getAsmSession(), S, Operand);
}

AsmEffect Checker::getEffect(const GCCAsmStmt *S,
                             const FunctionDecl *Function) {
  CheckContext C{*this, getASTContext(), Function, getTarget(Function)};
  return getAsmEffect(C, getAsmSession(), S);
}

std::string Checker::summarize(const GCCAsmStmt *S,
                               const FunctionDecl *Function) {
  CheckContext C{*this, getASTContext(), Function, getTarget(Function)};
  return summarizeAsm(C, getAsmSession(), S);
}

FaultList Checker::checkAnywhere(const CallExpr *Call) {
  ASTContext &Ctx = getASTContext();
  CheckContext C{*this, Ctx, nullptr, nullptr};
  checkArguments(C, Call, *lookupBuiltin(Ctx, Call->getBuiltinCallee()),
                 /*OnlyAlwaysErrors=*/true);
  llvm::erase_if(C.Faults,
                 [](const Fault &F) { return F.Stops != Stage::AlwaysError; });
  return std::move(C.Faults);
}
