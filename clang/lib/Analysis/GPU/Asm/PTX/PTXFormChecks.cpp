//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks the operands of a PTX instruction against its form in the table.
///
//===----------------------------------------------------------------------===//

#include "PTXChecks.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::gpu;
using namespace clang::gpu::ptx;

namespace {
class FormChecker {
  Context &PTX;
  const Instruction &I;

  /// In the order of the cases of warn_ptx_operand_kind.
  enum Kind { Register, Value, Address, Constant, Predicate };

  PartialDiagnostic &report(StringRef Part, unsigned DiagID) {
    return PTX.Asm.C.report(Stage::BackendError, PTX.Asm.locate(Part), DiagID);
  }
  bool mustBe(Kind Wanted, StringRef Part) {
    report(Part, diag::warn_ptx_operand_kind) << I.getName() << Wanted;
    return false;
  }

  bool checkConstant(const OperandRule &Rule, StringRef Text, int64_t Number);
  bool checkElement(const OperandRule &Rule, StringRef Text);
  unsigned getRegisterBits(StringRef Text) const;
  bool checkWidth(StringRef Text, unsigned Wanted, bool MayBeWider);
  bool checkPacked(const OperandRule &Rule, const Operand &Op);
  bool checkAddress(const OperandRule &Rule, const Operand &Op);
  bool checkOperand(const OperandRule &Rule, const Operand &Op);
  bool checkSemicolon();
  bool checkModifiers(const Form *F);
  bool checkCount(const Form &F);

public:
  FormChecker(Context &PTX, const Instruction &I) : PTX(PTX), I(I) {}

  void run();
};
} // namespace

bool FormChecker::checkConstant(const OperandRule &Rule, StringRef Text,
                                int64_t Number) {
  if (Rule.Use == Role::Out)
    return mustBe(Register, Text);
  const IntegerDomain &Values = *Rule.Values;
  // ptxas takes the low bits of a negative truth table.
  if (Values.Values.empty() || (Number < 0 && Rule.MayBeWider) ||
      llvm::any_of(Values.Values, [&](auto &R) { return R.contains(Number); }))
    return true;
  SmallVector<std::string> Valid;
  for (const ValueRange &Range : Values.Values)
    Valid.push_back(formatRange(Range, Values));
  report(Text, diag::warn_ptx_immediate)
      << Values.Name << std::to_string(Number) << I.getName()
      << joinAlternatives(Valid);
  return false;
}

unsigned FormChecker::getRegisterBits(StringRef Text) const {
  const AsmOperand *Outer = PTX.getOperand(Text);
  return Outer ? getPTXRegisterBits(Outer->Constraint)
               : PTX.findRegister(Text).value_or(0);
}

bool FormChecker::checkElement(const OperandRule &Rule, StringRef Text) {
  if (int64_t Number; !Text.rtrim('U').getAsInteger(0, Number))
    return checkConstant(Rule, Text, Number);
  if (Rule.Use == Role::Constant && getRegisterBits(Text))
    return mustBe(Constant, Text);
  return checkWidth(Text, I.getBits(Rule.Width), Rule.MayBeWider);
}

bool FormChecker::checkWidth(StringRef Text, unsigned Wanted, bool MayBeWider) {
  const AsmOperand *Outer = PTX.getOperand(Text);
  unsigned Given = getRegisterBits(Text);
  if (!Given || !Wanted || Given == Wanted || (MayBeWider && Given > Wanted))
    return true;
  if (Wanted == 1)
    return mustBe(Predicate, Text);
  StringRef Right = Outer && Wanted != 8
                        ? getPTXConstraint(Wanted, Outer->Constraint == "f" ||
                                                       Outer->Constraint == "d")
                        : "";
  report(Text, diag::warn_ptx_operand_width)
      << I.getName() << Wanted
      << (Outer ? "constraint \"" + Outer->Constraint + "\""
                : quote(Text.take_front(32)))
      << Given << MayBeWider << !Right.empty() << Right;
  return false;
}

/// Several registers may be packed into one value, each with an equal share.
bool FormChecker::checkPacked(const OperandRule &Rule, const Operand &Op) {
  unsigned Count = Op.Elements.size(), Bits = I.getBits(Rule.Width);
  if (!llvm::isPowerOf2_32(Count)) {
    report(Op.Text, diag::warn_ptx_vector_length)
        << I.getName() << std::min(llvm::bit_ceil(Count), 4U) << Count;
    return false;
  }
  // Beside a constant, ptxas takes a register of any width.
  bool HasConstant = llvm::any_of(Op.Elements, [](StringRef Text) {
    return Text.empty() || isDigit(Text.front());
  });
  return Rule.MayBeWider || HasConstant || Bits / Count < 8 ||
         llvm::all_of(
             Op.Elements,
             [&](StringRef Text) {
               return checkWidth(Text, Bits / Count, /*MayBeWider=*/false);
             });
}

bool FormChecker::checkAddress(const OperandRule &Rule, const Operand &Op) {
  if (!Op.Terms.empty() && !checkWidth(Op.Terms.front(), I.getBits(Rule.Width),
                                       /*MayBeWider=*/false))
    return false;

  // A tensor's address has a coordinate for each of its dimensions.
  unsigned Wanted = I.matches("tile::gather4|tile::scatter4") ? 5 : 0;
  for (StringRef Modifier : I.S.Modifiers)
    if (!Wanted && Modifier.size() == 2 && Modifier.back() == 'd')
      Wanted = Modifier.front() - '0';
  unsigned Given = Op.Text.count(',');
  if (!I.matches("tensor") || !Wanted || !Op.Text.contains('{') ||
      Given == Wanted)
    return true;
  report(Op.Text, diag::warn_ptx_vector_length)
      << I.getName() << Wanted << Given;
  return false;
}

bool FormChecker::checkOperand(const OperandRule &Rule, const Operand &Op) {
  if (Op.Kind == Operand::Element)
    return true;
  if (Op.Kind == Operand::Address)
    return Rule.Use == Role::Address || Rule.Use == Role::InOrAddress
               ? checkAddress(Rule, Op)
               : mustBe(Value, Op.Text);
  if (Rule.Use == Role::Address)
    return mustBe(Address, Op.Text);
  if (Op.Kind == Operand::Vector && Rule.Count == Length::Scalar)
    return checkPacked(Rule, Op);

  // A name may be that of a vector register.
  unsigned Wanted = I.getLength(Rule);
  if (Wanted && Op.Elements.size() != Wanted &&
      (Op.Kind == Operand::Vector || PTX.getOperand(Op.Text))) {
    report(Op.Text, diag::warn_ptx_vector_length)
        << I.getName() << Wanted << unsigned(Op.Elements.size());
    return false;
  }
  return llvm::all_of(Op.Elements,
                      [&](StringRef Text) { return checkElement(Rule, Text); });
}

bool FormChecker::checkSemicolon() {
  if (!I.S.AfterMissingSemicolon)
    return true;
  // Otherwise it may be a comma that is missing.
  StringRef Next = *I.S.AfterMissingSemicolon;
  if (Next.empty() || Next.front() == '}' || Next.front() == '@' ||
      findOpcode(Next.take_while(isAlphanumeric)))
    report(I.S.Name, diag::warn_ptx_missing_semicolon);
  return false;
}

bool FormChecker::checkModifiers(const Form *F) {
  auto Needs = [&](StringRef What) {
    report(I.S.Name, diag::warn_ptx_missing_modifier) << I.getName() << What;
    return false;
  };
  for (const OperandRule &Rule : F ? F->Operands : ArrayRef<OperandRule>())
    if (Rule.Width != Size::Any && !I.getBits(Rule.Width))
      return Needs(I.Types.empty() ? "a type" : "a second type");
  for (const Demand &D : I.Row.Demands) {
    if (!I.matches(D.When) || I.matches(D.OneOf))
      continue;
    SmallVector<std::string> Choices;
    for (StringRef Modifier : llvm::split(D.OneOf, '|'))
      Choices.push_back(quote("." + Modifier));
    if (D.OneOf.ends_with(":*") && isDigit(D.OneOf.front()))
      return Needs((D.OneOf.take_front() + " types").str());
    return Needs(joinAlternatives(Choices));
  }
  return true;
}

bool FormChecker::checkCount(const Form &F) {
  bool IsOpen = !F.Operands.empty() && F.Operands.back().Use == Role::Rest;
  size_t Most = F.Operands.size() - IsOpen, Given = I.S.Operands.size();
  size_t Least =
      Most - llvm::count_if(F.Operands, std::mem_fn(&OperandRule::IsOptional));
  if (Given >= Least && (IsOpen || Given <= Most))
    return true;
  std::string Count = (IsOpen ? "at least " : "") + std::to_string(Least);
  if (Most != Least)
    Count += (Most == Least + 1 ? " or " : " to ") + std::to_string(Most);
  report(Given > Most ? I.S.Operands[Most].Text : I.S.Name,
         diag::warn_ptx_operand_count)
      << I.getName() << Count << unsigned(Given) << (Most == 1);
  return false;
}

void FormChecker::run() {
  const Form *F = I.getForm();
  if (!checkSemicolon() || !checkModifiers(F) || !F || !checkCount(*F))
    return;
  for (auto [Rule, Op] : llvm::zip(F->Operands, I.S.Operands))
    if (Rule.Use == Role::Rest || !checkOperand(Rule, Op))
      return;
}

void ptx::checkForm(Context &PTX, const Instruction &I) {
  FormChecker(PTX, I).run();
}
