//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What CodeGen does for the math functions on NVPTX and AMDGPU.
///
//===----------------------------------------------------------------------===//

#include "CGGPUMathCalls.h"
#include "CodeGenFunction.h"
#include "clang/Basic/Builtins.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/TargetParser/GPUMath.h"
#include "llvm/Transforms/Utils/LowerGPUMath.h"

using namespace clang;
using namespace CodeGen;
namespace GPUMath = llvm::GPUMath;

static bool isGPU(const CodeGenFunction &CGF) {
  const llvm::Triple &Triple = CGF.CGM.getTriple();
  return (Triple.isNVPTX() || Triple.isAMDGCN()) &&
         !CGF.getLangOpts().HIPStdPar;
}

/// Returns the definition of a C function for the device, or null.
static const FunctionDecl *findDefinition(ASTContext &Ctx, StringRef Name) {
  for (const NamedDecl *D :
       Ctx.getTranslationUnitDecl()->lookup(&Ctx.Idents.get(Name))) {
    const auto *FD = dyn_cast<FunctionDecl>(D);
    if (FD &&
        (!Ctx.getLangOpts().CPlusPlus || FD->isExternC() ||
         FD->isInExternCContext()) &&
        FD->isDefined(FD) &&
        (!Ctx.getLangOpts().CUDA || FD->hasAttr<CUDADeviceAttr>()))
      return FD;
  }
  return nullptr;
}

bool CodeGen::callsOwnMathFunction(CodeGenFunction &CGF,
                                   const FunctionDecl *FD) {
  return isGPU(CGF) && GPUMath::lookupFunction(FD->getName()) &&
         (FD->isDefined() || CGF.getLangOpts().GPURelocatableDeviceCode);
}

void CodeGen::annotateGPUMathCall(CodeGenFunction &CGF, const CallExpr *E) {
  llvm::BasicBlock *Block = CGF.Builder.GetInsertBlock();
  unsigned BuiltinID = isGPU(CGF) && Block ? E->getBuiltinCallee() : 0;
  if (!BuiltinID)
    return;
  ASTContext &Ctx = CGF.getContext();
  StringRef Name = E->getDirectCallee()->getName();
  bool NamesBuiltin = Name.consume_front("__builtin_");
  bool IsKnown =
      Name.starts_with("elementwise_") || GPUMath::lookupFunction(Name);
  if (!IsKnown && !E->getType()->isFloatingType())
    return;
  // The builtin may come to call an inline definition, which nothing else uses.
  if (const FunctionDecl *Own = IsKnown ? findDefinition(Ctx, Name) : nullptr)
    CGF.CGM.GetAddrOfFunction(Own);

  auto Last = llvm::find_if(llvm::reverse(*Block), [](llvm::Instruction &I) {
    return isa<llvm::CallInst>(I) && !I.isLifetimeStartOrEnd() &&
           !isa<llvm::MemIntrinsic>(I);
  });
  if (Last == Block->rend())
    return;
  auto &Call = cast<llvm::CallInst>(*Last);
  bool CallsLibrary =
      Call.getCalledOperand()->stripPointerCasts()->getName() == Name;
  if (CallsLibrary && NamesBuiltin && IsKnown)
    Call.addFnAttr(
        llvm::Attribute::get(Call.getContext(), GPUMath::BuiltinAttribute));
  // This lets a missing function be reported at the call.
  if (CGF.CGM.getCodeGenOpts().GeneratesFinalGPUCode &&
      (CallsLibrary || GPUMath::isMath(Call)))
    Call.setMetadata(
        "srcloc",
        llvm::MDNode::get(Call.getContext(),
                          llvm::ConstantAsMetadata::get(CGF.Builder.getInt64(
                              E->getExprLoc().getRawEncoding()))));
}

std::optional<RValue> CodeGen::emitGPUComplexFunction(CodeGenFunction &CGF,
                                                      unsigned BuiltinID,
                                                      const CallExpr *E) {
  if (!isGPU(CGF) || E->getNumArgs() != 1 ||
      !E->getArg(0)->getType()->isAnyComplexType())
    return std::nullopt;
  std::string FullName = CGF.getContext().BuiltinInfo.getName(BuiltinID);
  StringRef Name = FullName;
  Name.consume_front("__builtin_");
  if ((!Name.starts_with("cabs") && !Name.starts_with("carg")) ||
      findDefinition(CGF.getContext(), Name))
    return std::nullopt;

  auto [Real, Imaginary] = CGF.EmitComplexExpr(E->getArg(0));
  llvm::Type *Type = Real->getType();
  if (Name.starts_with("carg"))
    return RValue::get(CGF.Builder.CreateBinaryIntrinsic(llvm::Intrinsic::atan2,
                                                         Imaginary, Real));
  llvm::CallInst *Call = CGF.EmitNounwindRuntimeCall(
      CGF.CGM.CreateRuntimeFunction(
          llvm::FunctionType::get(Type, {Type, Type}, /*isVarArg=*/false),
          Type->isFloatTy() ? "hypotf" : "hypot"),
      {Real, Imaginary});
  Call->addFnAttr(
      llvm::Attribute::get(Call->getContext(), GPUMath::BuiltinAttribute));
  return RValue::get(Call);
}

void CodeGen::avoidComplexHelpers(CodeGenFunction &CGF, FPOptions &Options) {
  // The CUDA and HIP headers define them, and so may another object.
  const LangOptions &Language = CGF.getLangOpts();
  if (isGPU(CGF) && Language.CUDA && !Language.GPURelocatableDeviceCode &&
      Options.getComplexRange() == LangOptions::CX_Full &&
      !findDefinition(CGF.getContext(), "__mulsc3"))
    Options.setComplexRange(LangOptions::CX_Improved);
}
