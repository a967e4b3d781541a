"""Runs every device function on edge values, from Clang's PTX and from nvcc's."""

import math
import random
import re
import struct
import subprocess
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from .device_api import PRELUDE, Comparison, Function, comparable_functions
from .execution import Builder
from .report import in_parallel

# Each SM with the flags of nvcc and of Clang.
SETTINGS: list[tuple[str, list[str], list[str]]] = [
    ("sm_75", [], []),
    ("sm_80", ["-ftz=true"], ["-fgpu-flush-denormals-to-zero"]),
    ("sm_100a", [], []),
]
NO_VALUE = re.compile(
    r"clock|malloc|free$|printf|_*assert|_*mem(cpy|set)|__(trap|brkpt|nanosleep|pm\d)"
    r"|__nv_aligned|__cvta_|__is(Global|Shared|Constant|Local|GridConstant|Cta|Cluster)|__cluster_map"
)
# With -ftz, nvcc takes a negative subnormal double for zero in these. We give NaN.
FLUSHED_BY_NVCC = re.compile(r"double (log|log2|log10|erfcinv|normcdfinv)\(")
# As in PRELUDE, a thread has a slot for the result and one for each argument.
SLOT, SLOTS, THREADS = 64, 8, 512
RECORD = SLOT * SLOTS
MAIN = """
#include <cstdio>
#include <sys/wait.h>
#include <unistd.h>
int main() {{
  static void (*kernels[])(char *) = {{{kernels}}};
  alignas(64) static char records[{size}];
  for (auto kernel : kernels) {{
    fread(records, sizeof records, 1, stdin);
    // The interpreter ends the process if it does not know an instruction.
    int status = 0;
    if (!fork()) {{
      kernel<<<1, {threads}>>>(records + {slot});
      fwrite(records, sizeof records, 1, stdout);
      fflush(stdout);
      _exit(0);
    }}
    wait(&status);
    if (status)
      fwrite(memset(records, 0xee, sizeof records), sizeof records, 1, stdout);
    fflush(stdout);
  }}
}}
"""
NOT_RUN = b"\xee" * RECORD * THREADS
NUMBERS = [0.0, 1.0, 0.5, 1.5, 2.5, 3.0, 0.1, 1.0001, 7.75, 100.0, 65504.0, math.pi]
INTEGERS = [
    0,
    1,
    2,
    3,
    8,
    31,
    32,
    33,
    0x7F,
    0x80,
    0xFF,
    0x7FFF,
    0x8000,
    100000,
    0x7F80FF01,
    0x80007FFF,
    2**31 - 1,
    2**31,
    2**32,
    2**63 - 1,
    2**63,
]
# The arguments that may not have just any value.
RESTRICTED: dict[str, tuple[int, ...]] = {
    "mask": (2**32 - 1,),
    "width": (8,),
    "dim": (1, 2, 4),
    "n": (-3, 0, 1, 2, 5, 40),
}


@dataclass(frozen=True)
class Format:
    """The lanes of a type. An integer has no fraction."""

    bits: int
    fraction: int = 0
    lanes: int = 1

    @staticmethod
    def of(declaration: str) -> "Format":
        lanes = re.search(
            r"(?:half|float16|float|double|int|long|short|char)([234])(?:_raw)?\b",
            declaration,
        )
        for pattern, bits, fraction in (
            ("bfloat16", 16, 7),
            ("half", 16, 10),
            ("float", 32, 23),
            ("double", 64, 52),
            ("long|size_t|Pair", 64, 0),
            ("short", 16, 0),
            ("char|bool", 8, 0),
        ):
            if re.search(pattern, declaration):
                return Format(bits, fraction, int(lanes[1]) if lanes else 1)
        return Format(32, 0, int(lanes[1]) if lanes else 1)

    @property
    def infinity(self) -> int:
        return (1 << self.bits - 1) - (1 << self.fraction)

    def edges(self) -> list[int]:
        if not self.fraction:
            return [sign * n % 2**self.bits for n in INTEGERS for sign in (1, -1)]
        code, shift = {7: ("<f", 16), 10: ("<e", 0), 23: ("<f", 0), 52: ("<d", 0)}[
            self.fraction
        ]
        values = [
            int.from_bytes(struct.pack(code, n), "little") >> shift for n in NUMBERS
        ]
        normal = 1 << self.fraction
        values += [
            1,
            normal - 1,
            normal,
            self.infinity - 1,
            self.infinity,
            self.infinity | normal >> 1,
        ]
        return [sign << self.bits - 1 | value for value in values for sign in (0, 1)]

    def read(self, slot: bytes) -> list[str]:
        """The lanes as text, in which all NaNs are alike."""
        size = self.bits // 8
        lanes = [
            int.from_bytes(slot[at : at + size], "little")
            for at in range(0, SLOT, size)
        ]
        return [
            "nan"
            if self.fraction and lane % 2 ** (self.bits - 1) > self.infinity
            else hex(lane)
            for lane in lanes
        ]


def parameters_of(function: Function) -> list[str]:
    return [p for p in function.parameters.split(",") if p.strip() not in ("", "void")]


@cache
def make_slots(kind: Format, only: tuple[int, ...], seed: str) -> list[bytes]:
    """An argument for each thread. Half are edge values, and half random bits."""
    chance, edges = random.Random(seed), only or kind.edges()

    def lane(thread: int) -> bytes:
        value = chance.choice(edges) if only or thread % 2 else chance.getrandbits(64)
        return (value % (1 << kind.bits)).to_bytes(kind.bits // 8, "little")

    return [
        b"".join(map(lane, [thread] * 4)).ljust(SLOT, b"\0")
        for thread in range(THREADS)
    ]


def make_records(function: Function, seed: int) -> bytes:
    columns = [[bytes(SLOT)] * THREADS] * SLOTS
    for index, parameter in enumerate(parameters_of(function), 1):
        name = re.split(r"\W", parameter)[-1]
        is_free = name == "n" and not re.match("[jy]n", function.name)
        only = () if is_free else RESTRICTED.get(name, (0, 1) * ("bool" in parameter))
        columns[index] = make_slots(Format.of(parameter), only, f"{seed} {index}")
    return b"".join(chain.from_iterable(zip(*columns, strict=True)))


def first_difference(
    function: Function, given: bytes, ours: bytes, theirs: bytes
) -> str | None:
    formats = [Format.of(text) for text in (function.result, *parameters_of(function))]

    def slots(records: bytes, thread: int) -> list[list[str]]:
        starts = range(thread * RECORD, (thread + 1) * RECORD, SLOT)
        return [
            f.read(records[at : at + SLOT])
            for f, at in zip(formats, starts, strict=False)
        ]

    def show(values: list[list[str]]) -> str:
        return " ".join(
            "/".join(v[: f.lanes]) for f, v in zip(formats, values, strict=True)
        )

    for thread in range(THREADS if ours != theirs else 0):
        record = slice(thread * RECORD, (thread + 1) * RECORD)
        if ours[record] != theirs[record] and slots(ours, thread) != slots(
            theirs, thread
        ):
            texts = [show(slots(records, thread)) for records in (given, ours, theirs)]
            return "{}: from {} we make {}, and nvcc {}".format(function, *texts)
    return None


def source_of(functions: Sequence[Function]) -> str:
    # nvcc declares some of the functions only for the device's pass.
    start = f"{{\n#ifdef __CUDA_ARCH__\nin += threadIdx.x * {RECORD}; "
    kernels = [
        f.kernel(i).replace("{ ", start, 1).rstrip().removesuffix("}") + "\n#endif\n}\n"
        for i, f in enumerate(functions)
    ]
    names = ", ".join(f"call_{i}" for i in range(len(functions)))
    return (
        PRELUDE
        + "".join(kernels)
        + MAIN.format(kernels=names, size=RECORD * THREADS, threads=THREADS, slot=SLOT)
    )


def compare(
    builder: Builder, functions: Sequence[Function], setting: int, seed: int
) -> bool:
    sm, nvcc_flags, clang_flags = SETTINGS[setting]
    refused = Comparison([builder.clang], builder.cuda, sm).refused_by_nvcc(functions)
    functions = [f for f in functions if f not in refused]
    if "-ftz=true" in nvcc_flags:
        functions = [f for f in functions if not FLUSHED_BY_NVCC.match(str(f))]
    given = [make_records(f, seed) for f in functions]
    with tempfile.TemporaryDirectory() as folder:
        source, ours, theirs = (
            Path(folder, name) for name in ("calls.cu", "ours", "theirs")
        )
        source.write_text(source_of(functions))
        builder.with_clang(source, ours, sm, "-O2", *clang_flags)
        builder.with_nvcc(source, theirs, sm, *nvcc_flags)
        runs = [
            subprocess.run(p, input=b"".join(given), capture_output=True, check=True)
            for p in (ours, theirs)
        ]

    counts: Counter[str] = Counter()
    for index, function in enumerate(functions):
        own, other = (
            run.stdout[index * len(NOT_RUN) : (index + 1) * len(NOT_RUN)]
            for run in runs
        )
        if other == NOT_RUN:
            counts["have an instruction that the interpreter lacks"] += 1
        elif (
            difference := f"{function}: ours did not run"
            if own == NOT_RUN
            else first_difference(function, given[index], own, other)
        ):
            counts["differ"] += 1
            print(f"{sm}: {difference}")
        else:
            counts["agree"] += 1
    for line in sorted(
        {
            line
            for run in runs
            for line in run.stderr.decode(errors="replace").splitlines()
        }
    ):
        print(f"{sm}: {line.removeprefix('error: ')}")
    print(
        " ".join([sm, *nvcc_flags]) + ":",
        ", ".join(f"{n} {what}" for what, n in sorted(counts.items())),
    )
    return counts["agree"] > 0 and not counts["differ"]


def sweep_values(builder: Builder, only: str, sample: int | None, seed: int) -> bool:
    functions = comparable_functions(
        Comparison([builder.clang], builder.cuda, SETTINGS[-1][0])
    )
    functions = [
        f
        for f in functions
        if re.search(only, f.name)
        and not NO_VALUE.match(f.name)
        and "*" not in f.result
    ]
    if sample:
        functions = random.Random(seed).sample(functions, min(sample, len(functions)))
    results = in_parallel(
        lambda s: compare(builder, functions, s, seed), range(len(SETTINGS))
    )
    return all(passed for _, passed in results)
