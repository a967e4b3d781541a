//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds a barrier or a warp operation that lies on one side of a branch on the
/// thread's index, and that needs threads which take the other side.
///
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::gpusync;

namespace {
using BlockSet = SmallSetVector<const BasicBlock *, 16>;

/// The threads on the two sides of a branch, in one sample launch.
struct Split {
  BitVector Arriving, Missing;
  unsigned Caveats = 0;
  bool IsExact = false;

  /// Returns a thread that is missing while another of its group arrives.
  /// \p Mask has the lanes of a group that count.
  std::optional<unsigned> findMissing(unsigned Group,
                                      uint64_t Mask = UINT64_MAX) const;
};

/// The code from one way out of a branch to where all ways join.
struct Arm {
  const BasicBlock *Start;
  BlockSet Blocks;
};

/// Looks in one arm of a branch for what needs the threads of another.
class SideChecker {
  Kernel &K;
  Threads &T;
  const Instruction &Branch;
  const Arm &Own, &Opposite;

  std::optional<Split> split(const Effect &E, uint64_t Sample) const;
  bool goesOn(const Effect &E, bool &ToAnother) const;
  std::optional<unsigned> countBarriers(const Arm &Side) const;
  bool hasPartner(const Effect &E, const Split &S, uint64_t Sample) const;
  bool checkBarrier(const Effect &E, const Split &S, uint64_t Sample);
  bool checkWarp(const Effect &E, const Split &S);
  void report(const Effect &E, bool IsCertain, const Twine &Message,
              unsigned Missing, const Split &S);

public:
  SideChecker(Kernel &K, Threads &T, const Instruction &Branch, const Arm &Own,
              const Arm &Opposite)
      : K(K), T(T), Branch(Branch), Own(Own), Opposite(Opposite) {}

  void run();
};
} // namespace

static bool meetsThreads(const Effect &E) {
  return (E.Kind == Effect::Barrier || E.Kind == Effect::Warp) && !E.IsGuarded;
}

/// Returns the blocks that \p From leads to without passing one of \p Stops.
static BlockSet findReachable(const BasicBlock *From,
                              ArrayRef<const BasicBlock *> Stops = {}) {
  BlockSet Seen;
  if (!is_contained(Stops, From))
    Seen.insert(From);
  for (unsigned Next = 0; Next != Seen.size(); ++Next)
    for (const BasicBlock *To : successors(Seen[Next]))
      if (!is_contained(Stops, To))
        Seen.insert(To);
  return Seen;
}

std::optional<unsigned> Split::findMissing(unsigned Group,
                                           uint64_t Mask) const {
  for (unsigned Thread : Missing.set_bits()) {
    unsigned First = alignDown(Thread, Group);
    if (Mask >> (Thread % Group % 64) & 1 &&
        Arriving.find_first_in(First,
                               std::min(First + Group, Arriving.size())) >= 0)
      return Thread;
  }
  return std::nullopt;
}

/// A loop that strides by a constant is written for a block of that size.
static std::optional<uint64_t> getStride(const Instruction &Branch,
                                         const Kernel &K, Threads &T) {
  const Loop *Own = K.Loops.getLoopFor(Branch.getParent());
  const BasicBlock *Latch = Own ? Own->getLoopLatch() : nullptr;
  if (Latch)
    for (const PHINode &Phi : Own->getHeader()->phis())
      if (const auto *Step =
              dyn_cast<BinaryOperator>(Phi.getIncomingValueForBlock(Latch));
          Step && T.mayDiffer(&Phi) && Step->getOpcode() == Instruction::Add &&
          getNumber(Step->getOperand(1)) >= T.getWarpSize())
        return getNumber(Step->getOperand(1));
  return std::nullopt;
}

std::optional<Split> SideChecker::split(const Effect &E,
                                        uint64_t Sample) const {
  const BasicBlock *Block = Branch.getParent();
  const PerThread *Condition = T.evaluate(getCondition(Branch), Block, Sample);
  if (!Condition || Condition->Values.size() == 1)
    return std::nullopt;
  const ActiveThreads &Active = T.getActive(Block, Sample);
  const ActiveThreads &AtEffect = T.getActive(E.Inst->getParent(), Sample);
  Split S = {AtEffect.Set, Active.Set, Condition->Caveats | Active.Caveats,
             Active.isExact() && AtEffect.isExact() &&
                 !(Condition->Caveats & ~PerThread::FirstPass)};
  uint64_t Count = getStride(Branch, K, T).value_or(T.size());
  for (unsigned Thread : seq(T.size())) {
    const BasicBlock *To = getSuccessor(Branch, (*Condition)[Thread]);
    if (To != Own.Start || Thread >= Count)
      S.Arriving.reset(Thread);
    if (To != Opposite.Start || Thread >= Count)
      S.Missing.reset(Thread);
  }
  return S;
}

/// Whether the threads that miss \p E do more than leave the kernel: they meet
/// others elsewhere, or join the code that counts on \p E.
bool SideChecker::goesOn(const Effect &E, bool &ToAnother) const {
  BlockSet After = findReachable(E.Inst->getParent());
  bool Rejoins = false;
  for (const BasicBlock *Block : findReachable(Opposite.Start)) {
    for (const Effect &Later : K.effects(Block)) {
      ToAnother |= Later.Kind == Effect::Barrier ||
                   (Later.Kind == Effect::Warp && E.Kind == Effect::Warp);
      // The optimizer makes one store of two, and gives it no line.
      const DebugLoc &Place = Later.Inst->getDebugLoc();
      Rejoins |= Later.Kind == Effect::Access && After.contains(Block) &&
                 (Place ? Place.getLine() : !K.F.getSubprogram());
    }
  }
  return ToAnother || Rejoins;
}

/// Returns nothing unless every run of \p Side meets the same number.
std::optional<unsigned> SideChecker::countBarriers(const Arm &Side) const {
  unsigned Count = 0;
  for (const BasicBlock *Block : Side.Blocks) {
    for (const Effect &E : K.effects(Block)) {
      if (E.Kind != Effect::Barrier && E.Kind != Effect::Unknown)
        continue;
      if (E.Kind == Effect::Unknown || E.Count || E.IsGuarded || E.IsRemote ||
          K.Loops.getLoopFor(Block) != K.Loops.getLoopFor(Branch.getParent()) ||
          !K.getPostDominators().dominates(Block, Side.Start))
        return std::nullopt;
      ++Count;
    }
  }
  return Count;
}

/// Kernels with specialized warps let each group meet at its own barrier.
bool SideChecker::hasPartner(const Effect &E, const Split &S,
                             uint64_t Sample) const {
  if (std::optional<unsigned> Fewer = countBarriers(Opposite);
      Fewer > 0U && Fewer < countBarriers(Own))
    return false;
  return any_of(K.effects(), [&](const Effect &Other) {
    if (Other.Kind != Effect::Barrier || &Other == &E)
      return false;
    const BasicBlock *Block = Other.Inst->getParent();
    const BitVector &Set = T.getActive(Block, Sample).Set;
    return (Opposite.Blocks.contains(Block) && !Own.Blocks.contains(Block)) ||
           (Set.anyCommon(S.Missing) && !Set.anyCommon(S.Arriving));
  });
}

void SideChecker::report(const Effect &E, bool IsCertain, const Twine &Message,
                         unsigned Missing, const Split &S) {
  const Instruction *Where = &Branch;
  if (const auto *Test = dyn_cast<Instruction>(getCondition(Branch));
      Test && (!Where->getDebugLoc() || !Where->getDebugLoc().getLine()))
    Where = Test;
  K.report(
      {GPUSyncFinding::Convergence, IsCertain, E.Inst, Message.str(), Where,
       S.IsExact ? formatv("thread {0} takes the other way here", Missing).str()
                 : "this condition depends on the thread's index"});
}

bool SideChecker::checkBarrier(const Effect &E, const Split &S,
                               uint64_t Sample) {
  std::optional<unsigned> InWarp = S.Caveats & PerThread::Shaped
                                       ? std::nullopt
                                       : S.findMissing(T.getWarpSize());
  bool NeedsWarp = E.IsAligned || !K.IsNVPTX;
  std::optional<unsigned> Missing = NeedsWarp ? InWarp : std::nullopt;
  if (!Missing && !E.Count && !hasPartner(E, S, Sample))
    Missing = S.findMissing(T.size());
  bool ToAnother = false;
  if (!Missing || !goesOn(E, ToAnother))
    return false;
  // An AMD wave runs a barrier once, for whichever of its lanes are active.
  report(E, K.IsNVPTX && S.IsExact && ToAnother && Missing < 32U && InWarp,
         E.Count
             ? "only some lanes of a warp reach this barrier; branch on the "
               "warp's index, or move the barrier out of the branch"
             : "only some threads of the block reach this barrier, while "
               "the others go on; move it out of the branch or loop",
         *Missing, S);
  return true;
}

bool SideChecker::checkWarp(const Effect &E, const Split &S) {
  std::optional<uint64_t> Mask = E.IsAligned ? UINT64_MAX : getNumber(E.Mask);
  unsigned Group = getNumber(E.Count).value_or(T.getWarpSize());
  std::optional<unsigned> Missing =
      Mask ? S.findMissing(Group, *Mask) : std::nullopt;
  if (!Missing || S.Caveats & PerThread::Shaped)
    return false;
  // Lanes may meet from two places, unless the instruction is aligned.
  if (!E.IsAligned && any_of(Opposite.Blocks, [&](const BasicBlock *Block) {
        return !Own.Blocks.contains(Block) &&
               any_of(K.effects(Block), meetsThreads);
      }))
    return false;
  bool ToAnother = false;
  if (!goesOn(E, ToAnother) && !E.IsCollective)
    return false;
  if (E.IsAligned)
    report(E, S.IsExact && Missing < 32U,
           formatv("this instruction needs all {0} threads of a {1}, and only "
                   "some reach it; move it out of the branch",
                   Group, Group == T.getWarpSize() ? "warp" : "warpgroup"),
           *Missing, S);
  else
    report(E, /*IsCertain=*/false,
           formatv("the mask {0:x} names lanes that do not reach this "
                   "operation; move it out of the branch, or compute the mask "
                   "with a ballot before the branch",
                   uint32_t(*Mask)),
           *Missing, S);
  return true;
}

void SideChecker::run() {
  for (const BasicBlock *Block : Own.Blocks) {
    if (Opposite.Blocks.contains(Block))
      continue;
    for (const Effect &E : make_filter_range(K.effects(Block), meetsThreads)) {
      for (uint64_t Sample : Threads::Samples) {
        std::optional<Split> S = split(E, Sample);
        // One finding for a branch is enough.
        if (S && (E.Kind == Effect::Barrier ? checkBarrier(E, *S, Sample)
                                            : checkWarp(E, *S)))
          return;
        if (K.OnlyCertain || (S && S->IsExact))
          break;
      }
    }
  }
}

void gpusync::checkConvergence(Kernel &K, Threads &T) {
  if (none_of(K.effects(), meetsThreads))
    return;
  for (const BasicBlock *Block : K.blocks()) {
    const Instruction &Branch = *Block->getTerminator();
    if (!getCondition(Branch) || !T.mayDiffer(&Branch))
      continue;
    BlockSet Starts(from_range, successors(Block));
    Starts.remove_if([](const BasicBlock *To) {
      return isa<UnreachableInst>(To->getTerminator());
    });
    constexpr unsigned MostArms = 16;
    if (Starts.size() < 2 || Starts.size() > MostArms)
      continue;
    const BasicBlock *Join =
        K.getPostDominators().getNode(Block)->getIDom()->getBlock();
    SmallVector<Arm, 2> Arms;
    for (const BasicBlock *Start : Starts) {
      BlockSet Blocks = findReachable(Start, {Join, Block});
      // The test of a loop follows its body.
      if (Start == Block || any_of(predecessors(Block), [&](auto *From) {
            return Blocks.contains(From);
          }))
        Blocks.insert(Block);
      Arms.push_back({Start, std::move(Blocks)});
    }
    for (const Arm &Own : Arms)
      for (const Arm &Opposite : Arms)
        if (&Own != &Opposite)
          SideChecker(K, T, Branch, Own, Opposite).run();
  }
}
