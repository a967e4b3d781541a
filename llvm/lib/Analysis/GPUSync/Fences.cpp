//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds stores to shared memory that reach their reader with no fence on the
/// way.
///
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Footprint.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace llvm::gpusync;

static constexpr unsigned Unfenced = 1, Fenced = 2, PastBarrier = 4;

static bool isStoreTo(const Effect &E, const Value *Object) {
  return E.Kind == Effect::Access && E.To.Object == Object && !E.IsAtomic;
}

/// Returns the last effect before \p End that \p Matches, or else the first.
static const Instruction *
findNearest(const Kernel &K, const Effect &End,
            function_ref<bool(const Effect &)> Matches) {
  const Effect *Found = nullptr;
  for (const Effect &E : make_filter_range(K.effects(), Matches))
    if (!Found || &E < &End)
      Found = &E;
  return Found->Inst;
}

static void checkProxyFence(Kernel &K, Threads &T, const Value *Object) {
  Flow Stores(K, 0, [&](const Effect &E, unsigned State) {
    if (isStoreTo(E, Object))
      return State | Unfenced;
    bool Fences = E.Kind == Effect::Fence && E.In == Queue::Proxy;
    return Fences || E.Kind == Effect::Unknown ? Fenced : State;
  });
  // If copies fill the array too, the stores may be meant for another part.
  bool HasOtherWriter = any_of(K.effects(), [&](const Effect &E) {
    return E.Kind == Effect::Start && mayBeIn(E.To, Object);
  });
  for (const Effect &E : K.effects()) {
    if (E.Kind != Effect::Start || E.From.Object != Object ||
        Stores.before(E) != Unfenced)
      continue;
    auto Writers = Footprint(K, T, Object).findWriters(E);
    if (Writers
            ? none_of(*Writers, [&](auto *W) { return isStoreTo(*W, Object); })
            : HasOtherWriter)
      continue;
    return K.report(
        {GPUSyncFinding::Fence, /*IsCertain=*/false, E.Inst,
         ("this " + getNames(E.In).Work +
          " may not see the ordinary stores before it; let each thread that "
          "stores run 'fence.proxy.async' before the barrier")
             .str(),
         findNearest(K, E, [&](auto &S) { return isStoreTo(S, Object); }),
         "the store is here"});
  }
}

static void checkWGMMAFence(Kernel &K) {
  Flow Fences(K, Unfenced, [](const Effect &E, unsigned State) {
    bool IsFence = E.Kind == Effect::Fence && E.In == Queue::WGMMA;
    return IsFence || E.Kind == Effect::Unknown ? Fenced : State;
  });
  for (const Effect &E : K.effects())
    if (E.Kind == Effect::Start && E.In == Queue::WGMMA &&
        Fences.before(E) == Unfenced)
      return K.report({GPUSyncFinding::Fence, /*IsCertain=*/false, E.Inst,
                       "nothing orders this 'wgmma' after the writes of its "
                       "registers; put 'wgmma.fence' before it"});
}

/// s_barrier neither waits for stores nor keeps the compiler from moving them.
static void checkBareBarrier(Kernel &K, Threads &T, const Value *Object) {
  auto IsBare = [](const Effect &E) {
    return E.Kind == Effect::Barrier && E.IsUnfenced;
  };
  Flow Stores(K, 0, [&](const Effect &E, unsigned State) {
    if (isStoreTo(E, Object))
      return State | Unfenced;
    if (IsBare(E) && State & Unfenced)
      return (State & ~Unfenced) | PastBarrier;
    bool Waits =
        E.Kind == Effect::Wait && is_contained({Queue::Local, Queue::DS}, E.In);
    if (E.Kind == Effect::Unknown)
      return Fenced;
    // After the barrier, a fence comes too late for the other waves.
    return (Waits || E.Kind == Effect::Fence) && State & Unfenced ? Fenced
                                                                  : State;
  });
  for (const Effect &E : K.effects()) {
    if (E.From.Object != Object || E.IsAtomic ||
        (Stores.before(E) & ~Unfenced) != PastBarrier)
      continue;
    auto Writers = Footprint(K, T, Object).findWriters(E);
    if (!Writers || !Writers->empty())
      return K.report(
          {GPUSyncFinding::Fence, /*IsCertain=*/false,
           findNearest(K, E, IsBare),
           "'s_barrier' does not wait for the LDS stores before it; use "
           "'__syncthreads', or put a release fence of the workgroup before it "
           "and an acquire fence after it",
           findNearest(K, E, [&](auto &S) { return isStoreTo(S, Object); }),
           "the store is here"});
  }
}

void gpusync::checkFences(Kernel &K, Threads &T) {
  if (!K.IsEntry || K.OnlyCertain)
    return;
  if (K.has(Effect::Start, Queue::WGMMA))
    checkWGMMAFence(K);
  SmallSetVector<const Value *, 4> Objects;
  for (const Effect &E : K.effects())
    if (isShared(E.From.Object) && (E.Kind == Effect::Start || !K.IsNVPTX))
      Objects.insert(E.From.Object);
  for (const Value *Object : Objects) {
    if (K.IsNVPTX)
      checkProxyFence(K, T, Object);
    else
      checkBareBarrier(K, T, Object);
  }
}
