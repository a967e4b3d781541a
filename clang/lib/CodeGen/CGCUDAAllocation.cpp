//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Defines the global operators new and delete for CUDA's device code.
///
//===----------------------------------------------------------------------===//

#include "CGCUDAAllocation.h"
#include "CodeGenModule.h"
#include "llvm/IR/IRBuilder.h"

using namespace clang;
using namespace CodeGen;

/// An over-aligned block has the address that malloc gave just before it.
static llvm::Value *getOriginSlot(llvm::IRBuilder<> &Builder,
                                  llvm::Value *Block) {
  return Builder.CreateConstGEP1_64(Block->getType(), Block, -1);
}

/// Returns \p Result if \p Pointer is null, and goes on otherwise.
static void returnIfNull(llvm::IRBuilder<> &Builder, llvm::Value *Pointer,
                         llvm::Value *Result) {
  llvm::Function *F = Builder.GetInsertBlock()->getParent();
  auto *Null = llvm::BasicBlock::Create(F->getContext(), "null", F);
  auto *Valid = llvm::BasicBlock::Create(F->getContext(), "valid", F);
  Builder.CreateCondBr(Builder.CreateIsNull(Pointer), Null, Valid);
  llvm::ReturnInst::Create(F->getContext(), Result, Null);
  Builder.SetInsertPoint(Valid);
}

static void emitNew(CodeGenModule &CGM, llvm::IRBuilder<> &Builder,
                    llvm::Value *Size, llvm::Value *Alignment) {
  // Even an empty object has an address of its own.
  llvm::Value *Needed = Alignment
                            ? Builder.CreateAdd(Size, Alignment)
                            : Builder.CreateBinaryIntrinsic(
                                  llvm::Intrinsic::umax, Size,
                                  llvm::ConstantInt::get(Size->getType(), 1));
  llvm::Value *Block = Builder.CreateCall(
      CGM.CreateRuntimeFunction(
          llvm::FunctionType::get(Builder.getPtrTy(), Size->getType(), false),
          "malloc"),
      Needed);
  if (Alignment) {
    llvm::Value *Origin = Block;
    returnIfNull(Builder, Origin, Origin);
    Block = Builder.CreateIntrinsic(Origin->getType(), llvm::Intrinsic::ptrmask,
                                    {Builder.CreatePtrAdd(Origin, Alignment),
                                     Builder.CreateNeg(Alignment)});
    Builder.CreateStore(Origin, getOriginSlot(Builder, Block));
  }
  Builder.CreateRet(Block);
}

static void emitDelete(CodeGenModule &CGM, llvm::IRBuilder<> &Builder,
                       llvm::Value *Block, bool IsAligned) {
  returnIfNull(Builder, Block, nullptr);
  if (IsAligned)
    Block = Builder.CreateLoad(Block->getType(), getOriginSlot(Builder, Block));
  Builder.CreateCall(
      CGM.CreateRuntimeFunction(
          llvm::FunctionType::get(CGM.VoidTy, Block->getType(), false), "free"),
      Block);
  Builder.CreateRetVoid();
}

/// Returns the one operator that the standard defines \p D in terms of.
static const FunctionDecl *findBasicForm(const FunctionDecl *D, bool IsNew,
                                         bool IsAligned) {
  ASTContext &Ctx = D->getASTContext();
  for (const NamedDecl *Found : Ctx.getTranslationUnitDecl()->lookup(
           Ctx.DeclarationNames.getCXXOperatorName(IsNew ? OO_New : OO_Delete)))
    if (const auto *Basic = dyn_cast<FunctionDecl>(Found);
        Basic && Basic->hasAttr<CUDADeviceAttr>() &&
        Basic->getNumParams() == 1U + IsAligned &&
        (!IsAligned || Basic->getParamDecl(1)->getType()->isAlignValT()))
      return Basic;
  return nullptr;
}

static void defineIfAllocation(CodeGenModule &CGM, llvm::Function &F) {
  GlobalDecl GD;
  if (!F.isDeclaration() || !CGM.lookupRepresentativeDecl(F.getName(), GD))
    return;
  const auto *D = dyn_cast<FunctionDecl>(GD.getDecl());
  UnsignedOrNone AlignmentPosition = std::nullopt;
  if (!D || !D->isReplaceableGlobalAllocationFunction(&AlignmentPosition))
    return;

  F.setLinkage(llvm::GlobalValue::LinkOnceAnyLinkage);
  llvm::IRBuilder<> Builder(llvm::BasicBlock::Create(F.getContext(), "", &F));
  bool IsNew = !F.getReturnType()->isVoidTy();
  SmallVector<llvm::Value *, 2> Args = {F.getArg(0)};
  if (AlignmentPosition)
    Args.push_back(F.getArg(*AlignmentPosition - 1));

  // The program may have replaced the basic form alone.
  const FunctionDecl *Basic = findBasicForm(D, IsNew, bool(AlignmentPosition));
  if (Basic && !declaresSameEntity(Basic, D)) {
    auto *Callee = cast<llvm::Function>(CGM.GetAddrOfFunction(Basic));
    llvm::Value *Result = Builder.CreateCall(Callee, Args);
    IsNew ? Builder.CreateRet(Result) : Builder.CreateRetVoid();
  } else if (IsNew) {
    emitNew(CGM, Builder, Args[0], AlignmentPosition ? Args[1] : nullptr);
  } else {
    emitDelete(CGM, Builder, Args[0], bool(AlignmentPosition));
  }
}

void CodeGen::defineCUDAAllocationFunctions(CodeGenModule &CGM) {
  // This also visits the functions that are declared on the way.
  for (llvm::Function &F : CGM.getModule())
    defineIfAllocation(CGM, F);
}
