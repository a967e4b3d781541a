//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Converts and checks the arguments of NVPTX and AMDGPU builtins.
///
//===----------------------------------------------------------------------===//

#include "clang/Sema/SemaGPU.h"
#include "clang/AST/GPUChecker.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Initialization.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaAMDGPU.h"
#include "clang/Sema/SemaNVPTX.h"

using namespace clang;
using gpu::DomainKind;

SemaGPU::SemaGPU(Sema &S)
    : SemaBase(S),
      IsDevice(
          !gpu::getBuiltins(S.Context.getTargetInfo().getTriple()).empty()) {}

gpu::Checker &SemaGPU::getChecker() { return getASTContext().getGPUChecker(); }

const FunctionDecl *SemaGPU::getCaller() const {
  return SemaRef.getCurFunctionDecl(/*AllowLambda=*/true);
}

bool SemaGPU::isGPUBuiltin(unsigned BuiltinID) {
  return getChecker().lookup(BuiltinID);
}

bool SemaGPU::isInvocable(unsigned BuiltinID) {
  gpu::Checker &Checker = getChecker();
  const gpu::Target *GPU = Checker.getTarget(getCaller());
  if (GPU && Checker.isDeviceBuiltin(BuiltinID))
    return GPU->supports(*Checker.lookup(BuiltinID));

  return callerHas(getASTContext().BuiltinInfo.getRequiredFeatures(BuiltinID));
}

bool SemaGPU::callerHas(StringRef Features) {
  if (const gpu::Target *GPU = getChecker().getTarget(getCaller()))
    return GPU->has(Features);
  llvm::StringMap<bool> Enabled;
  getASTContext().getFunctionFeatureMap(Enabled, getCaller());
  return Builtin::evaluateRequiredTargetFeatures(Features, Enabled);
}

/// Returns the type that \p Arg points to, if it is a complete object type.
static QualType getOperandType(Sema &S, const Expr *Arg) {
  QualType Type = Arg->getType();
  if (Type->isArrayType())
    Type = S.Context.getArrayDecayedType(Type);
  if (!Type->isPointerType())
    return QualType();
  Type = Type->getPointeeType();
  if (!Type->isObjectType() || !S.isCompleteType(Arg->getExprLoc(), Type))
    return QualType();
  return Type;
}

/// Replaces the type that the first parameter points to by the one that the
/// first argument points to, in all parameters and in the result.
static void substituteOperand(Sema &S, const gpu::Domain &Types,
                              ArrayRef<Expr *> Args,
                              MutableArrayRef<QualType> Params,
                              QualType &Result) {
  ASTContext &Ctx = S.Context;
  QualType Operand = getOperandType(S, Args[0]);
  if (Operand.isNull())
    return;
  // Like nvcc, ignore the qualifiers of an object that may have any type.
  if (Types.Values.front().Type == gpu::TypeClass::AnyType)
    Params[0] =
        Ctx.getPointerType(Params[0]->getPointeeType().withCVRQualifiers(
            Operand.getCVRQualifiers()));
  Operand = Operand.getUnqualifiedType();
  QualType Placeholder = Params[0]->getPointeeType().getUnqualifiedType();
  if (Ctx.hasSameType(Result, Placeholder) && !Operand->isArrayType())
    Result = Operand;

  for (auto [Param, Arg] : llvm::zip(Params, Args)) {
    if (Ctx.hasSameType(Param, Placeholder)) {
      // An integer may be added to a pointer.
      if (!Operand->isArrayType() &&
          !(Operand->isPointerType() && Arg->getType()->isIntegerType()))
        Param = Operand;
      continue;
    }
    if (!Param->isPointerType() ||
        !Ctx.hasSameUnqualifiedType(Param->getPointeeType(), Placeholder))
      continue;
    // Only bytes are copied through a pointer, so any type of that size will
    // do.
    QualType Given = getOperandType(S, Arg);
    bool HasSameSize =
        !Given.isNull() && Ctx.getTypeSize(Given) == Ctx.getTypeSize(Operand);
    Param = Ctx.getPointerType(
        Ctx.getQualifiedType(HasSameSize ? Given.getUnqualifiedType() : Operand,
                             Param->getPointeeType().getQualifiers()));
  }
}

static bool isScopeConstant(Sema &S, Expr *Arg) {
  if (!Arg->getType()->isRecordType())
    return Arg->getType()->isIntegralOrEnumerationType();
  return S.CanPerformCopyInitialization(
      InitializedEntity::InitializeParameter(S.Context, S.Context.IntTy, false),
      Arg);
}

const FunctionProtoType *SemaGPU::adaptPrototype(unsigned BuiltinID,
                                                 const FunctionProtoType *Proto,
                                                 ArrayRef<Expr *> Args) {
  const gpu::BuiltinInfo *Info = getChecker().lookup(BuiltinID);
  if (!Info || Info->Checks.empty() || Args.size() < Proto->getNumParams())
    return Proto;

  ASTContext &Ctx = getASTContext();
  SmallVector<QualType, 8> Params(Proto->getParamTypes());
  QualType Result = Proto->getReturnType();
  for (const gpu::ArgCheck &Check : Info->Checks) {
    if (Check.Index >= Args.size() || Check.Repeats)
      continue;
    DomainKind Kind = Check.Values->Kind;
    if (Check.Index == Params.size())
      Params.push_back(Kind == DomainKind::AnyBool ? Ctx.BoolTy : Ctx.IntTy);
    else if (Check.Values->isOperand())
      substituteOperand(SemaRef, *Check.Values, Args, Params, Result);
    else if (Kind == DomainKind::ScopeOrString &&
             isScopeConstant(SemaRef, Args[Check.Index]))
      Params[Check.Index] = Ctx.IntTy;
  }
  if (Result == Proto->getReturnType() &&
      llvm::equal(Params, Proto->getParamTypes()))
    return Proto;
  return Ctx.getFunctionType(Result, Params, Proto->getExtProtoInfo())
      ->castAs<FunctionProtoType>();
}

static bool isLiteral(const Expr *Arg) {
  return isa<IntegerLiteral, CXXBoolLiteralExpr>(Arg->IgnoreImpCasts());
}

/// Stores the value of an argument, so that CodeGen emits it as a constant
/// even if it is, say, a call of a constexpr function.
static void storeValue(ASTContext &Ctx, CallExpr *Call, unsigned Index) {
  Expr *Arg = Call->getArg(Index);
  Expr::EvalResult Result;
  if (!isLiteral(Arg) && !Arg->isValueDependent() &&
      Arg->EvaluateAsInt(Result, Ctx))
    Call->setArg(Index, ConstantExpr::Create(Ctx, Arg, Result.Val));
}

bool SemaGPU::convertConstantArguments(const gpu::BuiltinInfo &Info,
                                       CallExpr *Call) {
  ASTContext &Ctx = getASTContext();
  FunctionDecl *Callee = Call->getDirectCallee();
  for (uint32_t Rest = Info.ICEArguments; Rest; Rest &= Rest - 1) {
    unsigned Index = llvm::countr_zero(Rest);
    if (Index >= Call->getNumArgs())
      break;
    llvm::APSInt Value;
    if (!isLiteral(Call->getArg(Index)) &&
        SemaRef.BuiltinConstantArg(Call, Index, Value))
      return true;
    // Custom type checking leaves the arguments as they were written.
    if (Index < Callee->getNumParams() &&
        Call->getArg(Index)->getType() !=
            Callee->getParamDecl(Index)->getType()) {
      ExprResult Converted = SemaRef.PerformCopyInitialization(
          InitializedEntity::InitializeParameter(Ctx,
                                                 Callee->getParamDecl(Index)),
          SourceLocation(), Call->getArg(Index));
      if (Converted.isInvalid())
        return true;
      Call->setArg(Index, Converted.get());
    }
    storeValue(Ctx, Call, Index);
  }
  for (const gpu::ArgCheck &Check : Info.Checks)
    if (Check.NotConstant && Check.Index < Call->getNumArgs())
      storeValue(Ctx, Call, Check.Index);
  return false;
}

bool SemaGPU::checkBuiltinCall(unsigned BuiltinID, CallExpr *Call) {
  ASTContext &Ctx = getASTContext();
  gpu::Checker &Checker = getChecker();
  const gpu::BuiltinInfo &Info = *Checker.lookup(BuiltinID);
  if (convertConstantArguments(Info, Call))
    return true;

  bool IsOwn = Checker.isDeviceBuiltin(BuiltinID);
  const TargetInfo &Owner =
      IsOwn ? Ctx.getTargetInfo() : *Ctx.getAuxTargetInfo();
  unsigned OwnerID =
      IsOwn ? BuiltinID : Ctx.BuiltinInfo.getAuxBuiltinID(BuiltinID);
  if (Owner.getTriple().isNVPTX()
          ? SemaRef.NVPTX().CheckNVPTXBuiltinFunctionCall(Owner, OwnerID, Call)
          : SemaRef.AMDGPU().CheckAMDGCNBuiltinFunctionCall(OwnerID, Call))
    return true;

  // A variadic builtin has as many optional parameters as it has checks for.
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (Call->getNumArgs() > Callee->getNumParams() && !Info.Checks.empty() &&
      !Info.Checks.back().Repeats &&
      SemaRef.checkArgCountAtMost(Call, Info.Checks.back().Index + 1))
    return true;

  checkScopeSpellings(Info, Call);

  bool IsInvalid = false;
  for (const gpu::Fault &F : Checker.checkCall(
           Call, Info, IsOwn ? Checker.getTarget(getCaller()) : nullptr)) {
    if (F.Level != gpu::Severity::AlwaysError) {
      suspectCaller();
      continue;
    }
    IsInvalid = true;
    for (const auto &[Loc, Diagnostic] : Checker.describe(F))
      Diag(Loc, Diagnostic);
  }
  return IsInvalid;
}
