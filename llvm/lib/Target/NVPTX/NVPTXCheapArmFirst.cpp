//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// If the first arm of a branch is cheap, ptxas predicates it together with the
/// jump at its end, which saves the branch. It does not do so for the second
/// arm, so this pass puts the cheap one first. To ptxas the first arm is the
/// one that is reached if the branch is not taken, so no block has to move.
///
//===----------------------------------------------------------------------===//

#include "NVPTX.h"
#include "NVPTXSubtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

#define DEBUG_TYPE "nvptx-cheap-arm-first"

static cl::opt<unsigned> MaxArmSize(
    "nvptx-cheap-arm-limit", cl::Hidden, cl::init(6),
    cl::desc("The most instructions in the arm of a branch that is cheap"));

static bool isCheap(const MachineInstr &MI) {
  // Counting and reversing bits is slower than other integer arithmetic.
  return !MI.mayLoadOrStore() && !MI.isCall() && !MI.isInlineAsm() &&
         !is_contained({NVPTX::CLZr32, NVPTX::CLZr64, NVPTX::POPCr32,
                        NVPTX::POPCr64, NVPTX::BREV_b32, NVPTX::BREV_b64},
                       MI.getOpcode());
}

/// Returns the size of \p Arm if it is cheap, and else 0.
static size_t getCheapSize(const MachineBasicBlock &Arm) {
  auto Body = instructionsWithoutDebug(Arm.begin(), Arm.getFirstTerminator());
  return Arm.succ_size() == 1 && hasNItemsOrLess(Body, MaxArmSize) &&
                 all_of(Body, isCheap)
             ? range_size(Body)
             : 0;
}

static bool putCheapArmFirst(MachineBasicBlock &Head) {
  const TargetInstrInfo &TII = *Head.getParent()->getSubtarget().getInstrInfo();
  MachineBasicBlock *Second = nullptr, *First = nullptr;
  SmallVector<MachineOperand, 2> Condition;
  if (TII.analyzeBranch(Head, Second, First, Condition) || Condition.empty())
    return false;
  if (!First)
    First = Head.getNextNode();
  // Of two cheap arms, the first gets the registers of their results.
  if (!First || First->pred_size() != 1 || Second->pred_size() != 1 ||
      getCheapSize(*Second) <= getCheapSize(*First))
    return false;

  DebugLoc DL = Head.findBranchDebugLoc();
  TII.removeBranch(Head);
  TII.reverseBranchCondition(Condition);
  TII.insertBranch(Head, First, Second, Condition, DL);
  return true;
}

namespace {
struct NVPTXCheapArmFirst : MachineFunctionPass {
  static inline char ID = 0;

  NVPTXCheapArmFirst() : MachineFunctionPass(ID) {}

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (skipFunction(MF.getFunction()))
      return false;
    bool Changed = false;
    for (MachineBasicBlock &Head : MF)
      Changed |= putCheapArmFirst(Head);
    return Changed;
  }
};
} // namespace

INITIALIZE_PASS(NVPTXCheapArmFirst, DEBUG_TYPE, "NVPTX Cheap Arm First", false,
                false)

MachineFunctionPass *llvm::createNVPTXCheapArmFirstPass() {
  return new NVPTXCheapArmFirst();
}
