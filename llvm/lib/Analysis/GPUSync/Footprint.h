//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Says which thread writes which bytes of one array.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_ANALYSIS_GPUSYNC_FOOTPRINT_H
#define LLVM_LIB_ANALYSIS_GPUSYNC_FOOTPRINT_H

#include "Threads.h"

namespace llvm::gpusync {

class Footprint {
public:
  struct Piece {
    uint64_t Begin, End;
    unsigned Thread;
    const Effect *Writer;
  };

  /// \p Writers all have their To in one array. \p Allowed are the caveats with
  /// which an address still counts as known.
  Footprint(Threads &T, ArrayRef<const Effect *> Writers,
            unsigned Allowed = PerThread::FirstPass);
  /// Takes all that may write \p Array, and all that tells the block's size.
  Footprint(const Kernel &K, Threads &T, const Value *Array,
            unsigned Allowed = PerThread::FirstPass);

  /// Returns the offset that each thread reads, or null if it is not known.
  const PerThread *getOffsets(const Effect &E, const Address &A) const;

  /// Returns the pieces that hold the byte at \p Offset.
  SmallVector<Piece, 2> findPieces(uint64_t Offset) const;

  /// Returns the writers of what the first thread of \p Reader reads, or
  /// nothing if some address is not known.
  std::optional<SmallVector<const Effect *>>
  findWriters(const Effect &Reader) const;

  bool isComplete() const { return IsComplete; }

  /// No launch has more threads, since the next would be outside the array.
  unsigned getMostThreads() const { return MostThreads; }

private:
  void add(const Effect &E, const Address &A);

  /// The block may be smaller than the sample, whose further threads would then
  /// seem to write into the next stage. So only the first of them counts.
  SmallVector<Piece, 2> findFirstPieces(uint64_t Offset) const;

  Threads &T;
  unsigned Allowed;
  std::vector<Piece> Pieces;
  uint64_t Longest = 0;
  unsigned MostThreads;
  bool IsComplete = true;
};

} // namespace llvm::gpusync

#endif // LLVM_LIB_ANALYSIS_GPUSYNC_FOOTPRINT_H
