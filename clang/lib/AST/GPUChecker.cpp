//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the target of a function, and keeps track of the faults that Sema and
/// CodeGen have reported.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/GPUChecker.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Expr.h"
#include "clang/AST/GPUReachability.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;
using namespace clang::gpu;

Checker::Checker(ASTContext &Ctx)
    : Ctx(Ctx), Builtins(getBuiltins(Ctx.getTargetInfo().getTriple())) {
  if (const TargetInfo *Aux = Ctx.getAuxTargetInfo())
    AuxBuiltins = getBuiltins(Aux->getTriple());

  const TargetInfo &Info = Ctx.getTargetInfo();
  bool IsStdPar = Ctx.getLangOpts().HIPStdPar && Ctx.getLangOpts().CUDAIsDevice;
  if (!Builtins.empty() && !Info.getTriple().isSPIRV() && !IsStdPar)
    DefaultTarget = std::make_unique<Target>(Info, Info.getTargetOpts().CPU,
                                             Info.getTargetOpts().FeatureMap);
}

const BuiltinInfo *Checker::lookup(unsigned BuiltinID) const {
  if (isDeviceBuiltin(BuiltinID))
    return &Builtins[BuiltinID - Builtin::FirstTSBuiltin];
  if (AuxBuiltins.empty() || !Ctx.BuiltinInfo.isAuxBuiltinID(BuiltinID))
    return nullptr;
  return &AuxBuiltins[Ctx.BuiltinInfo.getAuxBuiltinID(BuiltinID) -
                      Builtin::FirstTSBuiltin];
}

const Target *Checker::getTarget(const FunctionDecl *Function) {
  const auto *Attr = Function ? Function->getAttr<TargetAttr>() : nullptr;
  if (!Attr || !DefaultTarget)
    return DefaultTarget.get();

  std::unique_ptr<Target> &Own = OwnTargets[Function];
  if (!Own) {
    const TargetInfo &Info = Ctx.getTargetInfo();
    llvm::StringMap<bool> Features;
    Ctx.getFunctionFeatureMap(Features, Function);
    StringRef CPU = Ctx.filterFunctionTargetAttrs(Attr).CPU;
    Own = std::make_unique<Target>(
        Info, CPU.empty() ? StringRef(Info.getTargetOpts().CPU) : CPU,
        std::move(Features));
  }
  return Own.get();
}

FaultList Checker::check(const Expr *E, const Target *GPU) const {
  if (const auto *Call = dyn_cast<CallExpr>(E)) {
    unsigned BuiltinID = Call->getBuiltinCallee();
    if (isDeviceBuiltin(BuiltinID))
      return checkCall(Call, *lookup(BuiltinID), GPU);
  }
  return checkAtomic(E, GPU);
}

bool Checker::report(const Fault &F) {
  if (!Reported.insert({F.Culprit->getBeginLoc(), F.Kind, F.Value}).second)
    return false;
  DiagnosticsEngine &Diags = Ctx.getDiagnostics();
  SmallVector<PartialDiagnosticAt, 2> Parts = describe(F);
  if (Diags.isIgnored(Parts[0].second.getDiagID(), Parts[0].first))
    return false;
  for (const auto &[Loc, Diagnostic] : Parts)
    Diagnostic.Emit(Diags.Report(Loc, Diagnostic.getDiagID()));
  return true;
}

bool Checker::admit(const Expr *E, const FunctionDecl *Function) {
  bool CanEmit = true;
  for (const Fault &F : check(E, getTarget(Function))) {
    Deferred.emplace_back(F, Function);
    CanEmit &= !F.isHard();
  }
  return CanEmit;
}

void Checker::reportDeferred(bool IsOptimizing) {
  llvm::SmallPtrSet<const FunctionDecl *, 8> Walked;
  for (const auto &[F, Function] : std::exchange(Deferred, {})) {
    if (!F.isHard() && !Settled.contains(F.Site) && Function &&
        Walked.insert(Function).second) {
      // Sema did not reach this function, so look for its guards here.
      auto SettleUnlessLive = [&](const Expr *E, Reach State) {
        if (State != Reach::Live)
          settle(E);
      };
      walkBody(Function, Reach::Live, F.GPU, IsOptimizing,
               {SettleUnlessLive, nullptr});
    }
    if (F.isHard() || !Settled.contains(F.Site))
      report(F);
  }
}

std::optional<int64_t> gpu::evaluateInteger(const Expr *Arg,
                                            const ASTContext &Ctx) {
  // Arguments that must be constant were evaluated once by Sema.
  if (const auto *Known = dyn_cast<ConstantExpr>(Arg);
      Known && Known->getResultAPValueKind() == APValue::Int)
    return Known->getResultAsAPSInt().tryExtValue();
  // A literal is never negative.
  if (const auto *Literal = dyn_cast<IntegerLiteral>(Arg))
    return llvm::APSInt(Literal->getValue()).tryExtValue();
  Expr::EvalResult Result;
  if (!Arg->EvaluateAsInt(Result, Ctx))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

std::optional<std::string> gpu::evaluateString(const Expr *Arg,
                                               ASTContext &Ctx) {
  if (const auto *Literal = dyn_cast<StringLiteral>(Arg->IgnoreParenImpCasts());
      Literal && Literal->getCharByteWidth() == 1)
    return Literal->getString().split('\0').first.str();

  QualType Type = Arg->getType();
  Expr::EvalResult Pointer;
  if (!Type->isPointerType() || !Type->getPointeeType()->isCharType() ||
      !Arg->EvaluateAsConstantExpr(Pointer, Ctx))
    return std::nullopt;
  return Arg->tryEvaluateString(Ctx);
}
