//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Puts the faults of GPU builtin calls into words.
///
//===----------------------------------------------------------------------===//

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/AST/GPUChecker.h"
#include "clang/Basic/DiagnosticAST.h"
#include "clang/Basic/GPUScopes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::gpu;

/// A list that would take a message past 200 characters goes into a note. This
/// is that length, less the fixed words of the longest such message.
static constexpr size_t MaxInsertedLength = 165;

static std::string quote(StringRef Name) { return ("'" + Name + "'").str(); }

static std::string quoteString(StringRef Text) {
  constexpr size_t MaxLength = 24;
  std::string Result;
  llvm::raw_string_ostream OS(Result);
  OS << '"';
  OS.write_escaped(Text);
  if (Result.size() > MaxLength)
    Result = Result.substr(0, MaxLength) + "...";
  return Result + '"';
}

/// Encodings are known by their hexadecimal values.
static std::string formatNumber(int64_t Value, const Domain &Values) {
  bool IsEncoding =
      Values.Kind == DomainKind::Mask ||
      (Values.Values.size() > 4 && Values.Values.back().High > 0xff);
  return IsEncoding && Value > 0 ? llvm::formatv("{0:x}", Value).str()
                                 : std::to_string(Value);
}

static std::string withMeaning(std::string Text, const ValueRange &Range) {
  return Range.Meaning.empty() ? Text : Text + " (" + Range.Meaning.str() + ")";
}

static std::string formatRange(const ValueRange &Range, const Domain &Values) {
  if (Values.Kind == DomainKind::String)
    return quoteString(Range.Meaning);
  if (Values.Symbolic || Values.holdsTypes())
    return Range.Meaning.str();
  std::string Text = formatNumber(Range.Low, Values);
  if (Range.High != Range.Low)
    Text += " to " + formatNumber(Range.High, Values);
  if (Range.Step != 1)
    Text += llvm::formatv(" in steps of {0}", Range.Step);
  return withMeaning(Text, Range);
}

static std::string formatValidValues(const Fault &F, const ASTContext &Ctx) {
  SmallVector<std::string> Valid;
  for (const ValueRange &Range : F.Values->Values) {
    bool IsHere = F.Level == Severity::AlwaysError || !F.GPU ||
                  !F.GPU->isSpecific() || F.GPU->meets(Range.Requires);
    std::string Text = formatRange(Range, *F.Values);
    if (IsHere && !Range.isExcluded() &&
        meetsConditions(Range, cast<CallExpr>(F.Site), Ctx) &&
        !llvm::is_contained(Valid, Text))
      Valid.push_back(Text);
  }
  if (F.Values->Kind == DomainKind::Mask)
    return "a combination of " + llvm::join(Valid, ", ");
  return joinAlternatives(Valid);
}

namespace {
class Describer {
  ASTContext &Ctx;
  const Fault &F;
  SmallVector<PartialDiagnosticAt, 2> Parts;

  PartialDiagnostic &add(unsigned DiagID) {
    Parts.emplace_back(F.Culprit->getBeginLoc(),
                       PartialDiagnostic(DiagID, Ctx.getDiagAllocator()));
    PartialDiagnostic &Added = Parts.back().second;
    if (Parts.size() == 1)
      Added << F.Culprit->getSourceRange();
    return Added;
  }

  unsigned getBuiltinID() const {
    return cast<CallExpr>(F.Site)->getBuiltinCallee();
  }
  std::string getBuiltinName() const {
    return Ctx.BuiltinInfo.getQuotedName(getBuiltinID());
  }
  std::string formatValue() const;

  void describeShortfall(const Twine &Subject,
                         ArrayRef<const Requirement *> Requirements,
                         unsigned Replacement = 0);
  void describeUnavailableBuiltin();
  void describeNotConstant();
  void describeInvalidValue();
  void describeUnknownScope();

public:
  Describer(ASTContext &Ctx, const Fault &F) : Ctx(Ctx), F(F) {}

  SmallVector<PartialDiagnosticAt, 2> run();
};
} // namespace

std::string Describer::formatValue() const {
  const Domain &Values = *F.Values;
  if (Values.Kind == DomainKind::String)
    return quoteString(*evaluateString(F.Culprit, Ctx));
  if (Values.holdsTypes()) {
    QualType Type = F.Culprit->getType();
    if (Values.isOperand())
      Type = Type->getPointeeType();
    return quote(
        Type.getUnqualifiedType().getAsString(Ctx.getPrintingPolicy()));
  }
  std::string Number = formatNumber(F.Value, Values);
  for (const ValueRange &Range : Values.Values)
    if (Values.Kind != DomainKind::Mask && Range.contains(F.Value))
      return Values.Symbolic ? Range.Meaning.str() : withMeaning(Number, Range);
  return Number;
}

void Describer::describeShortfall(const Twine &Subject,
                                  ArrayRef<const Requirement *> Requirements,
                                  unsigned Replacement) {
  Shortfall Lack = F.GPU->explain(Requirements);
  add(F.isHard() ? diag::err_gpu_unavailable : diag::warn_gpu_unavailable)
      << Subject.str() << Lack.Kind << Lack.Condition << Lack.Actual
      << (Replacement != 0)
      << (Replacement ? Ctx.BuiltinInfo.getQuotedName(Replacement) : "");
  if (Lack.PTX)
    add(diag::note_gpu_ptx_version)
        << formatPTXVersion(Lack.PTX) << !Lack.CUDARelease.empty()
        << Lack.CUDARelease << Lack.PTX;
}

void Describer::describeUnavailableBuiltin() {
  const Checker &Table = Ctx.getGPUChecker();
  const BuiltinInfo &Info = *Table.lookup(getBuiltinID());
  bool CanReplace =
      Info.Replacement && F.GPU->supports(*Table.lookup(Info.Replacement));
  describeShortfall(getBuiltinName(), {Info.Requires, Info.AlsoRequires},
                    CanReplace ? Info.Replacement : 0);
}

void Describer::describeNotConstant() {
  enum { Integer, String, Either } Expected = Integer;
  if (F.Values->Kind == DomainKind::String)
    Expected = String;
  else if (F.Values->Kind == DomainKind::ScopeOrString)
    Expected = Either;
  add(F.isHard() ? diag::err_gpu_argument_not_constant
                 : diag::warn_gpu_argument_not_constant)
      << !F.Values->Name.empty() << F.Values->Name << getBuiltinName()
      << Expected;
}

void Describer::describeInvalidValue() {
  unsigned DiagID = diag::err_gpu_invalid_argument;
  if (F.Level == Severity::OverridableError)
    DiagID = diag::warn_gpu_invalid_argument;
  else if (F.Level == Severity::EmittedWarning)
    DiagID = diag::warn_gpu_dropped_bits;

  StringRef Name = F.Values->Name;
  std::string Value = formatValue(), Builtin = getBuiltinName();
  std::string Valid = formatValidValues(F, Ctx);
  bool Fits = Name.size() + Value.size() + Builtin.size() + Valid.size() <=
              MaxInsertedLength;
  add(DiagID) << Name << Value << Builtin << Fits << Valid
              << (F.Values->Kind == DomainKind::String);
  if (!Fits)
    add(diag::note_gpu_valid_arguments) << Name << Valid;
}

void Describer::describeUnknownScope() {
  std::string Text = *evaluateString(F.Culprit, Ctx);
  PartialDiagnostic &Error = add(diag::err_gpu_unknown_scope);
  std::optional<StringScope> Guess = guessScopeString(Text);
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
  if (isa<StringLiteral>(F.Culprit->IgnoreParenImpCasts()))
    Error << FixItHint::CreateReplacement(F.Culprit->getSourceRange(), Fix);
}

SmallVector<PartialDiagnosticAt, 2> Describer::run() {
  static constexpr StringRef Orders[] = {"relaxed", "consume", "acquire",
                                         "release", "acq_rel", "seq_cst"};
  switch (F.Kind) {
  case Fault::UnavailableBuiltin:
    describeUnavailableBuiltin();
    break;
  case Fault::UnavailableValue:
    describeShortfall(F.Values->Name + " " + formatValue() + " for " +
                          getBuiltinName(),
                      F.Missing);
    break;
  case Fault::UnavailableAtomicOrder:
    describeShortfall("atomic operation with " + Orders[F.Value] + " order",
                      F.Missing);
    break;
  case Fault::UnavailableAtomicScope:
    describeShortfall("atomic operation with system scope", F.Missing);
    break;
  case Fault::UnavailableAtomicSize:
    describeShortfall("atomic operation on " + Twine(F.Value) + " bytes",
                      F.Missing);
    break;
  case Fault::NotConstant:
    describeNotConstant();
    break;
  case Fault::InvalidValue:
    describeInvalidValue();
    break;
  case Fault::UnknownScopeString:
    describeUnknownScope();
    break;
  case Fault::WrongAddressSpace:
    add(diag::err_gpu_pointer_not_global);
    break;
  case Fault::LossyConversion: {
    QualType From = cast<CastExpr>(F.Culprit)->getSubExpr()->getType();
    add(diag::warn_gpu_lossy_conversion)
        << getBuiltinName() << From << F.Culprit->getType()
        << From->isFloatingType() << (Ctx.getTypeSize(From) > 32);
    break;
  }
  }
  return std::move(Parts);
}

SmallVector<PartialDiagnosticAt, 2> Checker::describe(const Fault &F) const {
  return Describer(Ctx, F).run();
}
