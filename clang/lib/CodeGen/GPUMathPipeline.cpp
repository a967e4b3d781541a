//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the lowering of GPU math into Clang's pipeline.
///
//===----------------------------------------------------------------------===//

#include "GPUMathPipeline.h"
#include "BackendConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"

using namespace clang;
using namespace llvm;
using GPUMath::Library;

bool clang::isGPUMathLibrary(const llvm::Module &Library) {
  return any_of(Library, [](const Function &F) {
    return !F.isDeclaration() && GPUMath::isVendorFunction(F);
  });
}

void clang::prepareForGPUMathLibrary(CompilerInstance &CI, llvm::Module &M) {
  if (CI.getLangOpts().GPURelocatableDeviceCode)
    GPUMath::addWeakDefinitions(M);
  if (M.getTargetTriple().isNVPTX() && !CI.getLangOpts().ApproxFunc)
    M.addModuleFlag(llvm::Module::Max, "nvvm-reflect-precise", 1);
}

std::optional<GPUMathLowering>
GPUMathLowering::create(CompilerInstance &CI, BackendConsumer *Consumer,
                        TargetMachine *TM) {
  // Under --hipstdpar, host code is still in the module and has its own pass.
  if (!Consumer || !TM || CI.getLangOpts().HIPStdPar ||
      !(TM->getTargetTriple().isNVPTX() || TM->getTargetTriple().isAMDGCN()))
    return std::nullopt;
  frontend::ActionKind Action = CI.getFrontendOpts().ProgramAction;
  if (Consumer->linksGPUMathLibrary() || CI.getCodeGenOpts().PrepareForLTO ||
      Action == frontend::EmitAssembly || Action == frontend::EmitObj)
    return GPUMathLowering(CI, *Consumer, *TM);
  return std::nullopt;
}

LowerGPUMathPass GPUMathLowering::createPass(bool IsEarly) const {
  if (!Consumer.linksGPUMathLibrary())
    return LowerGPUMathPass({Library::LibM, IsEarly});
  return LowerGPUMathPass({Library::Vendor, IsEarly}, [this](llvm::Module &M) {
    if (Consumer.relinkModules(M))
      M.getContext().emitError("cannot link the device library for math calls");
  });
}

void GPUMathLowering::addFirstPass(ModulePassManager &MPM) {
  MPM.addPass(createPass(/*IsEarly=*/true));
}

void GPUMathLowering::registerCallbacks(PassBuilder &PB) {
  PB.registerOptimizerEarlyEPCallback([this](ModulePassManager &MPM,
                                             OptimizationLevel Stops,
                                             ThinOrFullLTOPhase) {
    MPM.addPass(createPass(/*IsEarly=*/false));
    if (Stops == OptimizationLevel::O0)
      return;
    // A new builder has none of the instrumentation, which has run already.
    PassBuilder Plain(&TM, PipelineTuningOptions(), std::nullopt,
                      /*PIC=*/nullptr, CI.getVirtualFileSystemPtr());
    ModulePassManager Inline;
    Plain.invokePipelineStartEPCallbacks(Inline, Stops);
    Inline.addPass(Plain.buildInlinerPipeline(Stops, ThinOrFullLTOPhase::None));
    Inline.addPass(GlobalDCEPass());
    MPM.addPass(GPUMathConditionalWrapper(std::move(Inline)));
  });
}

void GPUMathLowering::addFinalPass(ModulePassManager &MPM) {
  MPM.addPass(createPass(/*IsEarly=*/false));
}

void GPUMathLowering::reportMissingFunctions(llvm::Module &M) const {
  if (!CI.getCodeGenOpts().GeneratesFinalGPUCode)
    return;
  StringRef Flag = M.getTargetTriple().isNVPTX()
                       ? "libdevice with '--cuda-path'"
                       : "OCML with '--rocm-device-lib-path'";
  for (Function &Callee : M) {
    if (!Callee.isDeclaration() || Callee.isIntrinsic())
      continue;
    for (User *U : Callee.users()) {
      // A function that C code declares may come from another object file.
      auto *Call = dyn_cast<CallInst>(U);
      if (!Call || !(GPUMath::isLoweredOperation(*Call) ||
                     (CI.getLangOpts().CUDA &&
                      (GPUMath::isMath(*Call) || Call->hasMetadata("srcloc")))))
        continue;
      std::string Message =
          ("no library supplies the math function '" + Callee.getName() +
           "'; " +
           (Consumer.linksGPUMathLibrary() ||
                    !(GPUMath::isMath(*Call) ||
                      GPUMath::isLoweredOperation(*Call))
                ? "define it, or link"
                : ("link " + Flag + " and without '-nogpulib', or").str()) +
           " a libm with '-flto'")
              .str();
      if (Call->hasMetadata("srcloc"))
        M.getContext().diagnose(DiagnosticInfoInlineAsm(*Call, Message));
      else
        M.getContext().diagnose(DiagnosticInfoUnsupported(
            *Call->getFunction(), Message, Call->getDebugLoc()));
    }
  }
}

std::string
clang::nameGPUMathFlags(const llvm::DiagnosticInfoOptimizationBase &Remark) {
  if (Remark.getPassName() != "lower-gpu-math")
    return Remark.getMsg();
  std::string Text;
  for (const auto &Arg : Remark.getArgs())
    Text += llvm::StringSwitch<StringRef>(Arg.Key)
                .Case("Approximate", "-fapprox-func")
                .Case("FlushDenormals", "-fgpu-flush-denormals-to-zero")
                .Case("NoNaNs", "-fno-honor-nans")
                .Default(Arg.Val);
  return Text;
}
