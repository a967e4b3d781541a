//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Describes AMDGPU assembly for the checks across statements, which see only
/// IR.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUProgram.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::gpu;

using Instruction = AMDGPUProgram::Instruction;

static bool isMatrix(const Instruction &I) {
  return I.Name.starts_with("V_MFMA") || I.Name.starts_with("V_SMFMAC");
}

/// Returns the counter that \p I raises until it is complete, if any.
static StringRef getCounter(const Instruction &I, bool IsGFX12) {
  StringRef Family = I.Name.split('_').first;
  if (Family == "DS")
    return IsGFX12 ? "dscnt" : "lgkmcnt";
  if (Family == "S" &&
      (I.Name.contains("_LOAD_") || I.Name.starts_with("S_MEM")))
    return IsGFX12 ? "kmcnt" : "lgkmcnt";
  if (llvm::is_contained({"GLOBAL", "BUFFER", "TBUFFER", "FLAT", "SCRATCH"},
                         Family))
    return IsGFX12 ? "loadcnt" : "vmcnt";
  return "";
}

static std::string describe(const Instruction &I, const AMDGPUProgram &Code) {
  const AsmOperand *Result =
      I.Writes.empty() ? nullptr : Code.getOperand(I.Writes.front());
  std::string Out = Result ? " out=$" + llvm::utostr(Result->Number) : "";
  if (StringRef Counter = getCounter(I, Code.HasGFX12Counters);
      !Counter.empty())
    return ("start queue=" + Counter + Out).str();
  // LLVM's latency is the number of passes. No GPU needs fewer wait states than
  // two more.
  if (isMatrix(I))
    return llvm::formatv("idle count={0}; start queue=mfma count={1}{2}",
                         std::max(I.Latency, 1U), I.Latency + 2, Out);
  std::string Count = " count=" + llvm::utostr(uint16_t(I.Immediate));
  return llvm::StringSwitch<std::string>(I.Name)
      .Case("S_WAITCNT", "counters" + Count)
      .Case("S_WAIT_LOADCNT", "wait queue=loadcnt" + Count)
      .Case("S_WAIT_DSCNT", "wait queue=dscnt" + Count)
      .Case("S_WAIT_KMCNT", "wait queue=kmcnt" + Count)
      .Case("S_BARRIER", "barrier unfenced")
      .Case("S_NOP", "idle count=" + llvm::itostr(I.Immediate + 1))
      .StartsWith("S_WAIT", "unknown")
      .StartsWith("S_BARRIER", "unknown")
      .Default("idle count=1");
}

std::string gpu::summarizeAMDGPUAsm(AsmStatement &Asm) {
  std::optional<AMDGPUProgram> Code = readAMDGPUProgram(Asm);
  if (!Code || Code->hasBranch())
    return "unknown";
  SmallVector<std::string> Effects;
  // The outputs that an instruction of this statement has yet to deliver.
  llvm::SmallDenseMap<const AsmOperand *, const Instruction *> Pending;
  for (const Instruction &I : Code->Instructions) {
    for (const AMDGPUProgram::Register &R : I.Reads)
      if (const Instruction *Writer = Pending.lookup(Code->getOperand(R));
          Writer && !R.IsTied && !(isMatrix(*Writer) && isMatrix(I)))
        Effects.push_back("use out=$" +
                          llvm::utostr(Code->getOperand(R)->Number));
    Effects.push_back(describe(I, *Code));
    for (const AMDGPUProgram::Register &R : I.Writes)
      if (const AsmOperand *Output = Code->getOperand(R))
        Pending[Output] =
            StringRef(Effects.back()).contains("start") ? &I : nullptr;
  }
  return llvm::join(Effects, "; ");
}
