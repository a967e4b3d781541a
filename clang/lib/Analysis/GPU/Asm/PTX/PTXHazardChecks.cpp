//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Warns about inline PTX that does more than its constraints tell the
/// compiler.
///
//===----------------------------------------------------------------------===//

#include "PTXChecks.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/SmallBitVector.h"

using namespace clang;
using namespace clang::gpu;
using namespace clang::gpu::ptx;

namespace {
class HazardChecker {
  Context &PTX;
  CheckContext &C;
  const GCCAsmStmt *S;
  /// The operands that may have been written, or that have been warned about.
  llvm::SmallBitVector Written, Warned;

  PartialDiagnostic &warn(SourceRange Range, unsigned DiagID) {
    return C.report(Stage::EmittedWarning, Range, DiagID);
  }
  FixItHint insertAfter(SourceLocation Token, StringRef Text) const {
    if (Token.isMacroID())
      return {};
    return FixItHint::CreateInsertion(
        Lexer::getLocForEndOfToken(Token, 0, C.Ctx.getSourceManager(),
                                   C.Ctx.getLangOpts()),
        Text);
  }

  void checkRead(const Instruction &I, StringRef Term);
  void checkWrite(const Instruction &I, StringRef Term);
  void checkAddresses(const Instruction &I);
  FixItHint addMemoryClobber() const;

public:
  explicit HazardChecker(Context &PTX)
      : PTX(PTX), C(PTX.Asm.C), S(PTX.Asm.S), Written(PTX.Asm.Operands.size()),
        Warned(PTX.Asm.Operands.size()) {}

  void checkOperands(const Statement &Next, const Instruction *I);
  void checkEffect(const Instruction &I);
  void checkDefinitions(const Program &Code);
};
} // namespace

void HazardChecker::checkRead(const Instruction &I, StringRef Term) {
  const AsmOperand *Operand = PTX.getOperand(Term);
  if (!Operand || Operand->IsInput || Written[Operand->Number] ||
      PTX.Asm.hasEnoughFaults())
    return;
  Written.set(Operand->Number);
  PartialDiagnostic &Warning =
      warn(PTX.Asm.locate(Term), diag::warn_gpu_asm_output_read);
  Warning << I.getName() << Term << Operand->Constraint;
  if (SourceRange Range = Operand->ConstraintExpr->getSourceRange();
      isa<StringLiteral>(Operand->ConstraintExpr) && isWrittenInPlace(Range))
    Warning << FixItHint::CreateReplacement(
        Range,
        "\"+" + S->getOutputConstraint(Operand->Number).substr(1) + "\"");
}

void HazardChecker::checkWrite(const Instruction &I, StringRef Term) {
  const AsmOperand *Operand = PTX.getOperand(Term);
  if (!Operand || Written[Operand->Number])
    return;
  Written.set(Operand->Number);
  if (!Operand->IsOutput && !PTX.Asm.hasEnoughFaults())
    warn(PTX.Asm.locate(Term), diag::warn_gpu_asm_input_written)
        << I.getName() << Term << Operand->Constraint;
}

/// Whether \p E is a generic pointer that was not made from an offset.
static bool isGenericPointer(const Expr *E) {
  for (unsigned Step = 0; Step != 2; ++Step) {
    E = E->IgnoreParenCasts();
    QualType Type = E->getType();
    if (!Type->isArrayType() &&
        (!Type->isPointerType() || Type->getPointeeType().hasAddressSpace()))
      return false;
    const auto *Name = dyn_cast<DeclRefExpr>(E);
    const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    if (!Var || !Var->isLocalVarDecl() || !Var->getInit() ||
        Type->isArrayType())
      break;
    E = Var->getInit();
  }
  return true;
}

void HazardChecker::checkAddresses(const Instruction &I) {
  for (const Operand &Op : I.S.Operands) {
    const AsmOperand *Operand =
        Op.Terms.empty() ? nullptr : PTX.getOperand(Op.Terms.front());
    if (Op.Kind != Operand::Address || !Operand ||
        I.getStateSpace(Op) != "shared" || Operand->IsOutput ||
        Written[Operand->Number] || Warned[Operand->Number] ||
        !isGenericPointer(Operand->Value) || PTX.Asm.hasEnoughFaults())
      continue;
    Warned.set(Operand->Number);
    PartialDiagnostic &Warning = warn(PTX.Asm.locate(Op.Terms.front()),
                                      diag::warn_gpu_asm_address_space);
    Warning << I.getName() << "shared" << Op.Terms.front();

    const Expr *Value = Operand->Value;
    IdentifierInfo *Convert = &C.Ctx.Idents.get("__cvta_generic_to_shared");
    size_t Uses = llvm::count_if(PTX.Asm.getReferences(),
                                 [&](auto &R) { return R.Operand == Operand; });
    if (Uses == 1 && Value->getType()->isPointerType() &&
        !Value->getType()->getPointeeType().isVolatileQualified() &&
        isWrittenInPlace(Value->getSourceRange()) &&
        !C.Ctx.getTranslationUnitDecl()->lookup(Convert).empty())
      Warning << FixItHint::CreateInsertion(Value->getBeginLoc(),
                                            Convert->getName().str() + "(")
              << insertAfter(Value->getEndLoc(), ")");
  }
}

void HazardChecker::checkOperands(const Statement &Next, const Instruction *I) {
  // After a label, a later instruction may have run already.
  if (Next.Kind == Statement::Label)
    Written.set(0, S->getNumOutputs());
  if (I)
    checkAddresses(*I);
  const Form *F = I ? I->getForm() : nullptr;
  auto GetRole = [&](size_t Index) {
    return F && Index < F->Operands.size() ? F->Operands[Index].Use
                                           : Role::Rest;
  };
  for (auto [Index, Op] : llvm::enumerate(Next.Operands))
    if (GetRole(Index) != Role::Out && GetRole(Index) != Role::Rest)
      for (StringRef Term : Op.Terms)
        checkRead(*I, Term);
  for (auto [Index, Op] : llvm::enumerate(Next.Operands)) {
    for (StringRef Term : Op.Terms) {
      const AsmOperand *Operand = PTX.getOperand(Term.split('.').first);
      if (GetRole(Index) == Role::Out)
        checkWrite(*I, Term.split('.').first);
      else if (GetRole(Index) == Role::Rest && Operand && Operand->IsOutput)
        Written.set(Operand->Number);
    }
  }
}

FixItHint HazardChecker::addMemoryClobber() const {
  if (unsigned Count = S->getNumClobbers())
    return insertAfter(S->getClobberExpr(Count - 1)->getEndLoc(),
                       ", \"memory\"");
  const Expr *Last = PTX.Asm.Operands.empty() ? S->getAsmStringExpr()
                                              : PTX.Asm.Operands.back().Value;
  SourceRange Tail(Last->getEndLoc(), S->getRParenLoc());
  // A colon changes what a percent sign means.
  if (!isWrittenInPlace(Tail) ||
      (S->isSimple() && PTX.Asm.getText().contains('%')))
    return {};
  const SourceManager &SM = C.Ctx.getSourceManager();
  Tail.setBegin(
      Lexer::getLocForEndOfToken(Tail.getBegin(), 0, SM, C.Ctx.getLangOpts()));
  StringRef Text = Lexer::getSourceText(CharSourceRange::getCharRange(Tail), SM,
                                        C.Ctx.getLangOpts());
  size_t Colons =
      Text.count(':') + (S->getNumInputs() ? 2 : S->getNumOutputs() != 0);
  if (Text.contains('/') || Colons > 3)
    return {};
  return FixItHint::CreateInsertion(
      S->getRParenLoc(), " " + std::string(3 - Colons, ':') + " \"memory\"");
}

void HazardChecker::checkEffect(const Instruction &I) {
  // With this clobber, the optimizer takes the statement to write memory.
  for (unsigned Index = 0; Index != S->getNumClobbers(); ++Index)
    if (S->getClobber(Index) == "memory")
      return;
  if (!S->isVolatile() && S->getNumOutputs())
    warn(PTX.Asm.locate(I.S.Name), diag::warn_gpu_asm_volatile)
        << I.getName() << insertAfter(S->getAsmLoc(), " volatile");
  // Most statements of real libraries have this, so it is worth finding out
  // first whether anybody asks.
  if (!C.Ctx.getDiagnostics().isIgnored(diag::warn_gpu_asm_memory_clobber,
                                        S->getAsmLoc()))
    warn(PTX.Asm.locate(I.S.Name), diag::warn_gpu_asm_memory_clobber)
        << I.getName() << addMemoryClobber();
}

void HazardChecker::checkDefinitions(const Program &Code) {
  const Statement *First = nullptr;
  bool HasInstruction = false;
  for (const Statement &Next : Code.Statements) {
    HasInstruction |= Next.Kind == Statement::Instruction;
    if (!First && !Next.Depth &&
        (Next.Kind == Statement::Label ||
         (Next.Kind == Statement::Registers && !Next.Operands.empty())))
      First = &Next;
  }
  if (!First || !HasInstruction || !Code.IsComplete ||
      StringRef(S->getAsmString()).contains("%="))
    return;
  bool IsLabel = First->Kind == Statement::Label;
  StringRef Name =
      IsLabel ? First->Name : First->Operands.front().Text.split('<').first;
  // Several statements may work together, and share names or braces.
  AsmNames &Names = PTX.Asm.Session.Names;
  if (Names.ofFunction(C.Function).IsOpen ||
      Names.ofFunction(C.Function).Borrowed.contains(Name.ltrim('%')))
    return;

  PartialDiagnostic &Warning =
      warn(PTX.Asm.locate(Name), diag::warn_gpu_asm_braces);
  Warning << IsLabel << Name.take_front(40);
  if (SourceRange Range = S->getAsmStringExpr()->getSourceRange();
      isa<StringLiteral>(S->getAsmStringExpr()) && isWrittenInPlace(Range))
    Warning << FixItHint::CreateInsertion(Range.getBegin(), "\"{\" ")
            << insertAfter(Range.getEnd(), " \"\\n}\"");
}

void ptx::checkHazards(Context &PTX, const Program &Code) {
  HazardChecker Checker(PTX);
  bool HasEffect = false;
  for (const Statement &Next : Code.Statements) {
    std::optional<Instruction> I = Instruction::recognize(Next);
    Checker.checkOperands(Next, I ? &*I : nullptr);
    if (I && I->matches(I->Row.HasEffectWhen) &&
        !std::exchange(HasEffect, true))
      Checker.checkEffect(*I);
  }
  Checker.checkDefinitions(Code);
}
