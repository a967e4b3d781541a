//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An AMDGPU asm statement that the assembler has accepted, with what each
/// instruction reads and writes.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_AMDGPU_AMDGPUPROGRAM_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_AMDGPU_AMDGPUPROGRAM_H

#include "AMDGPUAssembler.h"
#include "Asm/AsmStatement.h"
#include "llvm/MC/MCInstrDesc.h"

namespace clang::gpu {

struct AMDGPUProgram {
  using Instruction = AMDGPUAssembler::Instruction;
  using Register = AMDGPUAssembler::Register;

  std::vector<Instruction> Instructions;
  /// The operand that each register stands in for.
  llvm::StringMap<const AsmOperand *> Operands;
  bool HasGFX12Counters = false;

  const AsmOperand *getOperand(const Register &R) const {
    return Operands.lookup(R.Name);
  }
  bool hasBranch() const {
    return llvm::any_of(Instructions, [](const Instruction &I) {
      return I.Desc.isBranch() || I.Desc.isCall() || I.Desc.isReturn();
    });
  }
};

/// Returns nothing if the text is invalid, or if its own registers cannot be
/// told from those of its operands.
std::optional<AMDGPUProgram> readAMDGPUProgram(AsmStatement &Asm);

void checkAMDGPUHazards(AsmStatement &Asm, const AMDGPUProgram &Code);

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_AMDGPU_AMDGPUPROGRAM_H
