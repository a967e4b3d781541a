//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits nvcc's __nv_atomic builtins as the PTX that nvcc makes of them.
///
//===----------------------------------------------------------------------===//

#include "NVPTXScoped.h"
#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Analysis/GPU/Constants.h"
#include "clang/Basic/GPUScopes.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using namespace CodeGen;
using llvm::AtomicOrdering;
using llvm::AtomicOrderingCABI;
using llvm::AtomicRMWInst;
using llvm::Value;

namespace {
/// The __NV_ATOMIC_* constants have the values of the C ABI.
struct MemoryOrder {
  bool Acquires = false;
  bool Releases = false;
  bool IsSeqCst = false;

  /// Makes this order at least as strong as \p Order.
  void include(AtomicOrderingCABI Order) {
    Acquires |= Order != AtomicOrderingCABI::relaxed &&
                Order != AtomicOrderingCABI::release;
    Releases |= Order == AtomicOrderingCABI::release ||
                Order == AtomicOrderingCABI::acq_rel;
    IsSeqCst |= Order == AtomicOrderingCABI::seq_cst;
  }

  AtomicOrdering getOrdering(bool IsStore) const {
    // The fence that comes first does the releasing.
    if (IsSeqCst)
      return IsStore ? AtomicOrdering::Monotonic : AtomicOrdering::Acquire;
    if (Acquires)
      return Releases ? AtomicOrdering::AcquireRelease
                      : AtomicOrdering::Acquire;
    return Releases ? AtomicOrdering::Release : AtomicOrdering::Monotonic;
  }
};

class CUDAAtomicEmitter {
  CodeGenFunction &CGF;
  CGBuilderTy &Builder;
  const CallExpr *Call;
  MemoryOrder Order;
  SyncScope Scope = SyncScope::SystemScope;

  QualType Type;
  llvm::IntegerType *BitsType = nullptr;
  Value *Object = nullptr;

  Address emitAddress(unsigned Index) {
    return CGF.EmitPointerWithAlignment(Call->getArg(Index))
        .withElementType(BitsType);
  }
  Value *emitOperand(unsigned Index, bool IsByValue);
  Value *convertResult(Value *Bits);
  AtomicOrdering beginAccess(bool IsStore = false);
  Value *emitUpdate(AtomicRMWInst::BinOp Operation, Value *Operand);
  Value *emitCompareExchange(bool IsByValue);
  Value *emitArithmetic(StringRef Name);

public:
  CUDAAtomicEmitter(CodeGenFunction &CGF, const CallExpr *Call,
                    const gpu::BuiltinInfo &Info);

  Value *emit(StringRef Name);
};
} // namespace

CUDAAtomicEmitter::CUDAAtomicEmitter(CodeGenFunction &CGF, const CallExpr *Call,
                                     const gpu::BuiltinInfo &Info)
    : CGF(CGF), Builder(CGF.Builder), Call(Call) {
  for (const gpu::ArgCheck &Check : Info.Checks) {
    if (Check.Values->isOperand() || Check.Index >= Call->getNumArgs())
      continue;
    int64_t Constant =
        *gpu::evaluateInteger(Call->getArg(Check.Index), CGF.getContext());
    if (Check.Values->Kind != gpu::DomainKind::CUDAScope) {
      Order.include(static_cast<AtomicOrderingCABI>(Constant));
      continue;
    }
    for (const gpu::MemoryScope &Known : gpu::getMemoryScopes())
      if (Known.CUDAValue == Constant)
        Scope = AtomicScopeGenericModel().map(Known.Value);
  }
  // nvcc widens thread scope, and emits its fences.
  if (Scope == SyncScope::SingleScope)
    Scope = SyncScope::WorkgroupScope;
}

Value *CUDAAtomicEmitter::emitOperand(unsigned Index, bool IsByValue) {
  if (!IsByValue)
    return Builder.CreateLoad(emitAddress(Index));
  Value *Operand = CGF.EmitScalarExpr(Call->getArg(Index));
  // In memory, a signed _BitInt is extended to its whole size.
  return Operand->getType()->isIntegerTy()
             ? Builder.CreateIntCast(Operand, BitsType,
                                     Type->isSignedIntegerType())
             : Builder.CreateBitOrPointerCast(Operand, BitsType);
}

Value *CUDAAtomicEmitter::convertResult(Value *Bits) {
  llvm::Type *Result = CGF.ConvertType(Type);
  return Result->isIntegerTy() ? Builder.CreateTrunc(Bits, Result)
                               : Builder.CreateBitOrPointerCast(Bits, Result);
}

/// Emits the fence that the access needs, and returns the access's own order.
AtomicOrdering CUDAAtomicEmitter::beginAccess(bool IsStore) {
  if (Order.IsSeqCst)
    emitScopedFence(CGF, AtomicOrdering::SequentiallyConsistent, Scope);
  return Order.getOrdering(IsStore);
}

Value *CUDAAtomicEmitter::emitUpdate(AtomicRMWInst::BinOp Operation,
                                     Value *Operand) {
  AtomicOrdering Ordering = beginAccess();
  AtomicRMWInst *Update = Builder.Insert(new AtomicRMWInst(
      Operation, Object, Operand, llvm::Align(BitsType->getBitWidth() / 8),
      Ordering, getSyncScopeID(CGF, Ordering, Scope)));
  // As under nvcc, this is atom.add.f32, which may flush denormals.
  if (Operand->getType()->isFloatTy())
    Update->setMetadata("nvvm.ignore.denormal.mode",
                        llvm::MDNode::get(CGF.getLLVMContext(), {}));
  return Update;
}

Value *CUDAAtomicEmitter::emitCompareExchange(bool IsByValue) {
  Address ExpectedAddress = emitAddress(1);
  Value *Desired = emitOperand(2, IsByValue);
  // atom.cas never fails spuriously, so a weak exchange is a strong one.
  CGF.EmitIgnoredExpr(Call->getArg(3));
  Value *Expected = Builder.CreateLoad(ExpectedAddress);
  AtomicOrdering Ordering = beginAccess();
  auto *Exchange = Builder.Insert(new llvm::AtomicCmpXchgInst(
      Object, Expected, Desired, llvm::Align(BitsType->getBitWidth() / 8),
      Ordering, llvm::AtomicCmpXchgInst::getStrongestFailureOrdering(Ordering),
      getSyncScopeID(CGF, Ordering, Scope)));
  if (BitsType->getBitWidth() == 16)
    Exchange->setMetadata("nvvm.cas.b16",
                          llvm::MDNode::get(CGF.getLLVMContext(), {}));
  Value *Old = Builder.CreateExtractValue(Exchange, 0);
  Value *Succeeded = Builder.CreateExtractValue(Exchange, 1);

  // After a success, the expected object may belong to another thread.
  llvm::BasicBlock *Update = CGF.createBasicBlock("cmpxchg.store_expected");
  llvm::BasicBlock *Done = CGF.createBasicBlock("cmpxchg.continue");
  Builder.CreateCondBr(Succeeded, Done, Update);
  CGF.EmitBlock(Update);
  Builder.CreateStore(Old, ExpectedAddress);
  CGF.EmitBlock(Done);
  return Succeeded;
}

Value *CUDAAtomicEmitter::emitArithmetic(StringRef Name) {
  Value *Operand = emitOperand(1, /*IsByValue=*/true);
  if (Type->isFloatingType()) {
    Operand = convertResult(Operand);
    return emitUpdate(AtomicRMWInst::FAdd,
                      Name == "sub" ? Builder.CreateFNeg(Operand) : Operand);
  }
  bool IsSigned = Type->isSignedIntegerType();
  return convertResult(emitUpdate(
      llvm::StringSwitch<AtomicRMWInst::BinOp>(Name)
          .Case("add", AtomicRMWInst::Add)
          .Case("sub", AtomicRMWInst::Sub)
          .Case("and", AtomicRMWInst::And)
          .Case("or", AtomicRMWInst::Or)
          .Case("xor", AtomicRMWInst::Xor)
          .Case("min", IsSigned ? AtomicRMWInst::Min : AtomicRMWInst::UMin)
          .Case("max", IsSigned ? AtomicRMWInst::Max : AtomicRMWInst::UMax),
      Operand));
}

Value *CUDAAtomicEmitter::emit(StringRef Name) {
  // nvcc makes every fence sequentially consistent, except an acq_rel one.
  if (Name == "thread_fence")
    return emitScopedFence(CGF,
                           Order.Acquires && Order.Releases
                               ? llvm::AtomicOrdering::AcquireRelease
                               : llvm::AtomicOrdering::SequentiallyConsistent,
                           Scope);

  Type = Call->getArg(0)->getType()->getPointeeType();
  BitsType = Builder.getIntNTy(CGF.getContext().getTypeSize(Type));
  Object = CGF.EmitScalarExpr(Call->getArg(0));

  bool IsByValue = Name.consume_back("_n");
  if (Name == "store") {
    Value *Operand = emitOperand(1, IsByValue);
    return emitScopedStore(CGF, Object, Operand, beginAccess(/*IsStore=*/true),
                           Scope);
  }
  if (Name == "compare_exchange")
    return emitCompareExchange(IsByValue);
  if (Name != "load" && Name != "exchange") {
    Name.consume_front("fetch_");
    return emitArithmetic(Name);
  }

  Value *Operand = Name == "exchange" ? emitOperand(1, IsByValue) : nullptr;
  Address Result =
      IsByValue ? Address::invalid() : emitAddress(Operand ? 2 : 1);
  Value *Old =
      Operand ? emitUpdate(AtomicRMWInst::Xchg, Operand)
              : emitScopedLoad(CGF, Object, BitsType, beginAccess(), Scope);
  return IsByValue ? convertResult(Old) : Builder.CreateStore(Old, Result);
}

Value *CodeGen::emitCUDAAtomic(CodeGenFunction &CGF, unsigned BuiltinID,
                               const CallExpr *E) {
  ASTContext &Ctx = CGF.getContext();
  std::string FullName = Ctx.BuiltinInfo.getName(BuiltinID);
  StringRef Name = FullName;
  if (!Name.consume_front("__nv_atomic_") ||
      !gpu::isDeviceBuiltin(Ctx, BuiltinID))
    return nullptr;
  return CUDAAtomicEmitter(CGF, E, *gpu::lookupBuiltin(Ctx, BuiltinID))
      .emit(Name);
}
