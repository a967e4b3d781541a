//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// What the checks of builtins and of assembly share.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_CHECKCONTEXT_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_CHECKCONTEXT_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Analysis/GPU/Constants.h"
#include "clang/Analysis/GPU/Environment.h"
#include "clang/Analysis/GPU/Fault.h"
#include "clang/Basic/DiagnosticAnalysis.h"

namespace clang::gpu {

/// Where an operation stands, and the faults that it has so far.
struct CheckContext {
  Environment &Owner;
  ASTContext &Ctx;
  const FunctionDecl *Function;
  /// Null if only what is wrong on every GPU is to be found.
  const Target *GPU;
  FaultList Faults = {};

  /// Adds a fault at the start of \p Range.
  PartialDiagnostic &report(Stage Stops, SourceRange Range, unsigned DiagID);
  /// Adds a note to the last fault.
  PartialDiagnostic &note(SourceLocation Loc, unsigned DiagID);

  void reportUnavailable(Stage Stops, SourceRange Range, const Twine &Subject,
                         const Shortfall &Lack, StringRef Replacement = "");

  std::string quoteType(QualType Type) const;
};

inline std::string quote(const Twine &Name) { return ("'" + Name + "'").str(); }

/// Whether a fix-it may replace \p Range. A macro may have other users, for
/// whom it is right as it is.
inline bool isWrittenInPlace(SourceRange Range) {
  return Range.getBegin().isFileID() && Range.getEnd().isFileID();
}

/// Spells an encoding in hexadecimal, and any other number in decimal.
std::string formatNumber(int64_t Value, const IntegerDomain &Values);
/// Spells the values of \p Range as those of \p Values are spelled.
std::string formatRange(const ValueRange &Range, const IntegerDomain &Values);

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_CHECKCONTEXT_H
