"""Holds the builtins that take named constants against ptxas, and against libraries."""

import random
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from .asm_statements import COMMENT_OR_STRING, SOURCE_SUFFIXES, STATEMENT, STRING
from .form_calls import FormCall
from .judge import Judge, Outcome, Verdicts
from .records import Call
from .report import Report, in_parallel

EVERY_SM = """
    sm_75:ptx90 sm_80:ptx90 sm_86:ptx90 sm_87:ptx90 sm_88:ptx90 sm_89:ptx90 sm_90:ptx90
    sm_90a:ptx90 sm_100:ptx90 sm_100a:ptx90 sm_100f:ptx90 sm_103:ptx90 sm_103a:ptx90
    sm_103f:ptx90 sm_110:ptx90 sm_110a:ptx90 sm_110f:ptx90 sm_120:ptx90 sm_120a:ptx90
    sm_120f:ptx90 sm_121:ptx90 sm_121a:ptx90 sm_121f:ptx90
    sm_75:ptx65 sm_80:ptx70 sm_80:ptx71 sm_90:ptx78 sm_90a:ptx80 sm_90a:ptx83
    sm_100a:ptx86 sm_120a:ptx87
""".split()
FAMILY = re.compile(
    r"(?<![\w.])(?:mma|ldmatrix|stmatrix|movmatrix|mbarrier|cp(?:\.reduce)?\.async\.bulk"
    r"|tensormap|prefetch(?=\S*tensormap)|fence\.proxy|fence(?=\S*(?:mbarrier|sync_restrict))"
    r"|wgmma|tcgen05|multimem|elect|setmaxnreg|griddepcontrol|(?:st|red)\.async"
    r"|clusterlaunchcontrol)\.[\w.:]+"
)
# PTX's manual gives these as defaults, or as other names for the same thing.
SYNONYMS = {
    r"^(mbarrier.*)\.(?:release|acquire)\b": r"\1",
    r"^(mbarrier.*)\.cta\b": r"\1",
    r"^(mbarrier\.(?:expect|complete)_tx)\.relaxed": r"\1",
    r"\.shared::cta|\.shared\b(?!:)|\.weak|\.tile\b(?!:)|\.collector::a::discard": "",
    r"^((?:multimem|prefetch).*)\.(?:global|param)": r"\1",
    r"^(tcgen05\.commit.*)\.shared::cluster": r"\1",
    r"^(st\.async.*)\.[usf](32|64)": r"\1.b\2",
    r"^(multimem\.st.*)\.b(32|64)": r"\1.u\2",
    r"^((?:multimem|red|cp).*\.add.*)\.s64": r"\1.u64",
    r"^(tcgen05.*mxf8f6f4.*)\.scale_vec::1X": r"\1.block32",
    r"^(tcgen05.*)\.scale_vec::2X": r"\1.block32",
    r"^(tcgen05.*)\.scale_vec::4X": r"\1.block16",
}


def taken_by_ptxas(judge: Judge, bodies: Sequence[str]) -> list[bool]:
    """Each body is that of a call's function, with or without changes."""
    configuration = judge.configuration
    taken = [True] * len(bodies)
    bodies = [re.sub(r"//.*", "", body).replace("\n", " ") for body in bodies]
    # ptxas may stop at an error, so what is left is tried again.
    while True:
        lines = [f".version {int(configuration.variant[3:]) / 10}"]
        lines += [f".target {configuration.gpu}", ".address_size 64"]
        parameters = ", ".join(f".param .b64 _param_{i}" for i in range(3))
        lines += [
            f".visible .func f{i}({parameters}) {{ {body} }}" * taken[i]
            for i, body in enumerate(bodies)
        ]
        with tempfile.NamedTemporaryFile("w") as file:
            file.write("\n".join(lines))
            file.flush()
            command = [
                str(judge.ptxas),
                "-c",
                "-O0",
                f"-arch={configuration.gpu}",
                file.name,
            ]
            done = subprocess.run(
                [*command, "-o", "/dev/null"],
                capture_output=True,
                text=True,
                check=False,
            )
        refused = re.findall(r"line (\d+); (?:error|fatal)", done.stderr)
        if not refused:
            assert not done.returncode or not any(taken), done.stderr
            return taken
        for line in refused:
            taken[int(line) - 4] = False


def try_neighbours(
    judge: Judge, valid: dict[Call, str], calls: dict[Call, FormCall]
) -> tuple[int, list[str]]:
    """Changes one constant in each call, and the same modifier in its PTX."""
    changed = {}
    for call, code in valid.items():
        instruction = FAMILY.findall(code)[0]
        for old, new, neighbour in calls[call].neighbours():
            text, count = re.subn(
                rf"(?<=[.:]){re.escape(old)}(?![\w:])", new, instruction
            )
            if count == 1:
                changed[neighbour] = code.replace(instruction, text)
    verdicts = judge.judge_front_end(list(changed))
    refused = [call for call in changed if verdicts[call].outcome is Outcome.SEMA]
    taken = taken_by_ptxas(judge, [changed[call] for call in refused])
    return len(refused), [
        f"{judge.configuration.name}: {FAMILY.findall(changed[call])[0]}"
        for call, is_taken in zip(refused, taken, strict=True)
        if is_taken
    ]


def spelling(instruction: str) -> tuple[str, ...]:
    for pattern, replacement in SYNONYMS.items():
        instruction = re.sub(pattern, replacement, instruction)
    words = instruction.strip(".").split(".")
    types = [
        word for word in words if re.fullmatch(r"(?:bf|tf|[fsub])\d+|u?e\dm\d", word)
    ]
    return (*sorted(word for word in words if word not in types), *types)


def library_instructions(folder: Path) -> Iterator[list[str]]:
    """The instructions of these families in each statement whose text is a literal."""
    for path in sorted(folder.rglob("*")):
        if path.suffix in SOURCE_SUFFIXES and path.is_file():
            source = path.read_text(errors="replace").replace("\\\n", "")
            source = COMMENT_OR_STRING.sub(lambda match: match[1] or " ", source)
            for literals, _ in STATEMENT.findall(source) if "asm" in source else []:
                text = "".join(piece[1:-1] for piece in re.findall(STRING, literals))
                if found := FAMILY.findall(re.sub(r"\\.", " ", text)):
                    yield found


def print_coverage(codes: dict[Call, str], folders: Sequence[Path]) -> None:
    ours = {spelling(i) for code in codes.values() for i in FAMILY.findall(code)}
    lacking: Counter[str] = Counter()
    for folder in folders:
        missed = [
            [i for i in s if spelling(i) not in ours]
            for s in library_instructions(folder)
        ]
        print(
            f"{folder}: {missed.count([])} of {len(missed)} statements have a builtin"
        )
        lacking.update(i for statement in missed for i in statement)
    for instruction, count in lacking.most_common(40):
        print(f"{count:7} {instruction}")


def sweep_forms(
    calls: dict[Call, FormCall],
    judges: Sequence[Judge],
    libraries: Sequence[Path],
    chance: random.Random,
) -> bool:
    report = Report()
    results: list[tuple[Judge, Verdicts]] = in_parallel(
        lambda j: j.judge(list(calls)), judges
    )
    codes = {
        c: v.code for _, verdicts in results for c, v in verdicts.items() if v.code
    }
    neighbours = 0
    lenient: dict[str, list[str]] = {}
    for judge, verdicts in results:
        report.add(judge, verdicts)
        refused = [c for c in codes if not verdicts[c].code]
        for call, is_taken in zip(
            refused, taken_by_ptxas(judge, [codes[c] for c in refused]), strict=True
        ):
            if is_taken:
                lenient.setdefault(FAMILY.findall(codes[call])[0], []).append(
                    judge.configuration.name
                )
        valid = [(c, v.code) for c, v in verdicts.items() if v.code]
        count, taken = try_neighbours(
            judge, dict(chance.sample(valid, min(len(valid), 150))), calls
        )
        neighbours += count
        report.lists.setdefault("neighbours that only ptxas takes", []).extend(taken)
    report.lists["refused for a target on which ptxas takes it"] = [
        f"{instruction}: {' '.join(dict.fromkeys(names))}"
        for instruction, names in lenient.items()
    ]
    report.print()
    print(f"{len(codes):7} forms are valid somewhere")
    print(f"{neighbours:7} neighbours are refused")
    print_coverage(codes, libraries)
    return report.is_clean and bool(codes)
