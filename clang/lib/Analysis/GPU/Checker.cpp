//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the target of a function, and the checks that apply to an operation.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Checker.h"
#include "AMDGPUAssembler.h"
#include "Checks.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/TimeProfiler.h"

using namespace clang;
using namespace clang::gpu;

static ArrayRef<BuiltinInfo> getDeviceBuiltins(const ASTContext &Ctx) {
  return getBuiltins(Ctx.getTargetInfo().getTriple());
}

bool gpu::isDevice(const ASTContext &Ctx) {
  return !getDeviceBuiltins(Ctx).empty();
}

bool gpu::isDeviceBuiltin(const ASTContext &Ctx, unsigned BuiltinID) {
  return BuiltinID >= Builtin::FirstTSBuiltin &&
         BuiltinID - Builtin::FirstTSBuiltin < getDeviceBuiltins(Ctx).size();
}

const BuiltinInfo *gpu::lookupBuiltin(const ASTContext &Ctx,
                                      unsigned BuiltinID) {
  if (isDeviceBuiltin(Ctx, BuiltinID))
    return &getDeviceBuiltins(Ctx)[BuiltinID - Builtin::FirstTSBuiltin];
  const TargetInfo *Aux = Ctx.getAuxTargetInfo();
  if (!Aux || !Ctx.BuiltinInfo.isAuxBuiltinID(BuiltinID))
    return nullptr;
  ArrayRef<BuiltinInfo> Builtins = getBuiltins(Aux->getTriple());
  return Builtins.empty()
             ? nullptr
             : &Builtins[Ctx.BuiltinInfo.getAuxBuiltinID(BuiltinID) -
                         Builtin::FirstTSBuiltin];
}

const BuiltinInfo *gpu::lookupCallee(const ASTContext &Ctx,
                                     const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee || !Callee->getIdentifier() ||
      !Callee->getName().starts_with("__"))
    return nullptr;
  if (unsigned ID = Callee->getBuiltinID(); isDeviceBuiltin(Ctx, ID))
    return lookupBuiltin(Ctx, ID);
  if (Ctx.getLangOpts().CUDA &&
      Callee->getDeclContext()->getRedeclContext()->isTranslationUnit())
    for (const FunctionInfo &Row :
         getFunctions(Ctx.getTargetInfo().getTriple()))
      if (Row.Name == Callee->getName())
        return &Row.Info;
  return nullptr;
}

std::optional<int64_t> gpu::evaluateInteger(const Expr *E,
                                            const ASTContext &Ctx) {
  // Arguments that must be constant were evaluated once by Sema.
  if (const auto *Known = dyn_cast<ConstantExpr>(E);
      Known && Known->getResultAPValueKind() == APValue::Int)
    return Known->getResultAsAPSInt().tryExtValue();
  Expr::EvalResult Result;
  if (E->isValueDependent() || !E->EvaluateAsInt(Result, Ctx))
    return std::nullopt;
  return Result.Val.getInt().tryExtValue();
}

std::optional<std::string> gpu::evaluateString(const Expr *E, ASTContext &Ctx) {
  if (const auto *Literal = dyn_cast<StringLiteral>(E->IgnoreParenImpCasts());
      Literal && Literal->getCharByteWidth() == 1)
    return Literal->getString().split('\0').first.str();

  QualType Type = E->getType();
  Expr::EvalResult Pointer;
  if (E->isValueDependent() || !Type->isPointerType() ||
      !Type->getPointeeType()->isCharType() ||
      !E->EvaluateAsConstantExpr(Pointer, Ctx))
    return std::nullopt;
  return E->tryEvaluateString(Ctx);
}

PartialDiagnostic &CheckContext::report(Severity Level, SourceRange Range,
                                        unsigned DiagID) {
  Faults.push_back({Level, {}});
  PartialDiagnostic &Added = note(Range.getBegin(), DiagID);
  if (Range.getBegin() != Range.getEnd())
    Added << Range;
  return Added;
}

PartialDiagnostic &CheckContext::note(SourceLocation Loc, unsigned DiagID) {
  return Faults.back()
      .Messages.emplace_back(Loc, Owner.makeDiagnostic(DiagID))
      .second;
}

void CheckContext::reportUnavailable(Severity Level, SourceRange Range,
                                     const Twine &Subject,
                                     const Shortfall &Lack,
                                     StringRef Replacement) {
  report(Level, Range,
         Level == Severity::EmittedError ? diag::err_gpu_unavailable
                                         : diag::warn_gpu_unavailable)
      << Subject.str() << Lack.Kind << Lack.Condition << Lack.Actual
      << !Replacement.empty() << Replacement;
  if (Lack.PTX)
    note(Range.getBegin(), diag::note_gpu_ptx_version)
        << formatPTXVersion(Lack.PTX) << !Lack.CUDARelease.empty()
        << Lack.CUDARelease << Lack.PTX;
}

std::string CheckContext::quoteType(QualType Type) const {
  return quote(Type.getUnqualifiedType().getAsString(Ctx.getPrintingPolicy()));
}

std::string gpu::quoteCallee(const CallExpr *Call) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (StringRef Label = getIntrinsicLabel(Callee); !Label.empty())
    return quote(Label);
  return quote(Callee->getName());
}

void gpu::checkCall(CheckContext &C, const CallExpr *Call,
                    const BuiltinInfo &Info) {
  llvm::TimeTraceScope Time("GPUChecks");
  if (C.GPU && !C.GPU->supports(Info)) {
    bool CanReplace = Info.Replacement &&
                      C.GPU->supports(*lookupBuiltin(C.Ctx, Info.Replacement));
    C.reportUnavailable(
        C.GPU->meets(Info.Requires) ? Severity::BackendError
                                    : Severity::EmittedError,
        Call->getSourceRange(), quoteCallee(Call),
        C.GPU->explain({Info.Requires, Info.BackendRequires}),
        CanReplace ? C.Ctx.BuiltinInfo.getQuotedName(Info.Replacement) : "");
  }
  checkArguments(C, Call, Info);
  // Sema has refused such a call, and the rest may follow from the same
  // mistake.
  auto IsAlwaysError = [](const Fault &F) {
    return F.Level == Severity::AlwaysError;
  };
  if (llvm::any_of(C.Faults, IsAlwaysError))
    llvm::erase_if(C.Faults, std::not_fn(IsAlwaysError));
}

Checker::Checker(ASTContext &Ctx) : Ctx(Ctx) {
  const TargetInfo &Info = Ctx.getTargetInfo();
  bool IsStdPar = Ctx.getLangOpts().HIPStdPar && Ctx.getLangOpts().CUDAIsDevice;
  if (isDevice(Ctx) && !Info.getTriple().isSPIRV() && !IsStdPar)
    DefaultTarget = Target::create(Info, Info.getTargetOpts().CPU,
                                   Info.getTargetOpts().FeatureMap);
}

Checker::~Checker() = default;

llvm::LLVMContext &Checker::getScratchContext() {
  if (!ScratchContext)
    ScratchContext = std::make_unique<llvm::LLVMContext>();
  return *ScratchContext;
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
    Own = Target::create(
        Info, CPU.empty() ? StringRef(Info.getTargetOpts().CPU) : CPU,
        std::move(Features));
  }
  return Own.get();
}

FaultList Checker::check(const Stmt *S, const FunctionDecl *Function) {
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
  }
  if (!C.GPU)
    return std::move(C.Faults);
  if (const auto *Cast = dyn_cast<ImplicitCastExpr>(S))
    checkLaneMask(C, Cast);
  if (E)
    checkAtomic(C, E);
  if (const auto *Asm = dyn_cast<GCCAsmStmt>(S))
    checkAsm(C, Asm);
  return std::move(C.Faults);
}

FaultList Checker::checkAnywhere(const CallExpr *Call) {
  CheckContext C{*this, Ctx, nullptr, nullptr};
  checkArguments(C, Call, *lookupBuiltin(Ctx, Call->getBuiltinCallee()),
                 /*OnlyAlwaysErrors=*/true);
  llvm::erase_if(C.Faults, [](const Fault &F) {
    return F.Level != Severity::AlwaysError;
  });
  return std::move(C.Faults);
}

AMDGPUAssembler &Checker::getAMDGPUAssembler() {
  if (!Assembler)
    Assembler =
        std::make_unique<AMDGPUAssembler>(Ctx.getTargetInfo().getTriple());
  return *Assembler;
}
