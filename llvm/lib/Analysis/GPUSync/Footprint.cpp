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

#include "Footprint.h"
#include "llvm/IR/GlobalVariable.h"

using namespace llvm;
using namespace llvm::gpusync;

const PerThread *Footprint::getOffsets(const Effect &E,
                                       const Address &A) const {
  const PerThread *Offsets =
      A.Object ? T.evaluate(A.Base, E.Inst->getParent()) : nullptr;
  return Offsets && !(Offsets->Caveats & ~Allowed) ? Offsets : nullptr;
}

void Footprint::add(const Effect &E, const Address &A) {
  const PerThread *Offsets = getOffsets(E, A);
  std::optional<uint64_t> Bytes = getNumber(E.Bytes);
  bool Writes = &A == &E.To;
  // Later iterations write elsewhere.
  IsComplete &= !Writes || (Offsets && Bytes && !Offsets->Caveats);
  if (!Offsets || !Bytes)
    return;
  const auto *Array = dyn_cast<GlobalVariable>(A.Object);
  uint64_t Size = Array && !Array->isDeclaration()
                      ? Array->getGlobalSize(Array->getDataLayout())
                      : INT32_MAX;
  const ActiveThreads &Active = T.getActive(E.Inst->getParent());
  IsComplete &= !Writes || !(Active.Caveats & ~Allowed);
  for (unsigned Thread : Active.Set.set_bits()) {
    uint64_t Begin = uint32_t((*Offsets)[Thread] + A.Offset);
    if (Begin + *Bytes > Size && Active.isExact(Allowed))
      MostThreads = std::min(MostThreads, Thread);
    if (Begin + *Bytes <= Size && Writes)
      Pieces.push_back({Begin, Begin + *Bytes, Thread, &E});
  }
  Longest = std::max(Longest, *Bytes);
}

static bool beginsBefore(const Footprint::Piece &A, const Footprint::Piece &B) {
  return A.Begin < B.Begin;
}

Footprint::Footprint(Threads &T, ArrayRef<const Effect *> Writers,
                     unsigned Allowed)
    : T(T), Allowed(Allowed), MostThreads(T.size()) {
  for (const Effect *E : Writers)
    add(*E, E->To);
  stable_sort(Pieces, beginsBefore);
}

Footprint::Footprint(const Kernel &K, Threads &T, const Value *Array,
                     unsigned Allowed)
    : T(T), Allowed(Allowed), MostThreads(T.size()) {
  for (const Effect &E : K.effects()) {
    if (E.To.Object == Array ||
        (E.Kind == Effect::Start && mayBeIn(E.To, Array)))
      add(E, E.To);
    // This costs time, and only spares a finding that is possible.
    if (E.From.Object == Array && !K.OnlyCertain)
      add(E, E.From);
  }
  stable_sort(Pieces, beginsBefore);
}

SmallVector<Footprint::Piece, 2> Footprint::findPieces(uint64_t Offset) const {
  SmallVector<Piece, 2> Found;
  for (auto It = partition_point(
           Pieces, [&](const Piece &P) { return P.Begin + Longest <= Offset; });
       It != Pieces.end() && It->Begin <= Offset; ++It)
    if (Offset < It->End && It->Thread < MostThreads)
      Found.push_back(*It);
  return Found;
}

SmallVector<Footprint::Piece, 2>
Footprint::findFirstPieces(uint64_t Offset) const {
  SmallVector<Piece, 2> Found = findPieces(Offset);
  unsigned Least = UINT_MAX;
  for (const Piece &P : Found)
    Least = std::min(Least, P.Thread);
  erase_if(Found, [&](const Piece &P) { return P.Thread != Least; });
  return Found;
}

std::optional<SmallVector<const Effect *>>
Footprint::findWriters(const Effect &Reader) const {
  // Nothing tells which part of the array a tensor or a descriptor covers.
  if (!IsComplete || !getNumber(Reader.Bytes))
    return std::nullopt;
  const PerThread *Offsets = getOffsets(Reader, Reader.From);
  int Thread = T.getActive(Reader.Inst->getParent()).Set.find_first();
  if (!Offsets || Thread < 0)
    return std::nullopt;
  auto Writers = map_to_vector<6>(
      findFirstPieces(uint32_t((*Offsets)[Thread] + Reader.From.Offset)),
      std::mem_fn(&Piece::Writer));
  sort(Writers);
  return Writers;
}
