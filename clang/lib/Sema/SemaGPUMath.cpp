//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Finds the operation that an expression performs, and asks the table of GPU
/// math whether it is one instruction.
///
//===----------------------------------------------------------------------===//

#include "SemaGPUMath.h"
#include "clang/Analysis/GPU/Builtins.h"
#include "clang/Basic/DiagnosticAnalysis.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaCUDA.h"
#include "clang/Sema/SemaGPU.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TargetParser/GPUMath.h"

using namespace clang;
namespace GPUMath = llvm::GPUMath;
using GPUMath::Operation;

namespace {
struct Query {
  Operation Op;
  QualType Type;
  FPOptions Options;
  /// Set where a vendor's function decides this, and not the flags.
  std::optional<bool> IsApproximate = std::nullopt;
  /// The operation is known to take more than the table tells.
  bool HasMoreSteps = false;
};
} // namespace

static std::optional<GPUMath::FloatType> getFloatType(QualType Type,
                                                      const ASTContext &Ctx) {
  if (const auto *Vector = Type->getAs<VectorType>())
    Type = Vector->getElementType();
  if (!Type->isRealFloatingType())
    return std::nullopt;
  if (Type->isBFloat16Type())
    return GPUMath::BFloat;
  uint64_t Bits = Ctx.getTypeSize(Type);
  return Bits == 16   ? GPUMath::Half
         : Bits == 32 ? GPUMath::Float
                      : GPUMath::Double;
}

/// Matches a builtin, a C function or a vendor's function by its name.
static std::optional<Query> matchName(const CallExpr *Call, StringRef Name,
                                      const ASTContext &Ctx) {
  std::optional<bool> IsApproximate;
  if (Name.consume_front("__nv_")) {
    IsApproximate = Name.consume_front("fast_");
    Name = Name == "fdividef" ? "fdiv" : Name;
  } else if (Name.consume_front("__ocml_")) {
    IsApproximate = Name.consume_front("native_");
    Name = Name.rsplit('_').first;
  } else if (Name.consume_front("__builtin_elementwise_")) {
    Name = llvm::StringSwitch<StringRef>(Name)
               .Case("abs", "fabs")
               .Cases({"min", "minnum"}, "fmin")
               .Cases({"max", "maxnum"}, "fmax")
               .Case("minimum", "fminimum")
               .Case("maximum", "fmaximum")
               .Case("minimumnum", "fminimum_num")
               .Case("maximumnum", "fmaximum_num")
               .Default(Name);
  } else {
    Name.consume_front("__builtin_");
  }
  std::optional<Operation> Op = GPUMath::lookupFunction(Name);
  if (!Op || !Call->getNumArgs())
    return std::nullopt;
  QualType Last = Call->getArg(Call->getNumArgs() - 1)->getType();
  bool NarrowsExponent = Op == Operation::Ldexp && Last->isIntegerType() &&
                         Ctx.getIntWidth(Last) > 32;
  return Query{*Op, Call->getArg(0)->getType(),
               Call->getFPFeaturesInEffect(Ctx.getLangOpts()), IsApproximate,
               /*HasMoreSteps=*/NarrowsExponent};
}

static const BinaryOperator *asOperator(const Expr *E,
                                        BinaryOperatorKind Opcode) {
  const auto *Operator = dyn_cast<BinaryOperator>(E->IgnoreParens());
  return Operator && Operator->getOpcode() == Opcode ? Operator : nullptr;
}

/// Returns the operation in a body of the form 'return f(parameters);' or
/// 'return a / b;'.
static const Expr *getForwardedOperation(const FunctionDecl *Function) {
  const auto *Body = dyn_cast_if_present<CompoundStmt>(Function->getBody());
  const auto *Return = Body && Body->size() == 1
                           ? dyn_cast<ReturnStmt>(Body->body_front())
                           : nullptr;
  if (!Return || !Return->getRetValue())
    return nullptr;
  const Expr *Result = Return->getRetValue()->IgnoreParens();
  auto IsParameter = [](const Expr *Arg) {
    return isa<DeclRefExpr>(Arg->IgnoreParenLValueCasts());
  };
  if (const auto *Call = dyn_cast<CallExpr>(Result))
    return llvm::all_of(Call->arguments(), IsParameter) ? Call : nullptr;
  const BinaryOperator *Quotient = asOperator(Result, BO_Div);
  return Quotient && IsParameter(Quotient->getLHS()) &&
                 IsParameter(Quotient->getRHS())
             ? Quotient
             : nullptr;
}

static std::optional<Query> matchOperation(const Expr *E, const ASTContext &Ctx,
                                           unsigned Depth = 0);

/// Follows the wrappers of a header down to what they call.
static std::optional<Query> matchCall(const CallExpr *Call,
                                      const ASTContext &Ctx, unsigned Depth) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee || !Callee->getIdentifier())
    return std::nullopt;
  std::optional<Query> ByName = matchName(Call, Callee->getName(), Ctx);
  if (!Callee->isDefined() && !Callee->isTemplateInstantiation())
    return ByName;

  constexpr unsigned MaxDepth = 8;
  const Expr *Inner =
      Depth < MaxDepth ? getForwardedOperation(Callee) : nullptr;
  if (auto Forwarded =
          Inner ? matchOperation(Inner, Ctx, Depth + 1) : std::nullopt)
    return Forwarded;
  if (!ByName)
    return std::nullopt;
  // HIP's fast functions call the instructions' own builtins.
  const auto *Last = dyn_cast_if_present<CallExpr>(Inner);
  ByName->HasMoreSteps = !Last || !Last->getBuiltinCallee();
  return ByName;
}

static std::optional<Query> matchOperation(const Expr *E, const ASTContext &Ctx,
                                           unsigned Depth) {
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return matchCall(Call, Ctx, Depth);

  FPOptions Options = E->getFPFeaturesInEffect(Ctx.getLangOpts());
  if (asOperator(E, BO_Div))
    return Query{Operation::Div, E->getType(), Options};

  const BinaryOperator *Sum = asOperator(E, BO_Add);
  if (!Sum)
    Sum = asOperator(E, BO_Sub);
  if (!Sum || (!asOperator(Sum->getLHS(), BO_Mul) &&
               !asOperator(Sum->getRHS(), BO_Mul)))
    return std::nullopt;
  QualType Type = E->getType();
  return Query{Operation::MulAdd, Type, Options, std::nullopt,
               /*HasMoreSteps=*/Type.UseExcessPrecision(Ctx)};
}

static bool isSingleInstruction(const Query &Q, GPUMath::FloatType Type,
                                const ASTContext &Ctx) {
  const TargetInfo &Info = Ctx.getTargetInfo();
  const TargetOptions &Options = Info.getTargetOpts();
  // For SPIR-V, the instructions are chosen later.
  if (Q.HasMoreSteps || Info.getTriple().isSPIRV())
    return false;
  GPUMath::Target GPU(Info.getTriple().isAMDGCN(), Options.CPU,
                      llvm::join(Options.Features, ","));
  bool MayFuse = Q.Options.allowFPContractWithinStatement() ||
                 Q.Options.allowFPContractAcrossStatement();
  unsigned Flags =
      (Q.IsApproximate.value_or(Q.Options.getAllowApproxFunc())
           ? GPUMath::Approximate
           : 0) |
      (MayFuse ? 0 : GPUMath::NoFusion) |
      (Q.Options.getNoHonorNaNs() ? GPUMath::NoNaNs : 0) |
      (Ctx.getLangOpts().FlushesF32Denormals ? GPUMath::FlushDenormals : 0);
  if (const auto *Vector = Q.Type->getAs<VectorType>())
    return Vector->getNumElements() == 2 &&
           GPUMath::isPackedInstruction(Q.Op, Type, Flags, GPU);
  return GPUMath::isSingleInstruction(GPUMath::getLowering(
      Q.Op == Operation::ScalbN ? Operation::Ldexp : Q.Op, Type, Flags, GPU));
}

bool SemaGPU::isMathQuery(const Expr *Callee) {
  const auto *Name = dyn_cast<DeclRefExpr>(Callee->IgnoreParenImpCasts());
  const IdentifierInfo *II = Name ? Name->getDecl()->getIdentifier() : nullptr;
  return II && II->getBuiltinID() &&
         II->isStr("__builtin_is_single_instruction");
}

ExprResult clang::buildIsSingleInstruction(Sema &S, CallExpr *Call) {
  if (S.checkArgCount(Call, 1))
    return ExprError();
  ASTContext &Ctx = S.Context;
  const Expr *Operand = Call->getArg(0)->IgnoreParenImpCasts();
  if (Operand->containsErrors())
    return ExprError();
  // Pragmas and overloads are settled when the template is instantiated.
  if (Operand->isTypeDependent() || Operand->containsUnexpandedParameterPack())
    return Call;

  std::optional<Query> Q = matchOperation(Operand, Ctx);
  auto Type = Q ? getFloatType(Q->Type, Ctx) : std::nullopt;
  if (!Type) {
    S.Diag(Operand->getExprLoc(), diag::err_gpu_not_math_operation)
        << Operand->getSourceRange();
    return ExprError();
  }

  const FunctionDecl *Caller = S.getCurFunctionDecl(/*AllowLambda=*/true);
  if (Ctx.getLangOpts().CUDA && Caller &&
      S.CUDA().IdentifyTarget(Caller) == CUDAFunctionTarget::Host)
    S.Diag(Call->getExprLoc(), diag::warn_gpu_host_query);

  // The host pass emits no device code, and must not fail its assertions.
  bool IsHost = !gpu::isDeviceBuiltin(Ctx, Call->getBuiltinCallee());
  return S.BuildBoolLiteral(Call->getExprLoc(),
                            IsHost || isSingleInstruction(*Q, *Type, Ctx));
}
