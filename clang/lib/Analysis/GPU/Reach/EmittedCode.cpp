//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the definitions that are emitted although nothing uses them, and
/// follows their uses.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/EmittedCode.h"
#include "BodyWalker.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;
using namespace clang::gpu;

static bool isHostOnlyInCUDA(const ValueDecl *D) {
  return D->getLangOpts().CUDA && !D->hasAttr<CUDADeviceAttr>() &&
         !D->hasAttr<CUDAGlobalAttr>() && !D->hasAttr<CUDAConstantAttr>();
}

static const ValueDecl *findDefinition(const ValueDecl *D) {
  // An alias stands for the C function of that name.
  if (const auto *Alias = D->getAttr<AliasAttr>()) {
    ASTContext &Ctx = D->getASTContext();
    D = Ctx.getTranslationUnitDecl()
            ->lookup(&Ctx.Idents.get(Alias->getAliasee()))
            .find_first<FunctionDecl>();
  }
  if (const auto *Var = dyn_cast_if_present<VarDecl>(D))
    return Var->getAnyInitializer(Var) ? Var : nullptr;
  const auto *Function = dyn_cast_if_present<FunctionDecl>(D);
  return Function && Function->hasBody(Function) &&
                 !Function->isImmediateFunction()
             ? Function
             : nullptr;
}

void EmittedCode::add(const ValueDecl *D, Reach Entry, const Node *Caller,
                      SourceLocation Use) {
  ASTContext &Ctx = Owner.getASTContext();
  D = findDefinition(D);
  if (!D || D->isInvalidDecl() || D->isTemplated())
    return;
  if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
    if (Caller && isHostOnlyInCUDA(D))
      return;
    // The body of a C99 inline function is emitted only in order to inline it.
    if (!Function->hasAttr<AlwaysInlineAttr>() &&
        Ctx.GetGVALinkageForFunction(Function) == GVA_AvailableExternally)
      Entry = std::min(Entry, Ctx.getLangOpts().OptimizerMayRemoveCode
                                  ? Reach::Conditional
                                  : Reach::Dead);
  }
  if (Best[D] >= Entry)
    return;
  Best[D] = Entry;

  Node &N = Queues[llvm::to_underlying(Entry)].emplace_back(
      Node{D, Entry, Caller, Use});
  if (!Caller)
    return;
  N.Depth = Caller->Depth + 1;
  N.UserNode =
      Ctx.getSourceManager().isInSystemHeader(Use) ? Caller->UserNode : &N;
  N.TopNode = Caller->TopNode ? Caller->TopNode : &N;
}

Reach EmittedCode::getReachWithoutUse(const ValueDecl *D) const {
  ASTContext &Ctx = Owner.getASTContext();
  const LangOptions &Options = Ctx.getLangOpts();
  if (D->isInvalidDecl() || isHostOnlyInCUDA(D) ||
      (Options.SYCLIsDevice && !D->hasAttr<SYCLExternalAttr>()))
    return Reach::Dead;
  // Only the target regions of a host function are walked.
  if (isHostOnlyInOpenMP(D) && isa<FunctionDecl>(D) && D->isUsed())
    return Reach::Certain;
  if (!Ctx.DeclMustBeEmitted(D))
    return Reach::Dead;
  // HIP keeps only what its kernels use, and its linker does so even at -O0.
  bool MayBeDropped = Options.GPURelocatableDeviceCode
                          ? Options.HIP || IsLinkedAsIR
                          : Options.HIP && Options.OptimizerMayRemoveCode;
  return MayBeDropped && !D->hasAttr<CUDAGlobalAttr>() &&
                 !D->hasAttr<UsedAttr>()
             ? Reach::Conditional
             : Reach::Certain;
}

void EmittedCode::addRoots(const Decl *D) {
  auto AddSpecializations = [&](const auto *Template) {
    if (Template->isCanonicalDecl())
      for (const Decl *Specialization : Template->specializations())
        addRoots(Specialization);
  };
  if (const auto *Template = dyn_cast<FunctionTemplateDecl>(D))
    AddSpecializations(Template);
  else if (const auto *Template = dyn_cast<ClassTemplateDecl>(D))
    AddSpecializations(Template);
  else if (const auto *Template = dyn_cast<VarTemplateDecl>(D))
    AddSpecializations(Template);
  else if (const auto *Friend = dyn_cast<FriendDecl>(D)) {
    if (const auto *Function =
            dyn_cast_if_present<FunctionDecl>(Friend->getFriendDecl()))
      addRoots(Function);
  } else if (isa<FunctionDecl, VarDecl>(D)) {
    const auto *Value = cast<ValueDecl>(D);
    if (!Value->isTemplated())
      if (Reach Entry = getReachWithoutUse(Value); Entry != Reach::Dead)
        add(Value, Entry, nullptr, SourceLocation());
  } else if (const auto *Context = dyn_cast<DeclContext>(D)) {
    addMembers(Context);
  }
}

void EmittedCode::addMembers(const DeclContext *Context) {
  if (!Context->isDependentContext())
    for (const Decl *D : Context->decls())
      addRoots(D);
}

void EmittedCode::walk(Visitor Visit) {
  llvm::TimeTraceScope Time("GPUChecks");
  addMembers(Owner.getASTContext().getTranslationUnitDecl());
  // A use is never surer than its user, so a queue that is done stays so.
  for (std::deque<Node> &Queue : llvm::reverse(Queues)) {
    for (size_t I = 0; I != Queue.size(); ++I) {
      const Node &N = Queue[I];
      if (Best[N.Definition] != N.Entry)
        continue;
      auto VisitStmt = [&](const Stmt *S, Reach Where) { Visit(S, N, Where); };
      auto VisitUse = [&](const ValueDecl *D, SourceLocation Loc, Reach Where) {
        add(D, Where, &N, Loc);
      };
      walkDefinition(N.Definition, N.Entry,
                     Owner.getTarget(dyn_cast<FunctionDecl>(N.Definition)),
                     N.Definition->getLangOpts().OptimizerMayRemoveCode,
                     {VisitStmt, VisitUse});
    }
  }
}

static std::string quoteName(const NamedDecl *D, bool IsQualified) {
  std::string Name = "'";
  llvm::raw_string_ostream OS(Name);
  D->getNameForDiagnostic(OS, D->getASTContext().getPrintingPolicy(),
                          IsQualified);
  return Name + "'";
}

void EmittedCode::noteCallers(const Node &N, Fault &F) const {
  auto Note = [&](SourceLocation Loc, unsigned DiagID) -> PartialDiagnostic & {
    return F.Messages.emplace_back(Loc, Owner.makeDiagnostic(DiagID)).second;
  };
  const auto *Function = dyn_cast<FunctionDecl>(N.Definition);
  if (Function && !N.Caller && Function->isTemplateInstantiation() &&
      Function->getPointOfInstantiation().isValid())
    Note(Function->getPointOfInstantiation(), diag::note_gpu_instantiation)
        << quoteName(Function, /*IsQualified=*/true);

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
      Note(Step->Use, diag::note_gpu_callers_skipped)
          << NextDepth - Step->Depth;
    if (Step == &N && Function && Function->isFunctionTemplateSpecialization())
      Note(Step->Use, diag::note_gpu_instantiation)
          << quoteName(Function, /*IsQualified=*/true);
    const ValueDecl *Caller = Step->Caller->Definition;
    Note(Step->Use, diag::note_gpu_called_by)
        << quoteName(Caller, /*IsQualified=*/false)
        << (isa<VarDecl>(Caller) || isa<VarDecl>(Step->Definition));
    NextDepth = Step->Depth - 1;
  }
}
