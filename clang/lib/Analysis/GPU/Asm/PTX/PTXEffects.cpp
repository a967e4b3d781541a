//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads from the table what inline PTX does besides computing its outputs.
///
//===----------------------------------------------------------------------===//

#include "PTXChecks.h"

using namespace clang;
using namespace clang::gpu;
using namespace clang::gpu::ptx;

static AsmEffect getEffect(const Statement &S) {
  if (S.Kind != Statement::Instruction)
    return AsmEffect::None;
  for (const Operand &Op : S.Operands)
    for (StringRef Term : Op.Terms)
      if (const RegisterGroup *Group =
              Term.consume_front("%") ? findSpecialRegister(Term) : nullptr;
          Group && Group->IsVolatile)
        return AsmEffect::Volatile;
  // A modifier that the table lacks does not make an addition a store.
  std::optional<Instruction> I = Instruction::recognizeOpcode(S);
  if (!I || I->matches(I->Row.HasEffectWhen) || I->matches(I->Row.VolatileWhen))
    return AsmEffect::Volatile;
  return I->matches(I->Row.ReadsMemoryWhen) ? AsmEffect::ReadsMemory
                                            : AsmEffect::None;
}

/// Whether \p Code takes the carry flag from another statement, or leaves it
/// for one.
static bool sharesCarry(const Program &Code) {
  bool IsSet = false, IsUnread = false;
  for (const Statement &S : Code.Statements) {
    if (llvm::is_contained({"addc", "subc", "madc"}, S.Name)) {
      if (!IsSet)
        return true;
      IsUnread = false;
    }
    if (llvm::is_contained(S.Modifiers, "cc"))
      IsSet = IsUnread = true;
  }
  return IsUnread;
}

AsmEffect gpu::getPTXEffect(AsmStatement &Asm) {
  if (!Asm.expand(std::mem_fn(&AsmOperand::getName)))
    return AsmEffect::Volatile;
  Program Code = parse(Asm.getText());
  if (!Code.IsComplete || sharesCarry(Code))
    return AsmEffect::Volatile;
  AsmEffect Effect = AsmEffect::None;
  for (const Statement &S : Code.Statements)
    Effect = std::max(Effect, getEffect(S));
  return Effect;
}
