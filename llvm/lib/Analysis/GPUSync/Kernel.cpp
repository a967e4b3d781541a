//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Gathers the effects of a function, and follows states along its paths.
///
//===----------------------------------------------------------------------===//

#include "Kernel.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace llvm;
using namespace llvm::gpusync;

static_assert(unsigned(NVPTXAS::ADDRESS_SPACE_SHARED) ==
              AMDGPUAS::LOCAL_ADDRESS);

bool gpusync::isShared(const Value *Object) {
  return Object && Object->getType()->getPointerAddressSpace() ==
                       NVPTXAS::ADDRESS_SPACE_SHARED;
}

bool gpusync::isGlobal(const Value *Object) {
  if (const auto *Parameter = dyn_cast_if_present<Argument>(Object))
    return Parameter->getParent()->hasKernelCallingConv() &&
           !Parameter->hasPointeeInMemoryValueAttr() && !isShared(Object);
  return isa_and_present<GlobalVariable>(Object) && !isShared(Object);
}

bool gpusync::mayBeIn(const Address &A, const Value *Object) {
  return A && (!A.Object || A.Object == Object);
}

Kernel::Kernel(Function &F, FunctionAnalysisManager &AM, bool OnlyCertain)
    : F(F), DT(AM.getResult<DominatorTreeAnalysis>(F)),
      Loops(AM.getResult<LoopAnalysis>(F)), OnlyCertain(OnlyCertain),
      IsNVPTX(F.getParent()->getTargetTriple().isNVPTX()),
      IsEntry(F.hasKernelCallingConv()), AM(AM) {
  SmallPtrSet<const BasicBlock *, 16> Reached = {&F.getEntryBlock()};
  for (const BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    if (!Reached.contains(Block))
      continue;
    const auto *Branch = dyn_cast<CondBrInst>(Block->getTerminator());
    if (Branch && isTrueOfSpaces(Branch->getCondition()))
      Reached.insert(Branch->getSuccessor(0));
    else
      Reached.insert_range(successors(Block));
    Blocks.push_back(Block);
    unsigned First = Effects.size();
    for (const Instruction &I : *Block)
      collectEffects(I, Effects);
    Ranges[Block] = {First, Effects.size() - First};
  }
  for (const Effect &E : Effects)
    if (E.Kind == Effect::Move || E.Kind == Effect::Warp)
      for (const Value *Result : E.Results)
        Sources[Result] = &E;
  for (Effect &E : Effects)
    for (Address *A : {&E.From, &E.To, &E.MBarrier, &E.TensorMap})
      if (*A)
        A->Object = findObject(A->Base);
}

bool Kernel::isTrueOfSpaces(const Value *Condition) const {
  using namespace PatternMatch;
  const Value *A, *B;
  if (match(Condition, m_LogicalAnd(m_Value(A), m_Value(B))))
    return isTrueOfSpaces(A) && isTrueOfSpaces(B);
  if (match(Condition,
            m_Intrinsic<Intrinsic::nvvm_isspacep_global>(m_Value(A))))
    return isGlobal(getUnderlyingObject(A));
  return match(Condition,
               m_Intrinsic<Intrinsic::nvvm_isspacep_shared>(m_Value(A))) &&
         isShared(getUnderlyingObject(A));
}

ArrayRef<Effect> Kernel::effects(const BasicBlock *Block) const {
  auto [First, Count] = Ranges.lookup(Block);
  return effects().slice(First, Count);
}

bool Kernel::has(Effect::KindTy Kind, Queue In) const {
  return any_of(Effects,
                [&](const Effect &E) { return E.Kind == Kind && E.In == In; });
}

/// An address of inline assembly is often an integer, and that of a matrix is
/// a field of its descriptor. So this follows arithmetic too.
const Value *Kernel::findObject(const Value *Pointer) {
  constexpr unsigned MostValues = 48;
  SmallSetVector<const Value *, 16> Seen;
  Seen.insert(Pointer);
  const Value *Found = nullptr;
  for (unsigned Next = 0; Next != Seen.size(); ++Next) {
    const Value *V = Seen[Next];
    const Effect *Source = getSource(V);
    unsigned Opcode = Operator::getOpcode(V);
    if (Next == MostValues)
      return nullptr;
    if (Source && Source->Data) {
      Seen.insert(Source->Data);
    } else if (Instruction::isCast(Opcode) ||
               is_contained<unsigned>({Instruction::GetElementPtr,
                                       Instruction::Sub, Instruction::LShr},
                                      Opcode) ||
               Opcode == Instruction::Freeze) {
      Seen.insert(cast<User>(V)->getOperand(0));
    } else if (Opcode == Instruction::PHI || Opcode == Instruction::Add ||
               Instruction::isBitwiseLogicOp(Opcode)) {
      Seen.insert_range(cast<User>(V)->operand_values());
    } else if (Opcode == Instruction::Select) {
      Seen.insert_range(drop_begin(cast<User>(V)->operand_values()));
    } else if (V->getType()->isPointerTy() && !isa<ConstantData>(V)) {
      if (const auto *Variable = dyn_cast<GlobalVariable>(V);
          Variable && Variable->isDeclaration() && isShared(V))
        V = DynamicShared = DynamicShared ? DynamicShared : V;
      if ((Found && Found != V) ||
          !isa<GlobalVariable, Argument, AllocaInst>(V))
        return nullptr;
      Found = V;
    }
  }
  // The caller of a function may pass anything.
  return isa_and_present<Argument>(Found) && !IsEntry ? nullptr : Found;
}

void Kernel::report(const GPUSyncFinding &Finding) {
  // Unrolling makes many copies of one mistake.
  const void *Place = Finding.Site->getDebugLoc().get();
  if ((Finding.IsCertain || !OnlyCertain) &&
      Reported.insert({Place ? Place : Finding.Site, Finding.Subject}).second)
    F.getContext().diagnose(DiagnosticInfoGPUSync(Finding));
}

Flow::Flow(const Kernel &K, unsigned AtEntry, Step Apply, const Loop *FirstPass)
    : K(K), Before(K.effects().size()) {
  for (bool Changed = true; std::exchange(Changed, false);) {
    for (const BasicBlock *Block : K.blocks()) {
      const Loop *Own = FirstPass ? K.Loops.getLoopFor(Block) : nullptr;
      bool SkipsLatch =
          Own && Own->getHeader() == Block && Own->contains(FirstPass);
      unsigned State = Block->isEntryBlock() ? AtEntry : 0;
      for (const BasicBlock *From : predecessors(Block))
        if (!SkipsLatch || !Own->contains(From))
          State |= AtEnd.lookup(From);
      for (const Effect &E : K.effects(Block))
        State = Apply(E, Before[&E - K.effects().data()] |= State);
      unsigned &End = AtEnd[Block];
      Changed |= (State & ~End) != 0;
      End |= State;
    }
  }
}

unsigned Flow::before(const Instruction &I) const {
  ArrayRef<Effect> Effects = K.effects(I.getParent());
  const Effect *Next = partition_point(
      Effects, [&](const Effect &E) { return E.Inst->comesBefore(&I); });
  return Next == Effects.end() ? AtEnd.lookup(I.getParent()) : before(*Next);
}
