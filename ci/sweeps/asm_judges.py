"""Asks the front end, ptxas and the AMDGPU backend about inline assembly."""

import re
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from .asm_statements import Statement
from .judge import CRASH, Judge, run

# The first error of each statement that is refused.
Refusals = dict[Statement, str]
# Returns the errors by the index of their statement, and else what went wrong.
Step = Callable[[Sequence[Statement]], dict[int, str] | str]

UNCHECKED = ("-Wno-gpu-asm", "-Wno-gpu-unavailable")
BATCH = 64


def refusals(statements: Sequence[Statement], step: Step) -> Refusals:
    """Repeats a step without the refused statements, since one can hide another."""
    refused = {}
    pending = [statements[i : i + BATCH] for i in range(0, len(statements), BATCH)]
    while pending:
        batch = pending.pop()
        errors = step(batch) if batch else {}
        if isinstance(errors, str) and len(batch) > 1:
            pending += [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
        elif isinstance(errors, str):
            refused[batch[0]] = errors
        elif errors:
            refused |= {batch[index]: error for index, error in errors.items()}
            pending.append([s for s in batch if s not in refused])
    return refused


def ask_clang(judge: Judge, statements: Sequence[Statement], *flags: str) -> Refusals:
    def step(batch: Sequence[Statement]) -> dict[int, str] | str:
        source = "\n".join(s.kernel(f"k{i}") for i, s in enumerate(batch))
        command = judge.command("-xc", "-std=gnu23", *flags)
        status, stderr = run(command, len(batch), source)
        errors = re.findall(r"<stdin>:(\d+):\d+: error: (.*)", stderr)
        if CRASH.search(stderr) or (status and not errors):
            return "crash: " + stderr[:200]
        return {int(line) - 1: error for line, error in reversed(errors)}

    return refusals(statements, step)


def ask_front_end(judge: Judge, statements: Sequence[Statement]) -> Refusals:
    return ask_clang(judge, statements, "-fsyntax-only")


def ptx_function(index: int, statement: Statement) -> str:
    """What the backend would print, with the statement's index as its file name."""

    def spell(match: re.Match[str]) -> str:
        if not match[1].isdigit():
            return "0" if match[1] == "=" else match[1]
        operand = statement.operands[int(match[1])]
        return str(operand.size) if operand.constraint == "n" else f"%o{match[1]}"

    registers = "".join(
        f".reg .b{operand.size} %o{i};"
        for i, operand in enumerate(statement.operands)
        if operand.constraint != "n"
    )
    text = re.sub(r"%(\d+|[%=])", spell, statement.text)
    return f'#line 1 "{index}"\n.entry k{index}() {{ {registers}\n{text}\nret; }}\n'


def ask_ptxas(judge: Judge, statements: Sequence[Statement]) -> Refusals:
    target = judge.configuration
    major, minor = divmod(int(target.variant.removeprefix("ptx")), 10)
    header = f".version {major}.{minor}\n.target {target.gpu}\n.address_size 64\n"

    def step(batch: Sequence[Statement]) -> dict[int, str] | str:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "batch.ptx")
            path.write_text(header + "".join(map(ptx_function, range(BATCH), batch)))
            options = ["-O0", f"-arch={target.assembled_as}", "-o", f"{path}.o"]
            status, stderr = run([judge.ptxas, *options, path], len(batch) * 10)
        errors = re.findall(r"ptxas (\d+), line \d+; (?:error|fatal) *: (.*)", stderr)
        if status and not errors:
            return " ".join(stderr.split())[-200:]
        return {int(index): error for index, error in reversed(errors)}

    return refusals(statements, step)


def ask_assembler(judge: Judge, statements: Sequence[Statement]) -> Refusals:
    if judge.configuration.arch == "NVPTX":
        return ask_ptxas(judge, statements)
    return ask_clang(judge, statements, *UNCHECKED, "-c", "-o", "/dev/null")
