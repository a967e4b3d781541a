//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits the faults of GPU code.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Report.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Basic/SourceManager.h"
#include <set>

using namespace clang;
using namespace clang::gpu;

std::string gpu::getMessage(const Fault &F, DiagnosticsEngine &Diags) {
  SmallString<128> Text;
  F.Messages.front().second.EmitToString(Diags, Text);
  return std::string(Text);
}

bool gpu::isError(const Fault &F, const DiagnosticsEngine &Diags) {
  return Diags.getDiagnosticLevel(F.getDiagID(), F.getLocation()) >=
         DiagnosticsEngine::Error;
}

void Report::add(Fault F, Reach Where) {
  const DiagnosticsEngine &Diags = Owner.getASTContext().getDiagnostics();
  if (Where < (F.stopsCodeGen() ? Reach::RuledOut : Reach::Conditional) ||
      Diags.isIgnored(F.getDiagID(), F.getLocation()))
    return;
  bool IsGuarded = F.Stops == Stage::BackendError && Where != Reach::Certain &&
                   isError(F, Diags);
  Entries.push_back({std::move(F), IsGuarded});
}

void Report::takeFrom(Report &Other) {
  llvm::move(std::exchange(Other.Entries, {}), std::back_inserter(Entries));
}

bool Report::hasErrors() const {
  return llvm::any_of(Entries, [&](const Entry &E) {
    return !E.IsGuarded && isError(E.F, Owner.getASTContext().getDiagnostics());
  });
}

void Report::emit() {
  const SourceManager &SM = Owner.getASTContext().getSourceManager();
  DiagnosticsEngine &Diags = Owner.getASTContext().getDiagnostics();
  llvm::stable_sort(Entries, [&](const Entry &A, const Entry &B) {
    SourceLocation First = A.F.getLocation(), Second = B.F.getLocation();
    return First == Second ? A.IsGuarded < B.IsGuarded
                           : SM.isBeforeInTranslationUnit(First, Second);
  });

  // Each instantiation of a template may have the same fault.
  std::set<std::pair<SourceLocation, std::string>> Seen;
  for (Entry &E : std::exchange(Entries, {})) {
    SourceLocation Loc = E.F.getLocation();
    std::string Text = getMessage(E.F, Diags);
    if (!Seen.emplace(Loc, Text).second)
      continue;
    if (E.IsGuarded) {
      E.F.Messages.front().second = Owner.makeDiagnostic(diag::warn_gpu_guarded)
                                    << Text;
      E.F.Messages.insert(E.F.Messages.begin() + 1,
                          {Loc, Owner.makeDiagnostic(diag::note_gpu_guarded)});
    }
    for (const auto &[Place, Message] : E.F.Messages)
      Message.Emit(Diags.Report(Place, Message.getDiagID()));
  }
}
