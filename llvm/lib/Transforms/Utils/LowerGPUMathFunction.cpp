//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lowers the math operations of one function.
///
//===----------------------------------------------------------------------===//

#include "LowerGPUMathFunction.h"
#include "LowerGPUMathOperation.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicsNVPTX.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace llvm::GPUMath;

#define DEBUG_TYPE "lower-gpu-math"

namespace {
/// Lowers the operations of one function.
class FunctionLowerer {
  Function &F;
  Module &M;
  Library Fallback;
  bool IsEarly;
  GPUMath::Target GPU;
  IRBuilder<> B;
  /// The library functions that the current operation came to call.
  SmallSetVector<StringRef, 2> Callees;
  bool WasLibMCall = false;

  unsigned getFlags() const;
  Lowering classify(const MathOperation &Math, unsigned Flags) const;
  Function *findOwnDefinition(const MathOperation &Math) const;
  bool usesVendorHalf(const MathOperation &Math) const;
  bool usesVendorSinCos(const MathOperation &Math) const;

  Value *emit(const MathOperation &Math);
  Value *emitCall(FunctionCallee Callee, ArrayRef<Value *> Args);
  Value *emitVendorCall(const MathOperation &Math);
  Value *emitLibraryCall(const MathOperation &Math);
  void remark(Instruction &I, const MathOperation &Math, Lowering How);

public:
  FunctionLowerer(Function &F, Library Fallback, bool IsEarly)
      : F(F), M(*F.getParent()), Fallback(Fallback), IsEarly(IsEarly),
        GPU(M.getTargetTriple().isAMDGCN(),
            F.getFnAttribute("target-cpu").getValueAsString(),
            F.getFnAttribute("target-features").getValueAsString()),
        B(F.getContext()) {}

  bool lower(Instruction &I, const MathOperation &Math, bool RemarkOnAll);
};
} // namespace

static bool isNative(Lowering How) {
  return How == Lowering::Instruction || How == Lowering::Expansion;
}

static std::string getLibMName(const MathOperation &Math) {
  return (getName(Math.Op) + (Math.ElementType == Double ? "" : "f")).str();
}

static FunctionType *getScalarType(const MathOperation &Math) {
  return FunctionType::get(
      Math.ResultType,
      map_to_vector(Math.Operands, [](Value *V) { return V->getType(); }),
      /*isVarArg=*/false);
}

/// Whether the backend gets an ldexp right whose exponent is not an int.
static bool backendTakesExponent(const MathOperation &Math,
                                 const GPUMath::Target &GPU) {
  if (Math.Operands[1]->getType()->getScalarSizeInBits() > 64)
    return false;
  return GPU.IsAMDGPU ? Math.ElementType == Half && GPU.Version >= 800
                      : Math.ElementType != Half;
}

/// Whether running \p From may run \p To.
static bool mayCall(const Function &From, const Function &To) {
  SmallSetVector<const Function *, 8> Reached;
  Reached.insert(&From);
  for (size_t Index = 0; Index != Reached.size(); ++Index)
    for (const Instruction &I : instructions(Reached[Index]))
      if (const auto *Call = dyn_cast<CallBase>(&I))
        if (const Function *Callee = Call->getCalledFunction())
          Reached.insert(Callee);
  return Reached.contains(&To);
}

unsigned FunctionLowerer::getFlags() const {
  FastMathFlags Fast = B.getFastMathFlags();
  bool Flushes = F.getDenormalMode(APFloat::IEEEsingle()).inputsAreZero();
  return (Fast.approxFunc() ? Approximate : 0) | (Fast.noNaNs() ? NoNaNs : 0) |
         (Flushes ? FlushDenormals : 0);
}

Lowering FunctionLowerer::classify(const MathOperation &Math,
                                   unsigned Flags) const {
  // A library's exponent is an int.
  if (Math.Op == Operation::Ldexp &&
      !Math.Operands[1]->getType()->isIntOrIntVectorTy(32))
    return backendTakesExponent(Math, GPU) ? Lowering::Expansion
                                           : Lowering::Rewrite;
  // The backend multiplies out a constant power, unless it saves space.
  if (Math.Op == Operation::PowI && isa<ConstantInt>(Math.Operands[1]) &&
      !F.hasOptSize())
    return Lowering::Expansion;
  Lowering How = getLowering(Math.Op, Math.ElementType, Flags, GPU);
  if (How != Lowering::LibraryOrExpansion)
    return How;
  if (Fallback == Library::LibM && !findOwnDefinition(Math))
    return Lowering::Expansion;
  return Math.ElementType >= Float ? Lowering::Library : Lowering::Promotion;
}

Function *FunctionLowerer::findOwnDefinition(const MathOperation &Math) const {
  Function *Own = M.getFunction(getLibMName(Math));
  // A libm may itself be written in terms of the intrinsic.
  return Own && !Own->isDeclaration() && !Own->hasFnAttribute(WeakAttribute) &&
                 MathOperation::isLibMFunction(*Own) && !mayCall(*Own, F)
             ? Own
             : nullptr;
}

/// OCML has shorter code for half than for float.
bool FunctionLowerer::usesVendorHalf(const MathOperation &Math) const {
  return GPU.IsAMDGPU && GPU.Version >= 800 && Fallback == Library::Vendor &&
         Math.ElementType == Half && !findOwnDefinition(Math) &&
         getLowering(Math.Op, Float, 0, GPU) == Lowering::Library;
}

/// One call reduces the argument once for the sine and the cosine.
bool FunctionLowerer::usesVendorSinCos(const MathOperation &Math) const {
  auto IsCall = [&](Operation Op) {
    MathOperation Part = Math.with(Op, Math.Operands);
    return Fallback == Library::Vendor && !findOwnDefinition(Part) &&
           classify(Part, getFlags()) == Lowering::Library;
  };
  if (Math.Op == Operation::SinCos)
    return IsCall(Operation::Sin) && IsCall(Operation::Cos);
  return Math.Op == Operation::SinCosPi && IsCall(Operation::SinPi) &&
         IsCall(Operation::CosPi);
}

Value *FunctionLowerer::emitCall(FunctionCallee Callee,
                                 ArrayRef<Value *> Args) {
  CallInst *Call = B.CreateCall(Callee, Args);
  // Otherwise the optimizer could turn the call back into the intrinsic.
  Call->addFnAttr(Attribute::NoBuiltin);
  Call->setDoesNotThrow();
  Call->addFnAttr(Attribute::get(F.getContext(), LoweredAttribute,
                                 WasLibMCall ? "call" : ""));
  if (auto *Direct = dyn_cast<Function>(Callee.getCallee()))
    Call->setCallingConv(Direct->getCallingConv());
  Callees.insert(Callee.getCallee()->getName());
  return Call;
}

Value *FunctionLowerer::emitVendorCall(const MathOperation &Math) {
  std::string Name = "__nv_" + getLibMName(Math);
  if (GPU.IsAMDGPU)
    Name =
        ("__ocml_" + (Math.Op == Operation::PowI ? "pown" : getName(Math.Op)) +
         "_f" + Twine(Math.Operands[0]->getType()->getScalarSizeInBits()))
            .str();

  MathOperation Call = Math;
  if (Math.Op == Operation::PowI)
    Call.Operands[1] = B.CreateSExtOrTrunc(Math.Operands[1], B.getInt32Ty());
  if (Math.Op != Operation::RemQuo && !Math.ResultType->isStructTy())
    return emitCall(M.getOrInsertFunction(Name, getScalarType(Call)),
                    Call.Operands);

  // The libraries write the second result of these to the stack.
  IRBuilder<> Entry(&F.getEntryBlock(), F.getEntryBlock().begin());
  Type *FP = Math.Operands[0]->getType();
  bool HasInteger = Math.Op == Operation::Frexp || Math.Op == Operation::RemQuo;
  // libdevice writes the sine there as well.
  bool HasTwoSlots = !GPU.IsAMDGPU && !HasInteger && Math.Op != Operation::Modf;
  if (Math.Op == Operation::RemQuo)
    Call.Operands.pop_back();
  if (HasTwoSlots)
    Call.Operands.push_back(Entry.CreateAlloca(FP));
  AllocaInst *Slot = Entry.CreateAlloca(HasInteger ? B.getInt32Ty() : FP);
  Call.Operands.push_back(Slot);
  Call.ResultType = HasTwoSlots ? B.getVoidTy() : FP;
  Value *First =
      emitCall(M.getOrInsertFunction(Name, getScalarType(Call)), Call.Operands);
  if (HasTwoSlots)
    First = B.CreateLoad(FP, Call.Operands[1]);
  Value *Second = B.CreateLoad(Slot->getAllocatedType(), Slot);
  if (Math.Op == Operation::RemQuo) {
    B.CreateStore(Second, Math.Operands[2]);
    return First;
  }
  if (Math.Op == Operation::Frexp)
    Second =
        B.CreateSExtOrTrunc(Second, Math.ResultType->getStructElementType(1));
  return makePair(B, First, Second);
}

Value *FunctionLowerer::emitLibraryCall(const MathOperation &Math) {
  Function *Own = findOwnDefinition(Math);
  if (Own && Own->getFunctionType() == getScalarType(Math))
    return emitCall(Own, Math.Operands);
  if (Fallback == Library::Vendor)
    return emitVendorCall(Math);
  if (Math.Op == Operation::PowI) {
    Value *X = Math.Operands[0];
    return emitLibraryCall(Math.with(
        Operation::Pow, {X, B.CreateSIToFP(Math.Operands[1], X->getType())}));
  }

  std::string Name = getLibMName(Math);
  if (isa_and_present<GlobalVariable>(M.getNamedValue(Name))) {
    F.getContext().diagnose(DiagnosticInfoUnsupported(
        F,
        "the math function '" + Name +
            "' is needed, but a variable has its name; rename the variable",
        B.getCurrentDebugLocation()));
    return PoisonValue::get(Math.ResultType);
  }
  if (Function *Enclosing = M.getFunction(Name);
      Enclosing && !Enclosing->isDeclaration()) {
    // This is libm itself, so the backend has to do what it can.
    if (Value *Native = Math.emitNative(B);
        Native && isNative(classify(Math, Approximate))) {
      if (auto *I = dyn_cast<Instruction>(Native))
        I->setHasApproxFunc(true);
      return Native;
    }
    F.getContext().diagnose(DiagnosticInfoUnsupported(
        F,
        "'" + Name +
            "' is defined in terms of itself, and there is no "
            "vendor library to supply it",
        B.getCurrentDebugLocation()));
    return PoisonValue::get(Math.ResultType);
  }
  return emitCall(M.getOrInsertFunction(Name, getScalarType(Math)),
                  Math.Operands);
}

Value *FunctionLowerer::emit(const MathOperation &Math) {
  auto Emit = [this](const MathOperation &Part) { return emit(Part); };
  Lowering How = classify(Math, getFlags());
  if (isNative(How))
    return Math.emitNative(B);
  if (Math.Operands[0]->getType()->isVectorTy())
    return Math.scalarize(B, Emit);

  switch (How) {
  case Lowering::Identity:
    return Math.Operands[0];
  case Lowering::TargetIntrinsic:
    return B.CreateIntrinsic(getFlags() & FlushDenormals
                                 ? Intrinsic::nvvm_lg2_approx_ftz_f
                                 : Intrinsic::nvvm_lg2_approx_f,
                             Math.Operands);
  case Lowering::Rewrite:
    return usesVendorSinCos(Math) ? emitVendorCall(Math)
                                  : Math.rewrite(B, Emit);
  case Lowering::Promotion:
    return usesVendorHalf(Math) ? emitVendorCall(Math) : Math.promote(B, Emit);
  default:
    return emitLibraryCall(Math);
  }
}

void FunctionLowerer::remark(Instruction &I, const MathOperation &Math,
                             Lowering How) {
  if (!OptimizationRemarkEmitter::allowExtraAnalysis(F, DEBUG_TYPE) ||
      isInVendorLibrary(F))
    return;
  bool IsVector = Math.Operands[0]->getType()->isVectorTy();
  OptimizationRemark Remark(DEBUG_TYPE, "Lowered", &I);
  Remark << ore::NV("Operation", getName(Math.Op)) << " of "
         << ore::NV("Type", Math.Operands[0]->getType()) << " became ";
  if (!Callees.empty())
    Remark << "a call of " << ore::NV("Callee", join(Callees, " and "));
  else if (!isSingleInstruction(How))
    Remark << "an inline expansion";
  else
    Remark << (IsVector ? "at most one instruction per element"
                        : "one instruction");

  // A front end may name its option in place of each of these arguments.
  const std::pair<unsigned, ore::NV> Options[] = {
      {Approximate, ore::NV("Approximate", "approximation")},
      {FlushDenormals, ore::NV("FlushDenormals", "flushing denormals")},
      {NoNaNs, ore::NV("NoNaNs", "ignoring NaNs")}};
  for (const auto &[Flag, Option] : Options) {
    Lowering Other = classify(Math, getFlags() | Flag);
    if (isSingleInstruction(Other) && !isSingleInstruction(How))
      Remark << "; " << Option << " would make it one instruction";
    else if (!Callees.empty() &&
             (isNative(Other) || Other == Lowering::Rewrite) && Other != How)
      Remark << "; " << Option << " would make it an inline expansion";
  }
  F.getContext().diagnose(Remark);
}

bool FunctionLowerer::lower(Instruction &I, const MathOperation &Math,
                            bool RemarkOnAll) {
  B.SetInsertPoint(&I);
  B.setFastMathFlags(isa<FPMathOperator>(I) ? I.getFastMathFlags()
                                            : FastMathFlags());
  Callees.clear();
  const auto *Call = dyn_cast<CallInst>(&I);
  WasLibMCall = Call && !Call->getCalledFunction()->isIntrinsic();

  Lowering How = classify(Math, getFlags());
  if (isNative(How) && !WasLibMCall) {
    if (RemarkOnAll)
      remark(I, Math, How);
    return false;
  }
  // A builtin that is called by the function of its name must not stay a call
  // of that function.
  bool IsDefinedBuiltin =
      WasLibMCall && !Call->getCalledFunction()->isDeclaration();
  // Without a vendor's library, a declared function is the linker's to find.
  if (WasLibMCall && !IsDefinedBuiltin && Fallback != Library::Vendor &&
      (How == Lowering::Library || Call->isNoBuiltin()))
    return false;
  if (IsEarly && !IsDefinedBuiltin &&
      ((How != Lowering::Library && How != Lowering::Promotion) ||
       !findOwnDefinition(Math)))
    return false;

  Instruction *Before = I.getPrevNode();
  Value *Result = emit(Math);
  // The source location lets a front end report a function that is missing.
  for (Instruction *New = I.getPrevNode(); New != Before;
       New = New->getPrevNode())
    if (isa<CallInst>(New))
      New->copyMetadata(I, F.getContext().getMDKindID("srcloc"));
  remark(I, Math, How);
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
  return true;
}

bool GPUMath::lowerFunction(Function &F, Library Fallback, bool IsEarly,
                            bool RemarkOnAll) {
  bool Changed = false;
  std::optional<FunctionLowerer> Lowerer;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    std::optional<MathOperation> Math = MathOperation::match(I);
    if (!Math)
      continue;
    if (!Lowerer)
      Lowerer.emplace(F, Fallback, IsEarly);
    Changed |= Lowerer->lower(I, *Math, RemarkOnAll);
  }
  return Changed;
}
