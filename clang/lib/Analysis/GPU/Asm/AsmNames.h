//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// An asm statement may use a register, a label, a macro or a symbol that
/// another one declares, even in another function. This finds those names, and
/// errs towards finding too many.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMNAMES_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMNAMES_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

namespace clang {
class ASTContext;
class FunctionDecl;

namespace gpu {

/// The names in a group of asm statements, without a leading '%'.
struct NameIndex {
  llvm::StringSet<> Declared;
  /// Those that some statement uses and does not declare itself.
  llvm::StringSet<> Borrowed;
  /// Some statement leaves a brace, a comment, a macro or a condition open, or
  /// includes a file, so that no statement can be read on its own.
  bool IsOpen = false;

  /// Whether \p Name is declared, alone or as one of a numbered range.
  bool declares(StringRef Name) const;
  /// Whether a word of \p Text is declared.
  bool declaresWordOf(StringRef Text) const;
};

/// Reads each group once, when it is first asked for.
class AsmNames {
public:
  explicit AsmNames(ASTContext &Ctx) : Ctx(Ctx) {}

  const NameIndex &ofFunction(const FunctionDecl *Function);
  /// The translation unit must be complete.
  const NameIndex &ofTranslationUnit();

private:
  ASTContext &Ctx;
  llvm::DenseMap<const FunctionDecl *, NameIndex> Functions;
  std::optional<NameIndex> TranslationUnit;
};

/// Replaces the comments of \p Text by spaces. Returns false if one is left
/// open.
bool blankComments(std::string &Text, bool IsPTX);

} // namespace gpu
} // namespace clang

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_ASMNAMES_H
