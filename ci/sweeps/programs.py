"""Generates small programs with faulty calls, and lets stock Clang judge each one."""

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from .judge import run
from .report import in_parallel

COMMAND = """
    -cc1 -triple amdgcn-amd-amdhsa -aux-triple x86_64-linux-gnu -fcuda-is-device -xhip
    -target-cpu gfx1030 -std=c++20 -ferror-limit 0 -fno-caret-diagnostics -o /dev/null
""".split()
PRELUDE = """#define D __attribute__((device))
D void opaque(void *); inline D int lanes() { return __builtin_amdgcn_wavefrontsize(); }
struct Place { void *p; };
inline D void *operator new(__SIZE_TYPE__, Place place) { return place.p; }
#line 1
"""
BATCH = 25
LEAVES = {
    # gfx1030 has these.
    "*p += 1;": 6,
    "__builtin_amdgcn_s_sleep(2);": 2,
    # CodeGen refuses the first of these, and the backend the others.
    "*p = __builtin_amdgcn_permlane64(*p);": 1,
    "__builtin_amdgcn_buffer_wbinvl1();": 3,
    "*p = __builtin_amdgcn_update_dpp(0, *p, 0x142, 15, 15, false);": 1,
    'asm volatile("s_wait_loadcnt 0");': 1,
}
CONDITIONS = (
    *("n", "n > 3", "*p", "0", "1", "sizeof(int) == 2", "n != n", "n * 0"),
    *("lanes() == 64", "lanes() == 32", "__builtin_amdgcn_wavefrontsize() == 64"),
    *("__builtin_is_constant_evaluated()", "__builtin_constant_p(n)"),
)
CONSTANTS = ("0", "1", "3", "~0ull")
# Each is a definition and its use. BODY stands for a statement, TEST for a condition,
# CONST for a constant, and @ for a number that no other shape of the program has.
SHAPES = (
    ("", "BODY BODY"),
    ("", "if (TEST) { BODY }"),
    ("", "if (TEST) { BODY } else { BODY }"),
    ("", "if (TEST) return; BODY"),
    ("", "if constexpr (CONST == 1) { BODY }"),
    ("", "(void)(TEST && ({ BODY 1; }));"),
    ("", "TEST ? (void)({ BODY }) : (void)0;"),
    ("", "for (int i = 0; i < int(CONST); ++i) if (i == 2) { BODY }"),
    ("", "for (int s = lanes() / 2; s; s /= 2) { BODY } BODY"),
    ("", "while (TEST) { BODY break; }"),
    ("", "do { if (TEST) continue; BODY } while (0);"),
    (
        "",
        "switch (CONST + 0ull) { case ~0ull: { BODY } break; default: { BODY } }",
    ),
    ("", "switch (n) { case 1: { BODY } case 2: break; }"),
    ("", "if (TEST) goto end@; { BODY } end@:;"),
    ("", "{ auto f = [&] { BODY }; if (TEST) f(); }"),
    ("", "[](int *p, auto n) { BODY }(p, int(CONST));"),
    ("inline D void f@(int *p, int n) { BODY }", "f@(p, int(CONST));"),
    ("static D void f@(int *p, int n) { BODY }", "f@(p, n);"),
    ("inline D void f@(int *p, int n) { BODY }", "(void)sizeof((f@(p, n), 1));"),
    ("inline D void f@(int *p, int n) { BODY }", "opaque((void *)f@);"),
    ("template <int N> D void f@(int *p) { int n = N; BODY }", "f@<int(CONST)>(p);"),
    ("struct S@ { D S@(int *p, int n) { BODY } };", "S@(p, n);"),
    ("struct S@ { int *p, n; D ~S@() { BODY } };", "{ S@ s{p, n}; BODY }"),
    (
        "struct S@ { int *p, n; D ~S@() { BODY } }; "
        "inline D S@ f@(int *p) { return {p, 0}; }",
        "opaque(new (Place{p}) S@(f@(p)));",
    ),
    (
        "struct S@ { int *p, n = 0; S@() = default; "
        "D S@(const S@ &s) : p(s.p) { BODY } }; "
        "inline D S@ f@(int *p) { S@ s; s.p = p; return s; }",
        "{ S@ s = f@(p); if (TEST) S@ copy = s; }",
    ),
    (
        "struct B@ { D virtual void f(int *p, int n) { BODY } }; struct S@ : B@ {};",
        "{ S@ s; if (TEST) opaque(&s); }",
    ),
    (
        "struct B@ { D virtual void f(int *p, int n) { BODY } }; "
        "struct S@ : B@ { D void f(int *p, int n) override { BODY } };",
        "{ S@ s; static_cast<B@ &>(s).f(p, n); }",
    ),
    (
        "inline D void f@(int **q) { int *p = *q, n = 0; BODY }",
        "{ __attribute__((cleanup(f@))) int *q = p; }",
    ),
    (
        "constexpr int f@(int *p, int n) { if (p) { BODY } return n; }",
        "{ constexpr int c = f@(nullptr, 1); *p = c; }",
    ),
)


class Generator:
    def __init__(self, seed: str) -> None:
        self.chance = random.Random(seed)
        self.definitions: list[str] = []
        self.shapes = 0

    def condition(self) -> str:
        first, second = self.chance.choices(CONDITIONS, k=2)
        forms = [
            first,
            first,
            f"!({first})",
            f"{first} && {second}",
            f"{first} || {second}",
        ]
        return f"({self.chance.choice(forms)})"

    def statement(self, depth: int, in_constexpr: bool = False) -> str:
        if not depth or in_constexpr or self.chance.random() < 0.15:
            return self.chance.choices(list(LEAVES), list(LEAVES.values()))[0]
        self.shapes += 1
        number = str(self.shapes)

        def fill(text: str) -> str:
            parts: dict[str, Callable[[], str]] = {
                "BODY": lambda: self.statement(depth - 1, text.startswith("constexpr")),
                "TEST": self.condition,
                "CONST": lambda: self.chance.choice(CONSTANTS),
                "@": lambda: number,
            }
            return re.sub("|".join(parts), lambda match: parts[match[0]](), text)

        definition, use = self.chance.choice(SHAPES)
        self.definitions.append(fill(definition))
        return fill(use)


def generate(seed: int, index: int) -> str:
    """A program on one line, in a namespace of its own."""
    generator = Generator(f"{seed} {index}")
    body = generator.statement(3)
    kernel = f"__attribute__((global)) void run(int *p, int n) {{ {body} }}"
    return f"namespace n{index} {{ {' '.join(generator.definitions)} {kernel} }}"


def compile_all(clang: Path, programs: Sequence[str], *flags: str) -> tuple[int, str]:
    source = PRELUDE + "\n".join(programs)
    return run([clang, *COMMAND, *flags], len(programs) * 5, source)


def refused_by(clang: Path, programs: Sequence[str], *flags: str) -> dict[str, str]:
    """The first error of each program. Only our own words at its line will do."""
    refused: dict[str, str] = {}
    while rest := [program for program in programs if program not in refused]:
        status, stderr = compile_all(clang, rest, *flags)
        errors = re.findall(r"<stdin>:(\d+):\d+: error: (.*)", stderr)
        if not status:
            break
        if not errors or status != 1:
            if len(rest) == 1:
                return refused | {rest[0]: "crash"}
            return refused | {
                p: e
                for one in rest
                for p, e in refused_by(clang, [one], *flags).items()
            }
        refused |= {rest[int(line) - 1]: error for line, error in reversed(errors)}
    return refused


def judge_batch(
    clang: Path, stock: Path, programs: Sequence[str], level: str
) -> dict[str, str]:
    flags = ("-emit-obj", level)
    refused = refused_by(clang, programs, *flags)
    accepted = [program for program in programs if program not in refused]
    verdicts = dict.fromkeys(accepted, "both compile")
    verdicts |= dict.fromkeys(refused_by(stock, accepted, *flags), "only we compile")
    for program, error in refused.items():
        fails = compile_all(stock, [program], *flags)[0]
        verdicts[program] = "both refuse" if fails else "false error"
        if not re.search("gfx", error):
            verdicts[program] = f"not in our words: {error}"
    early = refused_by(clang, accepted, "-fsyntax-only", level)
    return verdicts | dict.fromkeys(early, "false error under -fsyntax-only")


def sweep_programs(clang: Path, stock: Path, count: int, seed: int) -> bool:
    """We refuse a program if and only if stock Clang cannot make an object of it."""

    def judge(start: int) -> dict[str, str]:
        programs = [generate(seed, i) for i in range(start, min(start + BATCH, count))]
        level = "-O2" if start // BATCH % 4 else "-O0"
        verdicts = judge_batch(clang, stock, programs, level)
        return {f"{level}: {program}": verdict for program, verdict in verdicts.items()}

    counts: Counter[str] = Counter()
    for _, verdicts in in_parallel(judge, range(0, count, BATCH)):
        counts.update(verdicts.values())
        for program, verdict in verdicts.items():
            if not verdict.startswith("both"):
                print(f"{verdict}: {program}")
    print(*(f"{number:7} {verdict}" for verdict, number in counts.items()), sep="\n")
    return all(verdict.startswith("both") for verdict in counts)
