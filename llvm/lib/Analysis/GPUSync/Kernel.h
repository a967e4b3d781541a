//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A function as the checks see it: its effects in order, and the paths between
/// them.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ANALYSIS_GPUSYNC_KERNEL_H
#define LLVM_LIB_ANALYSIS_GPUSYNC_KERNEL_H

#include "Effects.h"
#include "llvm/Analysis/GPUSync.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"

namespace llvm::gpusync {

class Kernel {
public:
  Kernel(Function &F, FunctionAnalysisManager &AM, bool OnlyCertain);

  Function &F;
  const DominatorTree &DT;
  const LoopInfo &Loops;
  /// Checks whose findings depend on the launch need not run.
  const bool OnlyCertain;
  const bool IsNVPTX;
  /// It is a kernel indeed, and not a function that one calls.
  const bool IsEntry;

  const PostDominatorTree &getPostDominators() const {
    return AM.getResult<PostDominatorTreeAnalysis>(F);
  }

  /// The reachable blocks, in reverse post order.
  ArrayRef<const BasicBlock *> blocks() const { return Blocks; }
  /// The effects, in the order of the blocks.
  ArrayRef<Effect> effects() const { return Effects; }
  ArrayRef<Effect> effects(const BasicBlock *Block) const;
  bool has(Effect::KindTy Kind, Queue In) const;

  /// Returns the move or the shuffle that gives \p V, or null.
  const Effect *getSource(const Value *V) const { return Sources.lookup(V); }

  /// Whether \p Condition only asks for address spaces that its pointers have.
  /// Libraries fall back on ordinary copies if they do not.
  bool isTrueOfSpaces(const Value *Condition) const;

  void report(const GPUSyncFinding &Finding);

private:
  const Value *findObject(const Value *Pointer);

  FunctionAnalysisManager &AM;
  std::vector<const BasicBlock *> Blocks;
  std::vector<Effect> Effects;
  DenseMap<const BasicBlock *, std::pair<unsigned, unsigned>> Ranges;
  DenseMap<const Value *, const Effect *> Sources;
  /// All arrays of dynamic shared memory are one.
  const Value *DynamicShared = nullptr;
  DenseSet<std::pair<const void *, unsigned>> Reported;
};

bool isShared(const Value *Object);
/// Whether \p Object is a global variable or a kernel's pointer.
bool isGlobal(const Value *Object);
/// Whether \p A is an address that may lie in \p Object, which is shared.
bool mayBeIn(const Address &A, const Value *Object);

/// The states that may hold at each effect, as a set of bits.
class Flow {
public:
  using Step = function_ref<unsigned(const Effect &, unsigned Before)>;

  /// \p FirstPass, if given, is a loop. Only the first iteration of it and of
  /// the loops around it is followed.
  Flow(const Kernel &K, unsigned AtEntry, Step Apply,
       const Loop *FirstPass = nullptr);

  unsigned before(const Effect &E) const {
    return Before[&E - K.effects().data()];
  }
  unsigned before(const Instruction &I) const;

private:
  const Kernel &K;
  std::vector<unsigned> Before;
  DenseMap<const BasicBlock *, unsigned> AtEnd;
};

} // namespace llvm::gpusync

#endif // LLVM_LIB_ANALYSIS_GPUSYNC_KERNEL_H
