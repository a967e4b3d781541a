"""Calls every builtin on every target, and counts where each call is stopped."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from .judge import Judge, Outcome, Verdicts, bisect
from .records import Builtin
from .report import Report, in_parallel


def judge_usual_calls(builtins: Sequence[Builtin], judge: Judge) -> Verdicts:
    arch = judge.configuration.arch
    return judge.judge([b.call() for b in builtins if b.arch == arch])


def sweep_targets(builtins: Sequence[Builtin], judges: Sequence[Judge]) -> Report:
    report = Report()
    working: Counter[str] = Counter()
    for judge, verdicts in in_parallel(partial(judge_usual_calls, builtins), judges):
        report.add(judge, verdicts)
        working.update(c.builtin for c, v in verdicts.items() if v.outcome.has_code)
    report.lists["no working call on these targets"] = [
        builtin.name for builtin in builtins if not working[builtin.name]
    ]
    return report


def sweep_refusals(builtins: Sequence[Builtin], judges: Sequence[Judge]) -> Report:
    """Gives the backend the IR of each call that Sema refuses for its target."""
    results = in_parallel(partial(judge_usual_calls, builtins), judges)
    accepting = {
        call: judge
        for judge, verdicts in results
        for call, verdict in verdicts.items()
        if verdict.outcome.has_code
    }

    def compile_anyway(builtin: Builtin) -> list[str]:
        call = builtin.call()
        if call not in accepting:
            return []
        ir = accepting[call].portable_ir(call)
        return [
            judge.configuration.name
            for judge, verdicts in results
            if call in verdicts
            and verdicts[call].outcome is Outcome.SEMA
            and bisect([call], partial(judge.assemble, language="ir", text=ir))[
                call
            ].outcome.has_code
        ]

    report = Report()
    report.lists["refused, although the backend compiles or emulates it"] = [
        f"{builtin.name}: {' '.join(targets)}"
        for builtin, targets in in_parallel(compile_anyway, builtins)
        if targets
    ]
    return report
