//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computes values for each thread of a sample launch.
///
//===----------------------------------------------------------------------===//

#include "Threads.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StableHashing.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace llvm::gpusync;

const Value *gpusync::getCondition(const Instruction &Terminator) {
  return isa<CondBrInst, SwitchInst>(Terminator) ? Terminator.getOperand(0)
                                                 : nullptr;
}

const BasicBlock *gpusync::getSuccessor(const Instruction &Terminator,
                                        uint64_t Value) {
  const auto *Switch = dyn_cast<SwitchInst>(&Terminator);
  if (!Switch)
    return Terminator.getSuccessor(!Value);
  for (const auto &Case : Switch->cases())
    if (getNumber(Case.getCaseValue()) == Value)
      return Case.getCaseSuccessor();
  return Switch->getDefaultDest();
}

bool gpusync::isBlockIndex(const Value *V) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::nvvm_read_ptx_sreg_ctaid_x:
  case Intrinsic::nvvm_read_ptx_sreg_ctaid_y:
  case Intrinsic::nvvm_read_ptx_sreg_ctaid_z:
  case Intrinsic::amdgcn_workgroup_id_x:
  case Intrinsic::amdgcn_workgroup_id_y:
  case Intrinsic::amdgcn_workgroup_id_z:
    return true;
  default:
    return false;
  }
}

/// Returns the dimension of the thread's index that \p V reads.
static std::optional<unsigned> getIndexDimension(const Value *V) {
  const auto *Call = dyn_cast<IntrinsicInst>(V);
  switch (Call ? Call->getIntrinsicID() : Intrinsic::not_intrinsic) {
  case Intrinsic::nvvm_read_ptx_sreg_tid_x:
  case Intrinsic::amdgcn_workitem_id_x:
    return 0;
  case Intrinsic::nvvm_read_ptx_sreg_tid_y:
  case Intrinsic::amdgcn_workitem_id_y:
    return 1;
  case Intrinsic::nvvm_read_ptx_sreg_tid_z:
  case Intrinsic::amdgcn_workitem_id_z:
    return 2;
  default:
    return std::nullopt;
  }
}

/// Returns the most threads that the attributes of \p F allow, or 0.
static unsigned getLaunchBound(const Function &F) {
  auto Get = [&](StringRef Name) {
    return F.getFnAttribute(Name).getValueAsString();
  };
  StringRef Text = Get("amdgpu-flat-work-group-size").split(',').second;
  for (StringRef Name : {"nvvm.reqntid", "nvvm.maxntid"})
    Text = Text.empty() ? Get(Name) : Text;
  unsigned Bound = 0;
  Text.getAsInteger(10, Bound);
  // That is the bound of every HIP kernel that states none.
  return Bound >= 1024 ? 0 : Bound;
}

/// An index such as blockIdx.x * 128 + threadIdx.x is written for blocks of at
/// most 128 threads, and with \p ByRows likewise for threadIdx.y. Returns that
/// factor, or else 0.
static uint64_t getTileSize(const Instruction &I, bool ByRows) {
  using namespace PatternMatch;
  auto Thread = m_ZExtOrSelf(
      m_CombineOr(m_Intrinsic<Intrinsic::nvvm_read_ptx_sreg_tid_x>(),
                  m_Intrinsic<Intrinsic::amdgcn_workitem_id_x>()));
  auto Block = m_ZExtOrSelf(
      m_CombineOr(m_Intrinsic<Intrinsic::nvvm_read_ptx_sreg_ctaid_x>(),
                  m_Intrinsic<Intrinsic::amdgcn_workgroup_id_x>()));
  auto Row = m_ZExtOrSelf(
      m_CombineOr(m_Intrinsic<Intrinsic::nvvm_read_ptx_sreg_tid_y>(),
                  m_Intrinsic<Intrinsic::amdgcn_workitem_id_y>()));
  const Value *Outer;
  const Value *Start;
  uint64_t Number;
  if (!match(&I, m_CombineOr(m_c_Add(Thread, m_Value(Start)),
                             m_c_Or(Thread, m_Value(Start)))))
    return 0;
  if (match(Start, m_Shl(m_Value(Outer), m_ConstantInt(Number))))
    Number = 1 << std::min<uint64_t>(Number, 16);
  else if (!match(Start, m_Mul(m_Value(Outer), m_ConstantInt(Number))))
    return match(Start, Block);
  return match(Outer, Block) || (ByRows && match(Outer, Row)) ? Number : 0;
}

/// A store to tile[threadIdx.y][threadIdx.x] is written for blocks that are no
/// wider than a row. Returns the length of that row, or else 0.
static uint64_t getRowSize(const Instruction &I) {
  const auto *Store = dyn_cast<StoreInst>(&I);
  const DataLayout &Layout = I.getDataLayout();
  uint64_t Strides[3] = {};
  for (const Value *Pointer = Store ? Store->getPointerOperand() : nullptr;
       const auto *GEP = dyn_cast_if_present<GEPOperator>(Pointer);
       Pointer = GEP->getPointerOperand()->stripPointerCasts()) {
    SmallMapVector<Value *, APInt, 4> Indices;
    APInt Offset(Layout.getIndexTypeSizeInBits(GEP->getType()), 0);
    if (!GEP->collectOffset(Layout, Offset.getBitWidth(), Indices, Offset))
      return 0;
    for (const auto &[Index, Scale] : Indices)
      if (auto Dimension = getIndexDimension(
              isa<CastInst>(Index) ? cast<User>(Index)->getOperand(0) : Index))
        Strides[*Dimension] += Scale.getLimitedValue();
  }
  // What exceeds a power of two is padding.
  return Strides[0] && Strides[1] > Strides[0]
             ? bit_floor(Strides[1] / Strides[0])
             : 0;
}

Threads::Threads(const Kernel &K) : K(K) {
  StringRef Features = K.F.getFnAttribute("target-features").getValueAsString();
  StringRef GPU = K.F.getFnAttribute("target-cpu").getValueAsString();
  bool IsWave64 = Features.contains("+wavefrontsize64") ||
                  (GPU.starts_with("gfx") && !GPU.starts_with("gfx1"));
  WarpSize = !K.IsNVPTX && IsWave64 ? 64 : 32;
  unsigned Bound = getLaunchBound(K.F);
  Size = Bound ? Bound : 256;
  bool HasRows = any_of(instructions(K.F), [](const Instruction &I) {
    return getIndexDimension(&I).value_or(0) != 0;
  });
  Width = HasRows ? std::min(WarpSize, Size) : Size;
  // Where warps work together a row is a warp, and some index only a part of
  // it.
  bool ByRows = HasRows && !K.has(Effect::Warp, Queue::None);
  for (const Instruction &I : instructions(K.F))
    if (uint64_t Tile =
            std::max(getTileSize(I, ByRows), ByRows ? getRowSize(I) : 0))
      Width = std::min<uint64_t>(Width, Tile);
  Size = HasRows ? Size : Width;
  findDiffering();
}

static bool isSourceOfDifference(const Instruction &I) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return getIndexDimension(Call) || Call->isConvergent() ||
           Call->mayReadOrWriteMemory() ||
           Call->getCalledFunction()->getName().contains("lane") ||
           Call->getCalledFunction()->getName().contains("mbcnt") ||
           Call->getIntrinsicID() == Intrinsic::nvvm_read_ptx_sreg_warpid;
  return isa<CallBase, AllocaInst>(I) || I.isAtomic() || I.isVolatile();
}

void Threads::findDiffering() {
  SmallVector<const Value *> Work;
  auto Add = [&](const Value *V) {
    if (Differing.insert(V).second)
      Work.push_back(V);
  };
  for (const Argument &Parameter : K.F.args())
    if (!K.IsEntry)
      Add(&Parameter);
  for (const Instruction &I : instructions(K.F))
    if (isSourceOfDifference(I))
      Add(&I);
  while (!Work.empty()) {
    const Value *V = Work.pop_back_val();
    for_each(V->users(), Add);
    // Where the arms of a branch meet, a phi tells which one was taken.
    if (const auto *I = dyn_cast<Instruction>(V); I && I->isTerminator())
      if (const DomTreeNode *Node = K.DT.getNode(I->getParent()))
        for (const DomTreeNode *Child : Node->children())
          if (!K.Loops.isLoopHeader(Child->getBlock()))
            for (const PHINode &Phi : Child->getBlock()->phis())
              Add(&Phi);
  }
}

template <typename Fn>
PerThread Threads::generate(unsigned Caveats, Fn Compute) const {
  PerThread Out = {map_to_vector<1>(seq(Size),
                                    [&](unsigned Thread) -> uint64_t {
                                      return Compute(Thread);
                                    }),
                   Caveats};
  if (all_equal(Out.Values))
    Out.Values.truncate(1);
  return Out;
}

PerThread Threads::getIndex(unsigned Dimension) const {
  if (Dimension == 0)
    return generate(0, [&](unsigned T) { return T % Width; });
  return generate(PerThread::Shaped,
                  [&](unsigned T) { return Dimension == 1 ? T / Width : 0; });
}

PerThread Threads::getExtent(unsigned Dimension) const {
  unsigned Extents[] = {Width, divideCeil(Size, Width), 1};
  return {{Extents[Dimension]},
          PerThread::Sampled | (Width == Size ? 0U : PerThread::Shaped)};
}

PerThread Threads::getLane() const {
  return generate(0, [&](unsigned T) { return T % WarpSize; });
}

static PerThread getSample(uint64_t Sample, Type *Ty) {
  return {{Ty->isIntegerTy(1) ? 1 : Sample}, PerThread::Sampled};
}

const PerThread *Threads::evaluate(const Value *V, const BasicBlock *Block,
                                   uint64_t Sample) {
  // After a loop, a value is that of its last iteration.
  const auto *I = dyn_cast<Instruction>(V);
  const Loop *Own = I ? K.Loops.getLoopFor(I->getParent()) : nullptr;
  bool HasLeftLoop = Own && !Own->contains(Block);

  constexpr unsigned MostDepth = 64;
  auto [It, IsNew] = Known.try_emplace({V, Sample});
  if (IsNew && Depth < MostDepth) {
    SaveAndRestore Deeper(Depth, Depth + 1);
    It->second = compute(V, Sample);
    // A thread's rank in its block is the same for every shape.
    if (It->second && It->second->Caveats & PerThread::Shaped &&
        equal(It->second->Values, seq<uint64_t>(Size)))
      It->second->Caveats &= ~(PerThread::Shaped | PerThread::Sampled);
    if (!It->second && !mayDiffer(V) && !isa<UndefValue>(V))
      It->second = getSample(Sample, V->getType());
  }
  const Result &Value = It->second;
  return Value && !(HasLeftLoop && Value->Caveats & PerThread::FirstPass)
             ? &*Value
             : nullptr;
}

const PerThread *Threads::evaluateOperand(const User &U, const Value *V,
                                          uint64_t Sample) {
  const auto *I = dyn_cast<Instruction>(&U);
  return evaluate(V, I ? I->getParent() : nullptr, Sample);
}

Threads::Result Threads::compute(const Value *V, uint64_t Sample) {
  if (std::optional<uint64_t> Number = getNumber(V))
    return PerThread{{*Number}};
  if (V->getType()->isPointerTy() && isa<GlobalVariable, Argument>(V) &&
      !mayDiffer(V))
    return PerThread{{0}};
  if (std::optional<unsigned> Dimension = getIndexDimension(V))
    return getIndex(*Dimension);
  if (K.isTrueOfSpaces(V))
    return PerThread{{1}};

  if (const Effect *E = K.getSource(V); E && !E->IsGuarded) {
    if (!E->Data)
      return E->IsLane ? getLane() : getIndex(0);
    const PerThread *Data = evaluateOperand(*E->Inst, E->Data, Sample);
    std::optional<uint64_t> Lane = getNumber(E->Lane);
    if (!Data || E->Kind == Effect::Move)
      return Data ? Result(*Data) : std::nullopt;
    if (!Lane || getNumber(E->Clamp) != WarpSize - 1 || Size % WarpSize)
      return std::nullopt;
    return generate(Data->Caveats, [&](unsigned T) {
      return (*Data)[alignDown(T, WarpSize) + *Lane % WarpSize];
    });
  }

  if (const auto *Phi = dyn_cast<PHINode>(V)) {
    const Loop *Own = K.Loops.getLoopFor(Phi->getParent());
    const BasicBlock *Entry = Own && Own->getHeader() == Phi->getParent()
                                  ? Own->getLoopPredecessor()
                                  : nullptr;
    const PerThread *First =
        Entry ? evaluate(Phi->getIncomingValueForBlock(Entry), Entry, Sample)
              : nullptr;
    if (!First)
      return std::nullopt;
    return PerThread{First->Values, First->Caveats | PerThread::FirstPass};
  }
  if (const auto *Call = dyn_cast<CallBase>(V))
    return computeCall(*Call, Sample);
  if (const auto *Load = dyn_cast<LoadInst>(V))
    return computeLoad(*Load, Sample);
  if (const auto *GEP = dyn_cast<GEPOperator>(V))
    return computeAddress(*GEP, Sample);
  if (const auto *Op = dyn_cast<Operator>(V))
    return computeOperator(*Op, Sample);
  return std::nullopt;
}

Threads::Result Threads::computeCall(const CallBase &Call, uint64_t Sample) {
  if (isBlockIndex(&Call))
    return PerThread{{0}};
  switch (Call.getIntrinsicID()) {
  case Intrinsic::nvvm_read_ptx_sreg_laneid:
    return getLane();
  case Intrinsic::nvvm_read_ptx_sreg_warpsize:
  case Intrinsic::amdgcn_wavefrontsize:
    return PerThread{{WarpSize}};
  case Intrinsic::nvvm_read_ptx_sreg_ntid_x:
    return getExtent(0);
  case Intrinsic::nvvm_read_ptx_sreg_ntid_y:
    return getExtent(1);
  case Intrinsic::nvvm_read_ptx_sreg_ntid_z:
    return getExtent(2);
  case Intrinsic::amdgcn_implicitarg_ptr:
  case Intrinsic::amdgcn_dispatch_ptr:
    return PerThread{{0}};
  case Intrinsic::amdgcn_mbcnt_lo:
  case Intrinsic::amdgcn_mbcnt_hi: {
    const PerThread *Base = evaluateOperand(Call, Call.getOperand(1), Sample);
    if (!Base || getNumber(Call.getOperand(0)) != UINT32_MAX)
      return std::nullopt;
    bool IsLow = Call.getIntrinsicID() == Intrinsic::amdgcn_mbcnt_lo;
    return generate(Base->Caveats, [&](unsigned T) {
      unsigned Below = std::min(T % WarpSize, 32U);
      return (*Base)[T] + (IsLow ? Below : T % WarpSize - Below);
    });
  }
  case Intrinsic::amdgcn_readfirstlane: {
    const PerThread *Data = evaluateOperand(Call, Call.getOperand(0), Sample);
    if (!Data)
      return std::nullopt;
    return generate(Data->Caveats, [&](unsigned T) {
      return (*Data)[alignDown(T, WarpSize)];
    });
  }
  default:
    return isSourceOfDifference(Call) || !Call.arg_size()
               ? std::nullopt
               : computeOperator(cast<Operator>(Call), Sample);
  }
}

Threads::Result Threads::computeLoad(const LoadInst &Load, uint64_t Sample) {
  const Value *Object = getUnderlyingObject(Load.getPointerOperand());
  const auto *Table = dyn_cast<IntrinsicInst>(Object);
  bool IsExtent = Table && Load.getType()->isIntegerTy(16);
  if (!Load.isSimple() || (!mayDiffer(&Load) && !IsExtent))
    return std::nullopt;
  const PerThread *Address =
      evaluateOperand(Load, Load.getPointerOperand(), Sample);
  if (!Address)
    return std::nullopt;
  // AMDGPU reads the block's extents from one of two tables.
  if (IsExtent && Table->getIntrinsicID() == Intrinsic::amdgcn_implicitarg_ptr)
    return getExtent((*Address)[0] / 2 % 3);
  if (IsExtent && Table->getIntrinsicID() == Intrinsic::amdgcn_dispatch_ptr)
    return getExtent(((*Address)[0] / 2 + 1) % 3);
  // Shared memory often holds copies of a value for each thread or warp.
  if (!isGlobal(Object))
    return std::nullopt;
  return generate(
      Address->Caveats | PerThread::Sampled | PerThread::Hashed,
      [&](unsigned T) { return stable_hash_combine((*Address)[T], Sample); });
}

Threads::Result Threads::computeAddress(const GEPOperator &GEP,
                                        uint64_t Sample) {
  const DataLayout &Layout = K.F.getDataLayout();
  unsigned Bits = Layout.getIndexTypeSizeInBits(GEP.getType());
  SmallMapVector<Value *, APInt, 4> Indices;
  APInt Offset(Bits, 0);
  const PerThread *Base = evaluateOperand(GEP, GEP.getPointerOperand(), Sample);
  if (!Base || Bits > 64 || GEP.getType()->isVectorTy() ||
      !GEP.collectOffset(Layout, Bits, Indices, Offset))
    return std::nullopt;
  PerThread Sum = *Base;
  for (uint64_t &Value : Sum.Values)
    Value += Offset.getSExtValue();
  for (const auto &[Index, Scale] : Indices) {
    const PerThread *Term = evaluateOperand(GEP, Index, Sample);
    unsigned IndexBits = Index->getType()->getScalarSizeInBits();
    if (!Term || IndexBits > 64)
      return std::nullopt;
    uint64_t Factor = Scale.getSExtValue();
    Sum = generate(Sum.Caveats | Term->Caveats, [&](unsigned T) {
      return Sum[T] + SignExtend64((*Term)[T], IndexBits) * Factor;
    });
  }
  return Sum;
}

/// Returns nothing for an operation that is not one of integers.
static std::optional<uint64_t> fold(const Operator &Op, ArrayRef<APInt> In) {
  if (const auto *Compare = dyn_cast<ICmpInst>(&Op))
    return ICmpInst::compare(In[0], In[1], Compare->getPredicate());
  if (const auto *Limit = dyn_cast<MinMaxIntrinsic>(&Op))
    return In[!ICmpInst::compare(In[0], In[1], Limit->getPredicate())]
        .getZExtValue();
  uint64_t A = In[0].getZExtValue(), B = In.back().getZExtValue();
  switch (Op.getOpcode()) {
  case Instruction::Add:
    return A + B;
  case Instruction::Sub:
    return A - B;
  case Instruction::Mul:
    return A * B;
  case Instruction::And:
    return A & B;
  case Instruction::Or:
    return A | B;
  case Instruction::Xor:
    return A ^ B;
  case Instruction::Shl:
    return In[0].shl(In[1]).getZExtValue();
  case Instruction::LShr:
    return In[0].lshr(In[1]).getZExtValue();
  case Instruction::AShr:
    return In[0].ashr(In[1]).getZExtValue();
  case Instruction::UDiv:
    return B ? A / B : 0;
  case Instruction::URem:
    return B ? A % B : 0;
  case Instruction::SDiv:
    return B ? In[0].sdiv(In[1]).getZExtValue() : 0;
  case Instruction::SRem:
    return B ? In[0].srem(In[1]).getZExtValue() : 0;
  case Instruction::Select:
    return In[A ? 1 : 2].getZExtValue();
  case Instruction::SExt:
    return In[0].getSExtValue();
  case Instruction::ZExt:
  case Instruction::Trunc:
  case Instruction::Freeze:
  case Instruction::PtrToInt:
  case Instruction::IntToPtr:
  case Instruction::AddrSpaceCast:
    return A;
  default:
    return std::nullopt;
  }
}

static unsigned getBits(const Type *Ty) {
  return Ty->isIntegerTy() ? std::min(Ty->getIntegerBitWidth(), 64U) : 64;
}

Threads::Result Threads::computeOperator(const Operator &Op, uint64_t Sample) {
  SmallVector<const PerThread *, 3> Inputs;
  SmallVector<APInt, 3> In;
  unsigned Caveats = 0;
  bool IsUniform = true, IsInteger = Op.getType()->isIntOrPtrTy();
  const auto *Call = dyn_cast<CallBase>(&Op);
  for (const Value *V : Call ? Call->args() : Op.operands()) {
    const PerThread *Input = evaluateOperand(Op, V, Sample);
    if (!Input || isa<AllocaInst>(Op) || Op.getType()->isAggregateType())
      return std::nullopt;
    Inputs.push_back(Input);
    In.emplace_back(getBits(V->getType()), 0);
    Caveats |= Input->Caveats;
    IsUniform &= Input->Values.size() == 1;
    IsInteger &= V->getType()->isIntOrPtrTy();
  }
  if (Inputs.empty())
    return std::nullopt;
  // A divisor is often the size of a warp, which no sample would guess.
  unsigned Opcode = Op.getOpcode();
  if (!IsUniform &&
      (Instruction::isIntDivRem(Opcode) || Opcode == Instruction::LShr ||
       Opcode == Instruction::AShr) &&
      Inputs[1]->Caveats & PerThread::Sampled)
    return std::nullopt;
  if (isa<ICmpInst>(Op) && Op.getOperand(0)->getType()->isPointerTy())
    Caveats |= PerThread::Sampled;

  bool IsHashed = Caveats & PerThread::Hashed || !IsInteger || !fold(Op, In);
  if (IsHashed && IsUniform)
    return getSample(Sample, Op.getType());
  if (IsHashed)
    Caveats |= PerThread::Sampled | PerThread::Hashed;
  // The hash of a condition is as good as a real one.
  if (Op.getType()->isIntegerTy(1))
    Caveats &= ~PerThread::Hashed;
  auto Compute = [&](unsigned T) {
    uint64_t Hash = 0;
    for (auto [Input, Value] : zip(Inputs, In)) {
      Value = (*Input)[T];
      Hash = IsHashed ? stable_hash_combine(Hash, (*Input)[T]) : 0;
    }
    return (IsHashed ? Hash : *fold(Op, In)) &
           maskTrailingOnes<uint64_t>(getBits(Op.getType()));
  };
  return IsUniform ? PerThread{{Compute(0)}, Caveats}
                   : generate(Caveats, Compute);
}

const ActiveThreads &Threads::getActive(const BasicBlock *Block,
                                        uint64_t Sample) {
  SmallVector<const DomTreeNode *> Chain;
  for (const DomTreeNode *Node = K.DT.getNode(Block);
       Node && !Active.count({Node->getBlock(), Sample});
       Node = Node->getIDom())
    Chain.push_back(Node);

  for (const DomTreeNode *Node : reverse(Chain)) {
    const BasicBlock *To = Node->getBlock();
    ActiveThreads &Here = Active[{To, Sample}];
    if (!Node->getIDom()) {
      Here = {BitVector(Size, true), 0, /*IsUpperBound=*/!K.IsEntry};
      continue;
    }
    const BasicBlock *From = Node->getIDom()->getBlock();
    Here = Active[{From, Sample}];
    const Instruction *End = From->getTerminator();
    if (!getCondition(*End) || !is_contained(successors(From), To) ||
        !K.DT.dominates({From, To}, To)) {
      Here.IsUpperBound |= !K.getPostDominators().dominates(To, From);
      continue;
    }
    // Every thread that enters a loop leaves it.
    if (const Loop *Left = K.Loops.getLoopFor(From);
        Left && !Left->contains(To)) {
      Here.IsUpperBound |= !K.getPostDominators().dominates(To, From);
      continue;
    }
    const PerThread *Condition = evaluate(getCondition(*End), From, Sample);
    if (!Condition) {
      Here.IsUpperBound = true;
      continue;
    }
    // Some launch satisfies what all threads agree on.
    if (!mayDiffer(End) && !(Condition->Caveats & PerThread::FirstPass &&
                             !(Condition->Caveats & PerThread::Sampled)))
      continue;
    Here.Caveats |= Condition->Caveats;
    for (unsigned T : seq(Size))
      if (getSuccessor(*End, (*Condition)[T]) != To)
        Here.Set.reset(T);
  }
  return Active[{Block, Sample}];
}
