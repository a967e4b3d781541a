//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Infers the alignment of accesses to shared memory, so that they are not
/// split and can be merged. Tiles there are swizzled to avoid bank conflicts,
/// which makes an address deeper than computeKnownBits looks. Its low zero bits
/// alone are cheap to follow further, since each value is visited once.
///
//===----------------------------------------------------------------------===//

#include "NVPTX.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/Pass.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace llvm;

/// The widest access to shared memory has 16 bytes.
static constexpr unsigned MostUsefulZeros = 4;
static constexpr unsigned MostDepth = 32;

namespace {
/// Counts the low bits of a value that are zero, up to MostUsefulZeros.
class LowZeros {
  const DataLayout &DL;
  DenseMap<const Value *, unsigned> Known;

  std::optional<unsigned> fromOperands(const Instruction &I, unsigned Depth);

public:
  explicit LowZeros(const DataLayout &DL) : DL(DL) {}

  unsigned count(const Value *V, unsigned Depth = 0);
};

struct NVPTXAlignSharedAccesses : FunctionPass {
  static inline char ID = 0;

  NVPTXAlignSharedAccesses() : FunctionPass(ID) {}

  StringRef getPassName() const override {
    return "NVPTX align shared accesses";
  }
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }
  bool runOnFunction(Function &F) override;
};
} // namespace

std::optional<unsigned> LowZeros::fromOperands(const Instruction &I,
                                               unsigned Depth) {
  auto Operand = [&](unsigned N) { return count(I.getOperand(N), Depth + 1); };
  switch (I.getOpcode()) {
  case Instruction::Add:
  case Instruction::Sub:
  case Instruction::Or:
  case Instruction::Xor:
    return std::min(Operand(0), Operand(1));
  case Instruction::And:
    return std::max(Operand(0), Operand(1));
  case Instruction::Mul:
    return Operand(0) + Operand(1);
  case Instruction::Shl: {
    const auto *Amount = dyn_cast<ConstantInt>(I.getOperand(1));
    return Operand(0) + (Amount ? Amount->getLimitedValue(MostUsefulZeros) : 0);
  }
  case Instruction::Select:
    return std::min(Operand(1), Operand(2));
  case Instruction::SExt:
  case Instruction::Trunc:
  case Instruction::ZExt:
    return Operand(0);
  case Instruction::GetElementPtr: {
    SmallMapVector<Value *, APInt, 4> Indices;
    APInt Offset(DL.getIndexTypeSizeInBits(I.getType()), 0);
    if (!cast<GEPOperator>(I).collectOffset(DL, Offset.getBitWidth(), Indices,
                                            Offset))
      return std::nullopt;
    unsigned Zeros = std::min(Operand(0), Offset.countr_zero());
    for (const auto &[Index, Scale] : Indices)
      Zeros = std::min(Zeros, count(Index, Depth + 1) + Scale.countr_zero());
    return Zeros;
  }
  default:
    return std::nullopt;
  }
}

unsigned LowZeros::count(const Value *V, unsigned Depth) {
  if (auto It = Known.find(V); It != Known.end())
    return It->second;
  const auto *I = dyn_cast<Instruction>(V);
  std::optional<unsigned> Zeros =
      I && Depth < MostDepth ? fromOperands(*I, Depth) : std::nullopt;
  if (!Zeros)
    Zeros = computeKnownBits(V, DL).countMinTrailingZeros();
  return Known[V] = std::min(*Zeros, MostUsefulZeros);
}

bool NVPTXAlignSharedAccesses::runOnFunction(Function &F) {
  if (skipFunction(F))
    return false;
  LowZeros Zeros(F.getDataLayout());
  bool Changed = false;
  for (Instruction &I : instructions(F)) {
    if (!isa<LoadInst, StoreInst>(I) ||
        getLoadStoreAddressSpace(&I) != NVPTXAS::ADDRESS_SPACE_SHARED)
      continue;
    Align Inferred(1U << Zeros.count(getLoadStorePointerOperand(&I)));
    if (Inferred > getLoadStoreAlignment(&I)) {
      setLoadStoreAlignment(&I, Inferred);
      Changed = true;
    }
  }
  return Changed;
}

FunctionPass *llvm::createNVPTXAlignSharedAccessesPass() {
  return new NVPTXAlignSharedAccesses();
}
