//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Splits a piece of PTX into statements.
///
//===----------------------------------------------------------------------===//

#include "PTXParser.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace clang;
using namespace clang::gpu::ptx;

namespace {
class Parser {
  StringRef Rest;
  int Depth = 0, LeastDepth = 0;
  Program Result;

  /// Skips white space, and returns the next character or 0.
  char peek();
  StringRef takeWord(bool WithDots);
  bool parseOperands(Statement &S);
  bool parseStatement();

public:
  explicit Parser(StringRef Text) : Rest(Text) {}

  Program run();
};
} // namespace

static bool isInWord(char C) {
  return isAsciiIdentifierContinue(C, /*AllowDollar=*/true) ||
         C == UnknownConstant;
}

static StringRef span(const char *Begin, const char *End) {
  return StringRef(Begin, End - Begin);
}

char Parser::peek() {
  Rest = Rest.ltrim();
  return Rest.empty() ? 0 : Rest.front();
}

StringRef Parser::takeWord(bool WithDots) {
  const char *Begin = Rest.data();
  Rest.consume_front("%");
  while (!Rest.empty()) {
    if (isInWord(Rest.front()) || (WithDots && Rest.front() == '.'))
      Rest = Rest.drop_front();
    else if (!Rest.consume_front("::"))
      break;
  }
  return span(Begin, Rest.data());
}

static void finishOperand(Operand &Op, const char *End) {
  Op.Text = span(Op.Text.data(), End);
  if (Op.Kind == Operand::Scalar && Op.Text.contains('['))
    Op.Kind = Operand::Element;
  else if (Op.Kind == Operand::Scalar)
    Op.Elements = {Op.Text.split('|').first.trim(" \t\r\n!")};
}

/// Returns false if it could not follow the operands.
bool Parser::parseOperands(Statement &S) {
  int Nesting = 0;
  bool InOperand = false, AfterTerm = false;
  const char *End = Rest.data();
  for (char C = peek();; End = Rest.data(), C = peek()) {
    bool IsTerm = isInWord(C) || C == '%';
    bool IsCut =
        !C || (!Nesting && (C == '}' || (AfterTerm && (IsTerm || C == '@'))));
    if (IsCut || (!Nesting && (C == ';' || C == ','))) {
      if (InOperand)
        finishOperand(S.Operands.back(), End);
      else if (C == ',' || !S.Operands.empty())
        return false;
      InOperand = AfterTerm = false;
      if (IsCut)
        S.AfterMissingSemicolon = Rest;
      else
        Rest = Rest.drop_front();
      if (C != ',')
        return !Nesting;
      continue;
    }

    if (!std::exchange(InOperand, true))
      S.Operands.push_back({C == '{'   ? Operand::Vector
                            : C == '[' ? Operand::Address
                                       : Operand::Scalar,
                            Rest.take_front(0)});
    Operand &Op = S.Operands.back();
    if (Op.Kind == Operand::Vector && Nesting == 1 && (C == ',' || C == '}')) {
      // An element that is not one term is left empty.
      Op.Elements.push_back(AfterTerm &&
                                    Op.Terms.size() == Op.Elements.size() + 1
                                ? Op.Terms.back()
                                : Rest.take_front(0));
    }
    AfterTerm = IsTerm || C == ']' || C == '}';
    if (IsTerm) {
      Op.Terms.push_back(takeWord(/*WithDots=*/true));
      continue;
    }
    Nesting += StringRef("([{").contains(C) - StringRef(")]}").contains(C);
    if (Nesting < 0 || StringRef(";\"#").contains(C))
      return false;
    Rest = Rest.drop_front();
  }
}

bool Parser::parseStatement() {
  bool IsGuarded = Rest.consume_front("@");
  if (IsGuarded) {
    if (peek() == '!')
      Rest = Rest.drop_front();
    peek();
    takeWord(/*WithDots=*/false);
    peek();
  }
  bool IsDirective = Rest.consume_front(".");
  Statement S = {Statement::Instruction, Depth,
                 std::exchange(LeastDepth, Depth),
                 takeWord(/*WithDots=*/false)};
  S.IsGuarded = IsGuarded;
  if (S.Name.empty())
    return false;
  if (IsDirective && S.Name != "reg") {
    // Other directives may end at the end of their line.
    Rest = Rest.substr(Rest.find(';'));
    return llvm::is_contained({"param", "shared", "local", "pragma"}, S.Name);
  }

  if (IsDirective) {
    S.Kind = Statement::Registers;
  } else if (peek() == ':') {
    Rest = Rest.drop_front();
    S.Kind = Statement::Label;
    Result.Statements.push_back(std::move(S));
    return true;
  }
  while (peek() == '.') {
    Rest = Rest.drop_front();
    S.Modifiers.push_back(Rest.starts_with("%") ? Rest.take_front(0)
                                                : takeWord(/*WithDots=*/false));
  }
  if (!parseOperands(S))
    return false;
  return !Result.Statements.emplace_back(std::move(S)).AfterMissingSemicolon;
}

Program Parser::run() {
  bool ClosesOuterBrace = false;
  while (char C = peek()) {
    if (StringRef("{};").contains(C)) {
      Depth += (C == '{') - (C == '}');
      LeastDepth = std::min(LeastDepth, Depth);
      ClosesOuterBrace |= Depth < 0;
      Rest = Rest.drop_front();
    } else if (!parseStatement()) {
      return std::move(Result);
    }
  }
  Result.IsComplete = !Depth && !ClosesOuterBrace;
  return std::move(Result);
}

void Program::print(raw_ostream &OS) const {
  static constexpr StringRef Kinds[] = {"instruction", "label", "directive"};
  static constexpr StringRef Shapes[] = {"scalar", "vector", "address",
                                         "element"};
  for (const Statement &S : Statements) {
    OS << "  " << Kinds[S.Kind] << ' ' << S.Name;
    for (StringRef Modifier : S.Modifiers)
      OS << " ." << Modifier;
    for (const Operand &Op : S.Operands)
      OS << ' ' << Shapes[Op.Kind] << '(' << Op.Text << ')';
    OS << '\n';
  }
  if (!IsComplete)
    OS << "  the rest is left to ptxas\n";
}

Program gpu::ptx::parse(StringRef Text) { return Parser(Text).run(); }
