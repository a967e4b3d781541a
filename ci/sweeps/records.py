"""The builtins, as their TableGen records describe them, and calls of them."""

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

Record = dict[str, Any]

INTEGER_DOMAINS = "AnyValue OneOf Order Mask Scope CUDAScope ScopeOrString".split()
TYPE_NAMES = {
    "bool": "_Bool",
    "size_t": "__SIZE_TYPE__",
    "int32_t": "int",
    "uint32_t": "unsigned",
    "int64_t": "__INT64_TYPE__",
    "uint64_t": "__UINT64_TYPE__",
}
# Sema answers these, and no code is generated for them.
PREDICATES = (
    "__builtin_amdgcn_is_invocable",
    "__builtin_amdgcn_processor_is",
    "__builtin_is_single_instruction",
)


@dataclass
class Parameter:
    type: str
    is_constant: bool = False
    kind: str = ""
    name: str = ""
    ranges: list[Record] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)

    @property
    def is_integer(self) -> bool:
        return self.kind in INTEGER_DOMAINS

    @property
    def significant_bits(self) -> int:
        """A field that takes signed and unsigned values has two names for some."""
        spans = [r["High"] for r in self.ranges if 2 * r["Low"] == -r["High"] - 1]
        spans += [0xFFFF for r in self.ranges if r["Low"] == -0x8000]
        return int(spans[0]) if spans else 0xFFFFFFFF

    def usual_value(self) -> int:
        """A value that is valid everywhere, and 1 if that is one."""
        if self.kind in ("AnyValue", "Mask", "AnyBool", ""):
            return 0
        ranges = [r for r in self.ranges if r["Requires"]["def"] == "AnyGPU"]
        if any(r["Low"] <= 1 <= r["High"] and not r["Conditions"] for r in ranges):
            return 1
        return int(ranges[0]["Low"]) if ranges else 0

    def usual_argument(self) -> str | None:
        """A constant that stock Clang takes too, or None for a variable."""
        if self.kind == "ScopeOrString":
            return '"agent"'
        if self.kind == "String":
            return '"%s"' % (self.texts[0] if self.texts else "__CUDA_FTZ")
        return str(self.usual_value()) if self.is_constant else None


@dataclass
class Builtin:
    name: str
    arch: str
    result: str
    parameters: list[Parameter]
    checks_own_types: bool

    def call_outside_function(self) -> "Call":
        """The usual call, in the prototype of an empty function."""
        usual = self.call()
        inputs, body = usual.definition.split(") { ", 1)
        expression = body.removeprefix("*out = ").removesuffix("; }")
        definition = f"{inputs}, __typeof__({expression}) *result) {{}}"
        return Call(self.name, definition, f"{usual.label} at file scope")

    def call(self, index: int = -1, argument: str | None = None) -> "Call":
        """The usual call, with the argument at `index` replaced."""
        arguments = [p.usual_argument() for p in self.parameters]
        if index >= 0:
            arguments[index] = argument
        inputs = [f"{c_type(self.result)} SPACE *out"]
        for i, parameter in enumerate(self.parameters):
            type = c_type(parameter.type)
            if "address_space" not in type:
                type = re.sub(r"\*$", "SPACE *", type)
            inputs.append(f"{type} SPACE *in{i}")
        listed = ", ".join(a or f"*in{i}" for i, a in enumerate(arguments))
        store = "" if self.result == "void" else "*out = "
        return Call(
            self.name,
            f"({', '.join(inputs)}) {{ {store}{self.name}({listed}); }}",
            f"{self.name}({', '.join(a or '_' for a in arguments)})",
        )


@dataclass(frozen=True)
class Call:
    builtin: str
    definition: str
    label: str


def c_type(type: str) -> str:
    """Spells a type of a builtin's prototype in C."""
    type = re.sub(r"\w+", lambda word: TYPE_NAMES.get(word[0], word[0]), type)
    # Some prototypes put the pointer to a vector inside its brackets.
    type = re.sub(r"( const \*)>", r">\1", type)
    type = re.sub(
        r"_ExtVector<(\d+), (.*?)>",
        r"__typeof__(\2 __attribute__((ext_vector_type(\1))))",
        type,
    )
    type = re.sub(
        r"_Vector<(\d+), (.*?)>",
        r"__typeof__(\2 __attribute__((vector_size(\1 * sizeof(\2)))))",
        type,
    )
    return re.sub(r"address_space<(\d+)>", r"__attribute__((address_space(\1)))", type)


def parse_builtin(name: str, arch: str, records: dict[str, Record]) -> Builtin:
    record = records[name]
    result, _, listed = record["Prototype"].removesuffix(")").partition("(")
    parameters = [
        Parameter(type.removeprefix("_Constant "), type.startswith("_Constant "))
        for type in re.split(r", (?![^<]*>)", listed)
        if type not in ("", "...")
    ]
    declared = len(parameters)
    for check in (records[c["def"]] for c in record["Checks"]):
        index = check["Index"] + (declared if check["Index"] < 0 else 0)
        if index == len(parameters):
            parameters.append(Parameter("int", is_constant=True))
        domain = records[check["Values"]["def"]]
        parameter = parameters[index]
        if "Values" in domain or not parameter.kind:
            parameter.kind, parameter.name = domain["Kind"], domain["Name"]
        parameter.ranges += [records[r["def"]] for r in domain.get("Values", [])]
        parameter.texts += domain.get("Texts", [])
        parameter.is_constant |= bool(check["IsICE"] or check["NotConstant"])
    attributes = [attribute["def"] for attribute in record["Attributes"]]
    is_custom = "CustomTypeChecking" in attributes
    return Builtin(name, arch, result.strip(), parameters, is_custom)


def load_records(tblgen: Path, source: Path, arch: str) -> dict[str, Record]:
    includes = [f"-I{source}/{project}/include" for project in ("clang", "llvm")]
    table = source / f"clang/include/clang/Basic/Builtins{arch}.td"
    dump = subprocess.check_output([tblgen, "--dump-json", *includes, table])
    return dict(json.loads(dump))


def load_builtins(tblgen: Path, source: Path) -> list[Builtin]:
    builtins = []
    for arch in ("NVPTX", "AMDGPU"):
        records = load_records(tblgen, source, arch)
        builtins += [
            parse_builtin(name, arch, records)
            for name in records["!instanceof"]["GPUBuiltin"]
            if name not in PREDICATES and "Forms" not in records[name]
        ]
    return builtins
