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

#include "AMDGPUProgram.h"
#include "Asm/AsmStatement.h"
#include "Asm/PTX/PTXTable.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCInstrDesc.h"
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
  /// No stand-in is a register that has another meaning in the statement.
  bool AreDistinct = true;

  /// The line with the current error, and its first word.
  StringRef Line, Mnemonic;

  std::string spell(RegisterClass Class, unsigned First) const;
  void skipNamedRegisters();
  std::string allocate(const AsmOperand &Operand);
  bool expand();
  std::vector<AMDGPUAssembler::Error> assemble(AMDGPUProgram &Code);

  SmallVector<AsmStatement::Reference> getLineReferences() const;
  bool reportPTX();
  bool reportTrue16(ArrayRef<AsmStatement::Reference> Uses, size_t Offset);
  bool reportWaitCount(StringRef Message, StringRef Count);
  bool reportRegister(AsmStatement::Reference Use);
  bool reportOtherGPUs(StringRef Token);
  void explain(const AMDGPUAssembler::Error &Error);

public:
  AsmChecker(AsmStatement &Asm, AMDGPUAssembler &Assembler,
             const llvm::MCSubtargetInfo &GPU)
      : Asm(Asm), C(Asm.C), Assembler(Assembler), GPU(GPU) {}

  std::optional<RegisterClass> classify(const AsmOperand &Operand) const;
  void run();
  AsmEffect getEffect();
  std::optional<AMDGPUProgram> read();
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

/// Makes the stand-ins start above the registers that the statement names.
void AsmChecker::skipNamedRegisters() {
  std::string Text = Asm.S->getAsmString();
  for (const AsmOperand &Operand : Asm.Operands)
    Text += " " + Operand.Constraint;
  for (size_t At = 0; (At = Text.find_first_of("vsa", At)) != Text.npos; ++At) {
    StringRef Rest = StringRef(Text).substr(At + 1);
    if (At && isAsciiIdentifierContinue(Text[At - 1]))
      continue;
    Rest.consume_front("[");
    // A constant operand gives the number.
    AreDistinct &= !Rest.starts_with("%");
    unsigned Number;
    if (Rest.consumeInteger(10, Number))
      continue;
    if (Rest.consume_front(":"))
      Rest.consumeInteger(10, Number);
    unsigned &Next = NextRegister[Text[At]];
    Next = std::max<unsigned>(Next, llvm::alignTo(Number + 1, 4));
  }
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
  unsigned NumRegisters = Class->Letter == 's'                ? 96
                          : GPU.checkFeatures("+real-true16") ? 128
                                                              : 256;
  unsigned Words = llvm::divideCeil(Class->Bits, 32);
  unsigned &Next = NextRegister[Class->Letter];
  unsigned First = Next + Words > NumRegisters ? 0 : Next;
  AreDistinct &= First == Next;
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
      C.report(Stage::BackendError, Asm.locate(S.Name),
               diag::warn_amdgpu_asm_is_ptx)
          << I->getName() << C.GPU->getCPU();
      return true;
    }
  }
  return false;
}

/// Only some GPUs name the halves of a register.
static std::string withoutHalves(StringRef Line) {
  return llvm::join(llvm::split(Line, ".l"), "");
}

/// Reports a line that is valid where 16-bit operands take whole registers.
bool AsmChecker::reportTrue16(ArrayRef<AsmStatement::Reference> Uses,
                              size_t Offset) {
  const auto *Use = llvm::find_if(Uses, [&](const auto &Use) {
    return Use.End > Offset && Use.Operand->Constraint == "v";
  });
  if (Use == Uses.end() || !GPU.checkFeatures("+real-true16"))
    return false;
  const llvm::MCSubtargetInfo &Whole = Assembler.getSubtarget(
      GPU.getCPU(), (GPU.getFeatureString() + ",-real-true16").str());
  if (!Assembler.assemble(withoutHalves(Line), Whole).empty())
    return false;
  SourceRange Place = Asm.locate(Asm.getText().substr(Use->Begin));
  C.report(Stage::BackendError, Place, diag::warn_amdgpu_asm_true16)
      << Mnemonic << (classify(*Use->Operand)->Bits == 16) << C.GPU->getCPU()
      << Use->Operand->getName();
  C.note(Place.getBegin(), diag::note_amdgpu_asm_true16);
  return true;
}

bool AsmChecker::reportWaitCount(StringRef Message, StringRef Count) {
  if (!Message.consume_front("too large value for "))
    return false;
  // A counter is a field of some bits.
  auto Fits = [&](unsigned Value) {
    return Assembler
        .assemble(llvm::formatv("{0} {1}({2})", Mnemonic, Message, Value).str(),
                  GPU)
        .empty();
  };
  unsigned Most = 0;
  while (Most < UINT16_MAX && Fits(2 * Most + 1))
    Most = 2 * Most + 1;
  C.report(Stage::BackendError, Asm.locate(Count),
           diag::warn_amdgpu_asm_wait_count)
      << quote(Message) << Count << C.GPU->getCPU() << Most;
  return true;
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
    C.report(Stage::BackendError, Asm.locate(Text.substr(Use.Begin)),
             diag::warn_amdgpu_asm_register)
        << Mnemonic << Words << Use.Operand->getName() << Given->describe();
    return true;
  }
  return false;
}

bool AsmChecker::reportOtherGPUs(StringRef Token) {
  std::string Whole = withoutHalves(Line);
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
  C.reportUnavailable(Stage::BackendError, Asm.locate(Token),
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
    StringRef Word =
        From.take_until([](char C) { return isWhitespace(C) || C == ','; });
    return (Word.contains('(') ? Word : Word.split(')').first).take_front(40);
  };
  Mnemonic = TakeWord(Line.ltrim());
  SmallVector<AsmStatement::Reference> Uses = getLineReferences();
  const NameIndex &Names = Asm.Session.Names.ofTranslationUnit();
  if (Names.IsOpen || Names.declaresWordOf(Line) || mayBeFalse(Error.Message) ||
      llvm::any_of(Uses, [&](const auto &Use) {
        return !classify(*Use.Operand) &&
               !StringRef(Use.Operand->Constraint).starts_with("{");
      }))
    return;

  StringRef Token = TakeWord(Text.substr(Error.Offset));
  if (Token.empty())
    Token = Mnemonic;
  if (reportWaitCount(Error.Message, Token) || reportTrue16(Uses, Error.Offset))
    return;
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
    C.report(Stage::BackendError, Asm.locate(Token),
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

bool AsmChecker::expand() {
  skipNamedRegisters();
  return Asm.expand([&](const AsmOperand &Operand) {
    return allocate(Operand);
  }) && !hasDirective(Asm.getText());
}

std::vector<AMDGPUAssembler::Error> AsmChecker::assemble(AMDGPUProgram &Code) {
  Code.HasGFX12Counters = GPU.checkFeatures("+gfx12-insts");
  for (const AsmOperand &Operand : Asm.Operands) {
    // "v[4:7]" and "v4.l" both start with v4.
    std::string Name = StringRef(Operand.Constraint).starts_with("{")
                           ? allocate(Operand)
                           : Registers.lookup(&Operand);
    llvm::erase(Name, '[');
    Code.Operands.try_emplace(Name.substr(0, Name.find_first_of(":._]")),
                              &Operand);
  }
  return Assembler.assemble(Asm.getText(), GPU, [&](auto Inst) {
    Code.Instructions.push_back(std::move(Inst));
  });
}

std::optional<AMDGPUProgram> AsmChecker::read() {
  AMDGPUProgram Code;
  if (!expand() || !AreDistinct ||
      (!Asm.getText().trim().empty() && !assemble(Code).empty()))
    return std::nullopt;
  return Code;
}

void AsmChecker::run() {
  if (!expand() || Asm.getText().trim().empty())
    return;
  AMDGPUProgram Code;
  std::vector<AMDGPUAssembler::Error> Errors = assemble(Code);
  if (Errors.empty() && AreDistinct)
    checkAMDGPUHazards(Asm, Code);
  if (Errors.empty() || reportPTX())
    return;
  // Each error that is explained costs many runs of the assembler.
  for (const AMDGPUAssembler::Error &Error : ArrayRef(Errors).take_front(4))
    explain(Error);
}

/// True if the instruction \p Name reads or changes the state of the wave. The
/// backend's flag for that is set on most instructions that it can encode.
static bool usesWaveState(StringRef Name) {
  static constexpr llvm::StringLiteral Families[] = {
      "S_BARRIER", "S_GET", "S_MEM", "S_SENDMSG", "S_SETREG"};
  return llvm::any_of(
      Families, [&](StringRef Family) { return Name.starts_with(Family); });
}

AsmEffect AsmChecker::getEffect() {
  if (!expand())
    return AsmEffect::Volatile;
  AsmEffect Effect = AsmEffect::None;
  auto Visit = [&](const AMDGPUAssembler::Instruction &Inst) {
    if (Inst.Desc.mayStore() || usesWaveState(Inst.Name))
      Effect = AsmEffect::Volatile;
    else if (Inst.Desc.mayLoad())
      Effect = std::max(Effect, AsmEffect::ReadsMemory);
  };
  return Assembler.assemble(Asm.getText(), GPU, Visit).empty()
             ? Effect
             : AsmEffect::Volatile;
}

static std::optional<AsmChecker> createChecker(AsmStatement &Asm) {
  std::unique_ptr<AMDGPUAssembler> &Assembler = Asm.Session.Assembler;
  if (!Assembler)
    Assembler = std::make_unique<AMDGPUAssembler>(
        Asm.C.Ctx.getTargetInfo().getTriple());
  if (!Assembler->isAvailable())
    return std::nullopt;
  const Target &GPU = *Asm.C.GPU;
  SmallVector<std::string> Features;
  for (const auto &[Name, IsEnabled] : GPU.getFeatures())
    Features.push_back((IsEnabled ? "+" : "-") + Name.str());
  llvm::sort(Features);
  return AsmChecker(
      Asm, *Assembler,
      Assembler->getSubtarget(GPU.getCPU(), llvm::join(Features, ",")));
}

unsigned gpu::getAMDGPURegisterBits(AsmStatement &Asm,
                                    const AsmOperand &Operand) {
  if (getOperandBits(Operand.Value->getType(), Asm.C.Ctx) != 16)
    return 0;
  std::optional<AsmChecker> Checker = createChecker(Asm);
  auto Class = Checker ? Checker->classify(Operand) : std::nullopt;
  return Class ? Class->Bits : 0;
}

AsmEffect gpu::getAMDGPUEffect(AsmStatement &Asm) {
  std::optional<AsmChecker> Checker = createChecker(Asm);
  return Checker ? Checker->getEffect() : AsmEffect::None;
}

std::optional<AMDGPUProgram> gpu::readAMDGPUProgram(AsmStatement &Asm) {
  std::optional<AsmChecker> Checker = createChecker(Asm);
  return Checker ? Checker->read() : std::nullopt;
}

void gpu::checkAMDGPUAsm(AsmStatement &Asm) {
  if (std::optional<AsmChecker> Checker = createChecker(Asm))
    Checker->run();
}
