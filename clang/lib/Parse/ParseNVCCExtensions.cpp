//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Recognizes the constructs that nvcc parses and that are not C++.
///
//===----------------------------------------------------------------------===//

#include "clang/Parse/Parser.h"

using namespace clang;

bool Parser::lacksTemplateKeyword() {
  if (isTemplateArgumentList(1) == TPResult::True)
    return true;
  // In a list of template arguments, the '>' may well end that list.
  if (!getLangOpts().NVCCExt || !GreaterThanIsOperator)
    return false;

  int Angles = 1, Brackets = 0;
  bool HasComma = false;
  unsigned Ahead = 2;
  for (tok::TokenKind Last = tok::less; Angles > 0; ++Ahead) {
    tok::TokenKind Kind = GetLookAheadToken(Ahead).getKind();
    Brackets +=
        llvm::is_contained({tok::l_paren, tok::l_square, tok::l_brace}, Kind) -
        llvm::is_contained({tok::r_paren, tok::r_square, tok::r_brace}, Kind);
    if (Brackets < 0 || Kind == tok::semi || Kind == tok::eof)
      return false;
    if (!Brackets) {
      if (llvm::is_contained({tok::ampamp, tok::pipepipe, tok::question,
                              tok::equal, tok::amp, tok::pipe, tok::equalequal,
                              tok::exclaimequal, tok::caret},
                             Kind))
        return false;
      HasComma |= Kind == tok::comma;
      Angles += (Kind == tok::less && Last == tok::identifier) -
                (Kind == tok::greater) - 2 * (Kind == tok::greatergreater) -
                3 * (Kind == tok::greatergreatergreater);
    }
    Last = Kind;
  }
  if (Angles < 0)
    return false;

  // f(t.size < low, high > (n)) has two arguments, and is spaced as such.
  Token After = GetLookAheadToken(Ahead);
  if (After.isOneOf(tok::l_paren, tok::coloncolon))
    return !HasComma ||
           (!NextToken().hasLeadingSpace() && !After.hasLeadingSpace());
  return After.isOneOf(tok::semi, tok::r_paren, tok::comma, tok::l_brace);
}
