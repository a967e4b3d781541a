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

#include "GPUTableWriter.h"
#include "TableGenBackends.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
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

class GPUBuiltinsEmitter : clang::GPUTableWriter {
  const RecordKeeper &Records;
  raw_ostream &OS;

  uint32_t checkPrototype(const Record *Builtin, const Prototype &Proto);
  std::string emitOperation(const Record *Operation, int NumParams,
                            uint32_t ICEArguments);

public:
  GPUBuiltinsEmitter(const RecordKeeper &Records, raw_ostream &OS)
      : GPUTableWriter(OS), Records(Records), OS(OS) {}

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

/// Returns why \p Domain cannot constrain \p Param, or nothing if it can.
static std::string findMismatch(const Record *Domain, const Parameter &Param) {
  StringRef Kind = Domain->getValueAsString("Kind");
  if (Kind == "String" || Kind == "ScopeOrString")
    return Param.isString() ? "" : "is not a string";
  if (Kind == "GlobalPointer" || Kind.ends_with("Operand"))
    return Param.isPointer() ? "" : "is not a pointer";
  if (!Domain->isSubClassOf("IntegerDomain"))
    return Param.isPointer() ? "is not a number" : "";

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

static int getIndex(const Record *Check, int NumParams) {
  int Index = Check->getValueAsInt("Index");
  return Index < 0 && Index >= -NumParams ? Index + NumParams : Index;
}

/// Refuses checks that do not fit \p Proto. Returns a bit for each argument
/// that must be an integer constant expression.
uint32_t GPUBuiltinsEmitter::checkPrototype(const Record *Builtin,
                                            const Prototype &Proto) {
  const int NumParams = Proto.Parameters.size();
  auto Fail = [&](int Index, const Twine &Problem) {
    PrintFatalError(Builtin, "parameter " + Twine(Index) + " of '" +
                                 Builtin->getName() + "' " + Problem);
  };

  uint32_t Checked = 0, ICEArguments = 0;
  for (const Record *Check : Builtin->getValueAsListOfDefs("Checks")) {
    int Index = getIndex(Check, NumParams);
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
  return ICEArguments;
}

std::string GPUBuiltinsEmitter::emitOperation(const Record *Operation,
                                              int NumParams,
                                              uint32_t ICEArguments) {
  std::vector<std::string> Checks;
  for (const Record *Check : Operation->getValueAsListOfDefs("Checks")) {
    const Record *NotConstant = Check->getValueAsOptionalDef("NotConstant");
    Checks.push_back(
        formatv("{{{0}, {1}, {2}, {3}}", getIndex(Check, NumParams),
                Check->getValueAsBit("Repeats"),
                NotConstant ? ("Stage::" + NotConstant->getName()).str()
                            : "std::nullopt",
                writeDomain(Check->getValueAsDef("Values"))));
  }

  StringRef Replacement = Operation->getValueAsString("Replacement");
  if (!Replacement.empty() && !Records.getDef(Replacement))
    PrintFatalError(Operation, "replacement '" + Replacement + "' is unknown");

  std::vector<std::string> Fields = {
      writeRequirement(Operation->getValueAsDef("Requires")),
      writeRequirement(Operation->getValueAsDef("BackendRequires")),
      writeArray("ArgCheck", Checks), formatv("{0:x}", ICEArguments),
      Replacement.empty() ? "0" : ("BI" + Replacement).str()};
  Fields.emplace_back(toStringRef(Operation->getValueAsBit("GivesLaneMask")));
  Fields.push_back(writeForms(Operation));
  return "{" + join(Fields, ", ") + "}";
}

void GPUBuiltinsEmitter::emitBuiltins() {
  OS << "#ifdef GET_GPU_BUILTINS\n";
  // This is the order in which ClangBuiltinsEmitter numbers the builtins.
  std::string Table;
  for (const Record *Builtin : Records.getAllDerivedDefinitions("Builtin")) {
    if (!Builtin->isSubClassOf("GPUBuiltin"))
      PrintFatalError(Builtin, "builtin is not a GPUBuiltin");
    Prototype Proto(Builtin->getValueAsString("Prototype"));
    uint32_t ICEArguments = checkPrototype(Builtin, Proto);
    Table +=
        formatv("  {0}, // {1}\n",
                emitOperation(Builtin, Proto.Parameters.size(), ICEArguments),
                Builtin->getName());
  }
  OS << "static constexpr BuiltinInfo Builtins[] = {\n" << Table << "};\n";

  // The order of the rows matters where their names are patterns.
  std::vector<const Record *> Functions =
      Records.getAllDerivedDefinitions("GPUFunction");
  sort(Functions, LessRecordByID());
  Table.clear();
  for (const Record *Function : Functions)
    Table += formatv("  {{{0}, {1}},\n", quoteField(Function, "Name"),
                     emitOperation(Function, 0, 0));
  OS << "static constexpr FunctionInfo Functions[] = {\n" << Table << "};\n";

  std::map<int64_t, std::string> Sets;
  for (const Record *Set : Records.getAllDerivedDefinitionsIfDefined("Choices"))
    if (int64_t Id = Set->getValueAsInt("Id");
        Id && !Sets.emplace(Id, writeConstantSet(Set)).second)
      PrintFatalError(Set, "another set of constants has this id");
  if (!Sets.empty())
    OS << "static constexpr const ConstantSet *ConstantSets[] = {"
       << join(make_second_range(Sets), ", ") << "};\n";
  OS << "#endif // GET_GPU_BUILTINS\n\n";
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
