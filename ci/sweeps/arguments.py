"""Puts boundary values, wild values and a variable into every constant argument."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from .judge import Judge, Outcome, Verdicts
from .records import Builtin, Call, Parameter
from .report import Report, in_parallel
from .targets import judge_usual_calls

WILD_BITS = (4, 8, 12, 16, 24, 30)
SWITCH = "-Wgpu-argument"

# Arguments for which two values rightly give one machine code, with the reason.
SYNONYMS = {
    "memory order": "a GPU may need no more for a stronger order",
    "memory scope": "a GPU may need no more for a wider scope",
    "strategy": "a hint, and a GPU may have one way only",
    "instruction mask": "it steers the scheduler, and is not encoded",
    "predicate": "signedness does not matter to some comparisons",
    "layout": "it is a flag, so every value but zero means column-major",
    "flag": "every value but zero means true",
    "count": "the backend merges the wait with those that it needs itself",
    "hint": "it steers the compiler, and is not encoded",
}


# Flags that the backend acts on, or sets itself, and does not encode as given.
UNENCODED_FLAGS = ("swz", "return, implied", "nv, implied")


def values_to_try(parameter: Parameter) -> list[int]:
    width = 16 if "short" in parameter.type else 32
    usual = parameter.usual_value()
    values = {usual, 0, -1, *(usual | 1 << bit for bit in WILD_BITS)}
    for r in parameter.ranges:
        values |= {r["Low"] - 1, r["Low"], r["High"], r["High"] + 1}
    # Keep one spelling of each bit pattern that the parameter can hold.
    half = 1 << (width - 1)
    return sorted({(v + half) % (2 * half) - half for v in values if v < 2 * half})


def calls_by_argument(builtin: Builtin) -> dict[int, list[Call]]:
    calls = {}
    for index, parameter in enumerate(builtin.parameters):
        if parameter.is_integer or parameter.is_constant:
            values = values_to_try(parameter) if parameter.is_integer else []
            arguments = [None, *(f"({value})" for value in values)]
            calls[index] = [builtin.call(index, argument) for argument in arguments]
    return calls


def find_dropped(builtin: Builtin, verdicts: Verdicts) -> list[str]:
    """The calls that differ in one value, draw no diagnostic, and give one code."""
    dropped = []
    for index, calls in calls_by_argument(builtin).items():
        parameter = builtin.parameters[index]
        if parameter.name in SYNONYMS or not parameter.is_integer:
            continue
        unencoded = sum(
            {r["Low"] for r in parameter.ranges if r["Meaning"] in UNENCODED_FLAGS}
        )
        # A volatile access has the cache bits that the backend chooses.
        volatile = sum(
            {r["Low"] for r in parameter.ranges if r["Meaning"] == "volatile"}
        )
        first_with_code: dict[str, tuple[int, Call]] = {}
        for value, call in zip(values_to_try(parameter), calls[1:], strict=True):
            if value & volatile or not verdicts[call].outcome.is_silent_success:
                continue
            other, twin = first_with_code.setdefault(verdicts[call].code, (value, call))
            if (value ^ other) & ~unencoded & parameter.significant_bits:
                dropped.append(f"{call.label} gives the code of {twin.label}")
    return dropped


def find_wrongly_refused(
    builtins: Sequence[Builtin], judge: Judge, verdicts: Verdicts
) -> list[str]:
    """The values next to a valid one that Sema refuses and the backend encodes."""
    neighbours = {}
    for builtin in builtins:
        for index, calls in calls_by_argument(builtin).items():
            known = {verdicts[call].code for call in calls}
            for r in builtin.parameters[index].ranges:
                for value in (r["Low"] - 1, r["High"] + 1):
                    call = builtin.call(index, f"({value})")
                    if call in verdicts and SWITCH in verdicts[call].message:
                        neighbours[call] = known
    lenient = replace(judge, extra_flags=[SWITCH.replace("-W", "-Wno-")])
    return [
        call.label
        for call, verdict in lenient.judge(list(neighbours)).items()
        if verdict.outcome.has_code and verdict.code not in neighbours[call]
    ]


def accepted_builtins(builtins: Sequence[Builtin], judge: Judge) -> set[str]:
    verdicts = judge_usual_calls(builtins, judge)
    judged = (Outcome.COMPILED, Outcome.WARNED)
    return {call.builtin for call, v in verdicts.items() if v.outcome in judged}


def sweep_arguments(builtins: Sequence[Builtin], judges: Sequence[Judge]) -> Report:
    """Tries each builtin on the oldest and the newest target that compiles it."""
    builtins = [builtin for builtin in builtins if calls_by_argument(builtin)]
    accepted = in_parallel(partial(accepted_builtins, builtins), judges)
    chosen: dict[str, list[Builtin]] = defaultdict(list)
    for builtin in builtins:
        targets = [j.configuration.name for j, ok in accepted if builtin.name in ok]
        for target in {*targets[:1], *targets[-1:]}:
            chosen[target].append(builtin)

    def try_arguments(judge: Judge) -> tuple[Verdicts, list[str]]:
        own = chosen[judge.configuration.name]
        calls = {
            call: None
            for builtin in own
            for calls in calls_by_argument(builtin).values()
            for call in calls
        }
        verdicts = judge.judge(list(calls))
        return verdicts, find_wrongly_refused(own, judge, verdicts)

    report = Report()
    encoded = report.lists["refused, although the backend encodes it"] = []
    for judge, (verdicts, refused) in in_parallel(try_arguments, judges):
        report.add(judge, verdicts)
        name = judge.configuration.name
        encoded += [f"{name}: {label}" for label in refused]
        for builtin in chosen[name]:
            report.dropped += [f"{name}: {d}" for d in find_dropped(builtin, verdicts)]
    return report
