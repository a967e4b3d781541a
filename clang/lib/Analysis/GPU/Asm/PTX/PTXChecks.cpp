//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Parses inline PTX, reports the instructions and the special registers that
/// the GPU lacks, and runs the other checks.
///
//===----------------------------------------------------------------------===//

#include "PTXChecks.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;
using namespace clang::gpu;
using namespace clang::gpu::ptx;

const AsmOperand *Context::getOperand(StringRef Term) const {
  unsigned Number;
  return Term.consume_front("%") && !Term.getAsInteger(10, Number) &&
                 Number < Asm.Operands.size()
             ? &Asm.Operands[Number]
             : nullptr;
}

std::optional<unsigned> Context::findRegister(StringRef Name) const {
  for (const llvm::StringMap<unsigned> &Scope : llvm::reverse(Scopes))
    if (auto Found = Scope.find(Name); Found != Scope.end())
      return Found->second;
  return std::nullopt;
}

static void declareRegisters(Context &PTX, const Statement &S) {
  unsigned Bits =
      S.Modifiers.size() == 1 ? getTypeBits(S.Modifiers.front()) : 0;
  for (const Operand &Name : S.Operands)
    PTX.Scopes.back()[Name.Text] = Bits;
}

/// Returns false if the GPU lacks the instruction.
static bool checkAvailability(Context &PTX, const Instruction &I) {
  CheckContext &C = PTX.Asm.C;
  SmallVector<const Requirement *> Unmet;
  StringRef Cause;
  for (const Gate &G : I.Row.Gates) {
    if (C.GPU->meets(G.Requires) || !I.matches(G.When))
      continue;
    if (Unmet.empty())
      Cause = I.findMatch(G.When);
    Unmet.push_back(G.Requires);
  }
  if (!Unmet.empty())
    C.reportUnavailable(Stage::BackendError, PTX.Asm.locate(Cause),
                        quote(I.getName()), C.GPU->explain(Unmet));
  return Unmet.empty();
}

static void checkSpecialRegisters(Context &PTX, const Statement &S) {
  CheckContext &C = PTX.Asm.C;
  for (const Operand &Op : S.Operands) {
    for (StringRef Term : Op.Terms) {
      StringRef Name = Term.split('.').first;
      if (Name.size() < 2 || Name[0] != '%' || !isLetter(Name[1]) ||
          PTX.findRegister(Name) || PTX.Asm.hasEnoughFaults())
        continue;
      const RegisterGroup *Group = findSpecialRegister(Name.drop_front());
      if (Group && !C.GPU->meets(Group->Requires) &&
          !PTX.Asm.Session.Names.ofTranslationUnit().declares(Name))
        C.reportUnavailable(Stage::BackendError, PTX.Asm.locate(Name),
                            quote(Name.take_front(40)),
                            C.GPU->explain(Group->Requires));
      if (!Group)
        checkRegisterSpelling(PTX, Name);
    }
  }
}

static std::string spell(const AsmOperand &Operand) {
  if (getPTXRegisterBits(Operand.Constraint))
    return Operand.getName();
  return Operand.Constraint == "m" ? std::string{'[', UnknownConstant, ']'}
                                   : std::string{UnknownConstant};
}

/// GCC gives the input of a "+" operand a number after the last, and nvcc does
/// not. So such a number is a miscount.
static void checkOperandNumbers(AsmStatement &Asm) {
  for (const AsmStatement::Reference &Use : Asm.getReferences())
    if (Use.Number >= Asm.Operands.size() && !Asm.hasEnoughFaults())
      Asm.C.report(Stage::BackendError,
                   Asm.locate(Asm.getText().substr(Use.Begin)),
                   diag::warn_gpu_asm_hidden_operand)
          << "%" + std::to_string(Use.Number) << unsigned(Asm.Operands.size())
          << Use.Operand->getName();
}

void gpu::checkPTX(AsmStatement &Asm) {
  if (!Asm.expand(spell))
    return;
  checkOperandNumbers(Asm);
  Context PTX{Asm};
  Program Code = parse(Asm.getText());
  for (const Statement &S : Code.Statements) {
    PTX.Scopes.resize(std::max(S.LeastDepth + 1, 0));
    PTX.Scopes.resize(std::max(S.Depth + 1, 1));
    if (S.Kind == Statement::Registers)
      declareRegisters(PTX, S);
    if (S.Kind != Statement::Instruction || Asm.hasEnoughFaults())
      continue;
    std::optional<Instruction> I = Instruction::recognize(S);
    for (auto [Index, Op] : llvm::enumerate(ArrayRef(S.Operands).take_front(8)))
      if (I && PTX.findRegister(Op.Text.ltrim("! ")) == 1U)
        I->Predicates |= 1U << Index;
    if (I && !checkAvailability(PTX, *I))
      continue;
    checkSpecialRegisters(PTX, S);
    if (I)
      checkForm(PTX, *I);
    else
      checkSpelling(PTX, S);
  }
  checkHazards(PTX, Code);
}
