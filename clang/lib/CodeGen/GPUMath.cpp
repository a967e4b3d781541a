//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the lowering of GPU math within Clang's pipeline.
///
//===----------------------------------------------------------------------===//

#include "GPUMath.h"
#include "BackendConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/Path.h"
#include "llvm/Target/TargetMachine.h"

using namespace clang;
using namespace llvm;
using GPUMath::Library;

namespace {
struct GPUMathPass : RequiredPassInfoMixin<GPUMathPass> {
  unique_function<bool(llvm::Module &, ModuleAnalysisManager &)> Work;

  explicit GPUMathPass(decltype(Work) Work) : Work(std::move(Work)) {}

  PreservedAnalyses run(llvm::Module &M, ModuleAnalysisManager &MAM) {
    return Work(M, MAM) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
};
} // namespace

static bool linksVendorLibrary(const CodeGenOptions &Options) {
  return any_of(Options.LinkBitcodeFiles, [](const auto &File) {
    StringRef Name = sys::path::filename(File.Filename);
    return File.Internalize &&
           (Name.starts_with("libdevice.") || Name == "ocml.bc");
  });
}

std::optional<GPUMathLowering>
GPUMathLowering::create(CompilerInstance &CI, BackendConsumer *Consumer,
                        TargetMachine *TM) {
  if (!Consumer || !TM ||
      !(TM->getTargetTriple().isNVPTX() || TM->getTargetTriple().isAMDGCN()))
    return std::nullopt;
  const CodeGenOptions &Options = CI.getCodeGenOpts();
  // Under --hipstdpar, host code is still in the module and has its own pass.
  if (CI.getLangOpts().HIPStdPar)
    return std::nullopt;
  if (linksVendorLibrary(Options))
    return GPUMathLowering(CI, *Consumer, *TM, Library::Vendor);
  frontend::ActionKind Action = CI.getFrontendOpts().ProgramAction;
  if (Options.PrepareForLTO || Action == frontend::EmitAssembly ||
      Action == frontend::EmitObj)
    return GPUMathLowering(CI, *Consumer, *TM, Library::LibM);
  return std::nullopt;
}

bool GPUMathLowering::lowerAndLink(llvm::Module &M) {
  if (!GPUMath::lower(M, Fallback, !std::exchange(HasRemarked, true)))
    return false;
  if (Fallback == Library::Vendor && Consumer.relinkModules(M))
    M.getContext().emitError("cannot link the device library for math calls");
  return true;
}

void GPUMathLowering::prepare(llvm::Module &M, PassBuilder &PB) {
  // OCML's native functions ask for the approximate instructions without
  // saying so, and are about to be inlined.
  for (Function &F : M)
    if (F.getName().starts_with("__ocml_native_"))
      for (Instruction &I : instructions(F))
        if (auto *Call = dyn_cast<CallInst>(&I);
            Call && is_contained({Intrinsic::sin, Intrinsic::cos},
                                 Call->getIntrinsicID()))
          I.setHasApproxFunc(true);

  // The optimizer may drop the user's own definition while nothing calls it.
  GPUMath::lower(M, Library::None, /*RemarkOnAll=*/false);

  PB.registerOptimizerEarlyEPCallback([this](ModulePassManager &MPM,
                                             OptimizationLevel Level,
                                             ThinOrFullLTOPhase) {
    MPM.addPass(
        GPUMathPass([this, Level](llvm::Module &M, ModuleAnalysisManager &MAM) {
          if (!lowerAndLink(M))
            return false;
          if (Level == OptimizationLevel::O0)
            return true;
          // Inline the library as if it had been there from the start. A new
          // builder has none of the instrumentation, which has run already.
          PassBuilder Fresh(&TM, PipelineTuningOptions(), std::nullopt,
                            /*PIC=*/nullptr, CI.getVirtualFileSystemPtr());
          ModulePassManager Simplify;
          Fresh.invokePipelineStartEPCallbacks(Simplify, Level);
          Simplify.addPass(Fresh.buildModuleSimplificationPipeline(
              Level, ThinOrFullLTOPhase::None));
          MAM.invalidate(M, PreservedAnalyses::none());
          Simplify.run(M, MAM);
          return true;
        }));
  });
}

void GPUMathLowering::reportMissingFunctions(llvm::Module &M) const {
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
                     (CI.getLangOpts().CUDA && GPUMath::isMath(*Call))))
        continue;
      std::string Message = ("no library supplies the math function '" +
                             Callee.getName() + "'; link " + Flag +
                             " and without '-nogpulib', or a libm with '-flto'")
                                .str();
      if (Call->hasMetadata("srcloc"))
        M.getContext().diagnose(DiagnosticInfoInlineAsm(*Call, Message));
      else
        M.getContext().diagnose(DiagnosticInfoUnsupported(
            *Call->getFunction(), Message, Call->getDebugLoc()));
    }
  }
}

void GPUMathLowering::addFinalPass(ModulePassManager &MPM) {
  MPM.addPass(GPUMathPass([this](llvm::Module &M, ModuleAnalysisManager &) {
    bool Changed = lowerAndLink(M);
    if (CI.getCodeGenOpts().GeneratesFinalGPUCode)
      reportMissingFunctions(M);
    return Changed;
  }));
}

void clang::locateGPUMath(const CodeGenOptions &Options, llvm::Value *Result,
                          SourceLocation Loc) {
  auto *I = dyn_cast_or_null<Instruction>(Result);
  if (!I || !Options.GeneratesFinalGPUCode || linksVendorLibrary(Options) ||
      !GPUMath::isMath(*I))
    return;
  Constant *Cookie = ConstantInt::get(llvm::Type::getInt64Ty(I->getContext()),
                                      Loc.getRawEncoding());
  I->setMetadata("srcloc",
                 MDNode::get(I->getContext(), ConstantAsMetadata::get(Cookie)));
}
