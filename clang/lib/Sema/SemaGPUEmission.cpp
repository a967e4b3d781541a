//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports the faults of GPU code that is emitted. Libraries keep calls for
/// other GPUs in dead branches and unused functions, so a fault counts only if
/// it can be reached from a function that is sure to be emitted.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/GPUChecker.h"
#include "clang/AST/GPUReachability.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"
#include <deque>

using namespace clang;
using gpu::Reach;

void SemaGPU::suspectCaller() {
  if (!IsDevice || MustWalk || SemaRef.isUnevaluatedContext())
    return;
  const FunctionDecl *Caller = getCaller();
  // A template is checked again when it is instantiated.
  if (Caller && Caller->isDependentContext())
    return;
  // Uses that came before this point were not recorded.
  if (!Caller || Caller->isReferenced())
    MustWalk = true;
  else
    Suspects.insert(Caller->getCanonicalDecl());
}

void SemaGPU::inheritSuspicion(const FunctionDecl *Callee) {
  if (Suspects.contains(Callee->getCanonicalDecl()))
    suspectCaller();
}

void SemaGPU::noteAtomicOperation(const Expr *E) {
  gpu::Checker &Checker = getChecker();
  if (IsDevice &&
      !Checker.checkAtomic(E, Checker.getTarget(getCaller())).empty())
    suspectCaller();
}

void SemaGPU::noteAtomicType() {
  // Any operator may be an atomic operation now, and has no hook of its own.
  MustWalk |= getASTContext().getTargetInfo().getTriple().isNVPTX();
}

/// Whether CodeGen emits \p Function although nothing uses it.
static bool isRoot(Sema &S, const FunctionDecl *Function) {
  if (Function->isInvalidDecl() || Function->isDependentContext() ||
      Function->isImmediateFunction() || !S.Context.DeclMustBeEmitted(Function))
    return false;
  using Status = Sema::FunctionEmissionStatus;
  Status Emission = S.getEmissionStatus(Function);
  if (S.getLangOpts().OpenMPIsTargetDevice)
    return Emission == Status::Emitted;
  return Emission == Status::Emitted || Emission == Status::Unknown;
}

namespace {
class EmittedCodeWalker {
  /// A function that is emitted, with the shortest way to it.
  struct Node {
    const FunctionDecl *Function;
    const Node *Caller;
    /// Where Caller uses Function.
    SourceLocation Use;
    unsigned Depth;
    /// The nearest node, from this one up, that is used in the user's code.
    const Node *UserNode;
    /// The node on the way here that a root uses.
    const Node *TopNode;
  };

  Sema &S;
  gpu::Checker &Checker;
  bool IsOptimizing;
  /// Guarded functions wait until every live one is known.
  std::deque<Node> Live, Guarded;
  llvm::DenseMap<const FunctionDecl *, Reach> Seen;

  void visit(const Node &N, Reach Entry);
  void noteCallers(const Node &N);

public:
  EmittedCodeWalker(Sema &S)
      : S(S), Checker(S.Context.getGPUChecker()),
        IsOptimizing(S.PP.isMacroDefined("__OPTIMIZE__")) {}

  void add(const FunctionDecl *Function, const Node *Caller, SourceLocation Use,
           Reach State);
  void run();
};
} // namespace

void EmittedCodeWalker::add(const FunctionDecl *Function, const Node *Caller,
                            SourceLocation Use, Reach State) {
  if (!Function->hasBody(Function) || Function->isInvalidDecl() ||
      Function->isDependentContext() || Function->isImmediateFunction())
    return;
  Reach &Best = Seen[Function];
  if (Best >= State)
    return;
  Best = State;
  if (S.getEmissionStatus(Function) ==
      Sema::FunctionEmissionStatus::CUDADiscarded)
    return;
  // The body of a C99 inline function is emitted only in order to inline it.
  if (!IsOptimizing && !Function->hasAttr<AlwaysInlineAttr>() &&
      S.Context.GetGVALinkageForFunction(Function) == GVA_AvailableExternally)
    return;

  std::deque<Node> &Queue = State == Reach::Live ? Live : Guarded;
  Node &N =
      Queue.emplace_back(Node{Function, Caller, Use, 0, nullptr, nullptr});
  if (!Caller)
    return;
  N.Depth = Caller->Depth + 1;
  N.UserNode = S.SourceMgr.isInSystemHeader(Use) ? Caller->UserNode : &N;
  N.TopNode = Caller->TopNode ? Caller->TopNode : &N;
}

void EmittedCodeWalker::noteCallers(const Node &N) {
  const FunctionDecl *Function = N.Function;
  if (!N.Caller && Function->isTemplateInstantiation() &&
      Function->getPointOfInstantiation().isValid())
    S.Diags.Report(Function->getPointOfInstantiation(),
                   diag::note_function_template_spec_here)
        << Function;

  // Of a long chain, show the start, the user's own call, and the end.
  constexpr unsigned MaxNearCallers = 4;
  SmallVector<const Node *> Shown;
  for (const Node *Step = &N; Step->Caller && Shown.size() != MaxNearCallers;
       Step = Step->Caller)
    Shown.push_back(Step);
  for (const Node *Step : {N.UserNode, N.TopNode})
    if (Step && Step->Depth < Shown.back()->Depth)
      Shown.push_back(Step);

  unsigned NextDepth = N.Depth;
  for (const Node *Step : Shown) {
    if (Step->Depth != NextDepth)
      S.Diags.Report(Step->Use, diag::note_gpu_callers_skipped)
          << NextDepth - Step->Depth;
    if (Step == &N && Function->isFunctionTemplateSpecialization())
      S.Diags.Report(Step->Use, diag::note_function_template_spec_here)
          << Function;
    S.Diags.Report(Step->Use, diag::note_called_by) << Step->Caller->Function;
    NextDepth = Step->Depth - 1;
  }
}

void EmittedCodeWalker::visit(const Node &N, Reach Entry) {
  const gpu::Target *GPU = Checker.getTarget(N.Function);
  auto CheckExpr = [&](const Expr *E, Reach State) {
    if (E->containsErrors() || S.Diags.hasFatalErrorOccurred())
      return;
    for (const gpu::Fault &F : Checker.check(E, GPU)) {
      Checker.settle(E);
      if (State >= (F.isHard() ? Reach::Guarded : Reach::Live) &&
          Checker.report(F))
        noteCallers(N);
    }
  };
  auto AddUse = [&](const FunctionDecl *Used, SourceLocation Loc, Reach State) {
    add(Used, &N, Loc, State);
  };
  gpu::walkBody(N.Function, Entry, GPU, IsOptimizing, {CheckExpr, AddUse});
}

void EmittedCodeWalker::run() {
  // Both queues grow while they are read.
  for (size_t I = 0; I != Live.size(); ++I)
    visit(Live[I], Reach::Live);
  for (size_t I = 0; I != Guarded.size(); ++I)
    if (Seen.lookup(Guarded[I].Function) == Reach::Guarded)
      visit(Guarded[I], Reach::Guarded);
}

void SemaGPU::diagnoseEmittedCode() {
  if (!IsDevice || SemaRef.TUKind == TU_Prefix)
    return;
  auto IsSuspectRoot = [&](const FunctionDecl *Suspect) {
    const FunctionDecl *Definition = Suspect->getDefinition();
    return Definition && isRoot(SemaRef, Definition);
  };
  // Nothing was recorded about the functions of a precompiled header.
  if (!MustWalk && !getASTContext().getExternalSource() &&
      llvm::none_of(Suspects, IsSuspectRoot))
    return;

  EmittedCodeWalker Walker(SemaRef);
  for (const FunctionDecl *Function : std::exchange(Definitions, {}))
    if (isRoot(SemaRef, Function))
      Walker.add(Function, nullptr, SourceLocation(), Reach::Live);
  Walker.run();
}
