//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recognizes math operations in IR, and computes them from simpler ones.
///
//===----------------------------------------------------------------------===//

#include "LowerGPUMathOperation.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Transforms/Utils/LowerGPUMath.h"

using namespace llvm;
using namespace llvm::GPUMath;

static std::optional<FloatType> getFloatType(const Type *T) {
  switch (T->getScalarType()->getTypeID()) {
  case Type::HalfTyID:
    return Half;
  case Type::BFloatTyID:
    return BFloat;
  case Type::FloatTyID:
    return Float;
  case Type::DoubleTyID:
    return Double;
  default:
    return std::nullopt;
  }
}

static std::optional<Operation> getOperation(const CallInst &Call) {
  const Function &Callee = *Call.getCalledFunction();
  switch (Callee.getIntrinsicID()) {
#define GPU_MATH_INTRINSIC(Op, Name, Signature, ID)                            \
  case Intrinsic::ID:                                                          \
    return Operation::Op;
#include "llvm/TargetParser/GPUMath.def"
  default:
    if ((Callee.isDeclaration() || Call.hasFnAttr(BuiltinAttribute)) &&
        MathOperation::isLibMFunction(Callee))
      return lookupFunction(Callee.getName());
    return std::nullopt;
  }
}

bool MathOperation::isLibMFunction(const Function &F) {
  std::optional<Operation> Op = lookupFunction(F.getName());
  if (!Op || F.isVarArg() || getSignature(*Op).size() != F.arg_size() + 1)
    return false;
  Type *FP = F.getArg(0)->getType();
  StringRef Suffix = F.getName().drop_front(getName(*Op).size());
  if (Suffix == "f16" || !(Suffix == "f" ? FP->isFloatTy() : FP->isDoubleTy()))
    return false;
  // The subtypes of a function are its result and then its parameters.
  for (auto [Code, T] : zip(getSignature(*Op), F.getFunctionType()->subtypes()))
    if (!((Code == 'f' && T == FP) || (Code == 'i' && T->isIntegerTy(32)) ||
          (Code == 'l' && T->isIntegerTy()) ||
          (Code == 'd' && T->isDoubleTy()) ||
          (Code == 'p' && T->isPointerTy())))
      return false;
  return true;
}

std::optional<MathOperation> MathOperation::match(const Instruction &I) {
  std::optional<Operation> Op;
  const auto *Call = dyn_cast<CallInst>(&I);
  if (I.getOpcode() == Instruction::FRem)
    Op = Operation::Mod;
  else if (Call && Call->getCalledFunction())
    Op = getOperation(*Call);
  if (!Op)
    return std::nullopt;

  std::optional<FloatType> Element = getFloatType(I.getOperand(0)->getType());
  if (!Element || I.getType()->isScalableTy())
    return std::nullopt;
  return MathOperation{
      *Op, *Element,
      SmallVector<Value *, 3>(Call ? Call->args() : I.operands()), I.getType()};
}

Value *MathOperation::emitNative(IRBuilderBase &B) const {
  switch (Op) {
#define GPU_MATH_INTRINSIC(Op, Name, Signature, ID)                            \
  case Operation::Op:                                                          \
    return B.CreateIntrinsic(ResultType, Intrinsic::ID, Operands);
#include "llvm/TargetParser/GPUMath.def"
  case Operation::Mod:
    return B.CreateFRem(Operands[0], Operands[1]);
  default:
    return nullptr;
  }
}

/// Applies \p Change to a type, or to both members of a pair.
static Type *mapType(Type *T, function_ref<Type *(Type *)> Change) {
  if (!T->isStructTy())
    return Change(T);
  return StructType::get(Change(T->getStructElementType(0)),
                         Change(T->getStructElementType(1)));
}

Value *GPUMath::makePair(IRBuilderBase &B, Value *First, Value *Second) {
  Value *Pair =
      PoisonValue::get(StructType::get(First->getType(), Second->getType()));
  return B.CreateInsertValue(B.CreateInsertValue(Pair, First, 0), Second, 1);
}

Value *MathOperation::scalarize(IRBuilderBase &B, Emitter Emit) const {
  MathOperation Scalar = *this;
  Scalar.ResultType =
      mapType(ResultType, [](Type *T) { return T->getScalarType(); });
  bool IsPair = ResultType->isStructTy();
  SmallVector<Value *, 2> Results;
  for (Type *T : IsPair ? ResultType->subtypes() : ArrayRef(ResultType))
    Results.push_back(PoisonValue::get(T));

  auto *Vector = cast<FixedVectorType>(Operands[0]->getType());
  for (unsigned Lane : seq(Vector->getNumElements())) {
    for (auto [Element, Whole] : zip(Scalar.Operands, Operands))
      if (Whole->getType()->isVectorTy())
        Element = B.CreateExtractElement(Whole, Lane);
    Value *Element = Emit(Scalar);
    for (auto [Index, Result] : enumerate(Results))
      Result = B.CreateInsertElement(
          Result, IsPair ? B.CreateExtractValue(Element, Index) : Element,
          Lane);
  }
  return IsPair ? makePair(B, Results[0], Results[1]) : Results[0];
}

Value *MathOperation::promote(IRBuilderBase &B, Emitter Emit) const {
  Type *Narrow = Operands[0]->getType();
  MathOperation Wide = *this;
  Wide.ElementType = Float;
  Wide.ResultType = mapType(
      ResultType, [&](Type *T) { return T == Narrow ? B.getFloatTy() : T; });
  for (Value *&Operand : Wide.Operands)
    if (Operand->getType() == Narrow)
      Operand = B.CreateFPExt(Operand, B.getFloatTy());

  auto Restore = [&](Value *V) {
    return V->getType()->isFloatTy() ? B.CreateFPTrunc(V, Narrow) : V;
  };
  Value *Result = Emit(Wide);
  if (!ResultType->isStructTy())
    return Restore(Result);
  Value *First = Restore(B.CreateExtractValue(Result, 0));
  return makePair(B, First, Restore(B.CreateExtractValue(Result, 1)));
}

static Value *saturateToInt(IRBuilderBase &B, Value *V) {
  Type *T = V->getType();
  if (T->getIntegerBitWidth() > 32) {
    V = B.CreateBinaryIntrinsic(Intrinsic::smax, V,
                                ConstantInt::getSigned(T, INT32_MIN));
    V = B.CreateBinaryIntrinsic(Intrinsic::smin, V,
                                ConstantInt::get(T, INT32_MAX));
  }
  return B.CreateSExtOrTrunc(V, B.getInt32Ty());
}

Value *MathOperation::rewrite(IRBuilderBase &B, Emitter Emit) const {
  Value *X = Operands[0];
  Type *FP = X->getType();
  auto Apply = [&](Operation Other, ArrayRef<Value *> Args) {
    return Emit(with(Other, Args));
  };
  auto Scale = [&](Value *V, double Factor) {
    return B.CreateFMul(V, ConstantFP::get(FP, Factor));
  };

  switch (Op) {
  case Operation::Exp:
    return Apply(Operation::Exp2, Scale(X, numbers::log2e));
  case Operation::Exp10:
    return Apply(Operation::Exp2, Scale(X, numbers::ln10 / numbers::ln2));
  case Operation::Log:
    return Scale(Apply(Operation::Log2, X), numbers::ln2);
  case Operation::Log10:
    return Scale(Apply(Operation::Log2, X), numbers::ln2 / numbers::ln10);
  case Operation::Tan: {
    Value *Sine = Apply(Operation::Sin, X);
    return B.CreateFDiv(Sine, Apply(Operation::Cos, X));
  }
  case Operation::SinCos: {
    Value *Sine = Apply(Operation::Sin, X);
    return makePair(B, Sine, Apply(Operation::Cos, X));
  }
  case Operation::SinCosPi: {
    Value *Sine = Apply(Operation::SinPi, X);
    return makePair(B, Sine, Apply(Operation::CosPi, X));
  }
  case Operation::Fma: {
    // Rounding to the odd one of the two neighbours in float keeps what the
    // second rounding needs to be right.
    SmallVector<Value *, 3> Wide;
    for (Value *Operand : Operands)
      Wide.push_back(B.CreateFPExt(Operand, B.getFloatTy()));
    Value *Low = B.CreateIntrinsic(Intrinsic::nvvm_fma_rm_f, Wide);
    Value *High = B.CreateIntrinsic(Intrinsic::nvvm_fma_rp_f, Wide);
    Value *IsOdd =
        B.CreateTrunc(B.CreateBitCast(Low, B.getInt32Ty()), B.getInt1Ty());
    return B.CreateFPTrunc(B.CreateSelect(IsOdd, Low, High), FP);
  }
  case Operation::LRint:
  case Operation::LLRint:
    // Unlike the conversion, these have a result for every operand.
    return B.CreateFreeze(
        B.CreateFPToSI(Apply(Operation::Rint, X), ResultType));
  case Operation::LRound:
  case Operation::LLRound:
    return B.CreateFreeze(
        B.CreateFPToSI(Apply(Operation::Round, X), ResultType));
  case Operation::Ldexp:
  case Operation::ScalbN:
  case Operation::ScalbLN:
    return Apply(Operation::Ldexp, {X, saturateToInt(B, Operands[1])});
  case Operation::NextToward: {
    // Rounding the goal to the type of X could lose its direction.
    Value *Goal = Operands[1];
    Value *WideX = B.CreateFPExt(X, Goal->getType());
    Value *Same = B.CreateFCmpUEQ(Goal, WideX);
    Value *Up = B.CreateFCmpOGT(Goal, WideX);
    B.clearFastMathFlags();
    Value *Far = B.CreateSelect(Up, ConstantFP::getInfinity(FP),
                                ConstantFP::getInfinity(FP, /*Negative=*/true));
    return Apply(Operation::NextAfter,
                 {X, B.CreateSelect(Same, B.CreateFPTrunc(Goal, FP), Far)});
  }
  default:
    llvm_unreachable("the table asks for a rewrite that does not exist");
  }
}
