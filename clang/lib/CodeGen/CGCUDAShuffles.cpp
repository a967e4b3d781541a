//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets an unset value travel to a warp shuffle.
///
//===----------------------------------------------------------------------===//

#include "CGCUDAShuffles.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

static bool mayShuffle(const Instruction &I, bool IsPartial) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return false;
  if (const auto *Asm = dyn_cast<InlineAsm>(Call->getCalledOperand()))
    return Asm->getAsmString().contains("shfl.");
  const Function *Callee = Call->getCalledFunction();
  if (!Callee)
    return true;
  if (Callee->isIntrinsic())
    return Callee->getName().starts_with("llvm.nvvm.shfl.");
  return IsPartial && Callee->isDeclaration() &&
         !Callee->getName().starts_with("__nv_");
}

template <typename T> static void removeNoUndef(T &FunctionOrCall) {
  FunctionOrCall.removeRetAttr(Attribute::NoUndef);
  for (unsigned I = 0; I != FunctionOrCall.arg_size(); ++I)
    FunctionOrCall.removeParamAttr(I, Attribute::NoUndef);
}

static void removeOnTheWay(Module &M, bool IsPartial) {
  SetVector<Function *> Functions;
  for (Function &F : M)
    if (any_of(instructions(F),
               [&](Instruction &I) { return mayShuffle(I, IsPartial); }))
      Functions.insert(&F);
  for (size_t Next = 0; Next != Functions.size(); ++Next)
    for (User *U : Functions[Next]->users())
      if (auto *Call = dyn_cast<CallBase>(U))
        Functions.insert(Call->getFunction());

  for (size_t Next = 0; Next != Functions.size(); ++Next) {
    Function &F = *Functions[Next];
    if (F.getCallingConv() != CallingConv::PTX_Kernel)
      removeNoUndef(F);
    for (Instruction &I : instructions(F)) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Call)
        continue;
      removeNoUndef(*Call);
      if (Function *Callee = Call->getCalledFunction();
          Callee && !Callee->isIntrinsic())
        Functions.insert(Callee);
    }
  }
}

void clang::CodeGen::allowUnsetShuffleOperands(llvm::Module &M,
                                               bool IsPartial) {
  removeOnTheWay(M, IsPartial);
}
