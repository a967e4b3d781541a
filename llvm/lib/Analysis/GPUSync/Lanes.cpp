//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the masks and the source lanes of warp operations, and the values
/// that must or must not differ between lanes.
///
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::gpusync;

/// Returns the lane that \p Lane reads, given the operand of a shuffle.
static unsigned getSourceLane(Shuffle Mode, unsigned Lane, uint64_t Operand,
                              unsigned WarpSize) {
  if (Mode == Shuffle::Bytes)
    Operand /= 4;
  Operand %= WarpSize;
  if (Mode == Shuffle::Butterfly)
    return Lane ^ Operand;
  if (Mode == Shuffle::Down)
    return Lane + Operand < WarpSize ? Lane + Operand : Lane;
  return Mode == Shuffle::Up ? Lane : Operand;
}

/// The upper lanes of a reduction read what they never use. So this looks only
/// at the first lane that runs the shuffle.
static void checkSourceLane(Kernel &K, Threads &T, const Effect &E) {
  const BasicBlock *Block = E.Inst->getParent();
  const ActiveThreads &Active = T.getActive(Block);
  const PerThread *Operand = T.evaluate(E.Lane, Block);
  unsigned WarpSize = T.getWarpSize();
  int Thread = Active.Set.find_first();
  if (!Operand || Operand->Caveats & ~PerThread::FirstPass ||
      !Active.isExact() || Thread < 0 ||
      (E.Clamp && getNumber(E.Clamp) != WarpSize - 1))
    return;
  unsigned Lane = Thread % WarpSize;
  unsigned Source = getSourceLane(E.Mode, Lane, (*Operand)[Thread], WarpSize);
  unsigned SourceThread = Thread - Lane + Source;
  std::optional<uint64_t> Mask = getNumber(E.Mask);
  // On NVPTX, lanes may meet from the two arms of a branch.
  auto RunsInSource = [&](const Effect &Other) {
    if (!Other.Lane)
      return false;
    const BitVector &Set = T.getActive(Other.Inst->getParent()).Set;
    return K.IsNVPTX && Set[SourceThread] && !Set[Thread];
  };
  // Reductions over a ballot, or in a small block, commonly go the whole way.
  if (E.Mode == Shuffle::Down && (!Mask || T.size() <= WarpSize))
    return;
  if (Mask && !(*Mask >> Source & 1))
    K.report({GPUSyncFinding::LaneMask, /*IsCertain=*/E.Mode != Shuffle::Down,
              E.Inst,
              formatv("lane {0} reads lane {1}, which is not in the mask "
                      "{2:x}; add it to the mask, or read another lane",
                      Lane, Source, *Mask)});
  else if (SourceThread < T.size() && !Active.Set[SourceThread] &&
           none_of(K.effects(), RunsInSource))
    K.report({GPUSyncFinding::Convergence, /*IsCertain=*/false, E.Inst,
              formatv("lane {0} reads lane {1}, which does not reach this "
                      "shuffle; move the shuffle out of the branch",
                      Lane, Source)});
}

static void checkMask(Kernel &K, Threads &T, const Effect &E) {
  auto Report = [&](bool IsCertain, std::string Message) {
    K.report({GPUSyncFinding::LaneMask, IsCertain, E.Inst, std::move(Message)});
  };
  const BasicBlock *Block = E.Inst->getParent();
  const ActiveThreads &Active = T.getActive(Block);
  if (isa<FPToUIInst, FPToSIInst>(E.Mask))
    return Report(true, "the mask is a floating-point value; it comes first, "
                        "and the value to exchange second");
  const auto *Data = dyn_cast_if_present<Constant>(E.Data);
  const auto *AsFloat = dyn_cast_if_present<ConstantFP>(Data);
  if (!isa<Constant>(E.Mask) && Data &&
      (AsFloat ? AsFloat->isExactlyValue(0x1p32) : Data->isAllOnesValue()))
    return Report(false, "the value to exchange is the full mask; the mask "
                         "comes first, and the value second");
  if (getNumber(E.Mask) == 0U)
    return Report(true, "the mask is empty, but must name every lane that runs "
                        "this operation; use 0xffffffff for the whole warp");

  const PerThread *Mask = T.evaluate(E.Mask, Block);
  if (!Mask || Mask->Caveats & ~PerThread::FirstPass || !Active.isExact())
    return;
  // The block may be no larger than the mask.
  if (T.size() <= T.getWarpSize() && isMask_64((*Mask)[0]))
    return;
  for (unsigned Thread : Active.Set.set_bits())
    if (!((*Mask)[Thread] >> Thread % T.getWarpSize() & 1))
      return Report(false,
                    formatv("lane {0} runs this operation, but is not in its "
                            "mask {1:x}; add it, or keep it out with a branch",
                            Thread % T.getWarpSize(), (*Mask)[Thread]));
}

/// Whether a select may discard \p V, which the optimizer took out of a branch.
static bool mayBeDiscarded(const Value *V, unsigned Depth = 4) {
  return Depth && any_of(V->users(), [&](const User *U) {
           return isa<SelectInst>(U) ||
                  (isa<BinaryOperator, CastInst, CmpInst>(U) &&
                   mayBeDiscarded(U, Depth - 1));
         });
}

static bool runsInUpperHalf(Threads &T, const Instruction &I) {
  using namespace PatternMatch;
  // The lanes of a wave agree on a ballot, so a branch on one keeps none out.
  const BasicBlock *Block = I.getParent(),
                   *From = Block->getSinglePredecessor();
  if (const Value *Test = From ? getCondition(*From->getTerminator()) : nullptr;
      Test &&
      match(Test, m_ICmp(m_Intrinsic<Intrinsic::amdgcn_ballot>(), m_Zero())))
    Block = From;
  const ActiveThreads &Active =
      T.getActive(Block, *std::rbegin(Threads::Samples));
  return !Active.IsUpperBound &&
         any_of(Active.Set.set_bits(),
                [](unsigned Thread) { return Thread % 64 >= 32; });
}

static void checkShift(Kernel &K, Threads &T, const Instruction &Shift) {
  const Value *Amount = Shift.getOperand(1);
  if (!Shift.getType()->isIntegerTy(32) || !T.mayDiffer(Amount))
    return;
  const PerThread *By = T.evaluate(Amount, Shift.getParent());
  if (!By || By->Caveats & ~PerThread::FirstPass || mayBeDiscarded(&Shift) ||
      !all_of(seq(T.size()),
              [&](unsigned Thread) { return (*By)[Thread] == Thread % 64; }))
    return;
  if (runsInUpperHalf(T, Shift))
    K.report(
        {GPUSyncFinding::LaneMask, /*IsCertain=*/false, &Shift,
         "this shifts 32 bits by the lane's index, which is undefined for "
         "lanes 32 to 63 of a wave of 64; use a 64-bit type, as in '1ull'"});
}

/// HIP's _sync functions assert that their mask is such a ballot.
static void checkBallot(Kernel &K, Threads &T, const ICmpInst &Test) {
  const auto *Ballot = dyn_cast<IntrinsicInst>(Test.getOperand(0));
  if (Ballot && Ballot->getIntrinsicID() == Intrinsic::amdgcn_ballot &&
      Ballot->getType()->isIntegerTy(64) && Test.isEquality() &&
      getNumber(Test.getOperand(1)) == UINT32_MAX &&
      runsInUpperHalf(T, *Ballot))
    K.report({GPUSyncFinding::LaneMask, /*IsCertain=*/false, &Test,
              "the mask 0xffffffff names only 32 of the 64 lanes that run "
              "here; use '~0ull'"});
}

static void checkScalarOperands(Kernel &K, Threads &T, const CallBase &Call) {
  const Use *Argument = Call.arg_begin();
  InlineAsm::ConstraintInfoVector Constraints =
      cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints();
  for (auto [Number, Info] : enumerate(Constraints)) {
    if (!Info.hasArg())
      continue;
    const Value *V = *Argument++;
    unsigned Owner = Number;
    StringRef(Info.Codes.front()).getAsInteger(10, Owner);
    if (!T.mayDiffer(V) || Constraints[Owner].Codes.size() != 1 ||
        Constraints[Owner].Codes.front() != "s")
      continue;
    const PerThread *Values = T.evaluate(V, Call.getParent());
    if (!Values || Values->Caveats & PerThread::Shaped)
      continue;
    const ActiveThreads &Active = T.getActive(Call.getParent());
    for (unsigned Thread : Active.Set.set_bits())
      if (Thread % T.getWarpSize() && Active.Set[Thread - 1] &&
          (*Values)[Thread] != (*Values)[Thread - 1] &&
          (!Active.IsUpperBound || !K.IsEntry))
        return K.report(
            {GPUSyncFinding::AsmScalar, /*IsCertain=*/true, &Call,
             formatv(
                 "%{0} differs from lane to lane, but an \"s\" register has "
                 "one value for the wave; use \"v\", or "
                 "'__builtin_amdgcn_readfirstlane' if the first is meant",
                 Owner)});
  }
}

void gpusync::checkLanes(Kernel &K, Threads &T) {
  for (const Effect &E : K.effects()) {
    if (E.Kind != Effect::Warp || E.IsGuarded || !E.Mask)
      continue;
    checkMask(K, T, E);
    if (E.Lane)
      checkSourceLane(K, T, E);
  }
  if (K.IsNVPTX)
    return;
  for (const BasicBlock *Block : K.blocks()) {
    for (const Instruction &I : *Block) {
      if (I.isShift() && T.getWarpSize() == 64 && !K.OnlyCertain)
        checkShift(K, T, I);
      if (isa<ICmpInst>(I) && !K.OnlyCertain)
        checkBallot(K, T, cast<ICmpInst>(I));
      if (const auto *Call = dyn_cast<CallBase>(&I);
          Call && Call->isInlineAsm())
        checkScalarOperands(K, T, *Call);
    }
  }
}
