"""Calls of every form of the builtins that take named constants.

This proposes calls from the tables, and the compiler decides which are valid. The
sizes of fragments are worked out here anew, from PTX's manual.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from .records import Call, Record, load_records

Words = dict[str, str]

C_TYPES = {
    "f16": "_Float16",
    "bf16": "__bf16",
    "f32": "float",
    "f64": "double",
    "s32": "int",
    "u32": "unsigned",
    "s64": "long",
    "u64": "unsigned long",
    "e4m3": "struct __nv_fp8_e4m3 { char bits; }",
    "e5m2": "struct __nv_fp8_e5m2 { char bits; }",
}
FACTORS = "f16 bf16 tf32 f64 e4m3 e5m2 e3m2 e2m3 e2m1 s8 u8 s4 u4 b1".split()
SUMS = ["f16", "f32", "f64", "s32"]
FLOAT_BITS = {"e4m3": 8, "e5m2": 8, "e3m2": 8, "e2m3": 8, "e2m1": 4}
FIELD = re.compile(r"{([\w.]+)(\?[^}]*)?}")


def bits_of(element: str) -> int:
    return FLOAT_BITS.get(element) or int(re.sub(r"\D", "", element))


def normalize(name: str) -> str:
    return re.sub(r"[_.:]+", ".", name.lower()).strip(".")


def expand(template: str, words: Words) -> str:
    def field(match: re.Match[str]) -> str:
        word = words.get(match[1], "")
        return (match[2][1:] + "|").split("|")[not word] if match[2] else word

    return FIELD.sub(field, template)


def may_hold(term: str, words: Words) -> bool:
    key, _, wanted = term.lstrip("!").partition("=")
    if key not in words or not set(re.findall(r"{(\w+)", wanted)) <= set(words):
        return True
    if wanted:
        return words[key] in expand(wanted, words).split("|")
    return bool(words[key]) != term.startswith("!")


def bytes_of_fragment(builtin: str, key: str, words: Words) -> int:
    if "wgmma" in builtin:
        return int(words["n"]) * bits_of(words["d"]) // 16
    if "mma" not in builtin:
        rows = {"m16n16": 2, "16x128b": 2, "16x256b": 4}
        return 4 * int(words["n"]) * rows.get(words.get("tile") or words["shape"], 1)
    m, n, k = map(int, re.findall(r"\d+", words["shape"]))
    elements = {"a": m * k // (2 if words["sparse"] else 1), "b": n * k}.get(key, m * n)
    lanes = 8 if (k, m, words["a"]) == (4, 8, "f16") else 32
    in_bytes = key in "ab" and words["kind"].endswith("f8f6f4")
    return max(elements * (8 if in_bytes else bits_of(words[key])) // lanes // 8, 1)


@dataclass
class FormBuiltin:
    name: str
    record: Record
    records: dict[str, Record]

    def rows(self, field: str, owner: Record | None = None) -> list[Record]:
        return [self.records[row["def"]] for row in (owner or self.record)[field]]

    def __post_init__(self) -> None:
        self.sets = {}
        self.defaults = {}
        for modifier in self.rows("Modifiers"):
            choices = self.records[modifier["Set"]["def"]]
            constants = self.rows("Constants", choices)
            self.sets[choices["Key"]] = {c["Word"]: c for c in constants}
            self.defaults[choices["Key"]] = modifier["Default"]

    def choices(self, key: str, form: Record) -> list[str]:
        if key in self.sets:
            return list(dict.fromkeys([self.defaults[key], *self.sets[key]]))
        if key == "n":
            return list(self.record["Inferred"])
        if key == "buffer":
            return list("0123")
        if key.endswith(".descriptor"):
            return ["", "x"]
        if listed := re.search(
            rf"(?:^| ){re.escape(key)}=([^ {{]+)( |$)", form["When"]
        ):
            return [] if key.endswith(".bits") else listed[1].split("|")
        if self.name.endswith(("mma_sync", "mma_async")):
            return {"a": FACTORS, "b": FACTORS, "c": SUMS, "d": SUMS}.get(key, [])
        return []

    def bindings(self, form: Record, intrinsics: set[str]) -> Iterator[Words]:
        """`intrinsics` has the names, and each of their beginnings with a star."""
        terms = form["When"].split()
        named = [match[0] for match in FIELD.findall(form["Intrinsic"])]
        named += [term.lstrip("!").partition("=")[0] for term in terms]
        keys = [key for key in dict.fromkeys(named) if self.choices(key, form)]
        keys += ["n"] * ("n" not in keys and bool(self.record["Inferred"]))

        def extend(words: Words) -> Iterator[Words]:
            rest = [key for key in keys if key not in words]
            open_field = "|".join(rf"{{{re.escape(key)}[?}}]" for key in rest)
            parts = re.split(open_field or "^$", form["Intrinsic"], maxsplit=1)
            name = normalize(expand(parts[0], words)) + "*" * (len(parts) - 1)
            if name not in intrinsics or not all(may_hold(t, words) for t in terms):
                return
            if not rest:
                yield self.defaults | words
            for word in self.choices(rest[0], form) if rest else []:
                yield from extend(words | {rest[0]: word})

        mentioned = re.findall(r"\w+", form["Arguments"])
        free = [
            key
            for key, constants in self.sets.items()
            if key not in keys
            and {key, *(self.keys_after(constants))}.intersection(mentioned)
        ]
        # This operand is a part of the opcode.
        free += ["buffer"] * ("buffer" in mentioned)
        options = list(product(*(self.choices(key, form) for key in free)))
        found = list(extend({}))
        # Where the two make thousands, each form takes the options in turn.
        for index, words in enumerate(found):
            few = len(found) * len(options) <= 500
            for option in options if few else [options[index % len(options)]]:
                yield words | dict(zip(free, option, strict=True))

    def keys_after(self, constants: dict[str, Record]) -> Iterator[str]:
        for constant in constants.values():
            yield from (operand["Key"] for operand in self.rows("Operands", constant))

    def operand(self, param: Record, form: Record, words: Words) -> str:
        key, kind = param["Key"], param["Kind"]
        pointee = words.get("to", "u64" if "b64" in form["When"] else "u32")
        count = int(words.get("to.count", 1)) * max(32 // bits_of(pointee), 1)
        if kind == "Pointer":
            return (
                f"(struct T {{ {C_TYPES[pointee]} e[{count}]; }} *)p"
                if key == "to"
                else "p"
            )
        if kind == "Pointee":
            return "*(struct T *)q"
        if kind == "Immediate":
            return words.get(
                key,
                str(
                    self.rows("Values", self.records[param["Values"]["def"]])[0]["Low"]
                ),
            )
        if kind == "Integer":
            return words.get(key, "x") if not param["Detail"] else "x"
        size = dict(re.findall(r"(\w+)=(\S+)", expand(form["Sizes"], words))).get(
            key, "1"
        )
        total = (
            bytes_of_fragment(self.name, key, words) if "%" in size else 4 * int(size)
        )
        if words.get(f"{key}.descriptor"):
            return "x"
        element = words.get(key, "u32")
        if kind == "Factor" and element != "f64":
            element = "u32"
        length = max(total * 8 // bits_of(element), 1)
        # Without optimization, ptxas has no room for a large one that is loaded too.
        if "wgmma_mma" in self.name and key == "d":
            return f"({C_TYPES[element]}[{length}]){{0}}"
        return f"*({C_TYPES[element]} (*)[{length}])q"

    def call(self, form: Record, words: Words) -> Call:
        if self.name.endswith(("mma_sync", "mma_async")):
            words = words | {
                f"{key}type": words[key].replace("f64", "") for key in "ab"
            }
        params = self.rows("Params")
        arguments = []
        for param in params:
            key = param["Key"]
            if param["Kind"] != "Constant":
                arguments.append(self.operand(param, form, words))
            elif words[key]:
                arguments.append(self.sets[key][words[key]]["Name"])
        for key, constants in self.sets.items():
            constant = constants.get(words[key])
            if constant and constant["Value"] < 0 and words[key] != self.defaults[key]:
                arguments.append(constant["Name"])
                arguments += [
                    self.operand(p, form, words)
                    for p in self.rows("Operands", constant)
                ]
        text = f"{self.name}({', '.join(arguments)})"
        is_void = (
            self.record["Prototype"].startswith("void")
            or words.get("space") == "cluster"
        )
        body = text if is_void else f"*(long *)q = {text}"
        if self.record["GivesPointee"]:
            body = f"__auto_type r = {text}; *(__typeof__(r) *)q = r"
        return Call(self.name, f"(void *p, void *q, long x) {{ {body}; }}", text)


@dataclass(frozen=True)
class FormCall:
    builtin: FormBuiltin
    form: Record
    words: Words

    def neighbours(self) -> Iterator[tuple[str, str, Call]]:
        """The calls that differ in one constant: its word here, and that there."""
        for key, constants in self.builtin.sets.items():
            own = self.words[key[0] if key in ("atype", "btype") else key]
            for word, constant in constants.items():
                if (
                    own in constants
                    and word != own
                    and constant["Operands"] == constants[own]["Operands"]
                ):
                    changed = {key[0] if key in ("atype", "btype") else key: word}
                    yield own, word, self.builtin.call(self.form, self.words | changed)


def propose_calls(build: Path, source: Path, only: str) -> dict[Call, FormCall]:
    records = load_records(build / "bin/llvm-tblgen", source, "NVPTX")
    header = (build / "include/llvm/IR/IntrinsicsNVPTX.h").read_text()
    intrinsics = set(map(normalize, re.findall(r"// llvm\.nvvm\.(\S+)", header)))
    intrinsics |= {
        name[:end] + "*" for name in intrinsics for end in range(len(name) + 1)
    }
    calls = {}
    for name in records["!instanceof"]["FormBuiltin"]:
        builtin = FormBuiltin(name, records[name], records)
        for form in builtin.rows("Forms") if re.search(only, name) else []:
            for words in builtin.bindings(form, intrinsics):
                calls[builtin.call(form, words)] = FormCall(builtin, form, words)
    return calls
