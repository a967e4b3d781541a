//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds an address in the wrong memory or of the wrong alignment, and a change
/// of registers that the assembler will ignore.
///
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace llvm::gpusync;

static bool isLocal(const Value *Object) {
  const auto *Parameter = dyn_cast_if_present<Argument>(Object);
  return isa_and_present<AllocaInst>(Object) ||
         (Parameter && Parameter->hasByValAttr() &&
          !Parameter->hasAttribute("nvvm.grid_constant"));
}

static void checkMemory(Kernel &K, const Effect &E) {
  auto Report = [&](const Twine &Message) {
    K.report(
        {GPUSyncFinding::Address, /*IsCertain=*/true, E.Inst, Message.str()});
  };
  auto CheckShared = [&](StringRef What, const Value *Object) {
    if (isLocal(Object) || isGlobal(Object))
      Report(What + " must be in shared memory, but is in " +
             (isLocal(Object) ? "local" : "global") +
             " memory; declare it '__shared__'");
  };
  CheckShared("an mbarrier", E.MBarrier.Object);
  if (E.In == Queue::Copy || E.In == Queue::MBarrier)
    CheckShared("the destination of this copy", E.To.Object);
  if (E.In == Queue::Bulk)
    CheckShared("the source of this copy", E.From.Object);
  if (uint64_t Bytes = getNumber(E.Bytes).value_or(0);
      E.Kind == Effect::Start && E.In != Queue::Copy && Bytes % E.Alignment)
    Report("the size of this copy must be a multiple of " + Twine(E.Alignment) +
           " bytes, but is " + Twine(Bytes));
  if (isLocal(E.TensorMap.Object) || isShared(E.TensorMap.Object))
    Report(Twine("a tensor map cannot be read from ") +
           (isShared(E.TensorMap.Object) ? "shared" : "local") +
           " memory; pass it to the kernel as a 'const __grid_constant__' "
           "parameter, and on by reference");
}

/// A cheap test that spares most addresses their evaluation.
static bool isPlainlyAligned(const Address &A, unsigned Alignment,
                             const DataLayout &Layout) {
  const Value *Pointer = A.Base->stripPointerCasts();
  while (const auto *GEP = dyn_cast<GEPOperator>(Pointer)) {
    unsigned Bits = Layout.getIndexTypeSizeInBits(GEP->getType());
    SmallMapVector<Value *, APInt, 4> Indices;
    APInt Offset(Bits, 0);
    if (!GEP->collectOffset(Layout, Bits, Indices, Offset) ||
        Offset.urem(Alignment) || any_of(Indices, [&](auto &Index) {
          return Index.second.urem(Alignment);
        }))
      return false;
    Pointer = GEP->getPointerOperand()->stripPointerCasts();
  }
  return Pointer == A.Object && A.Offset % Alignment == 0;
}

static void checkAlignment(Kernel &K, Threads &T, const Effect &E,
                           const Address &A) {
  if (!A.Object || E.Alignment == 1 || E.IsGuarded ||
      isPlainlyAligned(A, E.Alignment, K.F.getDataLayout()))
    return;
  const BasicBlock *Block = E.Inst->getParent();
  const PerThread *Offsets = T.evaluate(A.Base, Block);
  if (!Offsets || Offsets->Caveats & ~PerThread::FirstPass)
    return;
  const ActiveThreads &Active = T.getActive(Block);
  int First = Active.Set.find_first();
  if (Active.IsUpperBound || First < 0)
    return;
  auto GetExcess = [&](unsigned Thread) {
    return ((*Offsets)[Thread] + A.Offset) % E.Alignment;
  };
  // Nothing is known about a kernel's pointer, but it cannot suit two offsets.
  const ActiveThreads &Many =
      T.getActive(Block, *std::rbegin(Threads::Samples));
  auto Differs = find_if(Many.Set.set_bits(), [&](unsigned Thread) {
    return GetExcess(Thread) != GetExcess(First);
  });
  bool IsCertain =
      Differs != Many.Set.set_bits_end() ||
      A.Object->getPointerAlignment(K.F.getDataLayout()) >= E.Alignment;
  unsigned Thread =
      GetExcess(First) || Differs == Many.Set.set_bits_end() ? First : *Differs;
  if (GetExcess(Thread))
    K.report(
        {GPUSyncFinding::Address, IsCertain && Active.isExact(), E.Inst,
         formatv("this access needs an address that is a multiple of {0}, "
                 "but thread {1} is at byte {2} of its array; pad the "
                 "array, or use a narrower access",
                 E.Alignment, Thread, int32_t((*Offsets)[Thread] + A.Offset))});
}

void gpusync::checkAddresses(Kernel &K, Threads &T) {
  // AMD's GPUs take unaligned addresses.
  if (!K.IsNVPTX)
    return;
  bool KnowsRegisters =
      K.F.hasFnAttribute("nvvm.maxnreg") || K.F.hasFnAttribute("nvvm.minctasm");
  for (const Effect &E : K.effects()) {
    checkMemory(K, E);
    checkAlignment(K, T, E, E.From);
    checkAlignment(K, T, E, E.To);
    // ptxas can also learn the number from its command line.
    if (E.Kind == Effect::Registers && K.IsEntry &&
        !std::exchange(KnowsRegisters, true))
      K.report(
          {GPUSyncFinding::Resources, /*IsCertain=*/false, E.Inst,
           "'setmaxnreg' is ignored unless the kernel's number of registers "
           "is known; give '__launch_bounds__' its second argument, or use "
           "'__maxnreg__'"});
  }
}
