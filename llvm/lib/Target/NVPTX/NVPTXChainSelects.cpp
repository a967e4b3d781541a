//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A value that is updated under a series of conditions,
///
///     if (x > 3) t = f(t);
///     if (x > 2) t = g(t);
///
/// needs one register. Since the first update implies the second, the optimizer
/// lets the second select fall back on the original t, which then needs a
/// register of its own and a copy for each update. This undoes that.
///
//===----------------------------------------------------------------------===//

#include "NVPTX.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

/// Whether \p Inner has the value of the operand \p Index of \p Outer whenever
/// \p Outer takes that operand.
static bool canStandIn(const SelectInst &Inner, const SelectInst &Outer,
                       unsigned Index) {
  std::optional<bool> Taken =
      isImpliedCondition(Outer.getCondition(), Inner.getCondition(),
                         Outer.getDataLayout(), /*LHSIsTrue=*/Index == 1);
  return Taken && Inner.getOperand(*Taken ? 1 : 2) == Outer.getOperand(Index) &&
         Inner.getFastMathFlags() == Outer.getFastMathFlags() &&
         impliesPoison(Inner.getCondition(), Outer.getCondition());
}

/// Looks among what \p V is computed from for a select that can stand in.
static SelectInst *findEarlierSelect(Value *V, const SelectInst &Outer,
                                     unsigned Index, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 2;
  auto *I = dyn_cast<Instruction>(V);
  if (!I || I->getParent() != Outer.getParent() || isa<PHINode>(I))
    return nullptr;
  if (auto *Inner = dyn_cast<SelectInst>(I))
    return canStandIn(*Inner, Outer, Index) ? Inner : nullptr;
  if (Depth != MaxDepth)
    for (Value *Operand : I->operands())
      if (SelectInst *Found =
              findEarlierSelect(Operand, Outer, Index, Depth + 1))
        return Found;
  return nullptr;
}

bool llvm::chainNVPTXSelects(Function &F) {
  bool Changed = false;
  // Going backwards, each earlier select still names the original value.
  for (Instruction &I : reverse(instructions(F))) {
    auto *Outer = dyn_cast<SelectInst>(&I);
    if (!Outer || !Outer->getType()->isFloatingPointTy())
      continue;
    for (auto [Index, Other] : {std::pair(1, 2), std::pair(2, 1)})
      if (SelectInst *Inner =
              findEarlierSelect(Outer->getOperand(Other), *Outer, Index)) {
        Outer->setOperand(Index, Inner);
        Changed = true;
        break;
      }
  }
  return Changed;
}
