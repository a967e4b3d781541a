//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits the tables that PTXTable.h describes from the records of
/// PTXInstructionsBase.td.
///
//===----------------------------------------------------------------------===//

#include "GPUTableWriter.h"
#include "TableGenBackends.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"
#include "llvm/TableGen/TableGenBackend.h"

using namespace llvm;

namespace {
class PTXEmitter : clang::GPUTableWriter {
  const RecordKeeper &Records;
  raw_ostream &OS;

  std::string emitOperand(const Record *Operand);
  std::string emitOpcode(const Record *Opcode);
  void emitTable(StringRef Declaration, StringRef Class,
                 function_ref<std::string(const Record *)> EmitRow);

public:
  PTXEmitter(const RecordKeeper &Records, raw_ostream &OS)
      : GPUTableWriter(OS), Records(Records), OS(OS) {}

  void run();
};
} // namespace

std::string PTXEmitter::emitOperand(const Record *Operand) {
  return formatv(
      "{{Role::{0}, Size::{1}, Length::{2}, {3}, {4}, {5}, {6}}",
      Operand->getValueAsString("Role"), Operand->getValueAsString("Size"),
      Operand->getValueAsString("Length"), Operand->getValueAsInt("Factor"),
      Operand->getValueAsBit("MayBeWider"),
      Operand->getValueAsBit("IsOptional"),
      writeDomain(Operand->getValueAsDef("Values")));
}

std::string PTXEmitter::emitOpcode(const Record *Opcode) {
  auto EmitRows = [&](StringRef Type, StringRef Field, auto EmitRest) {
    std::vector<std::string> Rows;
    for (const Record *Row : Opcode->getValueAsListOfDefs(Field))
      Rows.push_back("{" + quoteField(Row, "When") + ", " + EmitRest(Row) +
                     "}");
    return writeArray(Type, Rows);
  };
  std::string Forms = EmitRows("Form", "Forms", [&](const Record *Form) {
    std::vector<std::string> Operands;
    for (const Record *Operand : Form->getValueAsListOfDefs("Operands"))
      Operands.push_back(emitOperand(Operand));
    return writeArray("OperandRule", Operands);
  });
  std::string Gates = EmitRows("Gate", "Gates", [&](const Record *Gate) {
    return writeRequirement(Gate->getValueAsDef("Requires"));
  });
  std::string Demands = EmitRows("Demand", "Demands", [](const Record *Demand) {
    return quoteField(Demand, "OneOf");
  });

  StringRef Name = Opcode->getName();
  if (!Name.consume_front("ptx_"))
    PrintFatalError(Opcode, "the name of an opcode must start with 'ptx_'");
  return formatv("\"{0}\", {1}, {2}, {3}, {4}, {5}, {6}, {7}", Name,
                 quoteField(Opcode, "Modifiers"), Forms, Gates, Demands,
                 quoteField(Opcode, "HasEffectWhen"),
                 quoteField(Opcode, "VolatileWhen"),
                 quoteField(Opcode, "ReadsMemoryWhen"));
}

void PTXEmitter::emitTable(StringRef Declaration, StringRef Class,
                           function_ref<std::string(const Record *)> EmitRow) {
  std::string Table;
  for (const Record *Row : Records.getAllDerivedDefinitions(Class))
    Table += "  {" + EmitRow(Row) + "},\n";
  OS << "static constexpr " << Declaration << "[] = {\n" << Table << "};\n";
}

void PTXEmitter::run() {
  emitTable("Opcode Opcodes", "Opcode",
            [&](const Record *Row) { return emitOpcode(Row); });
  emitTable("TypeGroup Types", "PTXTypes", [](const Record *Row) {
    return quoteField(Row, "Names") + ", " + itostr(Row->getValueAsInt("Bits"));
  });
  emitTable("RegisterGroup Registers", "SpecialRegisters",
            [&](const Record *Row) {
              return quoteField(Row, "Names") + ", " +
                     writeRequirement(Row->getValueAsDef("Requires")) + ", " +
                     itostr(Row->getValueAsBit("IsVolatile"));
            });
  OS << "static constexpr SyncRow SyncRows[] = {\n";
  for (const Record *Group : Records.getAllDerivedDefinitions("SyncEffects"))
    for (const Record *Opcode : Group->getValueAsListOfDefs("Opcodes"))
      for (const Record *Row : Group->getValueAsListOfDefs("Rows"))
        OS << formatv("  {{\"{0}\", {1}, {2}},\n",
                      Opcode->getName().substr(strlen("ptx_")),
                      quoteField(Row, "When"), quoteField(Row, "Effects"));
  OS << "};\n";
  OS << "static constexpr unsigned NewestKnownPTX = "
     << Records.getGlobal("NewestKnownPTX")->getAsString() << ";\n";
}

void clang::EmitClangPTXInstructions(const RecordKeeper &Records,
                                     raw_ostream &OS) {
  emitSourceFileHeader("The instructions of PTX", OS, Records);
  PTXEmitter(Records, OS).run();
}
