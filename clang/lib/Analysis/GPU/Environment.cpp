//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the GPU that a function is compiled for.
///
//===----------------------------------------------------------------------===//

#include "clang/Analysis/GPU/Environment.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/IR/LLVMContext.h"

using namespace clang;
using namespace clang::gpu;

bool gpu::isDevice(const ASTContext &Ctx) {
  return !getBuiltins(Ctx.getTargetInfo().getTriple()).empty();
}

Environment::Environment(ASTContext &Ctx) : Ctx(Ctx) {
  const TargetInfo &Info = Ctx.getTargetInfo();
  bool IsStdPar = Ctx.getLangOpts().HIPStdPar && Ctx.getLangOpts().CUDAIsDevice;
  if (isDevice(Ctx) && !Info.getTriple().isSPIRV() && !IsStdPar)
    DefaultTarget = Target::create(Info, Info.getTargetOpts().CPU,
                                   Info.getTargetOpts().FeatureMap);
}

Environment::~Environment() = default;

llvm::LLVMContext &Environment::getScratchContext() {
  if (!ScratchContext)
    ScratchContext = std::make_unique<llvm::LLVMContext>();
  return *ScratchContext;
}

const Target *Environment::getTarget(const FunctionDecl *Function) {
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
