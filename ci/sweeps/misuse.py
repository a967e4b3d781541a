"""Calls every builtin with wrong counts and types of arguments, and at file scope."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .judge import Judge, Verdicts, bisect
from .records import Builtin, Call, Parameter
from .report import Report, in_parallel

ODD_ARGUMENTS = (
    '"text"',
    "1.5",
    "(char)1",
    "(__int128)1",
    "(_Complex float)1",
    "(void)0",
    "(void *)0",
    "(int[2]){0}",
    "(struct { int a; }){0}",
    "(_Float16 __attribute__((ext_vector_type(3)))){0}",
)
BUILTINS_PER_BATCH = 40


def misuses(builtin: Builtin) -> Iterator[Call]:
    extended = [*builtin.parameters, Parameter("int")]
    for count in range(len(extended) + 1):
        yield replace(builtin, parameters=extended[:count]).call()
    for index in range(len(builtin.parameters)):
        yield from (builtin.call(index, argument) for argument in ODD_ARGUMENTS)
    yield builtin.call_outside_function()


def sweep_misuse(builtins: Sequence[Builtin], judges: Sequence[Judge]) -> Report:
    """Tries each builtin on the first target whose Sema accepts its usual call."""
    batches: list[tuple[Judge, list[Builtin]]] = []
    for judge in judges:
        own = [b for b in builtins if b.arch == judge.configuration.arch]
        refused = bisect([b.call() for b in own], judge.check_syntax)
        accepted = [b for b in own if b.call() not in refused]
        names = {b.name for b in accepted}
        builtins = [b for b in builtins if b.name not in names]
        batches += [
            (judge, accepted[start : start + BUILTINS_PER_BATCH])
            for start in range(0, len(accepted), BUILTINS_PER_BATCH)
        ]

    def try_batch(batch: tuple[Judge, list[Builtin]]) -> Verdicts:
        judge, accepted = batch
        # An argument converted to its prototype's type is nothing new to the backend.
        unconverted = [c for b in accepted if b.checks_own_types for c in misuses(b)]
        converted = [c for b in accepted if not b.checks_own_types for c in misuses(b)]
        return judge.judge_front_end(converted) | judge.judge(unconverted)

    report = Report()
    for (judge, _), verdicts in in_parallel(try_batch, batches):
        report.add(judge, verdicts)
    return report
