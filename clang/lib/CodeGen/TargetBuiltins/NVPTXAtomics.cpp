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
#include "clang/Analysis/GPU/Checker.h"
#include "clang/Basic/GPUScopes.h"

using namespace clang;
using namespace CodeGen;
using llvm::AtomicOrderingCABI;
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

  StringRef getQualifier(bool IsStore) const {
    // The fence that comes first does the releasing.
    if (IsSeqCst)
      return IsStore ? "relaxed" : "acquire";
    if (Acquires)
      return Releases ? "acq_rel" : "acquire";
    return Releases ? "release" : "relaxed";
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
  Value *emitAccess(StringRef Instruction, const Twine &Operation,
                    ArrayRef<Value *> Operands);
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

/// \p Operation lacks the width, which is appended.
Value *CUDAAtomicEmitter::emitAccess(StringRef Instruction,
                                     const Twine &Operation,
                                     ArrayRef<Value *> Operands) {
  if (Order.IsSeqCst)
    emitScopedFence(CGF, llvm::AtomicOrdering::SequentiallyConsistent, Scope);
  unsigned Bits = BitsType->getBitWidth();
  PTXMemoryAccess Access = {Instruction,
                            Order.getQualifier(Instruction == "st"), Scope,
                            (Operation + Twine(Bits)).str(), Bits};
  return Access.emit(CGF, Object, Operands);
}

Value *CUDAAtomicEmitter::emitCompareExchange(bool IsByValue) {
  Address ExpectedAddress = emitAddress(1);
  Value *Desired = emitOperand(2, IsByValue);
  // atom.cas never fails spuriously, so a weak exchange is a strong one.
  CGF.EmitIgnoredExpr(Call->getArg(3));
  Value *Expected = Builder.CreateLoad(ExpectedAddress);
  Value *Old = emitAccess("atom", "cas.b", {Expected, Desired});
  Value *Succeeded = Builder.CreateICmpEQ(Old, Expected);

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
  bool IsFloat = Type->isFloatingType();
  if (Name == "sub") {
    Name = "add";
    Operand = IsFloat
                  ? Builder.CreateBitCast(
                        Builder.CreateFNeg(convertResult(Operand)), BitsType)
                  : Builder.CreateNeg(Operand);
  }

  StringRef TypeLetter = Type->isSignedIntegerType() ? "s" : "u";
  if (IsFloat)
    TypeLetter = "f";
  else if (Name == "and" || Name == "or" || Name == "xor")
    TypeLetter = "b";
  return convertResult(emitAccess("atom", Name + "." + TypeLetter, Operand));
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
  if (Name == "store")
    return emitAccess("st", "b", emitOperand(1, IsByValue));
  if (Name == "compare_exchange")
    return emitCompareExchange(IsByValue);
  if (Name != "load" && Name != "exchange") {
    Name.consume_front("fetch_");
    return emitArithmetic(Name);
  }

  SmallVector<Value *, 1> Operands;
  if (Name == "exchange")
    Operands.push_back(emitOperand(1, IsByValue));
  Address Result =
      IsByValue ? Address::invalid() : emitAddress(Operands.size() + 1);
  Value *Old = Operands.empty() ? emitAccess("ld", "b", {})
                                : emitAccess("atom", "exch.b", Operands);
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
