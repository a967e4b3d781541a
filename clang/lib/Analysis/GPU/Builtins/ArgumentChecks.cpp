//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the arguments of a call against its row of the table: the strings,
/// the types and the pointers here, and the rest through the other checks.
///
//===----------------------------------------------------------------------===//

#include "Argument.h"
#include "Forms/Forms.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/GPUScopes.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace clang;
using namespace clang::gpu;

void gpu::reportInvalid(CheckContext &C, const Argument &Arg, StringRef Given,
                        StringRef Valid) {
  // A list that would take the message past 200 characters goes into a note.
  constexpr size_t MaxInsertedLength = 165;
  const Domain &Expected = Arg.Expected;
  unsigned DiagID = diag::err_gpu_invalid_argument;
  if (Expected.Stops == Stage::BackendError)
    DiagID = diag::warn_gpu_invalid_argument;
  else if (Expected.Stops == Stage::EmittedWarning)
    DiagID = diag::warn_gpu_dropped_bits;

  std::string Callee = quoteCallee(Arg.Call);
  bool Fits =
      Expected.Name.size() + Given.size() + Callee.size() + Valid.size() <=
      MaxInsertedLength;
  C.report(Expected.Stops, Arg.Value->getSourceRange(), DiagID)
      << Expected.Name << Given << Callee << Fits << Valid
      << isa<StringDomain>(Expected);
  if (!Fits)
    C.note(Arg.Value->getBeginLoc(), diag::note_gpu_valid_arguments)
        << Expected.Name << Valid;
}

void gpu::checkAvailable(CheckContext &C, const Argument &Arg,
                         const Twine &Given, const Requirement *Requires) {
  // Code that is never emitted is never refused for its target.
  Stage Stops = std::max(Arg.Expected.Stops, Stage::EmittedError);
  if (C.GPU && !C.GPU->meets(Requires) &&
      (C.GPU->isSpecific() || Stops == Stage::EmittedError))
    C.reportUnavailable(Stops, Arg.Value->getSourceRange(),
                        Arg.Expected.Name + " " + Given + " for " +
                            quoteCallee(Arg.Call),
                        C.GPU->explain(Requires));
}

static std::string quoteString(StringRef Text) {
  constexpr size_t MaxLength = 24;
  std::string Result = "\"";
  llvm::raw_string_ostream(Result).write_escaped(Text);
  if (Result.size() > MaxLength)
    Result = Result.substr(0, MaxLength) + "...";
  return Result + '"';
}

static void reportUnknownScope(CheckContext &C, const Expr *Arg,
                               StringRef Text) {
  std::optional<StringScope> Guess = guessScopeString(Text);
  PartialDiagnostic &Error = C.report(Stage::AlwaysError, Arg->getSourceRange(),
                                      diag::err_gpu_unknown_scope);
  Error << quoteString(Text) << !Guess;
  if (!Guess) {
    SmallVector<std::string> Valid;
    for (const MemoryScope &Scope : getMemoryScopes())
      Valid.push_back(quoteString(Scope.AMDGPUString));
    Error << joinAlternatives(Valid);
    return;
  }

  std::string Fix =
      Guess->IsOneAddressSpace
          ? quoteString(Guess->Scope->getOneAddressSpaceString())
          : Guess->Scope->getConstant(ScopeNumbering::Generic).str();
  Error << (Guess->IsOneAddressSpace ? Fix : quote(Fix));
  if (isa<StringLiteral>(Arg->IgnoreParenImpCasts()) &&
      isWrittenInPlace(Arg->getSourceRange()))
    Error << FixItHint::CreateReplacement(Arg->getSourceRange(), Fix);
}

static void checkString(CheckContext &C, const Argument &Arg, StringRef Text) {
  const auto *Strings = dyn_cast<StringDomain>(&Arg.Expected);
  if (!Strings && !parseScopeString(Text))
    reportUnknownScope(C, Arg.Value, Text);
  else if (Strings && !Strings->Texts.empty() &&
           !llvm::is_contained(Strings->Texts, Text))
    reportInvalid(C, Arg, quoteString(Text),
                  joinAlternatives(SmallVector<std::string>(
                      llvm::map_range(Strings->Texts, quoteString))));
}

/// Checks an integer or a string, if its value is known.
static void checkValue(CheckContext &C, const Argument &Arg,
                       std::optional<Stage> NotConstant) {
  enum { Integer, String, Either } Wanted = Integer;
  if (isa<StringDomain>(Arg.Expected))
    Wanted = String;
  else if (Arg.Expected.Kind == DomainKind::ScopeOrString)
    Wanted = Either;

  if (Wanted != String && Arg.Value->getType()->isIntegerType()) {
    if (std::optional<int64_t> Value = evaluateInteger(Arg.Value, C.Ctx))
      return checkInteger(C, Arg, *Value);
  } else if (std::optional<std::string> Text = evaluateString(Arg.Value, C.Ctx);
             Text && Wanted != Integer) {
    return checkString(C, Arg, *Text);
  }
  if (NotConstant)
    C.report(*NotConstant, Arg.Value->getSourceRange(),
             NotConstant == Stage::BackendError
                 ? diag::warn_gpu_argument_not_constant
                 : diag::err_gpu_argument_not_constant)
        << !Arg.Expected.Name.empty() << Arg.Expected.Name
        << quoteCallee(Arg.Call) << Wanted;
}

static bool isInClass(QualType Type, TypeClass Class, const ASTContext &Ctx) {
  switch (Class) {
  case TypeClass::SignedType:
    return Type->isSignedIntegerType() && !Type->isEnumeralType();
  case TypeClass::UnsignedType:
    return Type->isUnsignedIntegerType() && !Type->isEnumeralType();
  case TypeClass::EnumType:
    return Type->isUnscopedEnumerationType();
  case TypeClass::FloatType:
    return Type->isRealFloatingType();
  case TypeClass::PointerType:
    return Type->isPointerType();
  case TypeClass::Vector4x32Type: {
    const auto *Vector = Type->getAs<VectorType>();
    return Vector && Vector->getNumElements() == 4 &&
           Ctx.getTypeSize(Vector->getElementType()) == 32;
  }
  case TypeClass::AlignedCopyableType:
    return !Type->isArrayType() && !Type->isAnyComplexType() &&
           !Type->isAtomicType() && Type.isTriviallyCopyableType(Ctx) &&
           Ctx.getTypeAlign(Type) >= Ctx.getTypeSize(Type);
  case TypeClass::AnyType:
    return true;
  }
  llvm_unreachable("unknown type class");
}

/// \p Size is in the unit of the domain, and is 0 if no range can hold it.
static void checkType(CheckContext &C, const Argument &Arg, QualType Type,
                      uint64_t Size) {
  ArrayRef<TypeRange> Accepted = cast<TypeDomain>(Arg.Expected).Accepted;
  for (const TypeRange &Range : Accepted)
    if (Range.Low <= Size && Size <= Range.High &&
        isInClass(Type, Range.Type, C.Ctx))
      return checkAvailable(C, Arg, Range.Requires ? C.quoteType(Type) : "",
                            Range.Requires);
  SmallVector<std::string> Valid;
  for (const TypeRange &Range : Accepted)
    if (!llvm::is_contained(Valid, Range.Meaning))
      Valid.push_back(Range.Meaning.str());
  reportInvalid(C, Arg, C.quoteType(Type), joinAlternatives(Valid));
}

static void checkPointee(CheckContext &C, const Argument &Arg) {
  QualType Type = Arg.Value->getType()->getPointeeType();
  uint64_t Size = Type->isIncompleteType() || !Type->isConstantSizeType()
                      ? 0
                      : C.Ctx.getTypeSizeInChars(Type).getQuantity();
  checkType(C, Arg, Type, llvm::isPowerOf2_64(Size) ? Size : 0);
}

static const VarDecl *findVariable(const Expr *Object) {
  Object = Object->IgnoreParens();
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(Object))
    return findPointee(Element->getBase());
  if (const auto *Member = dyn_cast<MemberExpr>(Object)) {
    const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
    if (!Field || Field->getType()->isReferenceType())
      return nullptr;
    return (Member->isArrow() ? findPointee : findVariable)(Member->getBase());
  }
  const auto *Name = dyn_cast<DeclRefExpr>(Object);
  const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  // A lambda's copy of a variable lies wherever the lambda does.
  return Var && !Var->getType()->isReferenceType() &&
                 !Name->refersToEnclosingVariableOrCapture()
             ? Var
             : nullptr;
}

const VarDecl *gpu::findPointee(const Expr *Pointer) {
  Pointer = Pointer->IgnoreParenCasts();
  if (Pointer->getType()->isArrayType())
    return findVariable(Pointer);
  if (const auto *Address = dyn_cast<UnaryOperator>(Pointer);
      Address && Address->getOpcode() == UO_AddrOf)
    return findVariable(Address->getSubExpr());
  const auto *Sum = dyn_cast<BinaryOperator>(Pointer);
  if (!Sum || !Sum->isAdditiveOp() || !Sum->getType()->isPointerType())
    return nullptr;
  return findPointee(Sum->getLHS()->getType()->isPointerType() ? Sum->getLHS()
                                                               : Sum->getRHS());
}

static void checkGlobalPointer(CheckContext &C, const Argument &Arg) {
  static constexpr LangAS GlobalOrGenericSpaces[] = {
      LangAS::Default,
      LangAS::cuda_device,
      LangAS::opencl_generic,
      LangAS::opencl_global,
      LangAS::opencl_global_device,
      LangAS::opencl_global_host,
      LangAS::sycl_global,
      LangAS::sycl_global_device,
      LangAS::sycl_global_host};
  static_assert(+llvm::AMDGPUAS::GLOBAL_ADDRESS ==
                +llvm::NVPTXAS::ADDRESS_SPACE_GLOBAL);
  LangAS Space = Arg.Value->getType()->getPointeeType().getAddressSpace();
  bool IsValid =
      isTargetAddressSpace(Space)
          ? toTargetAddressSpace(Space) <= llvm::AMDGPUAS::GLOBAL_ADDRESS
          : llvm::is_contained(GlobalOrGenericSpaces, Space);
  bool HasType = Arg.Expected.isOperand();
  // The type of a pointer does not tell where such a variable is.
  const VarDecl *Var = HasType ? findPointee(Arg.Value) : nullptr;
  if (!IsValid || (Var && Var->hasAttr<CUDASharedAttr>()))
    C.report(Stage::AlwaysError, Arg.Value->getSourceRange(),
             diag::err_gpu_pointer_not_global);
  else if (HasType)
    checkPointee(C, Arg);
  if (Var && Var->hasLocalStorage())
    C.report(Stage::BackendError, Arg.Value->getSourceRange(),
             diag::warn_gpu_local_not_global)
        << quoteCallee(Arg.Call) << quote(Var->getName());
}

static void checkArgument(CheckContext &C, const Argument &Arg,
                          std::optional<Stage> NotConstant) {
  switch (Arg.Expected.Kind) {
  case DomainKind::Width:
    return checkType(C, Arg, Arg.Value->getType(),
                     C.Ctx.getIntWidth(Arg.Value->getType()));
  case DomainKind::Operand:
    return checkPointee(C, Arg);
  case DomainKind::GlobalOperand:
  case DomainKind::GlobalPointer:
    return checkGlobalPointer(C, Arg);
  case DomainKind::LaneData:
  case DomainKind::ReducedData:
    return checkConversion(C, Arg);
  case DomainKind::Lane:
  case DomainKind::LaneCount:
    return checkLane(C, Arg);
  case DomainKind::MemberMask:
    return checkMemberMask(C, Arg);
  case DomainKind::WaitCounts:
    return checkWaitCounts(C, Arg);
  default:
    return checkValue(C, Arg, NotConstant);
  }
}

void gpu::checkArguments(CheckContext &C, const CallExpr *Call,
                         const BuiltinInfo &Info, bool OnlyAlwaysErrors) {
  if (Info.Forms)
    return checkFormCall(C, Call, *Info.Forms);
  ArrayRef<const Expr *> Args(Call->getArgs(), Call->getNumArgs());
  const Expr *Refused = nullptr;
  for (const ArgCheck &Check : Info.Checks) {
    if (Check.Index >= Args.size() ||
        (OnlyAlwaysErrors && Check.Values->Stops != Stage::AlwaysError &&
         Check.NotConstant != Stage::AlwaysError))
      continue;
    ArrayRef<const Expr *> Rest = Args.drop_front(Check.Index);
    for (const Expr *Arg : Check.Repeats ? Rest : Rest.take_front()) {
      if (Arg->isValueDependent() || Arg->isTypeDependent() || Arg == Refused)
        continue;
      size_t Before = C.Faults.size();
      checkArgument(C, {Call, Arg, *Check.Values}, Check.NotConstant);
      if (C.Faults.size() != Before)
        Refused = Arg;
    }
  }
}
