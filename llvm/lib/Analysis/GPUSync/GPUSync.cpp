//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the checks across the instructions of a GPU function.
///
//===----------------------------------------------------------------------===//

#include "llvm/Analysis/GPUSync.h"
#include "Checks.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::gpusync;

static std::string describePlace(const Instruction &I) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (I.getDebugLoc())
    I.getDebugLoc().print(OS);
  else
    OS << I.getFunction()->getName() << ", " << I.getParent()->getName();
  return Text;
}

void DiagnosticInfoGPUSync::print(DiagnosticPrinter &DP) const {
  DP << describePlace(*Finding.Site) << ": " << Finding.Message;
  if (Finding.Other)
    DP << "\nnote: " << describePlace(*Finding.Other) << ": " << Finding.Note;
}

PreservedAnalyses CheckGPUSyncPass::run(Function &F,
                                        FunctionAnalysisManager &AM) {
  const Triple &Target = F.getParent()->getTargetTriple();
  if (!Target.isNVPTX() && !Target.isAMDGCN())
    return PreservedAnalyses::all();
  Kernel K(F, AM, OnlyCertain);
  Threads T(K);
  checkConvergence(K, T);
  checkLanes(K, T);
  checkAsyncCopies(K, T);
  checkAsyncResults(K);
  checkFences(K, T);
  checkAddresses(K, T);
  checkScopes(K, T);
  checkRaces(K, T);
  return PreservedAnalyses::all();
}

PreservedAnalyses GPUEffectsPrinterPass::run(Function &F,
                                             FunctionAnalysisManager &) {
  OS << "Effects of '" << F.getName() << "':\n";
  std::vector<Effect> Effects;
  for (const Instruction &I : instructions(F))
    collectEffects(I, Effects);
  for (const Effect &E : Effects) {
    E.print(OS << "  ");
    OS << '\n';
  }
  return PreservedAnalyses::all();
}
