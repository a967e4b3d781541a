//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Describes inline PTX for the checks across statements, which see only IR.
///
//===----------------------------------------------------------------------===//

#include "PTXChecks.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace clang::gpu;
using namespace clang::gpu::ptx;

namespace {
class Summarizer {
  Context PTX;
  /// What the registers that have been written hold, or "?".
  llvm::StringMap<std::string> Written;
  SmallVector<std::string> Effects;
  bool HasBranched = false;

  std::string translate(const Operand &Op) const;
  std::string translateWord(const Instruction &I, StringRef Word) const;
  void noteResult(const Instruction &I);

public:
  explicit Summarizer(AsmStatement &Asm) : PTX{Asm} {}

  /// Returns false if \p S is not understood.
  bool add(const Statement &S);
  std::string finish();
};
} // namespace

static std::optional<int64_t> parseNumber(StringRef Text) {
  int64_t Value;
  return Text.trim().rtrim('U').getAsInteger(0, Value) ? std::nullopt
                                                       : std::optional(Value);
}

std::string Summarizer::translate(const Operand &Op) const {
  // A tensor's coordinates follow its address.
  StringRef Text = Op.Text.trim("[] \t\r\n").split(',').first;
  if (std::optional<int64_t> Number = parseNumber(Text))
    return llvm::itostr(*Number);
  auto [Base, Rest] = Text.split('+');
  Base = Base.trim();
  std::optional<int64_t> Offset = Rest.empty() ? 0 : parseNumber(Rest);
  std::string Value = "?";
  if (auto Known = Written.find(Base); Known != Written.end())
    Value = Known->second;
  else if (const AsmOperand *Input = PTX.getOperand(Base))
    Value = "$" + llvm::utostr(Input->Number);
  else if (Base == "%laneid" || Base == "%tid.x")
    Value = Base.drop_front();
  if (!Offset || (*Offset && Value.front() != '$'))
    return "?";
  return *Offset ? Value + "+" + llvm::itostr(*Offset) : Value;
}

std::string Summarizer::translateWord(const Instruction &I,
                                      StringRef Word) const {
  auto [Key, Name] = Word.split("=$");
  if (Name.empty())
    return Word.str();
  std::string Value = "?";
  unsigned Index;
  if (Name == "bytes" && !I.Types.empty()) {
    unsigned Length = 1;
    I.findMatch("v2|v4|v8").drop_front().getAsInteger(10, Length);
    Value = llvm::utostr(Length * getTypeBits(I.Types.front()) / 8);
  } else if (!Name.getAsInteger(10, Index) && Index < I.S.Operands.size()) {
    const Operand &Op = I.S.Operands[Index];
    SmallVector<std::string> Outputs;
    for (StringRef Element : Op.Elements)
      if (const AsmOperand *Output = PTX.getOperand(Element))
        Outputs.push_back("$" + llvm::utostr(Output->Number));
    Value = Key == "out" ? llvm::join(Outputs, ",") : translate(Op);
  }
  return (Key + "=" + Value).str();
}

/// Follows an address through the conversions that make it a shared one.
void Summarizer::noteResult(const Instruction &I) {
  ArrayRef<Operand> Operands = I.S.Operands;
  const Form *Rules = I.getForm();
  if (Operands.empty() || !Rules || Rules->Operands.empty() ||
      Rules->Operands.front().Use != Role::Out)
    return;
  bool Copies = llvm::is_contained({"mov", "cvt", "cvta"}, I.S.Name) &&
                Operands.size() == 2 && Operands[0].Kind == Operand::Scalar &&
                !I.S.IsGuarded && !HasBranched &&
                llvm::all_of(I.Types, [](StringRef Type) {
                  return !Type.contains('f') && getTypeBits(Type) >= 32;
                });
  std::string Value = Copies ? translate(Operands[1]) : "?";
  for (StringRef Name : Operands[0].Elements)
    Written[Name] = Value;
}

bool Summarizer::add(const Statement &S) {
  if (S.Kind != Statement::Instruction)
    return true;
  std::optional<Instruction> I = Instruction::recognizeOpcode(S);
  if (!I)
    return false;
  for (StringRef Effect : llvm::split(I->getSyncEffects(), ';')) {
    SmallVector<std::string> Words;
    for (StringRef Word : llvm::split(Effect.trim(), ' '))
      Words.push_back(translateWord(*I, Word));
    if (S.IsGuarded || HasBranched)
      Words.push_back("guarded");
    if (!Effect.empty())
      Effects.push_back(llvm::join(Words, " "));
  }
  noteResult(*I);
  HasBranched |= S.Name == "bra" || S.Name == "brx";
  return true;
}

std::string Summarizer::finish() {
  for (const AsmOperand &Output : PTX.Asm.Operands) {
    std::string Value = Written.lookup(Output.getName());
    std::string Move = "move out=$" + llvm::utostr(Output.Number);
    if (Value == "laneid" || Value == "tid.x")
      Effects.push_back(Value == "laneid" ? Move + " laneid" : Move);
    else if (StringRef(Value).starts_with("$") &&
             !StringRef(Value).contains('+'))
      Effects.push_back(Move + " data=" + Value);
  }
  return llvm::join(Effects, "; ");
}

std::string gpu::summarizePTX(AsmStatement &Asm) {
  if (!Asm.expand(std::mem_fn(&AsmOperand::getName)))
    return "unknown";
  Program Code = parse(Asm.getText());
  Summarizer Summary(Asm);
  bool IsKnown = Code.IsComplete;
  for (const Statement &S : Code.Statements)
    IsKnown = IsKnown && Summary.add(S);
  return IsKnown ? Summary.finish() : "unknown";
}
