//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lowers the math of a module for a GPU, and has the library linked.
///
//===----------------------------------------------------------------------===//

#include "llvm/Transforms/Utils/LowerGPUMath.h"
#include "LowerGPUMathCalls.h"
#include "LowerGPUMathFunction.h"
#include "LowerGPUMathOperation.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::GPUMath;

#define DEBUG_TYPE "lower-gpu-math"

Expected<Options> Options::parse(StringRef Text) {
  Options Result;
  for (StringRef Word : split(Text, ';')) {
    if (Word == "early")
      Result.IsEarly = true;
    else if (Word == "vendor" || Word == "libm")
      Result.Fallback = Word == "vendor" ? Library::Vendor : Library::LibM;
    else if (!Word.empty())
      return createStringError("invalid lower-gpu-math parameter '" + Word +
                               "'");
  }
  return Result;
}

static bool hasLoweredCall(Function &F) {
  return any_of(getCalls(F), [](CallInst *Call) {
    return Call->hasFnAttr(LoweredAttribute);
  });
}

/// OCML's native functions ask for the approximate instructions without saying
/// so, and are about to be inlined.
static bool markAsApproximate(Function &F) {
  if (!F.getName().starts_with("__ocml_native_"))
    return false;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<IntrinsicInst>(&I);
        Call &&
        is_contained({Intrinsic::sin, Intrinsic::cos}, Call->getIntrinsicID()))
      I.setHasApproxFunc(true);
  return true;
}

/// A header's function only passes its arguments on to \p Vendor, so the user
/// wants to hear of its calls.
static void remarkOnWrappers(Function &Vendor) {
  for (CallInst *Inner : getCalls(Vendor)) {
    Function &Wrapper = *Inner->getFunction();
    if (!Wrapper.getSubprogram() ||
        !Wrapper.hasFnAttribute(Attribute::AlwaysInline) ||
        !OptimizationRemarkEmitter::allowExtraAnalysis(Wrapper, DEBUG_TYPE))
      continue;
    for (CallInst *Call : getCalls(Wrapper))
      Vendor.getContext().diagnose(
          OptimizationRemark(DEBUG_TYPE, "Forwarded", Call)
          << ore::NV("Function", Wrapper.getSubprogram()->getName())
          << " became a call of " << ore::NV("Callee", Vendor.getName()));
  }
}

PreservedAnalyses LowerGPUMathPass::run(Module &M, ModuleAnalysisManager &) {
  if (!M.getTargetTriple().isNVPTX() && !M.getTargetTriple().isAMDGCN())
    return PreservedAnalyses::all();
  auto *Flag = dyn_cast_or_null<MDString>(M.getModuleFlag("gpu-math-library"));
  Library Fallback = Options.Fallback.value_or(
      Flag && Flag->getString() == "vendor" ? Library::Vendor : Library::LibM);
  // A pipeline that names the library has an early run, which sees the user's
  // operations before the library's are inlined among them.
  bool RemarkOnAll = Options.IsEarly || !Options.Fallback;

  bool Changed = false;
  for (Function &F : M) {
    if (Options.IsEarly) {
      Changed |= markAsApproximate(F);
      for (Instruction &I : make_early_inc_range(instructions(F)))
        if (auto *Call = dyn_cast<CallInst>(&I))
          Changed |= reportCallOfVariable(*Call);
      if (isVendorFunction(F))
        remarkOnWrappers(F);
    }
    if (Fallback == Library::Vendor)
      Changed |= replacePointerResults(F);
  }
  for (Function &F : M)
    Changed |= lowerFunction(F, Fallback, Options.IsEarly, RemarkOnAll);
  if (!Changed)
    return PreservedAnalyses::all();

  bool LacksFunction = false;
  for (Function &F : make_early_inc_range(M)) {
    if (!F.isDeclaration())
      continue;
    LacksFunction |= isInVendorLibrary(F) && hasLoweredCall(F);
    // A hidden declaration would stay in the object as an undefined symbol.
    if (F.use_empty() && lookupFunction(F.getName()))
      F.eraseFromParent();
  }
  if (LacksFunction && Link)
    Link(M);
  return PreservedAnalyses::none();
}

void LowerGPUMathPass::printPipeline(
    raw_ostream &OS, function_ref<StringRef(StringRef)> MapClassName2PassName) {
  SmallVector<StringRef, 2> Words;
  if (Options.Fallback)
    Words.push_back(Options.Fallback == Library::Vendor ? "vendor" : "libm");
  if (Options.IsEarly)
    Words.push_back("early");
  OS << MapClassName2PassName(name()) << '<' << join(Words, ";") << '>';
}

PreservedAnalyses GPUMathConditionalWrapper::run(Module &M,
                                                 ModuleAnalysisManager &AM) {
  return any_of(M,
                [](Function &F) {
                  return !F.isDeclaration() && hasLoweredCall(F);
                })
             ? Passes.run(M, AM)
             : PreservedAnalyses::all();
}

void GPUMathConditionalWrapper::printPipeline(
    raw_ostream &OS, function_ref<StringRef(StringRef)> MapClassName2PassName) {
  OS << "gpu-math-cond(";
  Passes.printPipeline(OS, MapClassName2PassName);
  OS << ')';
}
