//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds a missing barrier: one warp reads shared memory that another writes,
/// and nothing at all synchronizes between the two.
///
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Footprint.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::gpusync;

namespace {
/// The accesses of one array between two synchronizations.
struct Interval {
  SmallVector<const Effect *> Reads, Writes;
};
} // namespace

static bool maySynchronize(const Effect &E) {
  return is_contained(
             {Effect::Unknown, Effect::Barrier, Effect::Signal, Effect::Expect},
             E.Kind) ||
         E.In == Queue::MBarrier || (E.IsAtomic && !E.Inst->use_empty());
}

/// Whether a run that has \p A in it goes on to \p B, or came from there.
static bool leadsTo(const Kernel &K, const Effect &A, const Effect &B) {
  const BasicBlock *From = A.Inst->getParent(), *To = B.Inst->getParent();
  const BasicBlock *Next = From->getSingleSuccessor();
  return K.DT.dominates(From, To) || (Next && K.DT.dominates(Next, To)) ||
         K.getPostDominators().dominates(To, From);
}

/// Whether a launch is likely to have both \p Reader and the thread of \p
/// Write.
static bool areLaunched(const Footprint &Whole, Threads &T, unsigned Reader,
                        const Footprint::Piece &Write) {
  const auto *Array = dyn_cast<GlobalVariable>(Write.Writer->To.Object);
  unsigned Last = std::max(Reader, Write.Thread);
  if (Last >= Whole.getMostThreads())
    return false;
  // Threads that write where another does may belong to no launch.
  auto Pieces = Whole.findPieces(Write.Begin);
  auto IsRival = [&](const Footprint::Piece &P) {
    return P.Thread != Write.Thread && P.Thread <= Last;
  };
  return Last < 2 * T.getWarpSize() ||
         (!Pieces.empty() && none_of(Pieces, IsRival) &&
          (Whole.isComplete() || (Array && !Array->isDeclaration())));
}

/// \p AcrossLatch says that the reads end an iteration and the writes start the
/// next. Returns true if there is a race.
static bool checkPair(Kernel &K, Threads &T, ArrayRef<const Effect *> Reads,
                      ArrayRef<const Effect *> Writes, bool AcrossLatch) {
  if (Reads.empty() || Writes.empty())
    return false;
  unsigned Allowed =
      PerThread::Shaped | (AcrossLatch ? 0U : PerThread::FirstPass);
  Footprint Written(T, Writes, Allowed);
  std::optional<Footprint> Whole;
  // A condition on the launch's parameters may as well let every thread pass.
  auto IsKnown = [&](const Effect &E) {
    return !T.getActive(E.Inst->getParent()).IsUpperBound;
  };
  for (const Effect *Read : Reads) {
    const PerThread *Offsets = Written.getOffsets(*Read, Read->From);
    if (!Offsets || !IsKnown(*Read))
      continue;
    for (unsigned Thread :
         T.getActive(Read->Inst->getParent()).Set.set_bits()) {
      auto Pieces =
          Written.findPieces(uint32_t((*Offsets)[Thread] + Read->From.Offset));
      auto IsOwn = [&](const Footprint::Piece &P) {
        return P.Thread / T.getWarpSize() == Thread / T.getWarpSize();
      };
      if (any_of(Pieces, IsOwn))
        continue;
      for (const Footprint::Piece &P : Pieces) {
        bool WritesFirst = !AcrossLatch && P.Writer < Read;
        const Effect *First = WritesFirst ? P.Writer : Read;
        const Effect *Second = WritesFirst ? Read : P.Writer;
        if (!IsKnown(*P.Writer) ||
            (!AcrossLatch && !leadsTo(K, *First, *Second)))
          continue;
        if (!Whole)
          Whole.emplace(K, T, Read->From.Object,
                        Allowed | PerThread::FirstPass);
        if (!areLaunched(*Whole, T, Thread, P))
          continue;
        K.report(
            {GPUSyncFinding::Race, /*IsCertain=*/false, Second->Inst,
             WritesFirst
                 ? "this reads shared memory that another warp writes; put "
                   "a barrier between the two"
                 : "this overwrites shared memory that another warp may "
                   "still read; put a barrier between the two",
             First->Inst,
             WritesFirst ? "it is written here" : "it is read here"});
        return true;
      }
    }
  }
  return false;
}

/// Reports a warp that uses one of \p MBarriers, which another has initialized
/// with no barrier since.
static void checkInitialization(Kernel &K, Threads &T, const Value *MBarriers) {
  constexpr unsigned Fresh = 1, Published = 2;
  auto Initializes = [&](const Effect &E) {
    return E.Kind == Effect::Signal && E.Count &&
           mayBeIn(E.MBarrier, MBarriers);
  };
  Flow States(K, 0, [&](const Effect &E, unsigned State) {
    if (Initializes(E))
      return State | Fresh;
    return !E.MBarrier && maySynchronize(E) ? Published : State;
  });
  const Effect *Last = nullptr;
  BitVector Warps(T.size());
  for (const Effect &E : K.effects()) {
    bool Uses = E.MBarrier.Object == MBarriers && !E.IsGuarded &&
                States.before(E) == Fresh;
    if (!Uses && !Initializes(E))
      continue;
    const ActiveThreads &Active = T.getActive(E.Inst->getParent());
    for (unsigned Thread : Active.Set.set_bits()) {
      unsigned Warp = Thread / T.getWarpSize();
      if (Initializes(E)) {
        Warps.set(Warp);
        Last = &E;
      } else if (Last && !Warps[Warp] && !Active.IsUpperBound) {
        return K.report({GPUSyncFinding::Race, /*IsCertain=*/false, E.Inst,
                         "this uses an mbarrier that another warp initializes; "
                         "put a barrier between the two",
                         Last->Inst, "it is initialized here"});
      }
    }
  }
}

void gpusync::checkRaces(Kernel &K, Threads &T) {
  if (!K.IsEntry || K.OnlyCertain)
    return;
  SmallPtrSet<const Value *, 4> MBarriers;
  for (const Effect &E : K.effects())
    if (isShared(E.MBarrier.Object) &&
        MBarriers.insert(E.MBarrier.Object).second)
      checkInitialization(K, T, E.MBarrier.Object);

  // Back edges are left out, so an interval is one of the first iteration.
  MapVector<std::pair<unsigned, const Value *>, Interval> Intervals;
  DenseMap<const BasicBlock *, unsigned> AtStart, AtEnd;
  unsigned Count = 0;
  for (const BasicBlock *Block : K.blocks()) {
    SmallSetVector<unsigned, 2> Incoming;
    for (const BasicBlock *From : predecessors(Block))
      if (auto It = AtEnd.find(From); It != AtEnd.end())
        Incoming.insert(It->second);
    unsigned Current = Incoming.size() == 1 ? Incoming.front() : ++Count;
    AtStart[Block] = Current;
    for (const Effect &E : K.effects(Block)) {
      if (maySynchronize(E))
        Current = ++Count;
      if (E.IsAtomic || E.IsGuarded)
        continue;
      if (isShared(E.From.Object) && E.Kind == Effect::Access)
        Intervals[{Current, E.From.Object}].Reads.push_back(&E);
      if (isShared(E.To.Object) &&
          (E.Kind == Effect::Access || E.In == Queue::Copy))
        Intervals[{Current, E.To.Object}].Writes.push_back(&E);
    }
    AtEnd[Block] = Current;
  }

  SmallPtrSet<const Value *, 4> Reported;
  for (auto &[Key, Accesses] : Intervals) {
    auto [Number, Object] = Key;
    if (Reported.contains(Object))
      continue;
    bool HasRace = checkPair(K, T, Accesses.Reads, Accesses.Writes,
                             /*AcrossLatch=*/false);
    for (const Loop *L : K.Loops.getLoopsInPreorder()) {
      if (HasRace || !L->getLoopLatch() || AtEnd[L->getLoopLatch()] != Number ||
          AtStart[L->getHeader()] == Number)
        continue;
      auto InLoop = [&](ArrayRef<const Effect *> Effects) {
        return filter_to_vector(
            Effects, [&](const Effect *E) { return L->contains(E->Inst); });
      };
      HasRace = checkPair(
          K, T, InLoop(Accesses.Reads),
          InLoop(Intervals.lookup({AtStart[L->getHeader()], Object}).Writes),
          /*AcrossLatch=*/true);
    }
    if (HasRace)
      Reported.insert(Object);
  }
}
