"""Inline assembly statements: from libraries, from lists of samples, and mutated."""

import json
import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

STRING = r'"(?:[^"\\\n]|\\.)*"'
COMMENT_OR_STRING = re.compile(rf"//[^\n]*|/\*.*?\*/|({STRING})", re.DOTALL)
STATEMENT = re.compile(
    rf"\b_*asm_*(?:\s+_*volatile_*)?\s*\(\s*((?:{STRING}\s*)+)"
    rf"((?::(?:{STRING}|[^;\"])*?)?)\)\s*;"
)
OPERAND = re.compile(r'(?:\[(\w+)\]\s*)?"[=+&]*(\w+)"\s*\(\s*(-?\w+(?=\s*\)))?')
SOURCE_SUFFIXES = (".h", ".hpp", ".cuh", ".cu", ".inl", ".inc")
PTX_BITS = {"h": 16, "r": 32, "f": 32, "l": 64, "d": 64, "q": 128}
# A template's constant is not known here, and one of these suits most.
LIKELY_CONSTANTS = (0, 1, 16)


@dataclass(frozen=True)
class Operand:
    constraint: str
    # The bits of a register, or the value of a constant.
    size: int

    @property
    def type(self) -> str:
        special = {"f": "float", "d": "double", "q": "__int128"}
        scalars = {16: "short", 32: "int", 64: "long"}
        vector = f"int __attribute__((ext_vector_type({self.size // 32})))"
        return special.get(self.constraint) or scalars.get(self.size, vector)


@dataclass(frozen=True)
class Statement:
    text: str
    operands: tuple[Operand, ...]

    def __str__(self) -> str:
        kinds = dict.fromkeys(f"{o.constraint}{o.size}" for o in self.operands)
        text = re.sub(r"(%\d+, ){4,}", "..., ", " ".join(self.text.split()))
        return f"{text[:300]} ({' '.join(kinds)})"

    def kernel(self, name: str) -> str:
        """A definition in C, on one line. Every register is read and written."""
        parameters, outputs, inputs = [], [], []
        for i, operand in enumerate(self.operands):
            if operand.constraint == "n":
                inputs.append(f'[o{i}] "n"({operand.size})')
            else:
                parameters.append(f"{operand.type} a{i}")
                outputs.append(f'[o{i}] "+{operand.constraint}"(a{i})')
        text = re.sub(
            r"%%|%(\d+)", lambda m: f"%[o{m[1]}]" if m[1] else m[0], self.text
        )
        return (
            f"[[clang::device_kernel]] void {name}({', '.join(parameters)}) {{ "
            f"asm volatile({json.dumps(text)} : {', '.join(outputs)} "
            f': {", ".join(inputs)} : "memory"); }}'
        )

    @property
    def is_whole(self) -> bool:
        """Whether it names only its own operands, and closes its own braces."""
        used = re.findall(r"%(\d+)", self.text.replace("%%", ""))
        return self.text.count("{") == self.text.count("}") and all(
            int(number) < len(self.operands) for number in used
        )


def parse_statement(literals: str, rest: str, constant: int) -> Statement:
    text = "".join(piece[1:-1] for piece in re.findall(STRING, literals))
    text = text.encode().decode("unicode_escape")
    if not rest:
        return Statement(text.replace("%", "%%"), ())
    operands: list[Operand] = []
    for index, (name, constraint, value) in enumerate(OPERAND.findall(rest)):
        text = text.replace(f"%[{name}]", f"%{index}")
        if constraint.isdigit():
            operands.append(operands[int(constraint)])
        elif constraint in ("n", "i"):
            is_number = re.fullmatch(r"-?[1-9]\d*|0|0x[\da-fA-F]+", value)
            operands.append(Operand("n", int(value, 0) if is_number else constant))
        else:
            operands.append(Operand(constraint, PTX_BITS.get(constraint, 32)))
    return Statement(text, tuple(operands))


def library_statements(folders: Iterable[Path], constraints: str) -> list[Statement]:
    """The statements whose text is a literal, and that have only these constraints."""
    found: dict[Statement, None] = {}
    for path in sorted(path for folder in folders for path in folder.rglob("*")):
        if path.suffix not in SOURCE_SUFFIXES or not path.is_file():
            continue
        source = path.read_text(errors="replace").replace("\\\n", "")
        if "asm" not in source:
            continue
        source = COMMENT_OR_STRING.sub(lambda match: match[1] or " ", source)
        for parts, constant in product(STATEMENT.findall(source), LIKELY_CONSTANTS):
            statement = parse_statement(parts[0], parts[1], constant)
            if all(o.constraint in list(constraints) for o in statement.operands):
                found[statement] = None
    return [s for s in found if s.is_whole and s.text.strip()]


def sample_lines(name: str) -> Iterator[str]:
    for line in Path(__file__).with_name(name).read_text().splitlines():
        if not line.startswith("#"):
            parts = re.split(r"<(.*?)>", line)
            choices = [p.split("|") if i % 2 else [p] for i, p in enumerate(parts)]
            yield from map("".join, product(*choices))


def with_operands(line: str, placeholder: str) -> Statement:
    operands = []

    def number(match: re.Match[str]) -> str:
        letter = match[1].lower()
        operands.append(Operand(letter, int(match[2] or PTX_BITS.get(letter, 32))))
        return f"%{len(operands) - 1}"

    text = re.sub(placeholder, number, line.replace("%", "%%"))
    return Statement(text, tuple(operands))


def ptx_samples() -> Iterator[Statement]:
    for line in sample_lines("ptx-samples.txt"):
        line = re.sub(
            r"(\w)\*(\d)", lambda m: "{" + ", ".join(m[1] * int(m[2])) + "}", line
        )
        line += "" if line.endswith("}") and line.startswith("{") else ";"
        if re.search(r"(?<![.\w])p\b", line):
            line = f"{{.reg .pred p; {line}}}"
        yield with_operands(line, r"(?<![.\w])([hrlfdq])()\b")


def amdgpu_samples() -> Iterator[Statement]:
    for line in sample_lines("amdgpu-samples.txt"):
        yield with_operands(line, r"\b([VSA])(\d*)\b")


def misspell(word: str, chance: random.Random) -> str:
    at = chance.randrange(len(word))
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    return head + chance.choice([tail, letter * 2 + tail, tail[:1] + letter + tail[1:]])


# What each kind of mistake changes. None stands for a misspelling.
TEXT_MUTATIONS = {
    "misspelt name": (r"(?<![%\w])[a-z]\w+(?=\.)|(?<=\w\.)\w+|\b[a-z]+_\w+", None),
    "operand left out": (r", *%\d+", ""),
    "operand added": (r"%\d+(?=\s*(;|$))", r"\g<0>, \g<0>"),
    "wild immediate": (r"(?<=[ ,:(])(?<!::)\d+\b", "70001"),
    "brackets left out": (r"\[(%\d+)\]", r"\1"),
    "modifier left out": (r"(?<=\w)\.[\w:]+", ""),
}


def mutations(statement: Statement, chance: random.Random) -> dict[str, Statement]:
    """One mistake of each kind that the statement has room for."""
    mutated = {}
    for kind, (pattern, template) in TEXT_MUTATIONS.items():
        if places := list(re.finditer(pattern, statement.text)):
            place = chance.choice(places)
            new = (
                misspell(place[0], chance)
                if template is None
                else place.expand(template)
            )
            text = statement.text[: place.start()] + new + statement.text[place.end() :]
            mutated[kind] = replace(statement, text=text)
    if statement.operands:
        operands = list(statement.operands)
        index = chance.randrange(len(operands))
        others = [Operand(letter, PTX_BITS[letter]) for letter in "hrl"]
        if any(operand.constraint in "vsa" for operand in operands):
            others = [Operand(c, bits) for c in "vs" for bits in (32, 64, 128)]
        operands[index] = chance.choice([o for o in others if o != operands[index]])
        mutated["other register"] = replace(statement, operands=tuple(operands))
    return {kind: s for kind, s in mutated.items() if s.is_whole}
