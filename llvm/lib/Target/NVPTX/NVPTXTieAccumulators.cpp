//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Makes each wgmma read its accumulator from the registers that it writes.
/// This is what the two-address pass does for tied operands, of which an
/// instruction can have only a few. The coalescer then removes the copies.
///
//===----------------------------------------------------------------------===//

#include "NVPTX.h"
#include "NVPTXISelModified.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace llvm;

namespace {
struct NVPTXTieAccumulators : MachineFunctionPass {
  static inline char ID = 0;

  NVPTXTieAccumulators() : MachineFunctionPass(ID) {}

  StringRef getPassName() const override { return "NVPTX tie accumulators"; }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override;
};
} // namespace

static void tie(MachineInstr &MI, const TargetInstrInfo &TII) {
  unsigned FirstOld = MI.getDesc().getNumOperands();
  for (unsigned Index : seq(MI.getDesc().getNumDefs())) {
    Register New = MI.getOperand(Index).getReg();
    MachineOperand &Old = MI.getOperand(FirstOld + Index);
    if (!Old.isUndef())
      BuildMI(*MI.getParent(), MI, MI.getDebugLoc(),
              TII.get(TargetOpcode::COPY), New)
          .addReg(Old.getReg());
    Old.setReg(New);
    Old.setIsKill(false);
  }
}

bool NVPTXTieAccumulators::runOnMachineFunction(MachineFunction &MF) {
  bool Changed = false;
  for (MachineBasicBlock &Block : MF) {
    for (MachineInstr &MI : make_early_inc_range(Block)) {
      if (NVPTX::isWGMMA(MI.getOpcode()))
        tie(MI, *MF.getSubtarget().getInstrInfo());
      // No later pass moves an instruction, so a pin has done its work.
      else if (MI.getOpcode() == NVPTX::PIN && !MI.getOperand(1).isUndef())
        MI.eraseFromParent();
      else
        continue;
      Changed = true;
    }
  }
  return Changed;
}

MachineFunctionPass *llvm::createNVPTXTieAccumulatorsPass() {
  return new NVPTXTieAccumulators();
}
