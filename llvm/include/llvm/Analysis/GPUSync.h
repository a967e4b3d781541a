//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the mistakes of GPU code that span several instructions: barriers that
/// some threads miss, results that are used before their wait, missing fences
/// and the like. It proves nothing. It reports what is surely or very probably
/// wrong, and is silent where it cannot tell.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_ANALYSIS_GPUSYNC_H
#define LLVM_ANALYSIS_GPUSYNC_H

#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Support/Compiler.h"

namespace llvm {

/// The metadata that says what an inline assembly call does. The language
/// reference describes it.
inline constexpr StringLiteral GPUEffectsMetadata = "gpu.effects";

struct GPUSyncFinding {
  enum SubjectTy {
    Convergence,
    LaneMask,
    Async,
    Fence,
    Race,
    Address,
    Resources,
    AsmResult,
    AsmScalar,
  } Subject;
  /// It is wrong however the kernel is launched.
  bool IsCertain;
  const Instruction *Site;
  std::string Message;
  /// The other end of the mistake, such as a branch or a copy. May be null.
  const Instruction *Other = nullptr;
  std::string Note = "";
};

class LLVM_ABI DiagnosticInfoGPUSync : public DiagnosticInfo {
  const GPUSyncFinding &Finding;

public:
  explicit DiagnosticInfoGPUSync(const GPUSyncFinding &Finding)
      : DiagnosticInfo(DK_GPUSync, DS_Warning), Finding(Finding) {}

  const GPUSyncFinding &getFinding() const { return Finding; }

  void print(DiagnosticPrinter &DP) const override;

  static bool classof(const DiagnosticInfo *DI) {
    return DI->getKind() == DK_GPUSync;
  }
};

/// Should run once helpers are inlined and simplified, and before loops are
/// vectorized or partly unrolled. It changes nothing.
class CheckGPUSyncPass : public RequiredPassInfoMixin<CheckGPUSyncPass> {
  bool OnlyCertain;

public:
  explicit CheckGPUSyncPass(bool OnlyCertain = false)
      : OnlyCertain(OnlyCertain) {}

  LLVM_ABI PreservedAnalyses run(Function &F, FunctionAnalysisManager &AM);
};

/// Prints the effects that the checks see.
class GPUEffectsPrinterPass
    : public RequiredPassInfoMixin<GPUEffectsPrinterPass> {
  raw_ostream &OS;

public:
  explicit GPUEffectsPrinterPass(raw_ostream &OS) : OS(OS) {}

  LLVM_ABI PreservedAnalyses run(Function &F, FunctionAnalysisManager &);
};

} // namespace llvm

#endif // LLVM_ANALYSIS_GPUSYNC_H
