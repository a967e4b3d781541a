"""Runs the parts of a sweep, and prints what they found."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import TypeVar

from .judge import Judge, Outcome, Verdicts

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_parallel(
    work: Callable[[Item], Result], items: Sequence[Item]
) -> list[tuple[Item, Result]]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(zip(items, pool.map(work, items), strict=True))


@dataclass
class Report:
    counts: Counter[Outcome] = field(default_factory=Counter)
    late_failures: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    wrongly_refused: list[str] = field(default_factory=list)
    lists: dict[str, list[str]] = field(default_factory=dict)

    def add(self, judge: Judge, verdicts: Verdicts) -> None:
        self.counts.update(verdict.outcome for verdict in verdicts.values())
        self.late_failures += [
            f"{judge.configuration.name}: {call.label}: {v.outcome.value}: {v.message}"
            for call, v in verdicts.items()
            if v.outcome.is_late_failure
        ]

    @property
    def is_clean(self) -> bool:
        return not (self.late_failures or self.dropped or self.wrongly_refused)

    def print(self) -> None:
        for title, lines in {
            "stopped after Sema": self.late_failures,
            "values dropped in silence": self.dropped,
            "refused, although the GPU has it": self.wrongly_refused,
            **self.lists,
        }.items():
            if lines:
                print(f"{title} ({len(lines)}):", *lines, sep="\n  ")
        if self.counts:
            print(f"{self.counts.total():7} calls")
            for outcome in Outcome:
                print(f"{self.counts[outcome]:7} {outcome.value}")
