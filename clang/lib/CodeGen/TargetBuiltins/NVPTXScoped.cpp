//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits the scoped fence and the scoped memory accesses of NVPTX.
///
//===----------------------------------------------------------------------===//

#include "NVPTXScoped.h"
#include "GPUAccess128.h"
#include "GPUFaults.h"
#include "TargetInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace clang;
using namespace CodeGen;

/// Returns the PTX scope for \p Scope, or the next wider one that the GPU has.
static StringRef getPTXScope(CodeGenFunction &CGF, SyncScope Scope) {
  switch (Scope) {
  case SyncScope::SystemScope:
    return "sys";
  case SyncScope::DeviceScope:
    return "gpu";
  case SyncScope::ClusterScope: {
    const gpu::Target *GPU = CGF.CGM.getGPUFaults()->getTarget(CGF);
    return GPU && GPU->getSM() >= 90 ? "cluster" : "gpu";
  }
  default:
    return "cta";
  }
}

static StringRef getRegisterConstraint(unsigned Bits) {
  return Bits <= 16 ? "h" : Bits == 32 ? "r" : Bits == 64 ? "l" : "q";
}

llvm::Value *PTXMemoryAccess::emit(CodeGenFunction &CGF, llvm::Value *Pointer,
                                   ArrayRef<llvm::Value *> Operands) const {
  CGBuilderTy &Builder = CGF.Builder;
  bool IsGlobal = Pointer->getType()->getPointerAddressSpace() ==
                  llvm::NVPTXAS::ADDRESS_SPACE_GLOBAL;
  if (!IsGlobal)
    Pointer = Builder.CreateAddrSpaceCast(Pointer, Builder.getPtrTy());

  bool HasResult = Instruction != "st";
  std::string Text = (Instruction + "." + Order + "." +
                      getPTXScope(CGF, Scope) + (IsGlobal ? ".global." : ".") +
                      Operation + (HasResult ? " $0, [$1]" : " [$0]"))
                         .str();
  StringRef Register = getRegisterConstraint(Bits);
  std::string Constraints = HasResult ? ("=" + Register + ",").str() : "";
  Constraints += getRegisterConstraint(CGF.PointerWidthInBits);

  // PTX has no 8-bit registers.
  llvm::Type *RegisterType = Builder.getIntNTy(std::max(Bits, 16U));
  SmallVector<llvm::Value *, 3> Args = {Pointer};
  SmallVector<llvm::Type *, 3> ArgTypes = {Pointer->getType()};
  for (llvm::Value *Operand : Operands) {
    Text += ", $" + std::to_string(Args.size() + HasResult);
    Constraints += ("," + Register).str();
    Args.push_back(Builder.CreateZExt(Operand, RegisterType));
    ArgTypes.push_back(RegisterType);
  }

  auto *Type = llvm::FunctionType::get(HasResult ? RegisterType : CGF.VoidTy,
                                       ArgTypes, /*isVarArg=*/false);
  llvm::CallInst *Call = Builder.CreateCall(
      llvm::InlineAsm::get(Type, Text + ";", Constraints + ",~{memory}",
                           /*hasSideEffects=*/true),
      Args);
  Call->setDoesNotThrow();
  return HasResult ? Builder.CreateTrunc(Call, Builder.getIntNTy(Bits)) : Call;
}

llvm::Value *CodeGen::emitScopedFence(CodeGenFunction &CGF,
                                      llvm::AtomicOrdering Order,
                                      SyncScope Scope) {
  return CGF.Builder.CreateFence(
      Order, CGF.getTargetHooks().getLLVMSyncScopeID(
                 CGF.getLangOpts(), Scope, Order, CGF.getLLVMContext()));
}

static SyncScope getLastArgAsScope(CodeGenFunction &CGF, const CallExpr *E) {
  return AtomicScopeGenericModel().map(
      *gpu::evaluateInteger(E->getArg(E->getNumArgs() - 1), CGF.getContext()));
}

llvm::Value *CodeGen::emitNVPTXFence(CodeGenFunction &CGF, const CallExpr *E) {
  int64_t Requested = *gpu::evaluateInteger(E->getArg(0), CGF.getContext());
  for (llvm::AtomicOrdering Order :
       {llvm::AtomicOrdering::Acquire, llvm::AtomicOrdering::Release,
        llvm::AtomicOrdering::AcquireRelease,
        llvm::AtomicOrdering::SequentiallyConsistent})
    if (llvm::to_underlying(llvm::toCABI(Order)) == Requested)
      return emitScopedFence(CGF, Order, getLastArgAsScope(CGF, E));
  llvm_unreachable("Sema checks the order");
}

static constexpr llvm::Align Align128 = llvm::Align::Constant<16>();

static bool pointsToVolatile(const Expr *Pointer) {
  return Pointer->getType()->getPointeeType().isVolatileQualified();
}

llvm::Value *CodeGen::emitNVPTXGlobalLoad128(CodeGenFunction &CGF,
                                             const CallExpr *E) {
  llvm::Value *Pointer = CGF.EmitScalarExpr(E->getArg(0));
  SyncScope Scope = getLastArgAsScope(CGF, E);
  PTXMemoryAccess Load = {"ld", "relaxed", Scope, "b128", 128};
  return convertFrom128Bits(
      CGF, E,
      Scope == SyncScope::SingleScope
          ? CGF.Builder.CreateAlignedLoad(
                llvm::FixedVectorType::get(CGF.Int32Ty, 4), Pointer, Align128,
                pointsToVolatile(E->getArg(0)))
          : Load.emit(CGF, Pointer, {}));
}

llvm::Value *CodeGen::emitNVPTXGlobalStore128(CodeGenFunction &CGF,
                                              const CallExpr *E) {
  llvm::Value *Pointer = CGF.EmitScalarExpr(E->getArg(0));
  SyncScope Scope = getLastArgAsScope(CGF, E);
  if (Scope == SyncScope::SingleScope)
    return CGF.Builder.CreateAlignedStore(
        emitAs128Bits(CGF, E->getArg(1),
                      llvm::FixedVectorType::get(CGF.Int32Ty, 4)),
        Pointer, Align128, pointsToVolatile(E->getArg(0)));
  PTXMemoryAccess Store = {"st", "relaxed", Scope, "b128", 128};
  return Store.emit(
      CGF, Pointer,
      emitAs128Bits(CGF, E->getArg(1), CGF.Builder.getInt128Ty()));
}
