"""Runs random programs on the interpreter and on the host, which must agree.

Each program fills values of random types, sends them through calls of every
kind, computes with their members, and sums up what is left.
"""

import random
import subprocess
import tempfile
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from .execution import Builder
from .report import in_parallel

LEVELS = ("-O0", "-O1", "-O2", "-O3")
PROGRAMS_IN_A_FILE = 20
WIDTHS = {
    "bool": 1,
    "signed char": 8,
    "unsigned char": 8,
    "short": 16,
    "unsigned short": 16,
    "int": 32,
    "unsigned": 32,
    "long": 64,
    "unsigned long": 64,
}
SCALARS = [*WIDTHS, "float", "double", "__int128"]
PRELUDE = """#include <cstdarg>
#include <cstdio>
#include <new>
#define BOTH __host__ __device__
#define CALLED BOTH __attribute__((noinline))
using Sum = unsigned long;
struct Empty {};
BOTH Sum next(Sum &state) { return (state = state * 6364136223846793005 + 1) >> 17; }
"""
PROGRAM = """namespace program{index} {{
{types}
CALLED T make(Sum s) {{ T v; {fill} return v; }}
CALLED Sum sum(T v) {{ Sum s = 0; {add} return s; }}
CALLED T mix({padding}T v, Sum s) {{ {statements} return v; }}
BOTH T inlined(T v) {{ return v; }}
CALLED Sum variadic(int n, ...) {{
  va_list list; va_start(list, n); n += va_arg(list, int);
  T v = va_arg(list, T); n += va_arg(list, int); va_end(list); return sum(v) + n;
}}
struct Base {{ BOTH virtual T pass(T v) {{ return v; }} BOTH virtual ~Base() {{}} }};
struct Derived : Empty, Base {{
  Sum s; BOTH Derived(Sum s) : s(s) {{}}
  CALLED T pass(T v) override {{ return mix({zeros}v, s); }}
}};
CALLED T dispatch(Base *b, T v) {{ return b->pass(v); }}
BOTH Sum run(T given, Sum s) {{
  Base *b = new Derived(s);
  Sum total = sum(given) + 3 * sum(dispatch(b, inlined(make(s))));
  delete b;
  return total + 5 * variadic(1, 2, mix({zeros}given, s + 1), 3);
}}
__global__ void kernel(char c, T given, Sum s, Sum *out) {{ *out = run(given, s) + c; }}
bool agrees(Sum *out) {{
  kernel<<<1, 1>>>(1, make({index}), {seed}, out);
  return *out == run(make({index}), {seed}) + 1 || !printf("program {index}\\n");
}}
}}
"""


@dataclass(frozen=True)
class Type:
    name: str
    # The way to each scalar that holds a value, with its type.
    members: tuple[tuple[str, str], ...]
    is_union: bool = False


class Generator:
    def __init__(self, seed: int, index: int) -> None:
        self.chance = random.Random(f"{seed} {index}")
        self.index = index
        self.definitions: list[str] = []

    def field(self, name: str, depth: int) -> tuple[str, list[tuple[str, str]]]:
        chance = self.chance
        scalar = chance.choice(SCALARS)
        kind = chance.choices(
            ["scalar", "bits", "record", "empty"], [5, 2, 3 * depth, 0.5]
        )[0]
        if kind == "empty":
            return f"[[no_unique_address]] Empty {name};", []
        if kind == "bits" and scalar in WIDTHS:
            gap = chance.choice(["", "", "char : 3; ", "int : 0; "])
            return f"{gap}{scalar} {name} : {chance.randint(1, WIDTHS[scalar])};", [
                (f".{name}", scalar)
            ]
        inner = (
            self.record(depth - 1)
            if kind == "record"
            else Type(scalar, (("", scalar),))
        )
        count = chance.choice([0, 0, 0, 1, 3])
        indices = [f"[{i}]" for i in range(count)] or [""]
        members = [
            (f".{name}{i}{path}", t) for i, (path, t) in product(indices, inner.members)
        ]
        return f"{inner.name} {name}{f'[{count}]' if count else ''};", members

    def record(self, depth: int) -> Type:
        chance = self.chance
        is_union = chance.random() < 0.4
        base = (
            self.record(depth - 1)
            if depth and not is_union and chance.random() < 0.3
            else None
        )
        base = None if base and base.is_union else base
        number = chance.getrandbits(32)
        fields = [
            self.field(f"m{number}_{i}", depth) for i in range(chance.randint(1, 3))
        ]
        members = [
            m for _, ms in ([chance.choice(fields)] if is_union else fields) for m in ms
        ]
        attribute = chance.choice(
            ["", "", "", "", "packed", "aligned(16)", "aligned(32)"]
        )
        head = f"{'union' if is_union else 'struct'} __attribute__(({attribute}))"
        bases = f" : {base.name}" if base else ""
        body = " ".join(text for text, _ in fields)
        self.definitions.append(f"{head} T{number}{bases} {{ {body} }};")
        return Type(f"T{number}", (*(base.members if base else ()), *members), is_union)

    def expression(self, values: list[str], depth: int) -> str:
        if not depth:
            return self.chance.choice([*values, "s", f"{self.chance.getrandbits(8)}UL"])
        a, b, c = (self.expression(values, depth - 1) for _ in range(3))
        narrow = self.chance.choice(list(WIDTHS))
        return self.chance.choice(
            [
                f"({a} {self.chance.choice('+-*&|^')} {b})",
                f"({a} >> ({b} & 63))",
                f"({a} << ({b} & 63))",
                f"({a} {self.chance.choice('/%')} ({b} | 1))",
                f"Sum(({narrow}){a})",
                f"Sum(long({a}) >> ({b} & 63))",
                f"(({narrow}){a} < ({narrow}){b} ? {c} : {a})",
            ]
        )

    def statement(self, members: tuple[tuple[str, str], ...]) -> str:
        path, scalar = self.chance.choice(members)
        value = self.expression([f"Sum(v{p})" for p, _ in members], 2)
        assignment = f"v{path} = {stored(scalar, value)};"
        return self.chance.choice(
            [
                assignment,
                f"for (Sum i = s % 4; i--; next(s)) {assignment}",
                f"switch (next(s) % 4) {{ case 0: s += 9; "
                f"case 2: {assignment} break; default: s ^= 5; }}",
            ]
        )

    def program(self) -> str:
        top = self.record(2)
        padding = self.chance.choice([0, 0, 14])
        return PROGRAM.format(
            index=self.index,
            seed=self.chance.getrandbits(31),
            types="\n".join([*self.definitions, f"using T = {top.name};"]),
            fill=" ".join(
                f"v{path} = {stored(t, 'next(s)')};" for path, t in top.members
            ),
            add=" ".join(f"s = s * 31 + Sum(v{path});" for path, _ in top.members),
            statements=" ".join(
                self.statement(top.members) for _ in range(4 * bool(top.members))
            ),
            padding="int, " * padding,
            zeros="0, " * padding,
        )


def stored(scalar: str, value: str) -> str:
    """A floating-point member holds a small integer, so that nothing is rounded."""
    return (
        f"{scalar}({value} % 4096)"
        if scalar in ("float", "double")
        else f"({scalar})({value})"
    )


def source_of(seed: int, indices: range) -> str:
    calls = " & ".join(f"program{i}::agrees(out)" for i in indices)
    main = (
        f"int main() {{ Sum *out; cudaMallocManaged(&out, 8); return !({calls}); }}\n"
    )
    return PRELUDE + "".join(Generator(seed, i).program() for i in indices) + main


def run(builder: Builder, seed: int, indices: range, level: str) -> int:
    """Returns how many of the programs go wrong. Their file then stays."""
    folder = Path(tempfile.mkdtemp(prefix="aggregates-"))
    source, program = folder / "programs.cu", folder / "programs"
    source.write_text(source_of(seed, indices))
    builder.with_clang(source, program, "sm_80", level, "-Wno-non-pod-varargs")
    done = subprocess.run(program, capture_output=True, text=True, check=False)
    program.unlink()
    if done.returncode:
        print(
            f"{source} at {level}:",
            *(done.stdout + done.stderr).splitlines(),
            sep="\n  ",
        )
        return done.stdout.count("program") or 1
    source.unlink()
    folder.rmdir()
    return 0


def sweep_aggregates(builder: Builder, count: int, seed: int) -> bool:
    files = [
        range(count)[i : i + PROGRAMS_IN_A_FILE]
        for i in range(0, count, PROGRAMS_IN_A_FILE)
    ]
    results = in_parallel(
        lambda job: run(builder, seed, *job), list(product(files, LEVELS))
    )
    wrong = sum(n for _, n in results)
    print(f"{count} programs at {len(LEVELS)} levels: {wrong} runs go wrong")
    return not wrong
