//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the tables of clang/Basic/NVPTXForms.h.
///
//===----------------------------------------------------------------------===//

#include "GPUTableWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using clang::GPUTableWriter;

std::string GPUTableWriter::writeParams(const Record *Owner, StringRef Field) {
  std::vector<std::string> Rows;
  for (const Record *Param : Owner->getValueAsListOfDefs(Field))
    Rows.push_back(formatv(
        "{{FormParam::{0}, {1}, {2}, {3}, {4}, {5}, {6}}",
        Param->getValueAsString("Kind"), quoteField(Param, "Key"),
        quoteField(Param, "Detail"), Param->getValueAsInt("Bits"),
        Param->getValueAsBit("IsWritten"), Param->getValueAsBit("IsOptional"),
        writeDomain(Param->getValueAsDef("Values"))));
  return writeArray("FormParam", Rows);
}

std::string GPUTableWriter::writeConstantSet(const Record *Set) {
  std::vector<std::string> Rows;
  for (const Record *Constant : Set->getValueAsListOfDefs("Constants")) {
    int64_t Value = Constant->getValueAsInt("Value");
    Rows.push_back(formatv(
        "{{{0}, {1}, {2}, {3}}", quoteField(Constant, "Name"),
        Value >= 0 ? itostr(Value)
                   : "NamedConstant::Tag + " +
                         itostr(Set->getValueAsInt("Id") << 8 | Rows.size()),
        quoteField(Constant, "Word"), writeParams(Constant, "Operands")));
  }
  return writeArray(
      "ConstantSet",
      {formatv("{{{0}, {1}, {2}}", quoteField(Set, "Key"),
               quoteField(Set, "Noun"), writeArray("NamedConstant", Rows))});
}

std::string GPUTableWriter::writeForms(const Record *Builtin) {
  if (!Builtin->isSubClassOf("FormBuiltin"))
    return "nullptr";
  std::vector<std::string> Modifiers, Forms;
  for (const Record *Modifier : Builtin->getValueAsListOfDefs("Modifiers"))
    Modifiers.push_back(
        formatv("{{{0}, {1}}", writeConstantSet(Modifier->getValueAsDef("Set")),
                quoteField(Modifier, "Default")));
  for (const Record *Form : Builtin->getValueAsListOfDefs("Forms")) {
    std::string Row = "{";
    for (StringRef Field :
         {"When", "Intrinsic", "Arguments", "PTX", "Sizes", "Overload"})
      Row += quoteField(Form, Field) + ", ";
    Forms.push_back(Row + writeRequirement(Form->getValueAsDef("Requires")) +
                    "}");
  }
  std::string Params = writeParams(Builtin, "Params");
  std::string ModifierTable = writeArray("FormModifier", Modifiers);
  return writeArray(
      "FormTable",
      {formatv("{{{0}, {1}, {2}, {3}, \"{4}\", {5}, {6}}",
               quoteField(Builtin, "Summary"), Params, ModifierTable,
               writeArray("BuiltinForm", Forms),
               join(Builtin->getValueAsListOfStrings("Inferred"), " "),
               Builtin->getValueAsBit("GivesPointee"),
               Builtin->getValueAsBit("PinsFirst"))});
}
