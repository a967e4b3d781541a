//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks a call of a function whose asm label names an LLVM intrinsic. LLVM
/// knows its name and its signature, and the table of builtins where it is
/// available.
///
//===----------------------------------------------------------------------===//

#include "Argument.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/Builtins.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/GlobPattern.h"

using namespace clang;
using namespace clang::gpu;
namespace Intrinsic = llvm::Intrinsic;

StringRef gpu::getIntrinsicLabel(const FunctionDecl *Function) {
  const auto *Label = Function ? Function->getAttr<AsmLabelAttr>() : nullptr;
  return Label && Label->getLabel().starts_with("llvm.") ? Label->getLabel()
                                                         : "";
}

/// Returns the type that CodeGen passes for \p Type, or null if that is for the
/// ABI to decide.
static llvm::Type *convertType(QualType Type, const ASTContext &Ctx,
                               llvm::LLVMContext &LLVM) {
  if (Type->isVoidType())
    return llvm::Type::getVoidTy(LLVM);
  if (Type->isIntegralOrEnumerationType())
    return llvm::Type::getIntNTy(LLVM, Ctx.getIntWidth(Type));
  if (Type->isRealFloatingType())
    return llvm::Type::getFloatingPointTy(LLVM,
                                          Ctx.getFloatTypeSemantics(Type));
  if (Type->isPointerOrReferenceType())
    return llvm::PointerType::get(
        LLVM,
        Ctx.getTargetAddressSpace(Type->getPointeeType().getAddressSpace()));
  if (Type->isSpecificBuiltinType(BuiltinType::AMDGPUBufferRsrc))
    return llvm::PointerType::get(LLVM, llvm::AMDGPUAS::BUFFER_RESOURCE);
  if (const auto *Vector = Type->getAs<VectorType>())
    return llvm::FixedVectorType::get(
        convertType(Vector->getElementType(), Ctx, LLVM),
        Vector->getNumElements());
  return nullptr;
}

static llvm::FunctionType *convertSignature(QualType Type,
                                            const ASTContext &Ctx,
                                            llvm::LLVMContext &LLVM) {
  const auto *Proto =
      Type.isNull() ? nullptr : Type->getAs<FunctionProtoType>();
  if (!Proto)
    return nullptr;
  SmallVector<llvm::Type *> Types = {
      convertType(Proto->getReturnType(), Ctx, LLVM)};
  for (QualType Param : Proto->param_types())
    Types.push_back(convertType(Param, Ctx, LLVM));
  if (llvm::is_contained(Types, nullptr))
    return nullptr;
  return llvm::FunctionType::get(Types.front(), ArrayRef(Types).drop_front(),
                                 Proto->isVariadic());
}

static void reportUnknown(CheckContext &C, const CallExpr *Call,
                          StringRef Name) {
  // Each candidate is compared with as many components as it has, since the
  // rest of the name spells types.
  constexpr unsigned MaxDistance = 2;
  StringRef Best;
  unsigned BestDistance = MaxDistance + 1;
  for (Intrinsic::ID ID = 1; ID != Intrinsic::num_intrinsics; ++ID) {
    StringRef Known = Intrinsic::getBaseName(ID);
    size_t End = 0;
    for (size_t Dots = Known.count('.') + 1; Dots && End != StringRef::npos;
         --Dots)
      End = Name.find('.', End + 1);
    unsigned Distance =
        Name.take_front(End).edit_distance(Known, true, MaxDistance);
    if (Distance < BestDistance || (Distance == BestDistance && !Best.empty() &&
                                    Known.size() > Best.size())) {
      Best = Known;
      BestDistance = Distance;
    }
  }
  C.report(Stage::BackendError, Call->getSourceRange(),
           diag::warn_gpu_unknown_intrinsic)
      << !Best.empty() << quote(Name) << quote(Best);
}

/// Whether the two pass values of the same sizes, whatever their types.
static bool haveSameShape(const llvm::FunctionType *A,
                          const llvm::FunctionType *B) {
  return A && B &&
         llvm::equal(A->subtypes(), B->subtypes(),
                     [](const llvm::Type *X, const llvm::Type *Y) {
                       return X->getPrimitiveSizeInBits() ==
                              Y->getPrimitiveSizeInBits();
                     });
}

/// Returns the row that says where an intrinsic is available, if there is one.
static const BuiltinInfo *findRow(CheckContext &C, Intrinsic::ID ID,
                                  StringRef Name, llvm::FunctionType *Type) {
  const llvm::Triple &Triple = C.Ctx.getTargetInfo().getTriple();
  for (const FunctionInfo &Row : getFunctions(Triple))
    if (llvm::cantFail(llvm::GlobPattern::create(Row.Name)).match(Name))
      return &Row.Info;

  // An overloaded intrinsic has a builtin for each of its signatures.
  std::string Stem = (Triple.isNVPTX() ? "__" : "__builtin_") +
                     Intrinsic::getBaseName(ID).split('.').second.str();
  llvm::replace(Stem, '.', '_');
  StringRef Prefix = llvm::Triple::getArchTypePrefix(Triple.getArch());
  const BuiltinInfo *Found = nullptr;
  for (auto [Index, Row] : llvm::enumerate(getBuiltins(Triple))) {
    unsigned BuiltinID = Builtin::FirstTSBuiltin + Index;
    std::string Builtin = C.Ctx.BuiltinInfo.getName(BuiltinID);
    if (!StringRef(Builtin).starts_with(Stem))
      continue;
    Intrinsic::ID Direct =
        Intrinsic::getIntrinsicForClangBuiltin(Prefix, Builtin);
    if (Direct == ID)
      return &Row;
    ASTContext::GetBuiltinTypeError Error;
    if (!Direct && Type && (!Found || !C.GPU->supports(*Found)) &&
        haveSameShape(Type,
                      convertSignature(C.Ctx.GetBuiltinType(BuiltinID, Error),
                                       C.Ctx, Type->getContext())))
      Found = &Row;
  }
  return Found;
}

static void checkAgainstRow(CheckContext &C, const CallExpr *Call,
                            BuiltinInfo Row) {
  // The optimizer may remove any of these calls before anything fails on it.
  if (!C.GPU->supports(Row))
    return C.reportUnavailable(
        Stage::BackendError, Call->getSourceRange(), quoteCallee(Call),
        C.GPU->explain({Row.Requires, Row.BackendRequires}));
  for (const ArgCheck &Check : Row.Checks) {
    const auto *Values = dyn_cast<IntegerDomain>(Check.Values);
    // A builtin's scopes and orders are translated, and the rest passed on.
    if (!Values || Values->Symbolic || Check.Index >= Call->getNumArgs())
      continue;
    const Expr *Arg = Call->getArg(Check.Index);
    IntegerDomain Lenient = *Values;
    Lenient.Stops = std::max(Lenient.Stops, Stage::BackendError);
    if (std::optional<int64_t> Value = evaluateInteger(Arg, C.Ctx))
      checkInteger(C, {Call, Arg, Lenient}, *Value);
  }
}

static void checkKnown(CheckContext &C, const CallExpr *Call, Intrinsic::ID ID,
                       llvm::Module &Scratch, llvm::FunctionType *Type) {
  std::string Name = Intrinsic::getBaseName(ID).str();
  StringRef Prefix = llvm::Triple::getArchTypePrefix(
      C.Ctx.getTargetInfo().getTriple().getArch());
  if (Intrinsic::isTargetIntrinsic(ID) &&
      !StringRef(Name).starts_with(("llvm." + Prefix + ".").str())) {
    C.report(Stage::BackendError, Call->getSourceRange(),
             diag::warn_gpu_unknown_intrinsic)
        << /*another target*/ 2 << quoteCallee(Call) << "";
    return;
  }

  if (Type) {
    std::string Problem;
    llvm::raw_string_ostream OS(Problem);
    SmallVector<llvm::Type *> Overloads;
    if (!Intrinsic::isSignatureValid(ID, Type, Overloads, OS)) {
      C.report(Stage::EmittedError, Call->getSourceRange(),
               diag::err_gpu_intrinsic_signature)
          << quote(Name)
          << StringRef(Problem).split('\n').first.take_front(110);
      return;
    }
    Name = Intrinsic::getName(ID, Overloads, &Scratch, Type);
    llvm::AttributeList Attributes =
        Intrinsic::getAttributes(Scratch.getContext(), ID, Type);
    for (auto [Index, Arg] : llvm::enumerate(Call->arguments()))
      if (Attributes.hasParamAttr(Index, llvm::Attribute::ImmArg) &&
          !Arg->isValueDependent() && !Arg->isEvaluatable(C.Ctx))
        C.report(Stage::EmittedError, Arg->getSourceRange(),
                 diag::err_gpu_argument_not_constant)
            << false << "" << quoteCallee(Call) << /*integer*/ 0;
  }
  if (const BuiltinInfo *Row = findRow(C, ID, Name, Type))
    checkAgainstRow(C, Call, *Row);
}

void gpu::checkIntrinsicCall(CheckContext &C, const CallExpr *Call,
                             StringRef Name) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  llvm::LLVMContext &LLVM = C.Owner.getScratchContext();
  llvm::Module Scratch("", LLVM);
  llvm::FunctionType *Type = convertSignature(Callee->getType(), C.Ctx, LLVM);
  // CodeGen upgrades the name and the signature of an older release.
  llvm::Function *Newer = nullptr;
  if (Type &&
      llvm::UpgradeIntrinsicFunction(
          llvm::Function::Create(Type, llvm::GlobalValue::ExternalLinkage, Name,
                                 Scratch),
          Newer) &&
      (!Newer || Newer->getFunctionType() != Type))
    return;
  if (Intrinsic::ID ID =
          Newer ? Newer->getIntrinsicID() : Intrinsic::lookupIntrinsicID(Name))
    checkKnown(C, Call, ID, Scratch, Type);
  else
    reportUnknown(C, Call, Name);
  if (!C.Faults.empty())
    C.note(Callee->getLocation(), diag::note_gpu_declared_here)
        << quote(Callee->getNameAsString());
}
