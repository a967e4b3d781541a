//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Holds the generated table of PTX, and matches statements against it.
///
//===----------------------------------------------------------------------===//

#include "PTXTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;
using namespace clang::gpu;
using namespace clang::gpu::ptx;

namespace {
struct TypeGroup {
  StringRef Names;
  unsigned Bits;
};
} // namespace

#include "clang/Basic/PTXInstructions.inc"

namespace {
struct Index {
  llvm::StringMap<const Opcode *> OpcodesByName;
  llvm::StringMap<unsigned> TypeBits;

  Index() {
    for (const Opcode &Row : Opcodes)
      OpcodesByName[Row.Name] = &Row;
    for (const TypeGroup &Group : Types)
      for (StringRef Name : llvm::split(Group.Names, ' '))
        TypeBits[Name] = Group.Bits;
  }
};
} // namespace

static const Index &getIndex() {
  static const Index TheIndex;
  return TheIndex;
}

static bool isNamed(StringRef Word, StringRef Pattern) {
  return Pattern.consume_back("*") ? Word.starts_with(Pattern)
                                   : Word == Pattern;
}

ArrayRef<Opcode> ptx::getOpcodes() { return Opcodes; }
ArrayRef<RegisterGroup> ptx::getSpecialRegisters() { return Registers; }
unsigned ptx::getNewestKnownVersion() { return NewestKnownPTX; }

const Opcode *ptx::findOpcode(StringRef Name) {
  return getIndex().OpcodesByName.lookup(Name);
}

const RegisterGroup *ptx::findSpecialRegister(StringRef Name) {
  for (const RegisterGroup &Group : Registers)
    for (StringRef Known : llvm::split(Group.Names, ' '))
      if (isNamed(Name, Known))
        return &Group;
  return nullptr;
}

bool Opcode::hasModifier(StringRef Word) const {
  return llvm::any_of(llvm::split(Modifiers, ' '),
                      [&](StringRef Known) { return isNamed(Word, Known); });
}

unsigned ptx::getTypeBits(StringRef Modifier) {
  return getIndex().TypeBits.lookup(Modifier);
}

std::optional<Instruction> Instruction::recognize(const Statement &S) {
  std::optional<Instruction> I = recognizeOpcode(S);
  if (I && !llvm::all_of(S.Modifiers,
                         [&](StringRef M) { return I->Row.hasModifier(M); }))
    return std::nullopt;
  return I;
}

std::optional<Instruction> Instruction::recognizeOpcode(const Statement &S) {
  const Opcode *Row = findOpcode(S.Name);
  if (S.Kind != Statement::Instruction || !Row)
    return std::nullopt;
  Instruction Result(S, *Row);
  llvm::copy_if(S.Modifiers, std::back_inserter(Result.Types), getTypeBits);
  return Result;
}

/// Returns the word that makes \p Alternative hold.
std::optional<StringRef> Instruction::find(StringRef Alternative) const {
  auto Named = [](StringRef Pattern) {
    return [Pattern](StringRef Word) { return isNamed(Word, Pattern); };
  };
  if (Alternative.consume_front("/"))
    return Alternative == llvm::utostr(S.Operands.size())
               ? std::optional(S.Operands.back().Text)
               : std::nullopt;

  if (Alternative.size() > 2 && Alternative[1] == '=') {
    size_t Position = Alternative.front() - '1';
    if (Position >= S.Operands.size())
      return std::nullopt;
    StringRef Text = S.Operands[Position].Text;
    bool Holds = Alternative.ends_with("pred")
                     ? Predicates >> Position & 1
                     : llvm::isDigit(Text.front()) &&
                           S.Operands[Position - 1].Kind == Operand::Scalar;
    return Holds ? std::optional(Text) : std::nullopt;
  }

  ArrayRef<StringRef> Words = S.Modifiers;
  if (Alternative.size() > 2 && Alternative[1] == ':') {
    size_t Position = Alternative.front() - '1';
    Words = Position < Types.size() ? ArrayRef(Types[Position])
                                    : ArrayRef<StringRef>();
    Alternative = Alternative.drop_front(2);
  }
  auto [First, Later] = Alternative.split('>');
  Words = Words.drop_until(Named(First));
  if (Words.empty() ||
      (!Later.empty() && llvm::none_of(Words.drop_front(), Named(Later))))
    return std::nullopt;
  return Words.front();
}

bool Instruction::matches(StringRef Pattern) const {
  return llvm::all_of(llvm::split(Pattern, ' '), [&](StringRef Term) {
    bool IsNegated = Term.consume_front("!");
    return Term.empty() ||
           IsNegated != llvm::any_of(llvm::split(Term, '|'), [&](StringRef A) {
             return find(A).has_value();
           });
  });
}

StringRef Instruction::findMatch(StringRef Pattern) const {
  for (StringRef Alternative : llvm::split(Pattern.split(' ').first, '|'))
    if (std::optional<StringRef> Word = find(Alternative))
      return *Word;
  return S.Name;
}

const Form *Instruction::getForm() const {
  const Form *Found = llvm::find_if(Row.Forms, [&](const Form &Candidate) {
    return matches(Candidate.When);
  });
  return Found == Row.Forms.end() ? nullptr : Found;
}

StringRef Instruction::getStateSpace(const Operand &Address) const {
  // The state spaces come in the order of the addresses.
  SmallVector<StringRef, 2> Spaces;
  for (StringRef Modifier : S.Modifiers)
    if (StringRef Space = Modifier.split(':').first; llvm::is_contained(
            {"global", "shared", "local", "const", "param"}, Space))
      Spaces.push_back(Space);
  size_t Index =
      std::count_if(S.Operands.begin(), &Address, [](const Operand &Op) {
        return Op.Kind == Operand::Address;
      });
  return Index < Spaces.size() ? Spaces[Index] : "";
}

std::string Instruction::getName() const {
  constexpr size_t MaxLength = 56;
  std::string Name = S.Name.str();
  for (StringRef Modifier : S.Modifiers) {
    if (Name.size() + Modifier.size() >= MaxLength)
      return Name + "...";
    Name += "." + Modifier.str();
  }
  return Name;
}
