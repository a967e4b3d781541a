//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reports the faults of GPU code that CodeGen will not get to report.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTConsumer.h"
#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Analysis/GPU/Checker.h"
#include "clang/Analysis/GPU/EmittedCode.h"
#include "clang/Analysis/GPU/Report.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaGPU.h"
#include "llvm/Support/CommandLine.h"

using namespace clang;

static llvm::cl::opt<bool> DumpCode(
    "dump-gpu-code", llvm::cl::Hidden,
    llvm::cl::desc("Print the reach of each call in GPU code, and how each asm "
                   "statement is read"));

static void dumpEmittedCode(gpu::Checker &Checker, raw_ostream &OS) {
  static constexpr StringRef Names[] = {"dead", "ruled out", "conditional",
                                        "certain"};
  const ValueDecl *Last = nullptr;
  gpu::EmittedCode(Checker).walk(
      [&](const Stmt *S, const auto &Node, gpu::Reach Where) {
        if (std::exchange(Last, Node.Definition) != Node.Definition)
          OS << *Node.Definition << ": "
             << Names[llvm::to_underlying(Node.Entry)] << '\n';
        if (!isa<CallExpr, GCCAsmStmt>(S))
          return;
        S->getBeginLoc().print(OS << ' ',
                               Checker.getASTContext().getSourceManager());
        OS << ": " << Names[llvm::to_underlying(Where)] << '\n';
        if (const auto *Asm = dyn_cast<GCCAsmStmt>(S))
          Checker.dump(Asm, dyn_cast<FunctionDecl>(Node.Definition), OS);
      });
}

void SemaGPU::noteAtomicType() {
  // Any operator may be an atomic operation now, and has no hook of its own.
  MayHaveFault |= getASTContext().getTargetInfo().getTriple().isNVPTX();
}

void SemaGPU::noteOperation(const Stmt *S) {
  if (MayHaveFault || !gpu::isDevice(getASTContext()))
    return;
  // The fault of such a call is in what is done with its result.
  const auto *Call = dyn_cast<CallExpr>(S);
  const auto *Info = Call ? gpu::lookupCallee(getASTContext(), Call) : nullptr;
  MayHaveFault |= Info && Info->GivesLaneMask;
  MayHaveFault = MayHaveFault || !getChecker().check(S, getCaller()).empty();
}

void SemaGPU::noteAsm() {
  // A statement is parsed only if it is emitted.
  MayHaveFault |= gpu::isDevice(getASTContext());
}

bool SemaGPU::report(gpu::Fault F) {
  bool IsError = F.stopsCodeGen();
  // Only the CodeGen of the device knows to skip an invalid call.
  if (SemaRef.TUKind != TU_Complete || SemaRef.isSFINAEContext() ||
      (IsError && !gpu::isDevice(getASTContext()))) {
    for (const auto &[Loc, Message] : F.Messages)
      Diag(Loc, Message);
    return IsError;
  }
  SemaRef.PrintInstantiationStack(
      [&](SourceLocation Loc, PartialDiagnostic PD) {
        F.Messages.emplace_back(Loc, std::move(PD));
      });
  Pending->add(std::move(F));
  return false;
}

void SemaGPU::diagnoseTranslationUnit() {
  ASTContext &Ctx = getASTContext();
  diagnoseLaunches();
  // Nothing is known about the functions of a precompiled header.
  MayHaveFault |= Ctx.getExternalSource() && gpu::isDevice(Ctx);
  if (DumpCode && gpu::isDevice(Ctx))
    dumpEmittedCode(getChecker(), llvm::errs());
  if (!MayHaveFault && !Pending)
    return;

  gpu::Checker &Checker = getChecker();
  if (gpu::Report *OfCodeGen = SemaRef.Consumer.getGPUReport();
      OfCodeGen && !SemaRef.Diags.hasUnrecoverableErrorOccurred() &&
      !Pending->hasErrors())
    return OfCodeGen->takeFrom(*Pending);

  if (MayHaveFault && SemaRef.TUKind != TU_Prefix &&
      !SemaRef.Diags.hasFatalErrorOccurred()) {
    gpu::EmittedCode Code(Checker);
    Code.walk([&](const Stmt *S, const auto &Node, gpu::Reach Where) {
      for (gpu::Fault &F :
           Checker.check(S, dyn_cast<FunctionDecl>(Node.Definition))) {
        Code.noteCallers(Node, F);
        Pending->add(std::move(F), Where);
      }
    });
  }
  Pending->emit();
}
