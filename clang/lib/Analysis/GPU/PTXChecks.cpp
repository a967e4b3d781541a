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

static void declareRegisters(Context &PTX, const Statement &S) {
  unsigned Bits =
      S.Modifiers.size() == 1 ? getTypeBits(S.Modifiers.front()) : 0;
  for (const Operand &Name : S.Operands)
    // An inner scope may declare a name again.
    if (unsigned &Known =
            PTX.Registers.try_emplace(Name.Text, Bits).first->second;
        Known != Bits)
      Known = 0;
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
    C.reportUnavailable(Severity::BackendError, PTX.Asm.locate(Cause),
                        quote(I.getName()), C.GPU->explain(Unmet));
  return Unmet.empty();
}

static void checkSpecialRegisters(Context &PTX, const Statement &S) {
  CheckContext &C = PTX.Asm.C;
  for (const Operand &Op : S.Operands) {
    for (StringRef Term : Op.Terms) {
      StringRef Name = Term.split('.').first;
      if (Name.size() < 2 || Name[0] != '%' || !isLetter(Name[1]) ||
          PTX.Registers.contains(Name) || PTX.Asm.hasEnoughFaults())
        continue;
      const RegisterGroup *Group = findSpecialRegister(Name.drop_front());
      if (Group && !C.GPU->meets(Group->Requires))
        C.reportUnavailable(Severity::BackendError, PTX.Asm.locate(Name),
                            quote(Name.take_front(40)),
                            C.GPU->explain(Group->Requires));
      if (!Group)
        checkRegisterSpelling(PTX, Name);
    }
  }
}

void gpu::checkPTX(AsmStatement &Asm) {
  if (!Asm.expand([](const AsmOperand &Operand) {
        return getPTXRegisterBits(Operand.Constraint)
                   ? Operand.getName()
                   : std::string(1, UnknownConstant);
      }))
    return;
  Context PTX{Asm};
  Program Code = parse(Asm.getText());
  for (const Statement &S : Code.Statements) {
    if (S.Kind == Statement::Registers)
      declareRegisters(PTX, S);
    if (S.Kind != Statement::Instruction || Asm.hasEnoughFaults())
      continue;
    std::optional<Instruction> I = Instruction::recognize(S);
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
