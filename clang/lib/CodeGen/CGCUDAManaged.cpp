//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits CUDA's __managed__ variables.
///
//===----------------------------------------------------------------------===//

#include "CGCUDAManaged.h"
#include "CGCUDARuntime.h"
#include "CodeGenModule.h"
#include "llvm/Frontend/Offloading/Utility.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/ReplaceConstant.h"

using namespace clang;
using namespace CodeGen;

void CUDAManagedVariables::add(const VarDecl *D) {
  Declarations.insert(D->getCanonicalDecl());
}

/// Returns a function that gives the value of \p Pointer, and first has the
/// module loaded if that is null.
static llvm::Function *createGetter(CodeGenModule &CGM,
                                    llvm::GlobalVariable *Pointer,
                                    llvm::GlobalVariable *ModuleHandle) {
  llvm::Type *Ptr = Pointer->getValueType();
  auto *Getter =
      llvm::Function::Create(llvm::FunctionType::get(Ptr, /*isVarArg=*/false),
                             llvm::GlobalValue::InternalLinkage,
                             Pointer->getName() + ".get", CGM.getModule());
  Getter->setDoesNotThrow();
  auto AddBlock = [&](StringRef Name) {
    return llvm::BasicBlock::Create(CGM.getLLVMContext(), Name, Getter);
  };
  llvm::IRBuilder<> Builder(AddBlock("entry"));
  llvm::BasicBlock *Load = AddBlock("load"), *Done = AddBlock("done");
  Builder.CreateCondBr(Builder.CreateIsNull(Builder.CreateLoad(Ptr, Pointer)),
                       Load, Done);
  Builder.SetInsertPoint(Load);
  Builder.CreateCall(
      CGM.CreateRuntimeFunction(
          llvm::FunctionType::get(CGM.Int8Ty, Ptr, /*isVarArg=*/false),
          "__cudaInitModule"),
      Builder.CreateLoad(Ptr, ModuleHandle));
  Builder.CreateBr(Done);
  Builder.SetInsertPoint(Done);
  Builder.CreateRet(Builder.CreateLoad(Ptr, Pointer));
  return Getter;
}

void CUDAManagedVariables::replaceByPointer(const VarDecl *D,
                                            llvm::GlobalVariable *Var) {
  llvm::Module &M = CGM.getModule();
  auto *Null = llvm::ConstantPointerNull::get(Var->getType());
  if (!ModuleHandle)
    ModuleHandle = new llvm::GlobalVariable(
        M, Var->getType(), /*isConstant=*/false,
        llvm::GlobalValue::InternalLinkage, Null, "__cuda_managed_handle");
  auto *Pointer = new llvm::GlobalVariable(
      M, Var->getType(), /*isConstant=*/false, Var->getLinkage(),
      Var->isDeclaration() ? nullptr : Null);
  Pointer->takeName(Var);
  Pointer->setVisibility(Var->getVisibility());
  Pointer->setDSOLocal(Var->isDSOLocal());
  Pointer->setComdat(Var->getComdat());
  Pointer->setExternallyInitialized(true);
  HostVariables.push_back(
      {Pointer, CGM.getCUDARuntime().getDeviceSideName(D),
       CGM.getDataLayout().getTypeAllocSize(Var->getValueType())});

  llvm::Function *Getter = createGetter(CGM, Pointer, ModuleHandle);
  llvm::convertUsersOfConstantsToInstructions({Var});
  for (llvm::Use &U : llvm::make_early_inc_range(Var->uses())) {
    auto *User = dyn_cast<llvm::Instruction>(U.getUser());
    if (auto *Phi = dyn_cast_if_present<llvm::PHINode>(User))
      User = Phi->getIncomingBlock(U)->getTerminator();
    if (User)
      U.set(llvm::IRBuilder<>(User).CreateCall(Getter));
  }
  // What is left is a list such as llvm.used.
  Var->replaceAllUsesWith(Pointer);
  Var->eraseFromParent();
}

void CUDAManagedVariables::finish() {
  for (const VarDecl *D : Declarations) {
    auto *Var = dyn_cast_if_present<llvm::GlobalVariable>(
        CGM.GetGlobalValue(CGM.getMangledName(D)));
    if (Var && !CGM.getLangOpts().CUDAIsDevice)
      replaceByPointer(D, Var);
    else if (Var && !Var->isDeclaration())
      CGM.addCompilerUsedGlobal(Var);
  }
}

void CUDAManagedVariables::emitRegistration(llvm::IRBuilderBase &Builder,
                                            llvm::Value *Handle) {
  if (HostVariables.empty())
    return;
  Builder.CreateStore(Handle, ModuleHandle);
  // void __cudaRegisterManagedVar(void **handle, void **host, char *device,
  //     const char *name, int isExtern, size_t size, int constant, int global)
  llvm::Type *Ptr = Handle->getType();
  llvm::FunctionCallee Register = CGM.CreateRuntimeFunction(
      llvm::FunctionType::get(
          CGM.VoidTy,
          {Ptr, Ptr, Ptr, Ptr, CGM.IntTy, CGM.SizeTy, CGM.IntTy, CGM.IntTy},
          /*isVarArg=*/false),
      "__cudaRegisterManagedVar");
  for (const auto &[Pointer, DeviceName, Size] : HostVariables) {
    llvm::Constant *Name =
        CGM.GetAddrOfConstantCString(DeviceName).getPointer();
    Builder.CreateCall(Register, {Handle, Pointer, Name, Name,
                                  Builder.getInt32(Pointer->isDeclaration()),
                                  llvm::ConstantInt::get(CGM.SizeTy, Size),
                                  Builder.getInt32(0), Builder.getInt32(0)});
  }
}

void CUDAManagedVariables::emitOffloadingEntries() {
  using namespace llvm::offloading;
  // An entry of size 0 would stand for a kernel.
  for (const auto &[Pointer, DeviceName, Size] : HostVariables)
    emitOffloadingEntry(
        CGM.getModule(), llvm::object::OFK_Cuda, Pointer, DeviceName,
        std::max<uint64_t>(Size, 1),
        OffloadGlobalManagedEntry |
            (Pointer->isDeclaration() ? uint32_t(OffloadGlobalExtern) : 0),
        /*Data=*/0, ModuleHandle);
}
