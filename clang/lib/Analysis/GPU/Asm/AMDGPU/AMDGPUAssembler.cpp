//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Runs the AMDGPU assembler on a piece of text.
///
//===----------------------------------------------------------------------===//

#include "AMDGPUAssembler.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using clang::gpu::AMDGPUAssembler;

namespace {
/// Writes nothing, and passes the instructions on.
struct InstructionStreamer : MCStreamer {
  std::function<void(const MCInst &)> Visit;

  explicit InstructionStreamer(MCContext &Context) : MCStreamer(Context) {}

  void emitInstruction(const MCInst &Inst, const MCSubtargetInfo &) override {
    Visit(Inst);
  }
  bool emitSymbolAttribute(MCSymbol *, MCSymbolAttr) override { return true; }
  void emitCommonSymbol(MCSymbol *, uint64_t, Align) override {}
};
} // namespace

AMDGPUAssembler::AMDGPUAssembler(const llvm::Triple &Triple) : Triple(Triple) {
  std::string Problem;
  Backend = TargetRegistry::lookupTarget(Triple, Problem);
  if (!Backend || !Backend->hasMCAsmParser())
    return;
  Registers.reset(Backend->createMCRegInfo(Triple));
  if (!Registers)
    return;
  Syntax.reset(Backend->createMCAsmInfo(*Registers, Triple, Options));
  Instructions.reset(Backend->createMCInstrInfo());
}

AMDGPUAssembler::~AMDGPUAssembler() = default;

const MCSubtargetInfo &AMDGPUAssembler::getSubtarget(StringRef CPU,
                                                     StringRef Features) {
  std::unique_ptr<MCSubtargetInfo> &Known = Subtargets[(CPU + Features).str()];
  if (!Known)
    Known.reset(Backend->createMCSubtargetInfo(Triple, CPU, Features));
  return *Known;
}

/// Reads a name of LLVM's, such as VGPR4_VGPR5, VCC_LO or M0_gfx11plus.
static AMDGPUAssembler::Register readRegister(StringRef Name, bool IsTied) {
  StringRef First = Name.split('_').first;
  if (!First.drop_front().starts_with("GPR"))
    return {First.lower(), 1, IsTied};
  return {First.take_front().lower() + First.substr(strlen("VGPR")).str(),
          unsigned(Name.count("GPR")), IsTied};
}

AMDGPUAssembler::Instruction
AMDGPUAssembler::describe(const MCInst &Inst, const MCSubtargetInfo &GPU,
                          size_t Offset) const {
  const MCInstrDesc &Desc = Instructions->get(Inst.getOpcode());
  StringRef Name = Instructions->getName(Inst.getOpcode()).take_until(isLower);
  Instruction Result = {Name.rtrim('_'), Desc, Offset};
  for (auto [Index, Operand] : enumerate(Inst))
    if (Operand.isReg() && Operand.getReg())
      (Index < Desc.getNumDefs() ? Result.Writes : Result.Reads)
          .push_back(readRegister(
              Registers->getName(Operand.getReg()),
              Desc.getOperandConstraint(Index, MCOI::TIED_TO) >= 0));
  for (MCPhysReg Implicit : Desc.implicit_defs())
    Result.Writes.push_back(
        readRegister(Registers->getName(Implicit), /*IsTied=*/false));
  if (const auto *Number = find_if(Inst, std::mem_fn(&MCOperand::isImm));
      Number != Inst.end())
    Result.Immediate = Number->getImm();
  const MCSchedModel &Model = GPU.getSchedModel();
  if (Model.hasInstrSchedModel())
    if (const auto *Class = Model.getSchedClassDesc(Desc.getSchedClass());
        Class->isValid() && !Class->isVariant())
      Result.Latency = MCSchedModel::computeInstrLatency(GPU, *Class);
  return Result;
}

std::vector<AMDGPUAssembler::Error>
AMDGPUAssembler::assemble(StringRef Text, const MCSubtargetInfo &GPU,
                          Visitor Visit) {
  // To recover from an error, the parser looks for the end of the statement,
  // and never stops if the lexer has failed or the text ends first.
  std::string Lines = (Text + "\n").str();
  AsmLexer Lexer(*Syntax);
  Lexer.setBuffer(Lines);
  while (Lexer.Lex().isNot(AsmToken::Eof))
    if (Lexer.is(AsmToken::Error))
      return {{std::min<size_t>(Lexer.getErrLoc().getPointer() - Lines.data(),
                                Text.size()),
               Lexer.getErr()}};

  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Lines), SMLoc());
  struct Collector {
    StringRef Buffer;
    std::vector<Error> Errors;
  } Found = {Sources.getMemoryBuffer(1)->getBuffer(), {}};
  Sources.setDiagHandler(
      [](const SMDiagnostic &Diagnostic, void *Context) {
        auto &[Buffer, Errors] = *static_cast<Collector *>(Context);
        const char *Place = Diagnostic.getLoc().getPointer();
        if (Diagnostic.getKind() == SourceMgr::DK_Error &&
            Buffer.begin() <= Place && Place < Buffer.end())
          Errors.push_back(
              {size_t(Place - Buffer.begin()), Diagnostic.getMessage().str()});
      },
      &Found);

  MCContext Context(Triple, *Syntax, *Registers, GPU, &Sources);
  // What the parser itself does not report is left to the backend.
  Context.setDiagnosticHandler([](auto &&...) {});
  std::unique_ptr<MCObjectFileInfo> Sections(
      Backend->createMCObjectFileInfo(Context, /*PIC=*/true));
  Context.setObjectFileInfo(Sections.get());
  InstructionStreamer Streamer(Context);
  Streamer.Visit = [&](const MCInst &Inst) {
    if (Visit)
      Visit(describe(Inst, GPU, Inst.getLoc().getPointer() - Lines.data()));
  };
  Backend->createNullTargetStreamer(Streamer);
  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, Context, Streamer, *Syntax));
  std::unique_ptr<MCTargetAsmParser> TargetParser(
      Backend->createMCAsmParser(GPU, *Parser, *Instructions));
  Parser->setTargetParser(*TargetParser);
  Parser->Run(/*NoInitialTextSection=*/false, /*NoFinalize=*/true);
  return std::move(Found.Errors);
}
