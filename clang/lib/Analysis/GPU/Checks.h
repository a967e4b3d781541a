//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Declares the checks that gpu::Checker runs, and what they share.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_CHECKS_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_CHECKS_H

#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Analysis/GPU/Checker.h"
#include "clang/Basic/DiagnosticAnalysis.h"

namespace clang::gpu {

/// Where an operation stands, and the faults that it has so far.
struct CheckContext {
  Checker &Owner;
  ASTContext &Ctx;
  const FunctionDecl *Function;
  /// Null if only what is wrong on every GPU is to be found.
  const Target *GPU;
  FaultList Faults = {};

  /// Adds a fault at the start of \p Range.
  PartialDiagnostic &report(Severity Level, SourceRange Range, unsigned DiagID);
  /// Adds a note to the last fault.
  PartialDiagnostic &note(SourceLocation Loc, unsigned DiagID);

  void reportUnavailable(Severity Level, SourceRange Range,
                         const Twine &Subject, const Shortfall &Lack,
                         StringRef Replacement = "");

  std::string quoteType(QualType Type) const;
};

inline std::string quote(const Twine &Name) { return ("'" + Name + "'").str(); }

/// The name by which diagnostics call the callee of \p Call, in quotes.
std::string quoteCallee(const CallExpr *Call);

/// Whether a fix-it may replace \p Range. A macro may have other users, for
/// whom it is right as it is.
inline bool isWrittenInPlace(SourceRange Range) {
  return Range.getBegin().isFileID() && Range.getEnd().isFileID();
}

void checkCall(CheckContext &C, const CallExpr *Call, const BuiltinInfo &Info);

/// One argument of a call, and one check of it.
struct Argument {
  const CallExpr *Call;
  const Expr *Value;
  const Domain &Expected;
};

void checkArguments(CheckContext &C, const CallExpr *Call,
                    const BuiltinInfo &Info, bool OnlyAlwaysErrors = false);
void checkInteger(CheckContext &C, const Argument &Arg, int64_t Value);
void checkConversion(CheckContext &C, const Argument &Arg);

/// Whether \p E is written so as to fit \p Bits bits, as when a value is split.
bool isKnownToFit(const Expr *E, unsigned Bits, const ASTContext &Ctx);

/// Reports that \p Arg is \p Given, and must be \p Valid.
void reportInvalid(CheckContext &C, const Argument &Arg, StringRef Given,
                   StringRef Valid);
/// Reports that \p Arg is \p Given, unless the GPU meets \p Requires.
void checkAvailable(CheckContext &C, const Argument &Arg, const Twine &Given,
                    const Requirement *Requires);
/// Spells the values of \p Range as those of \p Values are spelled.
std::string formatRange(const ValueRange &Range, const IntegerDomain &Values);

void checkLane(CheckContext &C, const Argument &Arg);
void checkLaneMask(CheckContext &C, const ImplicitCastExpr *Cast);
void checkWaitCounts(CheckContext &C, const Argument &Arg);
void checkAtomic(CheckContext &C, const Expr *E);
void checkIntrinsicCall(CheckContext &C, const CallExpr *Call, StringRef Name);
void checkAsm(CheckContext &C, const GCCAsmStmt *S);

} // namespace clang::gpu

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_CHECKS_H
