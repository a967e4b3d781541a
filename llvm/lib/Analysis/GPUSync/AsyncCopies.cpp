//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds shared memory that is used while an asynchronous copy is in flight. A
/// pipeline reads one stage while it fills another, so a read is reported only
/// if no copy that could have filled its place can be complete.
///
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Footprint.h"
#include "Progress.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::gpusync;
using namespace llvm::gpusync::progress;

using EffectList = SmallVector<const Effect *>;

static Flow follow(const Kernel &K, Queue Q, const EffectList &Copies,
                   const Loop *FirstPass = nullptr) {
  assert(is_sorted(Copies) && "the copies are not in order");
  return Flow(
      K, K.IsEntry ? 0 : Complete,
      [&](const Effect &E, unsigned State) {
        if (E.Kind == Effect::Start && binary_search(Copies, &E))
          return State | (hasGroups(Q) ? Uncommitted : Committed);
        return advance(E, Q, State);
      },
      FirstPass);
}

static std::string advise(Queue Q, unsigned State) {
  const QueueNames &Names = getNames(Q);
  if (State == Uncommitted)
    return formatv("put '{0}' and then '{1} 0' between them", Names.Commit,
                   Names.Wait);
  if (!hasGroups(Q))
    return formatv("put '{0}' between them", Names.Wait);
  unsigned Most = countr_zero(State & ~Uncommitted) - 1;
  return formatv("put '{0} {1}' between them", Names.Wait, Most);
}

/// Whether \p Block runs in the first iteration of the loops around it.
static bool runsInFirstPass(const Kernel &K, const BasicBlock *Block) {
  for (const Loop *L = K.Loops.getLoopFor(Block); L; L = L->getParentLoop()) {
    if (!L->getLoopLatch() || !K.DT.dominates(Block, L->getLoopLatch()))
      return false;
    Block = L->getLoopPredecessor();
    if (!Block)
      return false;
  }
  return true;
}

static void checkReads(Kernel &K, Threads &T, Queue Q, const Value *Object) {
  EffectList Copies;
  bool HasOtherWriter = false;
  for (const Effect &E : K.effects()) {
    if (mayBeIn(E.To, Object) && E.Kind == Effect::Start && E.In == Q)
      Copies.push_back(&E);
    else
      HasOtherWriter |= E.To.Object == Object;
  }

  Footprint Filled(K, T, Object);
  std::map<std::pair<EffectList, const Loop *>, Flow> Flows;
  for (const Effect &Read : K.effects()) {
    if (Read.From.Object != Object || Read.IsAtomic)
      continue;
    const BasicBlock *Block = Read.Inst->getParent();
    const Loop *Own = K.Loops.getLoopFor(Block);
    const Loop *FirstPass = runsInFirstPass(K, Block) ? Own : nullptr;
    std::optional<EffectList> Sources =
        FirstPass == Own ? Filled.findWriters(Read) : std::nullopt;
    if (Sources ? Sources->empty() || !includes(Copies, *Sources)
                : HasOtherWriter)
      continue;
    auto Key = std::pair(Sources.value_or(Copies), FirstPass);
    auto Known = Flows.find(Key);
    if (Known == Flows.end())
      Known = Flows.emplace(Key, follow(K, Q, Key.first, FirstPass)).first;
    unsigned State = Known->second.before(Read);
    if (!isSurelyInFlight(State))
      continue;
    const Effect *const *After = upper_bound(Key.first, &Read);
    return K.report(
        {GPUSyncFinding::Async, /*IsCertain=*/true, Read.Inst,
         formatv("this reads shared memory before the {0} into it is "
                 "complete; {1}",
                 getNames(Q).Work, advise(Q, State)),
         (After == Key.first.begin() ? *After : After[-1])->Inst,
         "the copy starts here"});
  }
}

/// Reports a store over the first byte that \p Start has still to read. Both
/// addresses must be the same in every iteration.
static void checkSource(Kernel &K, Threads &T, const Effect &Start) {
  auto Stores = filter_to_vector(make_pointer_range(K.effects()), [&](auto *E) {
    return E->Kind == Effect::Access && E->To.Object == Start.From.Object &&
           E > &Start;
  });
  const PerThread *Offsets =
      T.evaluate(Start.From.Base, Start.Inst->getParent());
  if (Stores.empty() || !Offsets || Offsets->Caveats ||
      Offsets->Values.size() > 1)
    return;
  Flow Progress = follow(K, Start.In, {&Start});
  erase_if(Stores,
           [&](auto *E) { return !isSurelyInFlight(Progress.before(*E)); });
  auto Pieces = Footprint(T, Stores, /*Allowed=*/0)
                    .findPieces(uint32_t((*Offsets)[0] + Start.From.Offset));
  if (Pieces.empty())
    return;
  const Effect &Store = *Pieces.front().Writer;
  K.report(
      {GPUSyncFinding::Async, /*IsCertain=*/false, Store.Inst,
       formatv("this overwrites shared memory that a {0} may still read; {1}",
               getNames(Start.In).Work,
               advise(Start.In, Progress.before(Store))),
       Start.Inst, "the copy starts here"});
}

/// Returns the first effect that \p Start leads to and that \p Matches.
static const Effect *findLater(const Kernel &K, const Effect &Start,
                               function_ref<bool(const Effect &)> Matches) {
  SmallSetVector<const BasicBlock *, 8> Seen;
  const BasicBlock *Block = Start.Inst->getParent();
  ArrayRef<Effect> Rest(&Start + 1, K.effects(Block).end());
  for (unsigned Next = 0;; Block = Seen[Next++], Rest = K.effects(Block)) {
    if (const Effect *Found = find_if(Rest, Matches); Found != Rest.end())
      return Found;
    Seen.insert_range(successors(Block));
    if (Next == Seen.size())
      return nullptr;
  }
}

static void reportUncommitted(Kernel &K, const Effect &Start,
                              const Effect &Wait, bool IsCertain) {
  K.report({GPUSyncFinding::Async, IsCertain, Wait.Inst,
            formatv("this waits only for committed groups, and the {0} is in "
                    "none; put '{1}' after it",
                    getNames(Start.In).Work, getNames(Start.In).Commit),
            Start.Inst, "it starts here"});
}

static void checkCommit(Kernel &K, const Effect &Start) {
  auto Is = [&](Effect::KindTy Kind) {
    return [&, Kind](const Effect &E) {
      return (E.Kind == Kind && E.In == Start.In) || E.Kind == Effect::Unknown;
    };
  };
  if (!K.IsEntry || findLater(K, Start, Is(Effect::Commit)))
    return;
  if (const Effect *Wait = findLater(K, Start, Is(Effect::Wait)))
    reportUncommitted(K, Start, *Wait, /*IsCertain=*/true);
}

/// Reports a loop that starts work and waits for it, but commits none.
static void checkLoopCommits(Kernel &K, const Effect &Wait) {
  const Loop *Own = K.Loops.getLoopFor(Wait.Inst->getParent());
  const Effect *Start = nullptr;
  for (const BasicBlock *Block :
       Own ? Own->getBlocks() : ArrayRef<BasicBlock *>()) {
    for (const Effect &E : K.effects(Block)) {
      if (E.Kind == Effect::Unknown ||
          (E.Kind == Effect::Commit && E.In == Wait.In))
        return;
      if (!Start && E.Kind == Effect::Start && E.In == Wait.In)
        Start = &E;
    }
  }
  if (Start)
    reportUncommitted(K, *Start, Wait, /*IsCertain=*/false);
}

/// Reports a loop that starts copies, uses their memory, and never waits.
static void checkLoop(Kernel &K, const Effect &Copy) {
  const Loop *Own = K.Loops.getLoopFor(Copy.Inst->getParent());
  bool Fills = isShared(Copy.To.Object);
  const Value *Object = Fills ? Copy.To.Object : Copy.From.Object;
  if (!Own || !isShared(Object))
    return;
  const Effect *Use = nullptr;
  for (const BasicBlock *Block : Own->blocks()) {
    for (const Effect &E : K.effects(Block)) {
      if (E.Kind == Effect::Unknown ||
          (E.Kind == Effect::Wait && E.In == Copy.In))
        return;
      if (!Use && !E.IsAtomic && (Fills ? E.From : E.To).Object == Object)
        Use = &E;
    }
  }
  if (Use)
    K.report({GPUSyncFinding::Async, /*IsCertain=*/false, Use->Inst,
              formatv("this loop {0} the shared memory of its own copies, and "
                      "never waits for them; add '{1}'",
                      Fills ? "reads" : "overwrites", getNames(Copy.In).Wait),
              Copy.Inst, "the copy starts here"});
}

/// Compares what an mbarrier expects with what is copied, if the two stand
/// side by side wherever that barrier is used.
static void checkExpectedBytes(Kernel &K, const Value *Barriers) {
  struct Phase {
    const Effect *Expect = nullptr, *Copy = nullptr;
    uint64_t Expected = 0, Copied = 0;
  };
  MapVector<std::tuple<const BasicBlock *, const Value *, int64_t>, Phase>
      Phases;
  for (const Effect &E : K.effects()) {
    bool Expects = E.Kind == Effect::Expect;
    if (E.Kind != Effect::Unknown && (!mayBeIn(E.MBarrier, Barriers) ||
                                      (!Expects && E.Kind != Effect::Start)))
      continue;
    std::optional<uint64_t> Bytes = getNumber(E.Bytes);
    if (!Bytes || E.IsRemote || !E.MBarrier.Object)
      return;
    Phase &P =
        Phases[{E.Inst->getParent(), E.MBarrier.Base, E.MBarrier.Offset}];
    (Expects ? P.Expect : P.Copy) = &E;
    (Expects ? P.Expected : P.Copied) += *Bytes;
  }
  if (any_of(Phases.values(), [](auto &P) { return !P.Expect || !P.Copy; }))
    return;
  for (const Phase &P : Phases.values())
    if (P.Expected != P.Copied)
      K.report(
          {GPUSyncFinding::Async, /*IsCertain=*/true, P.Expect->Inst,
           formatv("the mbarrier expects {0} bytes, but {1} are copied, so "
                   "its phase {2}; expect {1}",
                   P.Expected, P.Copied,
                   P.Expected > P.Copied ? "never ends" : "ends too early"),
           P.Copy->Inst, "the copy is here"});
}

void gpusync::checkAsyncCopies(Kernel &K, Threads &T) {
  SmallSetVector<std::pair<unsigned, const Value *>, 4> Targets;
  SmallSetVector<const Value *, 4> Barriers;
  const Effect *Last = nullptr;
  for (const Effect &E : K.effects()) {
    if (E.Kind == Effect::Expect && E.MBarrier.Object && K.IsEntry)
      Barriers.insert(E.MBarrier.Object);
    if (E.Kind != Effect::Start)
      continue;
    if (isShared(E.To.Object) && !E.IsRemote)
      Targets.insert({to_underlying(E.In), E.To.Object});
    if (hasGroups(E.In))
      checkCommit(K, E);
    if (!K.OnlyCertain && E.In == Queue::Bulk && isShared(E.From.Object))
      checkSource(K, T, E);
    // The copies of one stage are all alike.
    if (!K.OnlyCertain && E.In != Queue::WGMMA && !E.IsRemote &&
        (!Last || Last->Inst->getParent() != E.Inst->getParent() ||
         Last->To.Object != E.To.Object))
      checkLoop(K, E);
    Last = &E;
  }
  for (const Effect &E : K.effects())
    if (!K.OnlyCertain && E.Kind == Effect::Wait && hasGroups(E.In))
      checkLoopCommits(K, E);
  for (auto [Q, Object] : Targets)
    checkReads(K, T, Queue(Q), Object);
  for (const Value *Object : Barriers)
    checkExpectedBytes(K, Object);
}
