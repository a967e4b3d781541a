//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the requirements and the domains of BuiltinsGPUBase.td.
///
//===----------------------------------------------------------------------===//

#include "GPUTableWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;
using clang::GPUTableWriter;

std::string GPUTableWriter::quoteField(const Record *R, StringRef Field) {
  return ("\"" + R->getValueAsString(Field) + "\"").str();
}

std::string GPUTableWriter::writeVariable(StringRef Type, StringRef Suffix,
                                          StringRef Initializer) {
  StringMap<std::string> &OfType = Names[Type];
  auto [It, IsNew] = OfType.try_emplace(Initializer);
  if (IsNew) {
    It->second = (Type + Twine(OfType.size())).str();
    OS << "static constexpr " << Type << ' ' << It->second << Suffix << " = {"
       << Initializer << "};\n";
  }
  return It->second;
}

std::string GPUTableWriter::writeArray(StringRef Type,
                                       ArrayRef<std::string> Rows) {
  return Rows.empty() ? "{}" : writeVariable(Type, "[]", join(Rows, ", "));
}

std::string GPUTableWriter::writeRequirement(const Record *R) {
  int64_t MinSM = R->getValueAsInt("MinSM");
  int64_t RemovedInSM = R->getValueAsInt("RemovedInSM");
  int64_t RemovedInPTX = R->getValueAsInt("RemovedInPTX");
  if (RemovedInSM && RemovedInSM <= MinSM && !RemovedInPTX)
    PrintFatalError(R, "requirement is removed before it is introduced");
  if (MinSM && !R->getValueAsString("Features").empty())
    PrintFatalError(R, "requirement has both a lowest SM and a list of SMs");

  std::vector<std::string> GPUs;
  for (const Record *Range : R->getValueAsListOfDefs("GPUs"))
    GPUs.push_back(formatv("{{{0:x}, {1:x}}", Range->getValueAsInt("First"),
                           Range->getValueAsInt("Last")));
  std::string Fields =
      formatv("{0}, {1}, {2}, {3}, {4}, {5}, {6}", quoteField(R, "Features"),
              writeArray("GFXRange", GPUs), MinSM, R->getValueAsInt("MinPTX"),
              RemovedInSM, RemovedInPTX, R->getValueAsBit("Never"));
  if (Fields == R"("", {}, 0, 0, 0, 0, false)")
    return "nullptr";
  const Record *Alternative = R->getValueAsOptionalDef("Alternative");
  Fields += ", " + (Alternative ? writeRequirement(Alternative) : "nullptr");
  return "&" + writeVariable("Requirement", "", Fields);
}

std::string GPUTableWriter::writeRange(const Record *Range) {
  std::string Bounds = formatv("{0}, {1}", Range->getValueAsInt("Low"),
                               Range->getValueAsInt("High"));
  std::string Meaning = quoteField(Range, "Meaning") + ", " +
                        writeRequirement(Range->getValueAsDef("Requires"));
  if (Range->isSubClassOf("Types"))
    return formatv("{{TypeClass::{0}, {1}, {2}}",
                   Range->getValueAsDef("Type")->getName(), Bounds, Meaning);

  std::vector<std::string> Rows;
  for (const Record *Condition : Range->getValueAsListOfDefs("Conditions"))
    Rows.push_back(formatv(
        "{{{0}, {1}, {2}}", Condition->getValueAsInt("Index"),
        Condition->getValueAsInt("Low"), Condition->getValueAsInt("High")));
  return formatv("{{{0}, {1}, {2}, {3}}", Bounds, Range->getValueAsInt("Step"),
                 Meaning, writeArray("ArgCondition", Rows));
}

std::string GPUTableWriter::writeDomain(const Record *Domain) {
  std::string Base = formatv(
      "DomainKind::{0}, Stage::{1}, {2}", Domain->getValueAsString("Kind"),
      Domain->getValueAsDef("Stops")->getName(), quoteField(Domain, "Name"));
  auto WriteRanges = [&](StringRef Type, StringRef Field) {
    std::vector<std::string> Rows;
    for (const Record *Range : Domain->getValueAsListOfDefs(Field))
      Rows.push_back(writeRange(Range));
    return writeArray(Type, Rows);
  };
  auto WriteDerived = [&](StringRef Type, const Twine &Fields) {
    return "&" + writeVariable(Type, "", ("{" + Base + "}, " + Fields).str());
  };

  if (Domain->isSubClassOf("IntegerDomain"))
    return WriteDerived("IntegerDomain",
                        Twine(toStringRef(Domain->getValueAsBit("Symbolic"))) +
                            ", " + WriteRanges("ValueRange", "Values"));
  if (Domain->isSubClassOf("TypeDomain"))
    return WriteDerived("TypeDomain", WriteRanges("TypeRange", "Accepted"));
  if (!Domain->isSubClassOf("StringDomain"))
    return "&" + writeVariable("Domain", "", Base);
  std::vector<std::string> Texts;
  for (StringRef Text : Domain->getValueAsListOfStrings("Texts"))
    Texts.push_back(("\"" + Text + "\"").str());
  return WriteDerived("StringDomain", writeArray("StringRef", Texts));
}
