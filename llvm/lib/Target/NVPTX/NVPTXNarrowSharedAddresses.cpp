//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Computes offsets into shared memory in 32 bits, although its pointers have
/// 64. An index such as zext(i + 8) hides its constant, since the sum may wrap,
/// so each access of an unrolled loop gets address registers of its own. But an
/// offset within shared memory is small, and so follows from its low 32 bits,
/// in which the constant can be moved out.
///
//===----------------------------------------------------------------------===//

#include "NVPTX.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Pass.h"
#include "llvm/Support/NVPTXAddrSpace.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;

namespace {
/// Base + Variable + Constant, modulo 2^32. The first two may be null.
struct Parts {
  Value *Base = nullptr;
  Value *Variable = nullptr;
  uint32_t Constant = 0;
};

class Narrower {
  Function &F;
  IRBuilder<> Builder;
  /// Each new instruction stands where the one that it mirrors does.
  DenseMap<Value *, Parts> Known;

  Parts add(Parts A, Parts B);
  Parts scale(Parts A, uint32_t Factor);
  Parts split(Value *V, unsigned Depth = 0);
  std::optional<Parts> splitOperation(Instruction &I, unsigned Depth);
  Value *narrow(Use &Pointer);

public:
  explicit Narrower(Function &F) : F(F), Builder(F.getContext()) {}

  bool run();
};

struct NVPTXNarrowSharedAddresses : FunctionPass {
  static inline char ID = 0;

  NVPTXNarrowSharedAddresses() : FunctionPass(ID) {}

  StringRef getPassName() const override {
    return "NVPTX narrow shared addresses";
  }
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }
  bool runOnFunction(Function &F) override {
    return !skipFunction(F) &&
           F.getDataLayout().getPointerSizeInBits(
               NVPTXAS::ADDRESS_SPACE_SHARED) == 64 &&
           Narrower(F).run();
  }
};
} // namespace

Parts Narrower::add(Parts A, Parts B) {
  return {A.Base,
          A.Variable && B.Variable ? Builder.CreateAdd(A.Variable, B.Variable)
          : A.Variable             ? A.Variable
                                   : B.Variable,
          A.Constant + B.Constant};
}

Parts Narrower::scale(Parts A, uint32_t Factor) {
  if (A.Variable && Factor != 1)
    A.Variable = isPowerOf2_32(Factor)
                     ? Builder.CreateShl(A.Variable, Log2_32(Factor))
                     : Builder.CreateMul(A.Variable, Builder.getInt32(Factor));
  A.Constant *= Factor;
  return A;
}

std::optional<Parts> Narrower::splitOperation(Instruction &I, unsigned Depth) {
  auto Split = [&](Value *Operand) {
    Parts Result = split(Operand, Depth + 1);
    Builder.SetInsertPoint(&I);
    return Result;
  };
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I)) {
    SmallMapVector<Value *, APInt, 4> Indices;
    APInt Offset(64, 0);
    if (!GEP->collectOffset(F.getDataLayout(), 64, Indices, Offset))
      return std::nullopt;
    Parts Sum = Split(GEP->getPointerOperand());
    Sum.Constant += Offset.getZExtValue();
    for (auto &[Index, Factor] : Indices)
      Sum = add(Sum, scale(Split(Index), Factor.getZExtValue()));
    return Sum;
  }
  Value *A, *B;
  uint64_t Number;
  if (!I.getType()->isIntegerTy() || I.getType()->getIntegerBitWidth() < 32)
    return std::nullopt;
  if (isa<ZExtInst, SExtInst, TruncInst>(I) &&
      I.getOperand(0)->getType()->getIntegerBitWidth() >= 32)
    return Split(I.getOperand(0));
  if (match(&I, m_AddLike(m_Value(A), m_Value(B)))) {
    Parts Left = Split(A);
    return add(Left, Split(B));
  }
  if (match(&I, m_Mul(m_Value(A), m_ConstantInt(Number))))
    return scale(Split(A), Number);
  if (match(&I, m_Shl(m_Value(A), m_ConstantInt(Number))) && Number < 32)
    return scale(Split(A), 1U << Number);
  return std::nullopt;
}

Parts Narrower::split(Value *V, unsigned Depth) {
  if (auto *Number = dyn_cast<ConstantInt>(V))
    return {nullptr, nullptr,
            uint32_t(Number->getValue().sextOrTrunc(32).getZExtValue())};
  if (auto It = Known.find(V); It != Known.end())
    return It->second;
  constexpr unsigned MostDepth = 16;
  auto *I = dyn_cast<Instruction>(V);
  std::optional<Parts> Result =
      I && Depth < MostDepth ? splitOperation(*I, Depth) : std::nullopt;
  if (!Result && V->getType()->isPointerTy())
    Result = Parts{V};
  // Where there is no constant to move, the old instructions will do.
  if (!Result || (!Result->Constant && V->getType()->isIntegerTy(32))) {
    if (I)
      Builder.SetInsertPoint(*I->getInsertionPointAfterDef());
    else
      Builder.SetInsertPointPastAllocas(&F);
    Result = Parts{nullptr, Builder.CreateSExtOrTrunc(V, Builder.getInt32Ty())};
  }
  return Known[V] = *Result;
}

/// Returns what should take the place of the user of \p Pointer, if not itself.
Value *Narrower::narrow(Use &Pointer) {
  auto *User = cast<Instruction>(Pointer.getUser());
  auto [Base, Variable, Constant] = split(Pointer);
  // The variable part is small only if the constant is.
  if (!Variable || !isInt<24>(int32_t(Constant)))
    return nullptr;
  Builder.SetInsertPoint(User);
  if (isa<PtrToIntInst>(User)) {
    // Inline assembly takes the address as a number of 32 bits.
    Value *Sum = Builder.CreateAdd(
        Builder.CreatePtrToInt(Base, Builder.getInt32Ty()), Variable);
    if (Constant)
      Sum = Builder.CreateAdd(Sum, Builder.getInt32(Constant));
    return Builder.CreateZExtOrTrunc(Sum, User->getType());
  }
  Value *Address = Builder.CreatePtrAdd(
      Base, Builder.CreateSExt(Variable, Builder.getInt64Ty()));
  Pointer.set(Constant ? Builder.CreatePtrAdd(
                             Address, Builder.getInt64(int32_t(Constant)))
                       : Address);
  return nullptr;
}

/// Whether the user needs \p U to lie in shared memory, or takes its low bits.
static bool isSharedAddress(const Use &U) {
  if (!isa<GetElementPtrInst>(U) || !U->getType()->isPointerTy() ||
      U->getType()->getPointerAddressSpace() != NVPTXAS::ADDRESS_SPACE_SHARED)
    return false;
  const User *I = U.getUser();
  if (isa<PtrToIntInst>(I))
    return I->getType()->getIntegerBitWidth() <= 32 ||
           all_of(I->users(), [](const User *Cut) {
             return isa<TruncInst>(Cut) &&
                    Cut->getType()->getIntegerBitWidth() <= 32;
           });
  if (const auto *Call = dyn_cast<IntrinsicInst>(I))
    return Intrinsic::isTargetIntrinsic(Call->getIntrinsicID());
  return isa<LoadInst, StoreInst>(I) && U.getOperandNo() == isa<StoreInst>(I);
}

bool Narrower::run() {
  SmallVector<Use *> Addresses;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
    for (Instruction &I : *Block)
      for (Use &U : make_filter_range(I.operands(), isSharedAddress))
        Addresses.push_back(&U);

  SmallVector<WeakTrackingVH> MaybeDead;
  for (Use *U : Addresses) {
    MaybeDead.emplace_back(U->get());
    if (Value *Number = narrow(*U)) {
      U->getUser()->replaceAllUsesWith(Number);
      MaybeDead.emplace_back(U->getUser());
    }
  }
  for (const Parts &New : Known.values())
    MaybeDead.emplace_back(New.Variable);
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(MaybeDead);
  return !Addresses.empty();
}

FunctionPass *llvm::createNVPTXNarrowSharedAddressesPass() {
  return new NVPTXNarrowSharedAddresses();
}
