"""Compares the __nv_atomic builtins with nvcc's, call by call."""

import random
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path

from .report import in_parallel

SMS = ("sm_75", "sm_80", "sm_90", "sm_100", "sm_120")
PRELUDE = "enum E { e }; " + " ".join(
    f"struct alignas({size & -size}) S{size} {{ char c[{size}]; }};"
    for size in (3, 4, 16, 32)
)
TYPES = (
    *"bool char short int unsigned float double __int128 E S3 S4 S16 S32".split(),
    *("unsigned short", "long long", "unsigned long long", "int *", "const int"),
    "volatile int",
)
ORDERS = [
    f"__NV_ATOMIC_{name}"
    for name in "RELAXED CONSUME ACQUIRE RELEASE ACQ_REL SEQ_CST".split()
]
SCOPES = [
    f", __NV_THREAD_SCOPE_{name}"
    for name in "THREAD BLOCK CLUSTER DEVICE SYSTEM".split()
]
FORMS = [
    "__nv_atomic_load(p, q, {})",
    "*q = __nv_atomic_load_n(p, {})",
    "__nv_atomic_store(p, q, {})",
    "__nv_atomic_store_n(p, *q, {})",
    "__nv_atomic_exchange(p, q, q + 1, {})",
    "*q = __nv_atomic_exchange_n(p, *q, {})",
    "*r = __nv_atomic_compare_exchange(p, q, q + 1, false, __NV_ATOMIC_RELAXED, {})",
    "*r = __nv_atomic_compare_exchange_n(p, q, q[1], true, __NV_ATOMIC_RELEASE, {})",
    "__nv_atomic_thread_fence({})",
    *(
        form
        for op in "add sub and or xor min max".split()
        for form in (
            f"*q = __nv_atomic_fetch_{op}(p, *q, {{}})",
            f"__nv_atomic_{op}(p, *q, {{}})",
        )
    ),
]
SYNCHRONIZING = re.compile(
    r"\b(?:atom|red|fence|membar|(?:ld|st)\.(?:relaxed|acquire|release))[\w.]*"
)
ORDER_EFFECTS = {
    "relaxed": set(),
    "acquire": {"acquire"},
    "release": {"release"},
    "acq_rel": {"acquire", "release"},
    "sc": {"acquire", "release", "total order"},
}
SCOPE_WIDTHS = ("cta", "cluster", "gpu", "sys")

Instructions = list[str] | None
ACCEPTABLE = ("both refuse", "the same instructions", "a stronger order or scope")


def definitions() -> Iterator[str]:
    """Every type with one order and scope, and int with each of them."""
    endings = [order + scope for order, scope in product(ORDERS, ["", *SCOPES])]
    endings += ["*r", "6", "0, *r", "0, 5"]
    cases = [(type, ORDERS[0] + SCOPES[3]) for type in TYPES]
    cases += [("int", ending) for ending in endings]
    for form, (type, ending) in product(FORMS, cases):
        value = re.sub("const |volatile ", "", type)
        yield f"({type} *p, {value} *q, int *r) {{ {form.format(ending)}; }}"


def compile_all(
    command: Sequence[str | Path], cases: Sequence[str]
) -> list[Instructions]:
    """The synchronizing instructions of each case, or None if it is refused."""
    lines = [f'extern "C" __device__ void call_{i}{c}' for i, c in enumerate(cases)]
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "cases.cu"), Path(folder, "cases.ptx")
        while True:
            source.write_text("\n".join([PRELUDE, *lines, ""]))
            done = subprocess.run(
                [*command, source, "-o", output],
                capture_output=True,
                text=True,
                check=False,
            )
            if not done.returncode:
                break
            refused = re.findall(r"cases\.cu[(:](\d+)(?:\)|:\d+): error", done.stderr)
            if not refused:
                raise SystemExit(f"{command[0]} failed:\n{done.stderr[-2000:]}")
            for line in refused:
                lines[int(line) - 2] = ""
        bodies = dict(
            re.findall(r"call_(\d+)\((.*?)\n}", output.read_text(), re.DOTALL)
        )
    return [
        SYNCHRONIZING.findall(bodies[str(i)]) if line else None
        for i, line in enumerate(lines)
    ]


def decode(instruction: str) -> tuple[set[str], set[str], int]:
    """What an instruction does, the ordering it gives, and how wide its scope is."""
    parts = set(instruction.split("."))
    (order,) = parts & ORDER_EFFECTS.keys()
    (scope,) = parts.intersection(SCOPE_WIDTHS)
    return parts - {order, scope}, ORDER_EFFECTS[order], SCOPE_WIDTHS.index(scope)


def classify(ours: Instructions, theirs: Instructions) -> str:
    if ours is None:
        return "both refuse" if theirs is None else "only nvcc accepts"
    if theirs is None:
        return "only Clang accepts"
    if len(ours) != len(theirs):
        return "another number of instructions"
    pairs = [(decode(a), decode(b)) for a, b in zip(ours, theirs, strict=True)]
    if any(a[0] != b[0] for a, b in pairs):
        return "another operation"
    if all(a == b for a, b in pairs):
        return "the same instructions"
    if all(a[1] >= b[1] and a[2] >= b[2] for a, b in pairs):
        return "a stronger order or scope"
    return "a weaker order or scope"


def compare_on(
    clang: Path, cuda: Path, cases: Sequence[str], sm: str
) -> list[tuple[Instructions, Instructions]]:
    ours = f"-xcuda --cuda-device-only -S -O2 -w -ferror-limit=0 --offload-arch={sm}"
    theirs = f"-ptx -rdc=true -w -arch={sm} -Xcudafe --error_limit=100000"
    return list(
        zip(
            compile_all([clang, f"--cuda-path={cuda}", *ours.split()], cases),
            compile_all([cuda / "bin/nvcc", *theirs.split()], cases),
            strict=True,
        )
    )


def compare_with_nvcc(
    clang: Path, cuda: Path, sample: int | None, chance: random.Random
) -> bool:
    cases = list(dict.fromkeys(definitions()))
    if sample:
        cases = chance.sample(cases, min(sample, len(cases)))
    counts: Counter[str] = Counter()
    for sm, results in in_parallel(partial(compare_on, clang, cuda, cases), SMS):
        for case, (ours, theirs) in zip(cases, results, strict=True):
            verdict = classify(ours, theirs)
            counts[verdict] += 1
            if verdict not in ACCEPTABLE:
                print(f"{sm}: {case}: {verdict}: Clang {ours}, nvcc {theirs}")
    print(f"{counts.total():7} calls")
    for verdict, count in counts.most_common():
        print(f"{count:7} {verdict}")
    return counts.keys() <= set(ACCEPTABLE)
