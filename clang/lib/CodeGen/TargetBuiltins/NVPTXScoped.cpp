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
#include "TargetInfo.h"
#include "clang/Analysis/GPU/Constants.h"

using namespace clang;
using namespace CodeGen;

llvm::SyncScope::ID CodeGen::getSyncScopeID(CodeGenFunction &CGF,
                                            llvm::AtomicOrdering Order,
                                            SyncScope Scope) {
  return CGF.getTargetHooks().getLLVMSyncScopeID(CGF.getLangOpts(), Scope,
                                                 Order, CGF.getLLVMContext());
}

llvm::LoadInst *CodeGen::emitScopedLoad(CodeGenFunction &CGF,
                                        llvm::Value *Pointer,
                                        llvm::IntegerType *Type,
                                        llvm::AtomicOrdering Order,
                                        SyncScope Scope) {
  llvm::LoadInst *Load = CGF.Builder.CreateAlignedLoad(
      Type, Pointer, llvm::Align(Type->getBitWidth() / 8));
  Load->setAtomic(Order, getSyncScopeID(CGF, Order, Scope));
  return Load;
}

llvm::StoreInst *CodeGen::emitScopedStore(CodeGenFunction &CGF,
                                          llvm::Value *Pointer,
                                          llvm::Value *Bits,
                                          llvm::AtomicOrdering Order,
                                          SyncScope Scope) {
  llvm::StoreInst *Store = CGF.Builder.CreateAlignedStore(
      Bits, Pointer, llvm::Align(Bits->getType()->getIntegerBitWidth() / 8));
  Store->setAtomic(Order, getSyncScopeID(CGF, Order, Scope));
  return Store;
}

llvm::Value *CodeGen::emitScopedFence(CodeGenFunction &CGF,
                                      llvm::AtomicOrdering Order,
                                      SyncScope Scope) {
  return CGF.Builder.CreateFence(Order, getSyncScopeID(CGF, Order, Scope));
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
  return convertFrom128Bits(
      CGF, E,
      Scope == SyncScope::SingleScope
          ? CGF.Builder.CreateAlignedLoad(
                llvm::FixedVectorType::get(CGF.Int32Ty, 4), Pointer, Align128,
                pointsToVolatile(E->getArg(0)))
          : emitScopedLoad(CGF, Pointer, CGF.Builder.getInt128Ty(),
                           llvm::AtomicOrdering::Monotonic, Scope));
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
  return emitScopedStore(
      CGF, Pointer, emitAs128Bits(CGF, E->getArg(1), CGF.Builder.getInt128Ty()),
      llvm::AtomicOrdering::Monotonic, Scope);
}
