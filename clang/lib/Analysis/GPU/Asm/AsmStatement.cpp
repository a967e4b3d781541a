//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Expands an inline assembly statement, and maps its text back to the source.
///
//===----------------------------------------------------------------------===//

#include "AsmStatement.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;
using namespace clang::gpu;

AsmStatement::AsmStatement(CheckContext &C, AsmSession &Session,
                           const GCCAsmStmt *S)
    : C(C), Session(Session), S(S) {
  for (unsigned I = 0; I != S->getNumOutputs(); ++I) {
    Operands.push_back({I, S->getOutputExpr(I), S->getOutputConstraintExpr(I),
                        StringRef(S->getOutputConstraint(I)).ltrim("=+&").str(),
                        /*IsOutput=*/true, S->isOutputPlusConstraint(I)});
    Canonical.push_back(I);
  }
  for (unsigned I = 0; I != S->getNumInputs(); ++I) {
    unsigned Number = Operands.size();
    std::string Constraint = S->getInputConstraint(I);
    StringRef Name = Constraint;
    unsigned Tied = Number;
    if (Name.consume_front("["))
      Tied = S->getNamedOperand(Name.rtrim(']'));
    else if (Name.getAsInteger(10, Tied))
      Tied = Number;
    bool IsTied = Tied < S->getNumOutputs();
    if (IsTied) {
      Operands[Tied].IsInput = true;
      Constraint = Operands[Tied].Constraint;
    }
    Operands.push_back({Number, S->getInputExpr(I),
                        S->getInputConstraintExpr(I), Constraint,
                        /*IsOutput=*/false, /*IsInput=*/true});
    Canonical.push_back(IsTied ? Tied : Number);
  }
  // The inputs that '+' implies are numbered last.
  for (unsigned I = 0; I != S->getNumOutputs(); ++I)
    if (S->isOutputPlusConstraint(I))
      Canonical.push_back(I);
}

const AsmOperand *AsmStatement::resolve(unsigned Number) const {
  return Number < Canonical.size() && !S->isAsmGoto()
             ? &Operands[Canonical[Number]]
             : nullptr;
}

/// Returns the text of a constant or a string, as the backend prints it.
static std::optional<std::string> spellConstant(const AsmOperand &Operand,
                                                ASTContext &Ctx) {
  if (Ctx.getTargetInfo().isAsmStringConstraint(Operand.Constraint))
    return Operand.Value->tryEvaluateString(Ctx);
  Expr::EvalResult Result;
  if ((Operand.Constraint != "n" && Operand.Constraint != "i") ||
      !Operand.Value->EvaluateAsInt(Result, Ctx))
    return std::nullopt;
  const llvm::APSInt &Value = Result.Val.getInt();
  return toString(Value, 10, Value.isSigned() || Value.getBitWidth() >= 64);
}

bool AsmStatement::expand(
    llvm::function_ref<std::string(const AsmOperand &)> Spell) {
  SmallVector<GCCAsmStmt::AsmStringPiece> Pieces;
  unsigned ErrorOffset;
  if (S->AnalyzeAsmString(Pieces, C.Ctx, ErrorOffset))
    return false;
  llvm::erase_if(Pieces, std::mem_fn(&GCCAsmStmt::AsmStringPiece::isString));

  std::string Source = S->getAsmString();
  ArrayRef<GCCAsmStmt::AsmStringPiece> Next = Pieces;
  for (size_t Offset = 0; Offset < Source.size();) {
    StringRef Rest = StringRef(Source).substr(Offset + 1);
    size_t Length = 1;
    if (Source[Offset] != '%' || S->isSimple() || Rest.empty()) {
      Text += Source[Offset];
    } else if (StringRef("%{}=").contains(Rest.front())) {
      Text += Rest.front() == '=' ? '0' : Rest.front();
      Length = 2;
    } else if (!Next.empty() && Rest.starts_with(Next.front().getString())) {
      const AsmOperand *Operand = resolve(Next.front().getOperandNo());
      char Modifier = Next.front().getModifier();
      if (!Operand || (Modifier && Modifier != 'c' && Modifier != 'r'))
        return false;
      size_t Begin = Text.size();
      std::optional<std::string> Constant = spellConstant(*Operand, C.Ctx);
      Text += Constant ? *Constant : Spell(*Operand);
      if (!Constant)
        References.push_back(
            {Begin, Text.size(), Operand, Next.front().getOperandNo()});
      Length += Next.consume_front().getString().size();
    } else {
      Text += '%';
    }
    Offsets.resize(Text.size(), Offset);
    Offset += Length;
  }
  assert(Offsets.size() == Text.size() && "a byte of the text has no source");
  if (!blankComments(Text, C.Ctx.getTargetInfo().getTriple().isNVPTX()))
    return false;
  llvm::erase_if(References,
                 [&](const Reference &Use) { return Text[Use.Begin] == ' '; });
  return true;
}

SourceRange AsmStatement::locate(StringRef Part) const {
  assert(Text.data() <= Part.data() &&
         Part.end() <= Text.data() + Text.size() && "not a slice of the text");
  const auto *Literal = dyn_cast<StringLiteral>(S->getAsmStringExpr());
  if (!Literal || Text.empty())
    return S->getAsmStringExpr()->getBeginLoc();
  size_t Index = std::min<size_t>(Part.data() - Text.data(), Text.size() - 1);
  return Literal->getLocationOfByte(Offsets[Index], C.Ctx.getSourceManager(),
                                    C.Ctx.getLangOpts(), C.Ctx.getTargetInfo());
}

FixItHint AsmStatement::replace(StringRef Part, StringRef By) const {
  SourceLocation First = locate(Part).getBegin();
  SourceLocation Last = locate(Part.take_back()).getBegin();
  // The part may be pasted together from several literals or operands.
  if (First.isMacroID() || Last != First.getLocWithOffset(Part.size() - 1) ||
      StringRef(C.Ctx.getSourceManager().getCharacterData(First),
                Part.size()) != Part)
    return {};
  return FixItHint::CreateReplacement(
      CharSourceRange::getCharRange(First, Last.getLocWithOffset(1)), By);
}
