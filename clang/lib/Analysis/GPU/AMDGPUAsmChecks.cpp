//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checks inline assembly for AMDGPU. A register of the right class and width
/// stands in for each operand, and the assembler judges the result. To say what
/// would be right, it is asked again with other GPUs and other registers.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUAssembler.h"
#include "AsmStatement.h"
#include "PTXTable.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using namespace clang::gpu;

namespace {
struct RegisterClass {
  char Letter;
  unsigned Bits;

  std::string describe() const {
    return llvm::formatv("a {0}-bit \"{1}\" register", Bits, Letter);
  }
};

class AsmChecker {
  AsmStatement &Asm;
  CheckContext &C;
  AMDGPUAssembler &Assembler;
  const llvm::MCSubtargetInfo &GPU;
  llvm::DenseMap<const AsmOperand *, std::string> Registers;
  llvm::DenseMap<char, unsigned> NextRegister;

  /// The line with the current error, and its first word.
  StringRef Line, Mnemonic;

  std::optional<RegisterClass> classify(const AsmOperand &Operand) const;
  std::string spell(RegisterClass Class, unsigned First) const;
  std::string allocate(const AsmOperand &Operand);

  SmallVector<AsmStatement::Reference> getLineReferences() const;
  bool reportPTX();
  bool reportRegister(AsmStatement::Reference Use);
  bool reportOtherGPUs(StringRef Token);
  void explain(const AMDGPUAssembler::Error &Error);

public:
  AsmChecker(AsmStatement &Asm, AMDGPUAssembler &Assembler,
             const llvm::MCSubtargetInfo &GPU)
      : Asm(Asm), C(Asm.C), Assembler(Assembler), GPU(GPU) {}

  void run();
};
} // namespace

std::optional<RegisterClass>
AsmChecker::classify(const AsmOperand &Operand) const {
  if (!llvm::is_contained({"v", "s", "a", "r"}, Operand.Constraint))
    return std::nullopt;
  char Letter = Operand.Constraint == "r" ? 's' : Operand.Constraint.front();
  unsigned Bits = getOperandBits(Operand.Value->getType(), C.Ctx);
  bool IsHalf =
      Bits == 16 && Letter == 'v' && GPU.checkFeatures("+real-true16");
  return RegisterClass{Letter, IsHalf ? 16 : unsigned(llvm::alignTo(Bits, 32))};
}

std::string AsmChecker::spell(RegisterClass Class, unsigned First) const {
  if (Class.Bits <= 32)
    return llvm::formatv("{0}{1}{2}", Class.Letter, First,
                         Class.Bits == 16 ? ".l" : "");
  return llvm::formatv("{0}[{1}:{2}]", Class.Letter, First,
                       First + Class.Bits / 32 - 1);
}

std::string AsmChecker::allocate(const AsmOperand &Operand) {
  StringRef Constraint = Operand.Constraint;
  if (Constraint.consume_front("{") && Constraint.consume_back("}"))
    return Constraint.str();
  std::optional<RegisterClass> Class = classify(Operand);
  if (!Class)
    return "0";
  // Equal inputs may share a register, which then is read only once.
  for (const auto &[Other, Name] : Registers)
    if (Other == &Operand ||
        (!Other->IsOutput && !Operand.IsOutput &&
         Other->Constraint == Operand.Constraint && Class->Letter == 's' &&
         classify(*Other)->Bits == Class->Bits &&
         (Expr::isSameComparisonOperand(Other->Value, Operand.Value) ||
          Operand.Value->isEvaluatable(C.Ctx))))
      return Name;

  // Every GPU has this many of each class, and takes tuples that start at 4n.
  constexpr unsigned NumRegisters = 96;
  unsigned Words = llvm::divideCeil(Class->Bits, 32);
  unsigned &Next = NextRegister[Class->Letter];
  unsigned First = Next + Words > NumRegisters ? 0 : Next;
  Next = llvm::alignTo(First + Words, 4);
  return Registers[&Operand] = spell(*Class, First);
}

SmallVector<AsmStatement::Reference> AsmChecker::getLineReferences() const {
  size_t Begin = Line.data() - Asm.getText().data();
  return llvm::filter_to_vector(Asm.getReferences(), [&](const auto &Use) {
    return Begin <= Use.Begin && Use.End <= Begin + Line.size();
  });
}

bool AsmChecker::reportPTX() {
  ptx::Program Code = ptx::parse(Asm.getText());
  for (const ptx::Statement &S : Code.Statements) {
    if (std::optional<ptx::Instruction> I = ptx::Instruction::recognize(S)) {
      C.report(Severity::BackendError, Asm.locate(S.Name),
               diag::warn_amdgpu_asm_is_ptx)
          << I->getName() << C.GPU->getCPU();
      return true;
    }
  }
  return false;
}

/// Reports an operand if the line is valid with another kind in its place.
bool AsmChecker::reportRegister(AsmStatement::Reference Use) {
  std::optional<RegisterClass> Given = classify(*Use.Operand);
  if (!Given)
    return false;
  SmallVector<std::pair<std::string, std::string>> Candidates;
  auto Add = [&](RegisterClass Class) {
    Candidates.emplace_back(spell(Class, 64), Class.describe());
  };
  for (char Letter : {'v', 's', 'a'})
    Add({Letter, Letter == 'v' ? Given->Bits : std::max(Given->Bits, 32U)});
  for (char Letter : {Given->Letter, 'v', 's'})
    for (unsigned Bits : {32, 64, 96, 128, 192, 256, 512, 1024, 16})
      Add({Letter, Bits});
  Candidates.emplace_back("0", "a constant, such as one of constraint \"n\"");

  StringRef Text = Asm.getText();
  StringRef Before = Text.slice(Line.data() - Text.data(), Use.Begin);
  StringRef After = Line.drop_front(Before.size() + Use.End - Use.Begin);
  for (const auto &[Name, Words] : Candidates) {
    if (!Assembler.assemble((Before + Name + After).str(), GPU).empty())
      continue;
    C.report(Severity::BackendError, Asm.locate(Text.substr(Use.Begin)),
             diag::warn_amdgpu_asm_register)
        << Mnemonic << Words << Use.Operand->getName() << Given->describe();
    return true;
  }
  return false;
}

bool AsmChecker::reportOtherGPUs(StringRef Token) {
  // Only some GPUs name the halves of a register.
  std::string Whole = llvm::join(llvm::split(Line, ".l"), "");
  std::string GPUs = describeAMDGPUs([&](StringRef CPU) {
    auto Takes = [&](StringRef Text, StringRef Features) {
      return Assembler.assemble(Text, Assembler.getSubtarget(CPU, Features))
          .empty();
    };
    return CPU != C.GPU->getCPU() &&
           (Takes(Line, "") || Takes(Whole, "-real-true16"));
  });
  if (GPUs.empty())
    return false;
  bool IsWhole = Token.data() == Mnemonic.data();
  C.reportUnavailable(Severity::BackendError, Asm.locate(Token),
                      IsWhole ? quote(Mnemonic)
                              : quote(Token) + " in " + quote(Mnemonic),
                      {Shortfall::Needs, GPUs, C.GPU->getCPU().str(), 0, ""});
  return true;
}

/// Whether an error may come from the registers that were chosen here, or from
/// a symbol that another statement defines.
static bool mayBeFalse(StringRef Message) {
  static constexpr StringRef Phrases[] = {
      "different", "VGPR bank", "must be even and",   "must not be",
      "the same",  "overlap",   "absolute expression"};
  return llvm::any_of(Phrases,
                      [&](StringRef P) { return Message.contains(P); });
}

void AsmChecker::explain(const AMDGPUAssembler::Error &Error) {
  StringRef Text = Asm.getText();
  Line = Text.slice(Text.rfind('\n', Error.Offset) + 1,
                    Text.find('\n', Error.Offset));
  auto TakeWord = [](StringRef From) {
    return From.take_until([](char C) { return isWhitespace(C) || C == ','; })
        .take_front(40);
  };
  Mnemonic = TakeWord(Line.ltrim());
  SmallVector<AsmStatement::Reference> Uses = getLineReferences();
  if (mayBeFalse(Error.Message) || llvm::any_of(Uses, [&](const auto &Use) {
        return !classify(*Use.Operand) &&
               !StringRef(Use.Operand->Constraint).starts_with("{");
      }))
    return;

  StringRef Token = TakeWord(Text.substr(Error.Offset));
  if (Token.empty())
    Token = Mnemonic;
  const auto *Named = llvm::find_if(Uses, [&](const auto &Use) {
    return Use.Begin <= Error.Offset && Error.Offset < Use.End;
  });
  if (Named != Uses.end() && reportRegister(*Named))
    return;
  bool IsUnsupported = StringRef(Error.Message).contains("not supported");
  if (!IsUnsupported && Token.data() == Mnemonic.data() &&
      llvm::any_of(Uses, [&](const auto &Use) { return reportRegister(Use); }))
    return;
  if (!reportOtherGPUs(Named == Uses.end() ? Token : Mnemonic))
    C.report(Severity::BackendError, Asm.locate(Token),
             diag::warn_amdgpu_asm_invalid)
        << Mnemonic << C.GPU->getCPU()
        << StringRef(Error.Message).take_front(120);
}

/// Whether \p Text has a directive, whose effect on the text is not followed.
static bool hasDirective(StringRef Text) {
  return llvm::any_of(llvm::split(Text, '\n'), [](StringRef Line) {
    Line = Line.ltrim();
    return Line.starts_with(".") && !Line.split(' ').first.contains(':');
  });
}

/// Whether an unknown mnemonic or name may be defined by other assembly.
static bool hasDefinitions(const AsmStatement &Asm) {
  auto Defines = [](StringRef Text) {
    return Text.contains(".macro") || Text.contains(".set") ||
           Text.contains(".include");
  };
  return Asm.anyOtherStatement(Defines) ||
         llvm::any_of(Asm.C.Ctx.getTranslationUnitDecl()->decls(),
                      [&](Decl *D) {
                        const auto *Global = dyn_cast<FileScopeAsmDecl>(D);
                        return Global && Defines(Global->getAsmString());
                      });
}

void AsmChecker::run() {
  if (!Asm.expand(
          [&](const AsmOperand &Operand) { return allocate(Operand); }) ||
      Asm.getText().trim().empty() || hasDirective(Asm.getText()))
    return;
  std::vector<AMDGPUAssembler::Error> Errors =
      Assembler.assemble(Asm.getText(), GPU);
  if (Errors.empty() || hasDefinitions(Asm) || reportPTX())
    return;
  // Each error that is explained costs many runs of the assembler.
  for (const AMDGPUAssembler::Error &Error : ArrayRef(Errors).take_front(4))
    explain(Error);
}

void gpu::checkAMDGPUAsm(AsmStatement &Asm) {
  const Target &GPU = *Asm.C.GPU;
  AMDGPUAssembler &Assembler = Asm.C.Owner.getAMDGPUAssembler();
  if (!Assembler.isAvailable())
    return;
  SmallVector<std::string> Features;
  for (const auto &[Name, IsEnabled] : GPU.getFeatures())
    Features.push_back((IsEnabled ? "+" : "-") + Name.str());
  llvm::sort(Features);
  AsmChecker(Asm, Assembler,
             Assembler.getSubtarget(GPU.getCPU(), llvm::join(Features, ",")))
      .run();
}
