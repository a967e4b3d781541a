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

StringRef Instruction::getSyncEffects() const {
  for (const SyncRow &Candidate : SyncRows)
    if (Candidate.Opcode == S.Name && matches(Candidate.When))
      return Candidate.Effects;
  return "";
}

unsigned Instruction::getBits(size_t Type) const {
  return Type < Types.size() ? getTypeBits(Types[Type]) : 0;
}

unsigned Instruction::getBits(Size Width) const {
  switch (Width) {
  case Size::Any:
    return 0;
  case Size::Predicate:
    return 1;
  case Size::Bits16:
    return 16;
  case Size::Bits32:
    return 32;
  case Size::Bits64:
    return 64;
  case Size::FirstType:
    return getBits(0);
  case Size::SecondType:
    return getBits(1);
  case Size::TwiceFirstType:
    return 2 * getBits(0);
  case Size::Fragment:
    return std::max(32U, getBits(0));
  }
  llvm_unreachable("unknown size");
}

/// Returns N if a modifier is the letter and N, and otherwise 0.
unsigned Instruction::getNumber(char Letter) const {
  for (StringRef Modifier : S.Modifiers)
    if (unsigned N; Modifier.front() == Letter &&
                    !Modifier.drop_front().getAsInteger(10, N))
      return N;
  return 0;
}

unsigned Instruction::getFragmentLength(Length Count) const {
  uint16_t M, N, K;
  if (llvm::none_of(S.Modifiers, [&](StringRef Shape) {
        return Shape.consume_front("m") && !Shape.consumeInteger(10, M) &&
               Shape.consume_front("n") && !Shape.consumeInteger(10, N) &&
               Shape.consume_front("k") && !Shape.getAsInteger(10, K);
      }))
    return 0;
  // In the oldest form, each eight lanes have matrices of their own.
  unsigned WarpBits =
      (matches("m8n8k4 2:f16") ? 8 : 32) * getBits(Size::Fragment);
  // These kinds keep each narrow element in a byte.
  unsigned MinBits = matches("kind::f8f6f4|kind::mxf8f6f4") ? 8 : 0;
  switch (Count) {
  case Length::MatrixA:
    return M * (matches("sp*") ? K / 2 : K) * std::max(MinBits, getBits(1)) /
           WarpBits;
  case Length::MatrixB:
    return K * N * std::max(MinBits, getBits(2)) / WarpBits;
  case Length::MatrixC:
    return M * N * getBits(3) / WarpBits;
  case Length::MatrixD:
    return M * N * getBits(0) / WarpBits;
  default:
    return M * N * getBits(0) / (4 * WarpBits);
  }
}

unsigned Instruction::getLength(const OperandRule &Rule) const {
  switch (Rule.Count) {
  case Length::Scalar:
  case Length::AnyLength:
    return 0;
  case Length::ByV:
    return std::max(getNumber('v'), 1U);
  case Length::ByX:
    return getNumber('x') * Rule.Factor;
  default:
    return getFragmentLength(Rule.Count);
  }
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
