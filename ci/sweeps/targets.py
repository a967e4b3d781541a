"""Calls every builtin on every target, and counts where each call is stopped."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from .judge import BatchFailed, Judge, Outcome, Verdicts
from .records import Builtin, Call
from .report import Report, in_parallel

# For these the backend has a stand-in, which docs/differences.md describes.
STAND_INS = re.compile(
    r"_atom_(cta_|sys_|add_gen_d|cas_gen_us)|thread_fence|flat_atomic_fadd_f32"
    r"|_fm(a_rn|in|ax)_(b?f16|nan)|ldexph|sqrth"
    r"|cluster|cooperative_atomic|inverse_ballot_w64"
)
COMPARE_AND_SWAP = re.compile(r"cmpswap|ds_cmpst")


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


def force(call: Call, ir: str, judge: Judge) -> str | None:
    """What the backend makes of a call that Sema refuses, or None if it fails."""
    try:
        if judge.configuration.arch == "NVPTX":
            verdict = judge.assemble([call], "ir", ir)[call]
            return "assembled" if verdict.outcome is Outcome.COMPILED else None
        # Unlike the backend, the assembler knows all that a GPU lacks.
        assembly = judge.assembly_of(ir)
        judge.assemble([call], "assembler", assembly)
    except BatchFailed:
        return None
    return "emulated with a loop" if COMPARE_AND_SWAP.search(assembly) else "assembled"


def sweep_refusals(builtins: Sequence[Builtin], judges: Sequence[Judge]) -> Report:
    """Gives the backend the IR of each call that Sema refuses for its target."""
    results = in_parallel(partial(judge_usual_calls, builtins), judges)
    accepting = {
        call: judge
        for judge, verdicts in results
        for call, verdict in verdicts.items()
        if verdict.outcome.has_code
    }

    def force_everywhere(call: Call) -> dict[str, list[str]]:
        ir = accepting[call].portable_ir(call)
        targets = defaultdict(list)
        for judge, verdicts in results:
            is_refused = call in verdicts and verdicts[call].outcome is Outcome.SEMA
            if is_refused and (result := force(call, ir, judge)):
                targets[result].append(judge.configuration.name)
        return targets

    report = Report()
    for call, targets in in_parallel(force_everywhere, list(accepting)):
        for result, names in targets.items():
            lines = report.lists.setdefault(f"refused, although it can be {result}", [])
            if result == "assembled" and not STAND_INS.search(call.builtin):
                lines = report.wrongly_refused
            lines.append(f"{call.builtin}: {' '.join(names)}")
    return report
