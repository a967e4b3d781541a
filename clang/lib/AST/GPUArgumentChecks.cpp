//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks a call of a GPU builtin against its row of the table.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Expr.h"
#include "clang/AST/GPUChecker.h"
#include "clang/Basic/GPUScopes.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace clang;
using namespace clang::gpu;

namespace {
/// Checks one argument.
class ArgumentChecker {
  ASTContext &Ctx;
  const CallExpr *Call;
  const Expr *Arg;
  const ArgCheck &Check;
  const Domain &Values;
  const Target *GPU;
  FaultList &Faults;

  void fail(Fault::KindTy Kind, Severity Level, int64_t Value = 0,
            const Requirement *Missing = nullptr) {
    Faults.push_back({Kind, Level, Call, Arg, GPU, Missing, &Values, Value});
  }

  bool isAvailable(const ValueRange &Range) const;
  void checkAvailable(const ValueRange &Range, int64_t Value);
  void checkInteger();
  void checkOneOf(int64_t Value);
  void checkMask(uint32_t Value);
  void checkString();
  void checkOperandType();
  bool checkAddressSpace();
  void checkConversion();

public:
  ArgumentChecker(ASTContext &Ctx, const CallExpr *Call, const Expr *Arg,
                  const ArgCheck &Check, const Target *GPU, FaultList &Faults)
      : Ctx(Ctx), Call(Call), Arg(Arg), Check(Check), Values(*Check.Values),
        GPU(GPU), Faults(Faults) {}

  void run();
};
} // namespace

bool gpu::meetsConditions(const ValueRange &Range, const CallExpr *Call,
                          const ASTContext &Ctx) {
  return llvm::all_of(Range.Conditions, [&](const ArgCondition &Condition) {
    const Expr *Other = Call->getArg(Condition.Index);
    if (Other->isValueDependent())
      return true;
    std::optional<int64_t> Value = evaluateInteger(Other, Ctx);
    return Condition.Low <= Value && Value <= Condition.High;
  });
}

bool ArgumentChecker::isAvailable(const ValueRange &Range) const {
  bool IsLenient = Values.Level >= Severity::OverridableError;
  return !GPU || GPU->meets(Range.Requires) ||
         (IsLenient && !GPU->isSpecific());
}

void ArgumentChecker::checkAvailable(const ValueRange &Range, int64_t Value) {
  // Code that is never emitted is never refused for its target.
  if (!isAvailable(Range))
    fail(Fault::UnavailableValue,
         std::max(Values.Level, Severity::EmittedError), Value, Range.Requires);
}

void ArgumentChecker::checkOneOf(int64_t Value) {
  for (const ValueRange &Range : Values.Values)
    if (Range.contains(Value) && !Range.isExcluded() &&
        meetsConditions(Range, Call, Ctx) &&
        (Values.Level != Severity::EmittedWarning || isAvailable(Range)))
      return checkAvailable(Range, Value);
  fail(Fault::InvalidValue, Values.Level, Value);
}

void ArgumentChecker::checkMask(uint32_t Value) {
  uint32_t Unknown = Value;
  for (const ValueRange &Flag : Values.Values)
    if (isAvailable(Flag))
      Unknown &= ~Flag.Low;
  if (Unknown)
    fail(Fault::InvalidValue, Values.Level, Value);
}

void ArgumentChecker::checkInteger() {
  if (Values.Values.empty() && !Check.NotConstant)
    return;
  std::optional<int64_t> Value = evaluateInteger(Arg, Ctx);
  if (!Value) {
    if (Check.NotConstant)
      fail(Fault::NotConstant, *Check.NotConstant);
  } else if (Values.Kind == DomainKind::Mask) {
    checkMask(*Value);
  } else if (!Values.Values.empty()) {
    checkOneOf(*Value);
  }
}

void ArgumentChecker::checkString() {
  std::optional<std::string> Text = evaluateString(Arg, Ctx);
  if (!Text)
    return fail(Fault::NotConstant, *Check.NotConstant);
  if (Values.Kind == DomainKind::ScopeOrString) {
    if (!parseScopeString(*Text))
      fail(Fault::UnknownScopeString, Severity::AlwaysError);
    return;
  }
  auto Matches = [&](const ValueRange &Known) {
    return Known.Meaning == *Text;
  };
  if (!Values.Values.empty() && llvm::none_of(Values.Values, Matches))
    fail(Fault::InvalidValue, Values.Level);
}

static bool isInClass(QualType Type, TypeClass Class, const ASTContext &Ctx) {
  switch (Class) {
  case TypeClass::NoType:
    return false;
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
  case TypeClass::AnyType:
    return true;
  }
  llvm_unreachable("unknown type class");
}

void ArgumentChecker::checkOperandType() {
  QualType Type = Arg->getType()->getPointeeType();
  int64_t Size = Type->isIncompleteType() || !Type->isConstantSizeType()
                     ? 0
                     : Ctx.getTypeSizeInChars(Type).getQuantity();
  if (llvm::isPowerOf2_64(Size))
    for (const ValueRange &Range : Values.Values)
      if (Range.contains(Size) && isInClass(Type, Range.Type, Ctx))
        return checkAvailable(Range, Size);
  fail(Fault::InvalidValue, Values.Level, Size);
}

/// Whether \p Pointer is plainly the address of a __shared__ variable, whose
/// type does not tell.
static bool pointsToSharedVariable(const Expr *Pointer) {
  const Expr *Object = Pointer->IgnoreParenCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(Object);
      Address && Address->getOpcode() == UO_AddrOf)
    Object = Address->getSubExpr()->IgnoreParens();
  else if (!Object->getType()->isArrayType())
    return false;
  while (const auto *Element = dyn_cast<ArraySubscriptExpr>(Object)) {
    Object = Element->getBase()->IgnoreParenImpCasts();
    if (!Object->getType()->isArrayType())
      return false;
  }
  const auto *Name = dyn_cast<DeclRefExpr>(Object);
  return Name && Name->getDecl()->hasAttr<CUDASharedAttr>();
}

bool ArgumentChecker::checkAddressSpace() {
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
  LangAS Space = Arg->getType()->getPointeeType().getAddressSpace();
  bool IsValid =
      isTargetAddressSpace(Space)
          ? toTargetAddressSpace(Space) <= llvm::AMDGPUAS::GLOBAL_ADDRESS
          : llvm::is_contained(GlobalOrGenericSpaces, Space);
  if (IsValid && !(Values.isOperand() && pointsToSharedVariable(Arg)))
    return true;
  fail(Fault::WrongAddressSpace, Severity::AlwaysError);
  return false;
}

/// Whether \p E is written so as to fit 32 bits, as when a 64-bit value is
/// split into halves.
static bool isKnownToFit32Bits(const Expr *E, const ASTContext &Ctx) {
  E = E->IgnoreParenImpCasts();
  if (E->getType()->isIntegralOrEnumerationType() &&
      Ctx.getIntWidth(E->getType()) <= 32)
    return true;
  if (std::optional<int64_t> Value = evaluateInteger(E, Ctx))
    return llvm::isInt<32>(*Value) || llvm::isUInt<32>(*Value);
  const auto *Operator = dyn_cast<BinaryOperator>(E);
  if (!Operator)
    return false;
  std::optional<int64_t> Right = evaluateInteger(Operator->getRHS(), Ctx);
  switch (Operator->getOpcode()) {
  case BO_Shr:
    return Right >= 32;
  case BO_And:
  case BO_Rem:
    return Right && llvm::isUInt<32>(*Right);
  default:
    return false;
  }
}

void ArgumentChecker::checkConversion() {
  const auto *Cast = dyn_cast<ImplicitCastExpr>(Arg);
  if (!Cast)
    return;
  if (Cast->getCastKind() == CK_FloatingToIntegral ||
      (Cast->getCastKind() == CK_IntegralCast &&
       !isKnownToFit32Bits(Cast->getSubExpr(), Ctx)))
    fail(Fault::LossyConversion, Values.Level);
}

void ArgumentChecker::run() {
  switch (Values.Kind) {
  case DomainKind::ScopeOrString:
    return Arg->getType()->isIntegerType() ? checkInteger() : checkString();
  case DomainKind::AnyValue:
  case DomainKind::AnyBool:
  case DomainKind::OneOf:
  case DomainKind::Mask:
  case DomainKind::Scope:
  case DomainKind::CUDAScope:
    return checkInteger();
  case DomainKind::String:
    return checkString();
  case DomainKind::GlobalPointer:
    checkAddressSpace();
    return;
  case DomainKind::GlobalOperand:
    if (!checkAddressSpace())
      return;
    [[fallthrough]];
  case DomainKind::Operand:
    return checkOperandType();
  case DomainKind::Lossless:
    return checkConversion();
  case DomainKind::Width:
    return checkOneOf(Ctx.getIntWidth(Arg->getType()));
  }
  llvm_unreachable("unknown domain kind");
}

FaultList Checker::checkCall(const CallExpr *Call, const BuiltinInfo &Info,
                             const Target *GPU) const {
  FaultList Faults;
  if (GPU && !GPU->supports(Info))
    Faults.push_back({Fault::UnavailableBuiltin,
                      GPU->meets(Info.Requires) ? Severity::OverridableError
                                                : Severity::EmittedError,
                      Call, Call, GPU});

  ArrayRef<const Expr *> Args(Call->getArgs(), Call->getNumArgs());
  for (const ArgCheck &Check : Info.Checks) {
    if (Check.Index >= Args.size())
      continue;
    ArrayRef<const Expr *> Rest = Args.drop_front(Check.Index);
    for (const Expr *Arg : Check.Repeats ? Rest : Rest.take_front())
      if (!Arg->isValueDependent() && !Arg->isTypeDependent() &&
          (Faults.empty() || Faults.back().Culprit != Arg))
        ArgumentChecker(Ctx, Call, Arg, Check, GPU, Faults).run();
  }
  return Faults;
}
