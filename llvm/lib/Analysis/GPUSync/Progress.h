//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// How far a piece of asynchronous work may have come, as the state of a Flow.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ANALYSIS_GPUSYNC_PROGRESS_H
#define LLVM_LIB_ANALYSIS_GPUSYNC_PROGRESS_H

#include "Effects.h"

namespace llvm::gpusync::progress {

/// Bit N + 1 means that its group is committed, and N more after it.
constexpr unsigned Uncommitted = 1, Committed = 2, Complete = 1U << 31;

inline bool hasGroups(Queue Q) { return !getNames(Q).Commit.empty(); }

/// Every wait completes work of this age.
constexpr unsigned OldestAge = 29, Oldest = Committed << OldestAge;

inline unsigned age(unsigned State) {
  return (State & (Complete | Oldest)) | (State & (Oldest - 1)) << 1;
}

/// Applies \p E, which does not start the work itself.
inline unsigned advance(const Effect &E, Queue Q, unsigned State) {
  if (E.Kind == Effect::Unknown)
    return State | Complete;
  if (E.In != Q)
    return State;
  if (E.Kind == Effect::Commit)
    return age(State);
  if (E.Kind != Effect::Wait)
    return State;
  // Another warp may wait on an mbarrier for the work of this one.
  if (Q == Queue::MBarrier)
    return Complete;
  uint64_t Pending =
      std::min<uint64_t>(getNumber(E.Count).value_or(0), OldestAge);
  unsigned Kept = (Committed << Pending) - 1;
  return (State & Kept) | (State & ~Kept ? Complete : 0);
}

inline bool isSurelyInFlight(unsigned State) {
  return State && !(State & Complete);
}

} // namespace llvm::gpusync::progress

#endif // LLVM_LIB_ANALYSIS_GPUSYNC_PROGRESS_H
