//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recognizes and prepares the calls of math functions, for the pass and for
/// the front ends that run it.
///
//===----------------------------------------------------------------------===//

#include "LowerGPUMathCalls.h"
#include "LowerGPUMathFunction.h"
#include "LowerGPUMathOperation.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/LowerGPUMath.h"

using namespace llvm;
using namespace llvm::GPUMath;

bool GPUMath::isMath(const Instruction &I) {
  return MathOperation::match(I).has_value();
}

bool GPUMath::isLoweredOperation(const CallInst &Call) {
  Attribute Origin = Call.getFnAttr(LoweredAttribute);
  return Origin.isValid() && Origin.getValueAsString().empty();
}

bool GPUMath::isVendorFunction(const Function &F) {
  StringRef Name = F.getName();
  if (Name.consume_front("__ocml_")) {
    Name.consume_front("native_");
    return lookupFunction(Name.rsplit('_').first).has_value();
  }
  if (!Name.consume_front("__nv_"))
    return false;
  Name.consume_front("fast_");
  return lookupFunction(Name).has_value();
}

SmallVector<CallInst *> GPUMath::getCalls(Function &F) {
  SmallVector<CallInst *> Calls;
  for (User *U : F.users())
    if (auto *Call = dyn_cast<CallInst>(U);
        Call && Call->getCalledFunction() == &F)
      Calls.push_back(Call);
  return Calls;
}

void GPUMath::addWeakDefinitions(Module &M) {
  for (Function &F : M) {
    if (!F.isDeclaration() || !MathOperation::isLibMFunction(F) ||
        all_of(getCalls(F), [](CallInst *Call) {
          return Call->hasFnAttr(BuiltinAttribute);
        }))
      continue;
    F.setLinkage(GlobalValue::WeakAnyLinkage);
    F.addFnAttr(WeakAttribute);
    IRBuilder<> B(BasicBlock::Create(M.getContext(), "", &F));
    CallInst *Call =
        B.CreateCall(&F, SmallVector<Value *>(make_pointer_range(F.args())));
    Call->addFnAttr(Attribute::get(M.getContext(), BuiltinAttribute));
    B.CreateRet(Call);
  }
}

bool GPUMath::replacePointerResults(Function &F) {
  std::optional<Operation> Op = lookupFunction(F.getName());
  bool IsSinCos = Op == Operation::SinCos || Op == Operation::SinCosPi;
  if (!F.isDeclaration() || F.arg_size() != 2U + IsSinCos ||
      (!IsSinCos && Op != Operation::Frexp && Op != Operation::Modf))
    return false;
  Type *FP = F.getArg(0)->getType(), *Int = Type::getInt32Ty(F.getContext());
  if (!(FP->isFloatTy() || FP->isDoubleTy()) ||
      F.getReturnType() != (IsSinCos ? Type::getVoidTy(F.getContext()) : FP) ||
      !all_of(drop_begin(F.args()),
              [](Argument &A) { return A.getType()->isPointerTy(); }))
    return false;

  for (CallInst *Call : getCalls(F)) {
    IRBuilder<> B(Call);
    MathOperation Math = {
        *Op,
        FP->isFloatTy() ? Float : Double,
        {Call->getArgOperand(0)},
        StructType::get(FP, Op == Operation::Frexp ? Int : FP)};
    auto *Pair = cast<Instruction>(Math.emitNative(B));
    Pair->copyMetadata(*Call, F.getContext().getMDKindID("srcloc"));
    Value *First = B.CreateExtractValue(Pair, 0);
    if (IsSinCos)
      B.CreateStore(First, Call->getArgOperand(1));
    else
      Call->replaceAllUsesWith(First);
    B.CreateStore(B.CreateExtractValue(Pair, 1),
                  Call->getArgOperand(F.arg_size() - 1));
    Call->eraseFromParent();
  }
  return true;
}

bool GPUMath::reportCallOfVariable(CallInst &Call) {
  auto *Var =
      dyn_cast<GlobalVariable>(Call.getCalledOperand()->stripPointerCasts());
  if (!Var || !Call.hasFnAttr(BuiltinAttribute))
    return false;
  Call.getContext().diagnose(DiagnosticInfoInlineAsm(
      Call,
      "the math function '" + Var->getName() +
          "' is needed, but a variable has its name; rename the variable"));
  if (!Call.use_empty())
    Call.replaceAllUsesWith(PoisonValue::get(Call.getType()));
  Call.eraseFromParent();
  return true;
}
