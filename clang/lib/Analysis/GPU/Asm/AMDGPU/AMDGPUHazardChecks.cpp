//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Holds what AMDGPU assembly reads and writes against its constraints and
/// clobbers.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUProgram.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;
using namespace clang::gpu;

using Instruction = AMDGPUProgram::Instruction;
using Register = AMDGPUProgram::Register;

static const PartialDiagnostic &report(AsmStatement &Asm, const Instruction &I,
                                       unsigned DiagID) {
  StringRef Mnemonic = Asm.getText().substr(I.Offset).take_until(isWhitespace);
  return Asm.C.report(Stage::EmittedWarning, Asm.locate(Mnemonic), DiagID)
         << Mnemonic.take_front(40);
}

/// Calls \p Visit with the name of each 32 bits of \p R.
static void forEachWord(const Register &R,
                        llvm::function_ref<void(StringRef)> Visit) {
  unsigned First;
  if (StringRef(R.Name).drop_front().getAsInteger(10, First))
    return Visit(R.Name);
  for (unsigned Number : llvm::seq(First, First + R.Words))
    Visit(R.Name.front() + std::to_string(Number));
}

static bool mayHoldValue(StringRef Name) {
  return llvm::is_contained({"vcc", "scc", "m0", "exec"}, Name) ||
         (StringRef("vsa").contains(Name.front()) && isDigit(Name[1]));
}

static void checkClobbers(AsmStatement &Asm, const AMDGPUProgram &Code) {
  if (Asm.C.Function && Asm.C.Function->hasAttr<NakedAttr>())
    return;
  llvm::StringSet<> Declared;
  for (unsigned Index : llvm::seq(Asm.S->getNumClobbers()))
    Declared.insert(StringRef(Asm.S->getClobber(Index)).split('_').first);
  // What is saved first and written twice is taken to be restored.
  llvm::StringMap<unsigned> Writes;
  llvm::StringSet<> Saved = {"exec"};
  for (const Instruction &I : Code.Instructions) {
    for (const Register &R : I.Reads)
      if (!Writes.contains(R.Name) && I.Name.contains("_MOV_"))
        Saved.insert(R.Name);
    // v_cmpx may write exec both by name and implicitly.
    llvm::StringSet<> Written;
    for (const Register &R : I.Writes)
      Writes[R.Name] += Written.insert(R.Name).second;
  }
  for (const Instruction &I : Code.Instructions) {
    for (const Register &R : I.Writes) {
      if (Code.getOperand(R) || !mayHoldValue(R.Name) ||
          (Saved.contains(R.Name) && Writes[R.Name] > 1))
        continue;
      forEachWord(R, [&](StringRef Name) {
        if (Declared.insert(Name).second && !Asm.hasEnoughFaults())
          report(Asm, I, diag::warn_amdgpu_asm_clobber)
              << Name << (Name == "m0" ? 2 : Name == "exec") << "{m0}";
      });
    }
  }
}

/// Whether the result of \p I depends on what \p R holds.
static bool needsValue(const Instruction &I, const Register &R) {
  // Most tied operands only supply the lanes or the bits that are not written.
  if (R.IsTied)
    return I.Name.contains("MAC") || I.Name.contains("C_F32_F16") ||
           I.Name.contains("C_I32_I");
  return !((I.Name.contains("_XOR_") || I.Name.contains("_SUB_")) &&
           I.Reads.size() == 2 && I.Reads[0].Name == I.Reads[1].Name);
}

static void checkOperands(AsmStatement &Asm, const AMDGPUProgram &Code) {
  llvm::SmallMapVector<const AsmOperand *, const Instruction *, 8> Written;
  llvm::SmallPtrSet<const AsmOperand *, 4> Reported;
  auto IsNew = [&](const AsmOperand *Operand) {
    return !Asm.hasEnoughFaults() && Reported.insert(Operand).second;
  };
  bool IsStraight = !Code.hasBranch();
  for (const Instruction &I : Code.Instructions) {
    for (const Register &R : I.Reads) {
      const AsmOperand *Read = Code.getOperand(R);
      if (!Read || !IsStraight || Written.contains(Read))
        continue;
      if (!Read->IsInput && needsValue(I, R) && IsNew(Read))
        report(Asm, I, diag::warn_gpu_asm_output_read)
            << Read->getName() << Read->Constraint;
      for (auto [Output, Writer] : Written)
        if (!Read->IsOutput && !Output->IsInput &&
            Output->Constraint == Read->Constraint &&
            !StringRef(Asm.S->getOutputConstraint(Output->Number))
                 .contains('&') &&
            IsNew(Output))
          report(Asm, *Writer, diag::warn_amdgpu_asm_early_clobber)
              << Output->getName() << Read->getName() << Output->Constraint;
    }
    for (const Register &R : I.Writes) {
      const AsmOperand *Target = Code.getOperand(R);
      if (Target && !Target->IsOutput && IsNew(Target))
        report(Asm, I, diag::warn_gpu_asm_input_written)
            << Target->getName() << Target->Constraint;
      if (Target)
        Written.try_emplace(Target, &I);
    }
  }
}

void gpu::checkAMDGPUHazards(AsmStatement &Asm, const AMDGPUProgram &Code) {
  checkOperands(Asm, Code);
  checkClobbers(Asm, Code);
}
