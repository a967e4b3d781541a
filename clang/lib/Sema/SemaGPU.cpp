//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the calls of NVPTX and AMDGPU builtins.
///
//===----------------------------------------------------------------------===//

#include "clang/Sema/SemaGPU.h"
#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Analysis/GPU/Checker.h"
#include "clang/Analysis/GPU/Report.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Initialization.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaAMDGPU.h"
#include "clang/Sema/SemaNVPTX.h"

using namespace clang;

SemaGPU::SemaGPU(Sema &S) : SemaBase(S) {}
SemaGPU::~SemaGPU() = default;

gpu::Checker &SemaGPU::getChecker() {
  if (!Checker) {
    Checker = std::make_unique<gpu::Checker>(getASTContext());
    Pending = std::make_unique<gpu::Report>(*Checker);
  }
  return *Checker;
}

const FunctionDecl *SemaGPU::getCaller() const {
  return SemaRef.getCurFunctionDecl(/*AllowLambda=*/true);
}

bool SemaGPU::isGPUBuiltin(unsigned BuiltinID) {
  return gpu::lookupBuiltin(getASTContext(), BuiltinID);
}

bool SemaGPU::isInvocable(unsigned BuiltinID) {
  ASTContext &Ctx = getASTContext();
  const gpu::Target *GPU = getChecker().getTarget(getCaller());
  if (GPU && gpu::isDeviceBuiltin(Ctx, BuiltinID))
    return GPU->supports(*gpu::lookupBuiltin(Ctx, BuiltinID));
  return callerHas(Ctx.BuiltinInfo.getRequiredFeatures(BuiltinID));
}

bool SemaGPU::callerHas(StringRef Features) {
  if (const gpu::Target *GPU = getChecker().getTarget(getCaller()))
    return GPU->has(Features);
  llvm::StringMap<bool> Enabled;
  getASTContext().getFunctionFeatureMap(Enabled, getCaller());
  return Builtin::evaluateRequiredTargetFeatures(Features, Enabled);
}

static bool isLiteral(const Expr *Arg) {
  return isa<IntegerLiteral, CXXBoolLiteralExpr>(Arg->IgnoreImpCasts());
}

/// Stores the value of an argument, so that CodeGen emits it as a constant
/// even if it is, say, a call of a constexpr function.
static void storeValue(ASTContext &Ctx, CallExpr *Call, unsigned Index) {
  Expr *Arg = Call->getArg(Index);
  Expr::EvalResult Result;
  // A consteval call is a ConstantExpr already, and gets its value later.
  if (!isLiteral(Arg) && !isa<ConstantExpr>(Arg) && !Arg->isValueDependent() &&
      Arg->EvaluateAsInt(Result, Ctx))
    Call->setArg(Index, ConstantExpr::Create(Ctx, Arg, Result.Val));
}

bool SemaGPU::convertConstantArguments(const gpu::BuiltinInfo &Info,
                                       CallExpr *Call) {
  ASTContext &Ctx = getASTContext();
  FunctionDecl *Callee = Call->getDirectCallee();
  for (uint32_t Rest = Info.ICEArguments; Rest; Rest &= Rest - 1) {
    unsigned Index = llvm::countr_zero(Rest);
    if (Index >= Call->getNumArgs())
      break;
    llvm::APSInt Value;
    if (!isLiteral(Call->getArg(Index)) &&
        SemaRef.BuiltinConstantArg(Call, Index, Value))
      return true;
    // Custom type checking leaves the arguments as they were written.
    if (Index < Callee->getNumParams() &&
        Call->getArg(Index)->getType() !=
            Callee->getParamDecl(Index)->getType()) {
      ExprResult Converted = SemaRef.PerformCopyInitialization(
          InitializedEntity::InitializeParameter(Ctx,
                                                 Callee->getParamDecl(Index)),
          SourceLocation(), Call->getArg(Index));
      if (Converted.isInvalid())
        return true;
      Call->setArg(Index, Converted.get());
    }
    storeValue(Ctx, Call, Index);
  }
  for (const gpu::ArgCheck &Check : Info.Checks)
    if (Check.NotConstant && Check.Index < Call->getNumArgs())
      storeValue(Ctx, Call, Check.Index);
  return false;
}

bool SemaGPU::checkBuiltinCall(unsigned BuiltinID, CallExpr *Call) {
  ASTContext &Ctx = getASTContext();
  const gpu::BuiltinInfo &Info = *gpu::lookupBuiltin(Ctx, BuiltinID);
  if (Info.Forms ? convertFormOperands(Call)
                 : convertConstantArguments(Info, Call))
    return true;

  // This reports an invalid target attribute once, and CodeGen many times.
  getChecker().getTarget(getCaller());

  bool IsOwn = gpu::isDeviceBuiltin(Ctx, BuiltinID);
  const TargetInfo &Owner =
      IsOwn ? Ctx.getTargetInfo() : *Ctx.getAuxTargetInfo();
  unsigned OwnerID =
      IsOwn ? BuiltinID : Ctx.BuiltinInfo.getAuxBuiltinID(BuiltinID);
  if (Owner.getTriple().isNVPTX()
          ? SemaRef.NVPTX().CheckNVPTXBuiltinFunctionCall(Owner, OwnerID, Call)
          : SemaRef.AMDGPU().CheckAMDGCNBuiltinFunctionCall(OwnerID, Call))
    return true;

  // A variadic builtin has as many optional parameters as it has checks for.
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (Call->getNumArgs() > Callee->getNumParams() && !Info.Checks.empty() &&
      !Info.Checks.back().Repeats &&
      SemaRef.checkArgCountAtMost(Call, Info.Checks.back().Index + 1))
    return true;

  checkSpellings(Info, Call);
  noteOperation(Call);
  bool IsInvalid = false;
  for (gpu::Fault &F : getChecker().checkAnywhere(Call))
    IsInvalid |= report(std::move(F));
  return IsInvalid;
}

void SemaGPU::checkFunctionCall(CallExpr *Call) {
  if (const auto *Launch = dyn_cast<CUDAKernelCallExpr>(Call))
    return noteLaunch(Launch);
  if (Call->getBuiltinCallee() || !gpu::isDevice(getASTContext()))
    return;
  if (!gpu::getIntrinsicLabel(Call->getDirectCallee()).empty())
    for (unsigned Index = 0; Index != Call->getNumArgs(); ++Index)
      storeValue(getASTContext(), Call, Index);
  noteOperation(Call);
}
