//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Splits a piece of PTX into statements. The parser knows no opcode and
/// reports nothing: it stops at the first thing that it cannot follow.
///
//===----------------------------------------------------------------------===//

#ifndef LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXPARSER_H
#define LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXPARSER_H

#include "clang/Basic/LLVM.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace clang::gpu::ptx {

/// Stands in the text for a constant that only the optimizer will know.
constexpr char UnknownConstant = '?';

struct Operand {
  /// An element of an array, as in table[2], is an address or a value.
  enum KindTy { Scalar, Vector, Address, Element } Kind = Scalar;
  StringRef Text = "";
  /// The names and the numbers in it.
  SmallVector<StringRef, 2> Terms = {};
  /// The elements of a vector, or else the operand without "!" and "|p".
  SmallVector<StringRef, 2> Elements = {};
};

/// Every string in it is a slice of the parsed text.
struct Statement {
  enum KindTy { Instruction, Label, Registers } Kind;
  /// The number of braces around it.
  int Depth;
  /// The fewest braces that were open since the statement before.
  int LeastDepth;
  /// The opcode, the label, or "reg".
  StringRef Name;
  /// Without their dots.
  SmallVector<StringRef, 4> Modifiers = {};
  /// For a declaration, these are the registers.
  SmallVector<Operand, 4> Operands = {};
  /// If the semicolon is missing, this is all that follows.
  std::optional<StringRef> AfterMissingSemicolon = std::nullopt;
  /// It starts with a predicate.
  bool IsGuarded = false;
};

struct Program {
  std::vector<Statement> Statements;
  /// The whole text was parsed, and its braces match.
  bool IsComplete = false;

  void print(raw_ostream &OS) const;
};

/// Takes time linear in the length of \p Text, which must have no comments.
Program parse(StringRef Text);

} // namespace clang::gpu::ptx

#endif // LLVM_CLANG_LIB_ANALYSIS_GPU_ASM_PTX_PTXPARSER_H
