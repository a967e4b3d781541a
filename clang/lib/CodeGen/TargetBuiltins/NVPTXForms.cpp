//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits the intrinsic that the form of a call names. Fragments go through
/// memory, which SROA turns into registers.
///
//===----------------------------------------------------------------------===//

#include "NVPTXForms.h"
#include "GPUFaults.h"
#include "clang/Analysis/GPU/FormCall.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/IntrinsicsNVPTX.h"

using namespace clang;
using namespace CodeGen;
using gpu::FormParam;
using llvm::Value;

namespace {
/// The registers of a fragment, in memory.
struct Registers {
  Address Memory = Address::invalid();
  /// float, i32 or i64, for an intrinsic that takes whatever it is given.
  llvm::Type *Word = nullptr;
  uint64_t Bytes = 0;

  unsigned size() const { return Bytes * 8 / Word->getScalarSizeInBits(); }
};

class FormEmitter {
  CodeGenFunction &CGF;
  CGBuilderTy &Builder;
  const gpu::FormCall &Call;
  /// By the index of the argument.
  llvm::SmallDenseMap<unsigned, Value *> Scalars;
  llvm::SmallDenseMap<unsigned, Registers> Fragments;
  llvm::FunctionType *Signature = nullptr;
  SmallVector<Value *> Arguments;

  Registers describe(Address Memory, QualType Type, StringRef Key) const;
  Address getPart(const Registers &R, uint64_t Offset, llvm::Type *Ty) const;
  void emitOperand(const gpu::FormCall::Operand &Op);
  llvm::Type *getOverload() const;
  llvm::Type *getNextType() const;
  void addScalar(Value *V);
  void addFragment(const Registers &R);
  void pin();
  Value *storeResults(Value *Result);

public:
  FormEmitter(CodeGenFunction &CGF, const gpu::FormCall &Call)
      : CGF(CGF), Builder(CGF.Builder), Call(Call) {}

  Value *run();
};
} // namespace

Registers FormEmitter::describe(Address Memory, QualType Type,
                                StringRef Key) const {
  std::string Element = Call.Words.lookup((Key + ".own").str());
  bool IsWide = Call.Words.contains((Key + ".descriptor").str()) ||
                Call.Words.lookup((Key + ".bits").str()) == "b64";
  return {Memory,
          IsWide             ? CGF.Int64Ty
          : Element == "f32" ? CGF.FloatTy
                             : CGF.Int32Ty,
          gpu::getFragmentBytes(Type, CGF.getContext())};
}

Address FormEmitter::getPart(const Registers &R, uint64_t Offset,
                             llvm::Type *Ty) const {
  return Builder
      .CreateConstInBoundsByteGEP(R.Memory.withElementType(CGF.Int8Ty),
                                  CharUnits::fromQuantity(Offset))
      .withElementType(Ty);
}

void FormEmitter::emitOperand(const gpu::FormCall::Operand &Op) {
  const FormParam &Param = *Op.Param;
  const Expr *Arg = Call.Call->getArg(Op.Index);
  if (Param.Kind == FormParam::Immediate)
    return;
  if (Param.Kind == FormParam::Integer) {
    Scalars[Op.Index] = CGF.EmitScalarExpr(Arg);
  } else if (Param.Kind == FormParam::Pointer) {
    Value *Generic = Builder.CreateAddrSpaceCast(CGF.EmitScalarExpr(Arg),
                                                 Builder.getPtrTy());
    Scalars[Op.Index] = Builder.CreateAddrSpaceCast(
        Generic, Builder.getPtrTy(Call.getAddressSpace(Param)));
  } else {
    Address Memory = Address::invalid();
    if (Arg->isGLValue()) {
      Memory = CGF.EmitLValue(Arg).getAddress();
    } else {
      Memory = CGF.CreateMemTemp(Arg->getType());
      CGF.EmitAnyExprToMem(Arg, Memory, Qualifiers(), /*IsInitializer=*/true);
    }
    Fragments[Op.Index] = describe(Memory, Arg->getType(),
                                   Param.Kind == FormParam::Pointee
                                       ? Call.Table.Params.front().Key
                                       : Param.Key);
    if (Param.Kind == FormParam::Pinned)
      Fragments[Op.Index].Word = CGF.Int32Ty;
  }
}

llvm::Type *FormEmitter::getOverload() const {
  const gpu::FormCall::Operand *Op = Call.findOperand(Call.Form->Overload);
  if (Op && Op->Param->Kind == FormParam::Pointer)
    return Scalars.at(Op->Index)->getType();
  Registers R = Op ? Fragments.at(Op->Index)
                   : describe(Address::invalid(), Call.Call->getType(),
                              Call.Table.Params.front().Key);
  return Op && !Op->Param->IsWritten ? R.Word
                                     : llvm::ArrayType::get(R.Word, R.size());
}

/// Returns null among the variable arguments.
llvm::Type *FormEmitter::getNextType() const {
  return Arguments.size() < Signature->getNumParams()
             ? Signature->getParamType(Arguments.size())
             : nullptr;
}

void FormEmitter::addScalar(Value *V) {
  llvm::Type *Ty = getNextType();
  if (Ty && Ty->isPointerTy() && V->getType()->isPointerTy())
    V = Builder.CreateAddrSpaceCast(V, Ty);
  else if (Ty && (Ty->isPointerTy() || V->getType()->isPointerTy()))
    V = Ty->isPointerTy() ? Builder.CreateIntToPtr(V, Ty)
                          : Builder.CreatePtrToInt(V, Ty);
  else if (Ty && Ty != V->getType())
    V = Builder.CreateZExtOrTrunc(V, Ty);
  Arguments.push_back(V);
}

void FormEmitter::addFragment(const Registers &R) {
  for (uint64_t Offset = 0; Offset < R.Bytes;) {
    llvm::Type *Ty = getNextType();
    // An address in tensor memory or a 16-bit offset has a register to itself.
    if (!Ty || Ty->isPointerTy() || Ty->isIntegerTy(16))
      Ty = R.Word;
    addScalar(Builder.CreateLoad(getPart(R, Offset, Ty)));
    Offset += Ty->getPrimitiveSizeInBits() / 8;
  }
}

void FormEmitter::pin() {
  for (const gpu::FormCall::Operand &Op : Call.Operands) {
    if (Op.Param->Kind != FormParam::Pinned)
      continue;
    const Registers &R = Fragments.at(Op.Index);
    for (unsigned Index : llvm::seq(R.size())) {
      Address Word = getPart(R, 4 * Index, R.Word);
      Builder.CreateStore(
          Builder.CreateUnaryIntrinsic(llvm::Intrinsic::nvvm_pin,
                                       Builder.CreateLoad(Word)),
          Word);
    }
  }
}

/// Fills the fragments that are written, and returns the value of the call.
Value *FormEmitter::storeResults(Value *Result) {
  llvm::Type *Ty = Result->getType();
  SmallVector<Value *> Parts;
  if (!Ty->isAggregateType())
    Parts.push_back(Result);
  else
    for (unsigned Index :
         llvm::seq<unsigned>(Ty->isArrayTy() ? Ty->getArrayNumElements()
                                             : Ty->getStructNumElements()))
      Parts.push_back(Builder.CreateExtractValue(Result, Index));

  ArrayRef<Value *> Rest = Parts;
  auto Fill = [&](const Registers &R) {
    for (uint64_t Offset = 0; Offset < R.Bytes;) {
      Value *Part = Rest.consume_front();
      Builder.CreateStore(Part, getPart(R, Offset, Part->getType()));
      Offset += Part->getType()->getPrimitiveSizeInBits() / 8;
    }
  };
  for (const gpu::FormCall::Operand &Op : Call.Operands)
    if (Op.Param->Kind == FormParam::Fragment && Op.Param->IsWritten)
      Fill(Fragments.at(Op.Index));
  if (!Call.Table.GivesPointee)
    return Rest.empty() ? Result : Rest.back();
  QualType Type = Call.Call->getType();
  Address Memory = CGF.CreateMemTemp(Type);
  Fill(describe(Memory, Type, Call.Table.Params.front().Key));
  return Builder.CreateLoad(Memory);
}

Value *FormEmitter::run() {
  for (const gpu::FormCall::Operand &Op : Call.Operands)
    emitOperand(Op);
  SmallVector<llvm::Type *, 1> Overloads;
  if (!Call.Form->Overload.empty())
    Overloads.push_back(getOverload());
  llvm::Function *Intrinsic = CGF.CGM.getIntrinsic(Call.Intrinsic, Overloads);
  Signature = Intrinsic->getFunctionType();

  SmallVector<StringRef> Names;
  llvm::SplitString(Call.Form->Arguments, Names);
  for (StringRef Name : Names) {
    const gpu::FormCall::Operand *Op = Call.findOperand(Name.split('=').first);
    if (std::optional<uint64_t> Constant = Call.getConstant(Name))
      addScalar(Builder.getInt64(*Constant));
    else if (Op && Scalars.contains(Op->Index))
      addScalar(Scalars.at(Op->Index));
    else if (Op)
      addFragment(Fragments.at(Op->Index));
  }

  if (Call.Table.PinsFirst)
    pin();
  llvm::CallInst *Result = Builder.CreateCall(Intrinsic, Arguments);
  // The intrinsics of mma do not say that the whole warp takes part.
  if (Call.Form->PTX.contains("aligned"))
    Result->setConvergent();
  if (!Call.Table.PinsFirst)
    pin();
  return storeResults(Result);
}

Value *CodeGen::emitNVPTXForm(CodeGenFunction &CGF, const CallExpr *Call) {
  std::optional<gpu::FormCall> Resolved =
      gpu::resolveFormCall(CGF.CGM.getGPUFaults()->getEnvironment(), Call);
  assert(Resolved && "the checker has let an invalid call pass");
  return FormEmitter(CGF, *Resolved).run();
}
