//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds a register that is used before the instruction which fills it is
/// complete: an accumulator of wgmma, or a load or an MFMA in AMDGPU assembly.
///
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Progress.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::gpusync;
using namespace llvm::gpusync::progress;

namespace {
struct Reader {
  const Instruction *Inst;
  /// It reads what a later statement gave back, and so stays behind that.
  bool IsTied;
};
} // namespace

static bool isCounter(Queue Q) {
  return Q >= Queue::Vector && Q < Queue::Matrix;
}

static auto effectsOf(const Kernel &K, const Instruction *I) {
  return make_filter_range(K.effects(I->getParent()),
                           [I](const Effect &E) { return E.Inst == I; });
}

/// The optimizer folds arithmetic on a phi into its one incoming value that is
/// no constant. So the user may have written \p I behind a wait.
static bool mayBeHoisted(const Instruction *I) {
  const BasicBlock *Block = I->getParent();
  for (; !I->mayHaveSideEffects() && I->hasOneUser(); I = I->user_back()) {
    if (const auto *Phi = dyn_cast<PHINode>(I->user_back()))
      return count_if(Phi->incoming_values(), IsaPred<Constant>) + 1 ==
             Phi->getNumIncomingValues();
    if (I->user_back()->getParent() != Block)
      break;
  }
  return false;
}

/// Follows the results of \p Start through whatever only renames them.
static SmallVector<Reader> findReaders(const Kernel &K, const Effect &Start) {
  SmallVector<Reader> Readers;
  SmallSetVector<PointerIntPair<const Value *, 1, bool>, 16> Names;
  for (const Value *Result : Start.Results)
    Names.insert({Result, false});
  SmallPtrSet<const Value *, 8> Chained;
  for (unsigned Next = 0; Next != Names.size(); ++Next) {
    const Value *Name = Names[Next].getPointer();
    bool IsTied = Names[Next].getInt();
    for (const User *U : Name->users()) {
      const auto *I = cast<Instruction>(U);
      if (isa<PHINode, BitCastInst, FreezeInst, ExtractValueInst,
              InsertValueInst, ExtractElementInst, InsertElementInst,
              ShuffleVectorInst>(I) ||
          (Start.In == Queue::WGMMA && mayBeHoisted(I))) {
        Names.insert({I, IsTied || isa<PHINode>(I)});
        continue;
      }
      // One instruction of a queue may accumulate onto the one before.
      if (Chained.contains(I) || (isa<CallBase>(I) && !isCounter(Start.In) &&
                                  any_of(effectsOf(K, I), [&](const Effect &E) {
                                    return E.Kind == Effect::Start &&
                                           E.In == Start.In;
                                  }))) {
        Chained.insert(I);
        continue;
      }
      SmallVector<const Value *> Results = {I};
      if (I->getType()->isStructTy())
        Results.assign(I->user_begin(), I->user_end());
      const auto *Copy = find_if(
          Results, [&](const Value *V) { return getTiedOperand(V) == Name; });
      if (Copy != Results.end())
        Names.insert({*Copy, true});
      else if (!isNamelessOperand(*I, Name))
        Readers.push_back({I, IsTied});
    }
  }
  return Readers;
}

static Flow follow(const Kernel &K, const Effect &Start) {
  Queue Q = Start.In;
  return Flow(K, 0, [&](const Effect &E, unsigned State) {
    if (&E == &Start)
      return hasGroups(Q) ? Uncommitted : Committed;
    if (!isCounter(Q) || !State)
      return advance(E, Q, State);
    // The compiler may wait there for its own sake.
    if (E.Kind == Effect::Fence || (E.Kind == Effect::Barrier && !E.IsUnfenced))
      return Complete;
    // Later accesses count too, and one may be several instructions.
    if (E.Kind == Effect::Access)
      return State | Oldest;
    return E.Kind == Effect::Start && E.In == Q ? age(State)
                                                : advance(E, Q, State);
  });
}

static void reportEarlyUse(Kernel &K, const Effect &Start,
                           const Instruction *Use, unsigned State) {
  const QueueNames &Names = getNames(Start.In);
  const Effect *Wrong = find_if(K.effects(), [&](const Effect &E) {
    return &E > &Start && E.Kind == Effect::Wait && isCounter(E.In) &&
           E.In != Start.In && K.DT.dominates(E.Inst, Use);
  });
  std::string Advice = State == Uncommitted
                           ? formatv("put '{0}' and then '{1} 0' between them",
                                     Names.Commit, Names.Wait)
                                 .str()
                           : formatv("put '{0}{1}' between them", Names.Wait,
                                     hasGroups(Start.In) ? " 0" : "")
                                 .str();
  if (Wrong != K.effects().end() && isCounter(Start.In))
    Advice += formatv(", since the wait for '{0}' does not count it",
                      getNames(Wrong->In).Word);
  K.report({K.IsNVPTX ? GPUSyncFinding::Async : GPUSyncFinding::AsmResult,
            /*IsCertain=*/true, Use,
            formatv("this uses the result of a {0} that may still be in "
                    "flight; {1}",
                    Names.Work, Advice),
            Start.Inst, formatv("the {0} starts here", Names.Work)});
}

/// The backend keeps statements with effects in order, but moves arithmetic
/// freely within a block.
static void checkTie(Kernel &K, const Effect &Start, const Flow &Progress,
                     const Instruction *Use) {
  if (Use->mayHaveSideEffects())
    return;
  const Effect *Wait = nullptr;
  for (const Effect &E : K.effects(Use->getParent())) {
    if (!E.Inst->comesBefore(Use))
      break;
    if (E.Kind == Effect::Wait && E.In == Start.In && E.Inst != Start.Inst &&
        isSurelyInFlight(Progress.before(E)))
      Wait = &E;
    else if (E.Kind == Effect::Pin || E.Kind == Effect::Unknown)
      Wait = nullptr;
  }
  if (Wait)
    K.report({GPUSyncFinding::AsmResult, /*IsCertain=*/true, Use,
              "this use of a load's result may be scheduled before the wait "
              "for it; give the wait that value as an operand \"+v\"",
              Wait->Inst, "the wait is here, and does not name the value"});
}

static void checkQueue(Kernel &K, const Effect &Start) {
  SmallVector<Reader> Readers = findReaders(K, Start);
  auto Within =
      make_filter_range(effectsOf(K, Start.Inst), [&](const Effect &E) {
        return E.Kind == Effect::Use && &E > &Start &&
               E.Results == Start.Results;
      });
  if (Readers.empty() && Within.empty())
    return;
  Flow Progress = follow(K, Start);
  for (const Effect &Use : Within)
    if (isSurelyInFlight(Progress.before(Use)))
      return reportEarlyUse(K, Start, Use.Inst, Progress.before(Use));
  for (auto [Use, IsTied] : Readers) {
    // The caller of a function may wait, and so may the statement that reads.
    unsigned State = Progress.before(*Use);
    if (isa<CallBase>(Use))
      for (const Effect &E : effectsOf(K, Use))
        State = advance(E, Start.In, State);
    if (isSurelyInFlight(State) &&
        (K.IsEntry || !isa<StoreInst, ReturnInst>(Use)))
      return reportEarlyUse(K, Start, Use, State);
    if (isCounter(Start.In) && !IsTied)
      checkTie(K, Start, Progress, Use);
  }
}

/// The hardware does not hold back a reader of an MFMA's result, and the
/// backend pads only the MFMAs that it has selected itself.
static void checkCycles(Kernel &K, const Effect &Start) {
  SmallPtrSet<const Instruction *, 8> Readers;
  for (const Reader &R : findReaders(K, Start))
    Readers.insert(R.Inst);
  uint64_t Needed = getNumber(Start.Count).value_or(0), Passed = 0;
  const Effect *Next = &Start + 1,
               *End = K.effects(Start.Inst->getParent()).end();
  for (const Instruction *I = Start.Inst; I && Passed < Needed;
       I = I->getNextNode()) {
    bool Reads = Readers.contains(I);
    for (; Next != End && Next->Inst == I && Passed < Needed; ++Next) {
      if (Next->Kind == Effect::Use && I == Start.Inst &&
          Next->Results == Start.Results) {
        Reads = true;
        break;
      }
      if (Next->Kind == Effect::Idle)
        Passed += getNumber(Next->Count).value_or(Needed);
      else if (is_contained({Effect::Unknown, Effect::Barrier}, Next->Kind))
        return;
    }
    if (Reads && Passed < Needed)
      return K.report(
          {GPUSyncFinding::AsmResult, /*IsCertain=*/true, I,
           formatv(
               "this reads the result of an MFMA too early, which needs at "
               "least {0} wait states; add 's_nop' to the statement, or use "
               "the builtin",
               Needed),
           Start.Inst, "the MFMA is here"});
    const auto *Call = dyn_cast<CallBase>(I);
    Passed += Call ? !Call->isInlineAsm()
                   : isa<BinaryOperator, LoadInst, StoreInst>(I);
  }
}

void gpusync::checkAsyncResults(Kernel &K) {
  for (const Effect &E : K.effects()) {
    if (E.Kind != Effect::Start || E.Results.empty())
      continue;
    if (E.In == Queue::Matrix)
      checkCycles(K, E);
    else
      checkQueue(K, E);
  }
}
