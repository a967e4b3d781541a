//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds an atomic access or a fence whose scope is the block, where other
/// blocks use the same memory.
///
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace llvm::gpusync;

/// Whether \p V may have a value of its own in each block. An index that each
/// thread loads is taken to be data, which blocks have in common.
static bool mayFollowBlock(const Value *V, Threads &T) {
  SmallSetVector<const Value *, 16> Seen;
  Seen.insert(V);
  for (unsigned Next = 0; Next != Seen.size(); ++Next) {
    const auto *I = dyn_cast<Instruction>(Seen[Next]);
    if (!I)
      continue;
    if (isa<LoadInst>(I))
      if (const PerThread *Data = T.evaluate(I, I->getParent());
          Data && Data->Values.size() > 1)
        continue;
    const auto *Call = dyn_cast<IntrinsicInst>(I);
    StringRef Name = Call ? Call->getCalledFunction()->getName() : "";
    if (isBlockIndex(I) || Name.contains("cluster") || Name.contains("smid") ||
        (!Call && isa<CallBase>(I)) ||
        (I->mayReadFromMemory() && T.mayDiffer(I)) ||
        (isa<LoadInst>(I) &&
         isShared(I->getOperand(0)->stripInBoundsOffsets())))
      return true;
    Seen.insert_range(I->operand_values());
  }
  return false;
}

/// Returns the arm of a test of the block's index that \p I lies in, or null.
static const BasicBlock *findBlockGuard(const Kernel &K, Threads &T,
                                        const Instruction *I) {
  for (const DomTreeNode *Node = K.DT.getNode(I->getParent()); Node->getIDom();
       Node = Node->getIDom()) {
    const BasicBlock *From = Node->getIDom()->getBlock();
    const auto *Branch = dyn_cast<CondBrInst>(From->getTerminator());
    if (!Branch || Node->getBlock()->getSinglePredecessor() != From ||
        !mayFollowBlock(Branch->getCondition(), T))
      continue;
    // A bound on the global index admits many blocks.
    const auto *Test = dyn_cast<ICmpInst>(Branch->getCondition());
    if (!Test || Test->isEquality())
      return Node->getBlock();
  }
  return nullptr;
}

static const Address &getAddress(const Effect &E) {
  return E.To ? E.To : E.From;
}

static bool isCommonAtomic(const Effect &E, Threads &T) {
  return E.Kind == Effect::Access && E.IsAtomic &&
         isGlobal(getAddress(E).Object) &&
         !mayFollowBlock(getAddress(E).Base, T);
}

static void checkAtomic(Kernel &K, Threads &T, const Effect &E) {
  // One block may have the memory to itself.
  const BasicBlock *Guard = findBlockGuard(K, T, E.Inst);
  const Effect *Other = find_if(K.effects(), [&](const Effect &Access) {
    return &Access != &E && getAddress(Access).Object == getAddress(E).Object &&
           isCommonAtomic(Access, T) &&
           (!Guard || !K.DT.dominates(Guard, Access.Inst->getParent()));
  });
  bool HasOther = Other != K.effects().end();
  if (HasOther || (!Guard && E.To))
    K.report({GPUSyncFinding::Fence, /*IsCertain=*/false, E.Inst,
              "other blocks use this address too, but the scope of the access "
              "is the block; use the device's scope",
              HasOther ? Other->Inst : nullptr, "they use it here"});
}

/// Reports a store, a fence of the block, and a flag for the other blocks.
static void checkFence(Kernel &K, Threads &T) {
  constexpr unsigned Stored = 1, Fenced = 2;
  auto IsFence = [&](const Effect &E) {
    // Those around a barrier are a part of it.
    return E.Kind == Effect::Fence && E.IsBlockScope &&
           (&E == K.effects().begin() ||
            ((&E)[-1].Kind != Effect::Barrier && (&E)[-1].Inst != E.Inst)) &&
           (&E + 1 == K.effects().end() || (&E)[1].Kind != Effect::Barrier);
  };
  if (any_of(K.effects(), [](const Effect &E) {
        return E.Kind == Effect::Unknown ||
               (E.Kind == Effect::Fence && !E.IsBlockScope);
      }))
    return;
  Flow Stores(K, 0, [&](const Effect &E, unsigned State) {
    if (isGlobal(E.To.Object) && !E.IsAtomic)
      return State | Stored;
    return IsFence(E) && State & Stored ? State | Fenced : State;
  });
  const Effect *Fence = nullptr;
  for (const Effect &E : K.effects()) {
    Fence = IsFence(E) ? &E : Fence;
    // An atomic that is a sum for the host publishes nothing.
    bool IsFlag = isa<StoreInst>(E.Inst) || !E.Inst->use_empty() ||
                  (E.Inst->getNumOperands() > 1 &&
                   isa<ConstantInt>(E.Inst->getOperand(1)));
    if (Fence && E.To && IsFlag && Stores.before(E) & Fenced &&
        isCommonAtomic(E, T))
      return K.report({GPUSyncFinding::Fence, /*IsCertain=*/false, Fence->Inst,
                       "the scope of this fence is the block, so other blocks "
                       "may see the flag before the data; use the device's "
                       "scope, as '__threadfence' does",
                       E.Inst, "the flag is written here"});
  }
}

void gpusync::checkScopes(Kernel &K, Threads &T) {
  // A kernel that never asks which block it is may be meant for one.
  if (!K.IsEntry || K.OnlyCertain ||
      none_of(K.effects(), std::mem_fn(&Effect::IsBlockScope)) ||
      none_of(K.blocks(), [](const BasicBlock *Block) {
        return any_of(*Block, [](auto &I) { return isBlockIndex(&I); });
      }))
    return;
  for (const Effect &E : K.effects())
    if (E.IsBlockScope && isCommonAtomic(E, T))
      checkAtomic(K, T, E);
  checkFence(K, T);
}
