//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Builds the faults of one operation.
///
//===----------------------------------------------------------------------===//

#include "CheckContext.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::gpu;

PartialDiagnostic &CheckContext::report(Stage Stops, SourceRange Range,
                                        unsigned DiagID) {
  Faults.push_back({Stops, {}});
  PartialDiagnostic &Added = note(Range.getBegin(), DiagID);
  if (Range.getBegin() != Range.getEnd())
    Added << Range;
  return Added;
}

PartialDiagnostic &CheckContext::note(SourceLocation Loc, unsigned DiagID) {
  return Faults.back()
      .Messages.emplace_back(Loc, Owner.makeDiagnostic(DiagID))
      .second;
}

void CheckContext::reportUnavailable(Stage Stops, SourceRange Range,
                                     const Twine &Subject,
                                     const Shortfall &Lack,
                                     StringRef Replacement) {
  report(Stops, Range,
         Stops == Stage::EmittedError ? diag::err_gpu_unavailable
                                      : diag::warn_gpu_unavailable)
      << Subject.str() << Lack.Kind << Lack.Condition << Lack.Actual
      << !Replacement.empty() << Replacement;
  if (Lack.PTX)
    note(Range.getBegin(), diag::note_gpu_ptx_version)
        << formatPTXVersion(Lack.PTX) << !Lack.CUDARelease.empty()
        << Lack.CUDARelease << Lack.PTX;
}

std::string CheckContext::quoteType(QualType Type) const {
  return quote(Type.getUnqualifiedType().getAsString(Ctx.getPrintingPolicy()));
}

std::string gpu::formatNumber(int64_t Value, const IntegerDomain &Values) {
  bool IsEncoding =
      Values.Kind == DomainKind::Mask ||
      (Values.Values.size() > 4 && Values.Values.back().High > 0xff);
  return IsEncoding && Value > 0 ? llvm::formatv("{0:x}", Value).str()
                                 : std::to_string(Value);
}

std::string gpu::formatRange(const ValueRange &Range,
                             const IntegerDomain &Values) {
  if (Values.Symbolic)
    return Range.Meaning.str();
  std::string Text = formatNumber(Range.Low, Values);
  if (Range.High != Range.Low)
    Text += " to " + formatNumber(Range.High, Values);
  if (Range.Step != 1)
    Text += llvm::formatv(" in steps of {0}", Range.Step);
  return Range.Meaning.empty() ? Text : Text + " (" + Range.Meaning.str() + ")";
}
