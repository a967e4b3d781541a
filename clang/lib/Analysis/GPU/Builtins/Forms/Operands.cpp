//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the operands of a call one by one, and reads their types.
///
//===----------------------------------------------------------------------===//

#include "Forms.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace clang;
using namespace clang::gpu;
using namespace llvm::NVPTXAS;

/// Returns PTX's name for the numbers that \p Type is made of, or "".
static std::string getElementType(QualType Type, const ASTContext &Ctx) {
  Type = Ctx.getBaseElementType(Type);
  if (const auto *Vector = Type->getAs<VectorType>())
    Type = Vector->getElementType();
  if (Type->isIncompleteType())
    return "";
  std::string Bits = llvm::utostr(Ctx.getTypeSize(Type));
  if (Type->isRealFloatingType())
    return (Type->isBFloat16Type() ? "bf" : "f") + Bits;
  if (Type->isIntegerType())
    return (Type->isSignedIntegerType() ? "s" : "u") + Bits;
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record)
    return "";
  // CUDA's narrow types wrap integers.
  StringRef Name = Record->getName();
  if (Name.starts_with("__nv_fp8") && Name.contains("_e"))
    return Name.rsplit('_').second.str();
  if (Name.starts_with("__half") || Name.starts_with("__nv_bfloat16"))
    return Name.starts_with("__half") ? "f16" : "bf16";
  auto Types = llvm::map_to_vector(Record->fields(), [&](const FieldDecl *F) {
    return getElementType(F->getType(), Ctx);
  });
  return !Types.empty() && llvm::all_equal(Types) ? Types.front() : "";
}

uint64_t gpu::getFragmentBytes(QualType Type, const ASTContext &Ctx) {
  // A vector of three has padding.
  const auto *Vector = Type->getAs<VectorType>();
  return Vector ? Vector->getNumElements() *
                      getFragmentBytes(Vector->getElementType(), Ctx)
                : Ctx.getTypeSizeInChars(Type).getQuantity();
}

void gpu::setElementType(const FormCall::Operand &Op, StringRef Type,
                         FormWords &Words) {
  StringRef Key = Op.Param->Key;
  if (Op.Param->Kind != FormParam::Pointer) {
    Words[(Key + ".own").str()] =
        Op.Param->Kind == FormParam::Factor && Type == "f32" ? "tf32" : Type;
    return;
  }
  unsigned Bytes = 0, RegisterBytes = Type.ends_with("64") ? 8 : 4;
  StringRef(Words.lookup((Key + ".bytes").str())).getAsInteger(10, Bytes);
  Words[Key] = Type;
  Words[(Key + ".bits").str()] = RegisterBytes == 8 ? "b64" : "b32";
  Words[(Key + ".count").str()] =
      llvm::utostr(Bytes % RegisterBytes ? 0 : Bytes / RegisterBytes);
  Words[(Key + ".packed").str()] = (Type + (Type.ends_with("f16")   ? "x2"
                                            : Type.starts_with("e") ? "x4"
                                                                    : ""))
                                       .str();
}

void gpu::deriveTypes(const FormCall &Call, FormWords &Words) {
  for (const FormCall::Operand &Op : Call.Operands) {
    const FormParam &Param = *Op.Param;
    if (Param.Kind == FormParam::Pointer ||
        (!Param.isFragment() && Param.Detail.empty()))
      continue;
    std::string Own = Words.lookup((Param.Key + ".own").str());
    auto [First, Second] = Param.Detail.split(' ');
    std::string Stated = Words.lookup(First);
    bool IsPlain = llvm::is_contained({"", "u32", "s32", "u64", "s64"}, Own);
    if (Param.Detail.empty() || !IsPlain)
      Words[Param.Key] = Stated.empty() || Stated == Own ? Own : "";
    else if (!Stated.empty() || Param.Kind != FormParam::Fragment)
      Words[Param.Key] = Stated.empty() ? Words.lookup(Second) : Stated;
    else
      Words[Param.Key] = Own == "u32" ? "s32" : Own;
  }
}

/// Returns the space that \p Pointer is known to point into, or the generic
/// one.
static unsigned findSpace(const Expr *Pointer, const CheckContext &C) {
  LangAS Declared = Pointer->getType()->getPointeeType().getAddressSpace();
  if (Declared != LangAS::Default)
    return C.Ctx.getTargetAddressSpace(Declared);
  auto IsOfKernel = [](const Decl *D) {
    return isa_and_present<ParmVarDecl>(D) &&
           cast<Decl>(D->getDeclContext())->hasAttr<CUDAGlobalAttr>();
  };
  const VarDecl *Var = findPointee(Pointer);
  if (!Var || Var->hasAttr<CUDAConstantAttr>())
    return ADDRESS_SPACE_GENERIC;
  if (Var->hasAttr<CUDASharedAttr>())
    return ADDRESS_SPACE_SHARED;
  if (IsOfKernel(Var) && Var->hasAttr<CUDAGridConstantAttr>())
    return ADDRESS_SPACE_GENERIC;
  return Var->hasLocalStorage() ? ADDRESS_SPACE_LOCAL : ADDRESS_SPACE_GLOBAL;
}

static bool checkMemory(CheckContext &C, const FormCall &Call,
                        const FormParam &Param, const Expr *Arg) {
  auto Name = [](unsigned Space) {
    return Space == ADDRESS_SPACE_LOCAL   ? "local"
           : Space == ADDRESS_SPACE_CONST ? "constant"
           : Space == ADDRESS_SPACE_SHARED ||
                   Space == ADDRESS_SPACE_SHARED_CLUSTER
               ? "shared"
               : "global";
  };
  unsigned Wanted = Call.getAddressSpace(Param), Given = findSpace(Arg, C);
  StringRef WantedName = Name(Wanted), GivenName = Name(Given);
  bool IsMap = Wanted == ADDRESS_SPACE_GENERIC;
  if (Given == ADDRESS_SPACE_GENERIC || WantedName == GivenName ||
      (IsMap && Given == ADDRESS_SPACE_CONST))
    return true;
  C.report(Stage::AlwaysError, Arg->getSourceRange(), diag::err_gpu_form_memory)
      << Param.Key << quoteCallee(Call.Call)
      << (IsMap ? "global or constant" : WantedName) << GivenName
      << (IsMap ? 2 : WantedName == "shared");
  return false;
}

/// Returns what \p Arg must be, if it is not.
static StringRef findMismatch(const FormParam &Param, const Expr *Arg,
                              const ASTContext &Ctx) {
  QualType Type = Arg->getType();
  if (Param.Kind == FormParam::Immediate && !evaluateInteger(Arg, Ctx))
    return "a constant integer";
  if (Param.Kind == FormParam::Pointer) {
    if (!Type->isPointerType() || Type->isFunctionPointerType())
      return "a pointer";
    QualType Pointee = Ctx.getBaseElementType(Type->getPointeeType());
    if (Param.IsWritten && Pointee.isConstQualified())
      return "a pointer to memory that is not 'const'";
    if (Param.Bits == 64 && !Pointee->isIncompleteType() &&
        Ctx.getTypeSize(Pointee) != 64)
      return "a pointer to an object of 8 bytes";
  }
  if (!Param.isFragment() && Param.Kind != FormParam::Pointee)
    return "";
  // CUDA's half2 has a copy constructor of its own.
  if (Type->isIncompleteType() ||
      Ctx.getBaseElementType(Type)->isPointerType() || Type->isFunctionType() ||
      Type->isVariablyModifiedType() || Type->isAnyComplexType() ||
      Type.isDestructedType())
    return "a vector, an array, a plain struct or a number";
  if (Param.IsWritten &&
      (!Arg->isLValue() || !Arg->isOrdinaryOrBitFieldObject() ||
       Arg->refersToBitField() ||
       Ctx.getBaseElementType(Type).isConstQualified()))
    return "a variable that can be written";
  if (Param.Kind == FormParam::Pinned && getFragmentBytes(Type, Ctx) % 4)
    return "made of 32-bit registers";
  return "";
}

static bool readOperand(CheckContext &C, FormCall &Call,
                        const FormCall::Operand &Op) {
  const FormParam &Param = *Op.Param;
  const Expr *Arg = Call.Call->getArg(Op.Index);
  if (StringRef Wanted = findMismatch(Param, Arg, C.Ctx); !Wanted.empty()) {
    C.report(Stage::AlwaysError, Arg->getSourceRange(),
             diag::err_gpu_form_operand)
        << MustBe << quoteCallee(Call.Call) << Param.Key << Wanted;
    return false;
  }
  QualType Type = Arg->getType();
  if (Param.Kind == FormParam::Pointer) {
    Type = Type->getPointeeType();
    if (!Type->isIncompleteType())
      Call.Words[(Param.Key + ".bytes").str()] =
          llvm::utostr(getFragmentBytes(Type, C.Ctx));
    setElementType(Op, getElementType(Type, C.Ctx), Call.Words);
    return checkMemory(C, Call, Param, Arg);
  }
  if (Param.isFragment()) {
    setElementType(Op, getElementType(Type, C.Ctx), Call.Words);
    if (Type->isIntegerType() && C.Ctx.getTypeSize(Type) == 64)
      Call.Words[(Param.Key + ".descriptor").str()] = "x";
    return true;
  }
  std::optional<int64_t> Value = Param.Kind == FormParam::Pointee
                                     ? std::nullopt
                                     : evaluateInteger(Arg, C.Ctx);
  Call.Words[Param.Key] = Value ? llvm::itostr(*Value) : "x";
  size_t Before = C.Faults.size();
  if (Value && Param.Values->Kind != DomainKind::AnyValue)
    checkInteger(C, {Call.Call, Arg, *Param.Values}, *Value);
  return C.Faults.size() == Before || !C.Faults.back().stopsCodeGen();
}

bool gpu::readOperands(CheckContext &C, FormCall &Call) {
  for (const FormModifier &Modifier : Call.Table.Modifiers)
    Call.Words[Modifier.Set->Key] = Modifier.Default;
  for (const FormCall::Choice &Given : Call.Choices)
    Call.Words[Given.Set->Key] = Given.Constant->Word;
  return llvm::all_of(Call.Operands, [&](const FormCall::Operand &Op) {
    return readOperand(C, Call, Op);
  });
}
