//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Emits the tables that GPUBuiltins.h describes from the records of
/// BuiltinsGPUBase.td, and refuses records that contradict themselves or the
/// prototype of their builtin.
///
//===----------------------------------------------------------------------===//

#include "TableGenBackends.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"
#include "llvm/TableGen/TableGenBackend.h"

using namespace llvm;

namespace {
struct Parameter {
  StringRef Type;
  bool IsConstant;

  bool isPointer() const { return Type.ends_with("*"); }
  bool isString() const { return Type == "char const *"; }
  /// The width of an integer parameter, or 0 for any other.
  unsigned getIntegerWidth() const;
};

struct Prototype {
  SmallVector<Parameter> Parameters;
  bool IsVariadic = false;

  explicit Prototype(StringRef Text);
};

/// Emits each distinct initializer once, as a variable of its own.
class Pool {
  StringRef Type;
  StringRef Suffix;
  raw_ostream &OS;
  StringMap<std::string> Names;

public:
  Pool(StringRef Type, StringRef Suffix, raw_ostream &OS)
      : Type(Type), Suffix(Suffix), OS(OS) {}

  StringRef getName(StringRef Initializer);
};

class GPUBuiltinsEmitter {
  const RecordKeeper &Records;
  raw_ostream &OS;
  Pool Requirements, Conditions, Ranges, Domains, Checks;

  std::string emitRequirement(const Record *Requirement);
  std::string emitRange(const Record *Range);
  std::string emitDomain(const Record *Domain);
  std::string emitBuiltin(const Record *Builtin);

public:
  GPUBuiltinsEmitter(const RecordKeeper &Records, raw_ostream &OS)
      : Records(Records), OS(OS), Requirements("Requirement", "", OS),
        Conditions("ArgCondition", "[]", OS), Ranges("ValueRange", "[]", OS),
        Domains("Domain", "", OS), Checks("ArgCheck", "[]", OS) {}

  void emitBuiltins();
  void emitScopes();
  void emitNVPTXVersions();
};
} // namespace

unsigned Parameter::getIntegerWidth() const {
  if (isPointer() || Type.contains("Vector"))
    return 0;
  if (Type == "bool")
    return 1;
  if (Type.contains("short"))
    return 16;
  if (Type.contains("long") || Type.contains("int64_t"))
    return 64;
  return Type.contains("int") ? 32 : 0;
}

Prototype::Prototype(StringRef Text) {
  StringRef List = Text.split('(').second.rsplit(')').first;
  while (!List.empty()) {
    // A comma inside angle brackets belongs to a vector type.
    int Depth = 0;
    StringRef Type = List.take_until([&](char C) {
      Depth += (C == '<') - (C == '>');
      return C == ',' && Depth == 0;
    });
    List = List.substr(Type.size() + 1);
    Type = Type.trim();
    if (Type == "...") {
      IsVariadic = true;
      continue;
    }
    bool IsConstant = Type.consume_front("_Constant ");
    Parameters.push_back({Type, IsConstant});
  }
}

StringRef Pool::getName(StringRef Initializer) {
  auto [It, IsNew] = Names.try_emplace(Initializer);
  if (IsNew) {
    It->second = (Type + Twine(Names.size())).str();
    OS << "static constexpr " << Type << ' ' << It->second << Suffix << " = {"
       << Initializer << "};\n";
  }
  return It->second;
}

static std::string quoteField(const Record *R, StringRef Field) {
  return ("\"" + R->getValueAsString(Field) + "\"").str();
}

std::string GPUBuiltinsEmitter::emitRequirement(const Record *R) {
  int64_t MinSM = R->getValueAsInt("MinSM");
  int64_t RemovedInSM = R->getValueAsInt("RemovedInSM");
  int64_t RemovedInPTX = R->getValueAsInt("RemovedInPTX");
  if (RemovedInSM && RemovedInSM <= MinSM && !RemovedInPTX)
    PrintFatalError(R, "requirement is removed before it is introduced");
  if (MinSM && !R->getValueAsString("Features").empty())
    PrintFatalError(R, "requirement has both a lowest SM and a list of SMs");

  std::string Fields =
      formatv("{0}, {1}, {2}, {3}, {4}, {5}, {6}", quoteField(R, "Features"),
              quoteField(R, "Unless"), MinSM, R->getValueAsInt("MinPTX"),
              RemovedInSM, RemovedInPTX, R->getValueAsBit("Never"));
  if (Fields == R"("", "", 0, 0, 0, 0, false)")
    return "nullptr";
  const Record *Alternative = R->getValueAsOptionalDef("Alternative");
  Fields += ", " + (Alternative ? emitRequirement(Alternative) : "nullptr");
  return ("&" + Requirements.getName(Fields)).str();
}

std::string GPUBuiltinsEmitter::emitRange(const Record *Range) {
  std::vector<std::string> Rows;
  for (const Record *Condition : Range->getValueAsListOfDefs("Conditions"))
    Rows.push_back(formatv(
        "{{{0}, {1}, {2}}", Condition->getValueAsInt("Index"),
        Condition->getValueAsInt("Low"), Condition->getValueAsInt("High")));
  std::string Requires = emitRequirement(Range->getValueAsDef("Requires"));
  return formatv("{{{0}, {1}, {2}, TypeClass::{3}, {4}, {5}, {6}}",
                 Range->getValueAsInt("Low"), Range->getValueAsInt("High"),
                 Range->getValueAsInt("Step"),
                 Range->getValueAsDef("Type")->getName(),
                 quoteField(Range, "Meaning"), Requires,
                 Rows.empty() ? "{}" : Conditions.getName(join(Rows, ", ")));
}

std::string GPUBuiltinsEmitter::emitDomain(const Record *Domain) {
  std::vector<std::string> Rows;
  for (const Record *Range : Domain->getValueAsListOfDefs("Values"))
    Rows.push_back(emitRange(Range));
  std::string Fields =
      formatv("DomainKind::{0}, Severity::{1}, {2}, {3}, {4}",
              Domain->getValueAsString("Kind"),
              Domain->getValueAsDef("Level")->getName(),
              Domain->getValueAsBit("Symbolic"), quoteField(Domain, "Name"),
              Rows.empty() ? "{}" : Ranges.getName(join(Rows, ", ")));
  return ("&" + Domains.getName(Fields)).str();
}

/// Returns why \p Domain cannot constrain \p Param, or nothing if it can.
static std::string findMismatch(const Record *Domain, const Parameter &Param) {
  StringRef Kind = Domain->getValueAsString("Kind");
  if (Kind == "String" || Kind == "ScopeOrString")
    return Param.isString() ? "" : "is not a string";
  if (Kind == "GlobalPointer" || Kind.ends_with("Operand"))
    return Param.isPointer() ? "" : "is not a pointer";

  unsigned Width = Param.getIntegerWidth();
  if (!Width)
    return "is not an integer";
  for (const Record *Range : Domain->getValueAsListOfDefs("Values")) {
    int64_t Low = Range->getValueAsInt("Low");
    int64_t High = Range->getValueAsInt("High");
    if (Low > High)
      return "has an empty range of values";
    for (int64_t Value : {Low, High})
      if (!isIntN(Width, Value) && !isUIntN(Width, Value))
        return formatv("cannot hold {0}", Value);
  }
  return "";
}

std::string GPUBuiltinsEmitter::emitBuiltin(const Record *Builtin) {
  Prototype Proto(Builtin->getValueAsString("Prototype"));
  const int NumParams = Proto.Parameters.size();
  auto Fail = [&](int Index, const Twine &Problem) {
    PrintFatalError(Builtin, "parameter " + Twine(Index) + " of '" +
                                 Builtin->getName() + "' " + Problem);
  };

  std::vector<std::string> Rows;
  uint32_t Checked = 0, ICEArguments = 0;
  for (const Record *Check : Builtin->getValueAsListOfDefs("Checks")) {
    int Index = Check->getValueAsInt("Index");
    if (Index < 0 && Index >= -NumParams)
      Index += NumParams;
    if (Index < 0 || (Index >= NumParams && !Proto.IsVariadic))
      Fail(Index, "does not exist");

    const Record *Domain = Check->getValueAsDef("Values");
    bool Repeats = Check->getValueAsBit("Repeats");
    Parameter Optional = {Repeats ? "char const *" : "int", false};
    std::string Mismatch = findMismatch(
        Domain, Index < NumParams ? Proto.Parameters[Index] : Optional);
    if (!Mismatch.empty())
      Fail(Index, Mismatch);

    Checked |= 1U << Index;
    ICEArguments |= Check->getValueAsBit("IsICE") << Index;
    const Record *NotConstant = Check->getValueAsOptionalDef("NotConstant");
    Rows.push_back(formatv("{{{0}, {1}, {2}, {3}}", Index, Repeats,
                           NotConstant
                               ? ("Severity::" + NotConstant->getName()).str()
                               : "std::nullopt",
                           emitDomain(Domain)));
  }

  for (auto [Index, Param] : enumerate(Proto.Parameters)) {
    if (!Param.IsConstant)
      continue;
    ICEArguments |= 1U << Index;
    if (Param.Type != "bool" && !(Checked & (1U << Index)) &&
        !Records.getAllDerivedDefinitions("EveryConstantIsChecked").empty())
      Fail(Index, "is constant and has no check; use AnyValue if every value "
                  "is valid");
  }

  StringRef Replacement = Builtin->getValueAsString("Replacement");
  if (!Replacement.empty() && !Records.getDef(Replacement))
    PrintFatalError(Builtin, "replacement '" + Replacement + "' is unknown");

  std::string Requires = emitRequirement(Builtin->getValueAsDef("Requires"));
  std::string Also = emitRequirement(Builtin->getValueAsDef("AlsoRequires"));
  return formatv("{{{0}, {1}, {2}, {3:x}, {4}}", Requires, Also,
                 Rows.empty() ? "{}" : Checks.getName(join(Rows, ", ")),
                 ICEArguments,
                 Replacement.empty() ? "0" : ("BI" + Replacement).str());
}

void GPUBuiltinsEmitter::emitBuiltins() {
  OS << "#ifdef GET_GPU_BUILTINS\n";
  // This is the order in which ClangBuiltinsEmitter numbers the builtins.
  std::string Table;
  for (const Record *Builtin : Records.getAllDerivedDefinitions("Builtin")) {
    if (!Builtin->isSubClassOf("GPUBuiltin"))
      PrintFatalError(Builtin, "builtin is not a GPUBuiltin");
    Table +=
        formatv("  {0}, // {1}\n", emitBuiltin(Builtin), Builtin->getName());
  }
  OS << "static constexpr BuiltinInfo Builtins[] = {\n"
     << Table << "};\n#endif // GET_GPU_BUILTINS\n\n";
}

void GPUBuiltinsEmitter::emitScopes() {
  OS << "#ifdef GET_GPU_SCOPES\nstatic constexpr MemoryScope Scopes[] = {\n";
  for (const Init *Element :
       *cast<ListInit>(Records.getGlobal("MemoryScopes"))) {
    const Record *Scope = cast<DefInit>(Element)->getDef();
    OS << formatv("  {{{0}, {1}, {{{2}, {3}, {4}, {5}}, {6}, \"{7}\"},\n",
                  Scope->getValueAsInt("Value"),
                  Scope->getValueAsInt("CUDAValue"),
                  quoteField(Scope, "Generic"), quoteField(Scope, "HIP"),
                  quoteField(Scope, "OpenCL"), quoteField(Scope, "CUDA"),
                  quoteField(Scope, "AMDGPU"),
                  join(Scope->getValueAsListOfStrings("Aliases"), " "));
  }
  OS << "};\n#endif // GET_GPU_SCOPES\n\n";
}

void GPUBuiltinsEmitter::emitNVPTXVersions() {
  if (!Records.getClass("NVPTXTarget"))
    return;
  OS << "#ifdef GET_NVPTX_VERSIONS\nstatic constexpr SMTarget SMs[] = {\n";
  for (const Record *SM : Records.getAllDerivedDefinitions("NVPTXTarget"))
    OS << formatv("  {{{0}, {1}, {2}},\n", quoteField(SM, "Name"),
                  SM->getValueAsInt("Version"), SM->getValueAsInt("MinPTX"));
  OS << "};\nstatic constexpr PTXVersion PTXVersions[] = {\n";
  for (const Record *ISA : Records.getAllDerivedDefinitions("NVPTXISA"))
    OS << formatv("  {{{0}, {1}, {2}},\n", quoteField(ISA, "Name"),
                  ISA->getValueAsInt("Version"),
                  quoteField(ISA, "CUDARelease"));
  OS << "};\n#endif // GET_NVPTX_VERSIONS\n";
}

void clang::EmitClangGPUBuiltins(const RecordKeeper &Records, raw_ostream &OS) {
  emitSourceFileHeader("Requirements and checks of GPU builtins", OS, Records);
  GPUBuiltinsEmitter Emitter(Records, OS);
  Emitter.emitBuiltins();
  Emitter.emitScopes();
  Emitter.emitNVPTXVersions();
}
