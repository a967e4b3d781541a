"""Compiles calls in batches, and finds the stage that stops each one."""

import re
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from .configurations import Configuration
from .records import Call

COMMON_FLAGS = """
    -nogpulib -O2 -fverify-intermediate-code -ferror-limit=0 -fno-crash-diagnostics
    -fno-caret-diagnostics -Qunused-arguments -Wno-deprecated-builtins
""".split()
# Stock's CodeGen stops at the first faulty function, unless they are all static. For
# us, a static function's fault is not certain.
PRELUDE = """#if __has_warning("-Wgpu-guarded")
#define LINKAGE
#else
#define LINKAGE static
#endif
#line 1
"""
BACKEND_BATCH = 48
SECONDS_PER_COMPILE = 2
SECONDS_PER_CALL = 0.1
CRASH = re.compile(r"PLEASE submit|Assertion|UNREACHABLE")


class Outcome(Enum):
    SEMA = "refused by Sema"
    CODEGEN = "refused only by CodeGen"
    CRASH = "crash or backend error"
    HANG = "hang"
    PTXAS = "ptxas error"
    WARNED = "compiled with a warning"
    IR = "compiled to IR, and no further"
    COMPILED = "compiled"
    UNASSEMBLED = "compiled to PTX that ptxas cannot judge"

    @property
    def is_late_failure(self) -> bool:
        return self in (self.CODEGEN, self.CRASH, self.HANG, self.PTXAS)

    @property
    def is_silent_success(self) -> bool:
        return self in (self.COMPILED, self.UNASSEMBLED)

    @property
    def has_code(self) -> bool:
        return self.is_silent_success or self is self.WARNED


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    message: str = ""
    code: str = ""


Verdicts = dict[Call, Verdict]


def accepted_calls(verdicts: Verdicts) -> list[Call]:
    return [c for c, v in verdicts.items() if v.outcome in (Outcome.IR, Outcome.WARNED)]


class BatchFailed(Exception):
    """A failure that does not say for certain which call caused it."""

    def __init__(self, status: int, stderr: str) -> None:
        lines = re.findall(r".*(?:error|Assertion|UNREACHABLE).*", stderr)
        outcome = Outcome.HANG if status == -signal.SIGKILL else Outcome.CRASH
        self.verdict = Verdict(outcome, lines[0][-160:] if lines else "")
        named = re.search(r"\bcall_(\d+)", stderr)
        self.suspect = int(named[1]) if named else None


def run(command: Sequence[str | Path], calls: int, text: str = "") -> tuple[int, str]:
    """Runs with a limit on processor time, which a busy machine does not use up."""
    seconds = SECONDS_PER_COMPILE + int(SECONDS_PER_CALL * calls)
    done = subprocess.run(
        ["prlimit", f"--cpu={seconds}", "--core=0", *command],
        input=text,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    return done.returncode, done.stderr


def source_of(calls: Sequence[Call]) -> str:
    """One call per line."""
    lines = [f"LINKAGE void call_{i}{call.definition}" for i, call in enumerate(calls)]
    uses = "".join(f"*all++ = call_{i};" for i in range(len(calls)))
    return PRELUDE + "\n".join([*lines, f"void root(void *SPACE *all) {{ {uses} }}\n"])


def bisect(
    calls: Sequence[Call], step: Callable[[Sequence[Call]], Verdicts]
) -> Verdicts:
    if not calls:
        return {}
    try:
        return step(calls)
    except BatchFailed as failure:
        if len(calls) == 1:
            return {calls[0]: failure.verdict}
        split = len(calls) // 2 if failure.suspect is None else failure.suspect
        parts = calls[:split], calls[split : split + 1], calls[split + 1 :]
        return {c: v for part in parts for c, v in bisect(part, step).items()}


def ptx_functions(ptx: str) -> Iterator[tuple[int, range, str]]:
    """The number, the lines and the instructions of each call's function."""
    line, position = 1, 0
    for match in re.finditer(r"\.func call_(\d+)\([^;]*?\n{(.*?)\n}", ptx, re.DOTALL):
        line += ptx.count("\n", position, match.start())
        position = match.start()
        code = re.sub(r"call_\d+|\$L__BB\d+", "", match[2])
        yield int(match[1]), range(line, line + match[0].count("\n") + 1), code


@dataclass
class Judge:
    clang: Path
    ptxas: Path
    configuration: Configuration
    extra_flags: Sequence[str] = ()

    def command(self, *flags: str | Path) -> list[str | Path]:
        return [
            self.clang,
            *self.configuration.flags,
            f"-DSPACE={self.configuration.pointer_space}",
            *COMMON_FLAGS,
            *self.extra_flags,
            *flags,
            "-",
        ]

    def diagnose(self, calls: Sequence[Call], stage: Outcome, *flags: str) -> Verdicts:
        status, stderr = run(self.command("-xc", *flags), len(calls), source_of(calls))
        verdicts = {}
        for kind, outcome in (("warning", Outcome.WARNED), ("error", stage)):
            for line, text in re.findall(rf"<stdin>:(\d+):\d+: {kind}: (.*)", stderr):
                verdicts[calls[int(line) - 1]] = Verdict(outcome, text)
        if CRASH.search(stderr) or (status and not verdicts):
            raise BatchFailed(status, stderr)
        return verdicts

    def check_syntax(self, calls: Sequence[Call]) -> Verdicts:
        return self.diagnose(calls, Outcome.SEMA, "-fsyntax-only")

    def generate_ir(self, calls: Sequence[Call]) -> Verdicts:
        return self.diagnose(
            calls, Outcome.CODEGEN, "-Xclang", "-emit-llvm-only", "-S", "-O0", "-w"
        )

    def generate_code(self, calls: Sequence[Call]) -> Verdicts:
        return self.assemble(calls, "c", source_of(calls))

    def assemble(self, calls: Sequence[Call], language: str, text: str) -> Verdicts:
        is_ptx = self.configuration.arch == "NVPTX"
        with tempfile.NamedTemporaryFile(delete=False) as file:
            output = Path(file.name)
        try:
            flags = ["-S"] if is_ptx else ["-c", "-ffunction-sections"]
            command = self.command("-x", language, *flags, "-o", output)
            status, stderr = run(command, len(calls), text)
            if status:
                raise BatchFailed(status, stderr)
            return (self.read_ptx if is_ptx else self.read_object)(calls, output)
        finally:
            output.unlink(missing_ok=True)

    def assembly_of(self, ir: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            output = Path(folder, "out.s")
            status, stderr = run(self.command("-xir", "-S", "-o", output), 1, ir)
            if status:
                raise BatchFailed(status, stderr)
            return output.read_text()

    def read_object(self, calls: Sequence[Call], path: Path) -> Verdicts:
        dump = subprocess.check_output(["objdump", "-s", path], text=True)
        sections = re.findall(
            r"section \.text\.(?:\w+\.)?call_(\d+):\n((?: .*\n)*)", dump
        )
        return {calls[int(i)]: Verdict(Outcome.COMPILED, code=c) for i, c in sections}

    def read_ptx(self, calls: Sequence[Call], path: Path) -> Verdicts:
        ptx = path.read_text()
        if re.search(r"^\.extern \.func", ptx, re.MULTILINE):
            raise BatchFailed(1, "error: calls a function that nothing defines")
        outcome = Outcome.UNASSEMBLED
        if self.configuration.is_known_to_ptxas:
            outcome = Outcome.COMPILED
            arch = f"-arch={self.configuration.assembled_as}"
            command = [self.ptxas, "-c", "-O0", arch, path, "-o", "/dev/null"]
            status, stderr = run([str(word) for word in command], len(calls))
            if status:
                failure = BatchFailed(status, stderr.replace("fatal", "error"))
                failure.verdict = Verdict(Outcome.PTXAS, failure.verdict.message)
                line = re.search(r"line (\d+); (?:error|fatal)", stderr)
                for index, lines, _ in ptx_functions(ptx):
                    if line and int(line[1]) in lines:
                        failure.suspect = index
                raise failure
        return {calls[i]: Verdict(outcome, code=c) for i, _, c in ptx_functions(ptx)}

    def judge_front_end(self, calls: Sequence[Call]) -> Verdicts:
        verdicts = dict.fromkeys(calls, Verdict(Outcome.IR))
        for step in (self.check_syntax, self.generate_ir):
            verdicts |= bisect(accepted_calls(verdicts), step)
        return verdicts

    def judge(self, calls: Sequence[Call]) -> Verdicts:
        verdicts = self.judge_front_end(calls)
        accepted = accepted_calls(verdicts)
        for start in range(0, len(accepted), BACKEND_BATCH):
            batch = accepted[start : start + BACKEND_BATCH]
            for call, verdict in bisect(batch, self.generate_code).items():
                if (
                    verdicts[call].outcome is Outcome.IR
                    or verdict.outcome.is_late_failure
                ):
                    verdicts[call] = verdict
        return verdicts

    def portable_ir(self, call: Call) -> str:
        """The IR of a call that this target accepts, with no trace of the target."""
        ir = subprocess.check_output(
            self.command("-xc", "-S", "-emit-llvm", "-w", "-o", "-"),
            input=source_of([call]),
            text=True,
        )
        return re.sub(r'"target-(cpu|features)"="[^"]*"', "", ir)
