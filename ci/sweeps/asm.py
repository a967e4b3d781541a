"""Holds the checks of inline assembly against ptxas and the AMDGPU backend."""

import random
import re
from collections import Counter
from collections.abc import Sequence

from .asm_judges import Refusals, ask_assembler, ask_front_end
from .asm_statements import Statement, mutations
from .judge import Judge
from .report import in_parallel

UNAVAILABLE = "lacking on the target"
NEVER_VALID = "valid on no target as extracted"
MUTANTS = "all mutations"
GOALS = {UNAVAILABLE: 0.99, MUTANTS: 0.90}
# A rate says little about fewer mistakes than this.
ENOUGH = 1000
FUZZ_PIECES = (*'{}[]();,.:@!|<>"\n%', "%%", "%0", "//", "/*", "::", ".reg ", "-1", " ")


def ask_both(
    judges: Sequence[Judge], statements: Sequence[Statement]
) -> list[tuple[Judge, tuple[Refusals, Refusals]]]:
    return in_parallel(
        lambda j: (ask_front_end(j, statements), ask_assembler(j, statements)), judges
    )


def sweep_asm(
    statements: Sequence[Statement],
    judges: Sequence[Judge],
    mutated: int | None,
    chance: random.Random,
    is_verbose: bool,
) -> bool:
    """Tries each statement on each target, and mutations where it is valid."""
    results = ask_both(judges, statements)
    valid = [s for s in statements if any(s not in r[1] for _, r in results)]
    kinds = dict.fromkeys(statements, NEVER_VALID) | dict.fromkeys(valid, UNAVAILABLE)
    mutants = {}
    for statement in chance.sample(valid, min(mutated or len(valid), len(valid))):
        new = mutations(statement, chance)
        mutants[statement] = [s for s in new.values() if s not in kinds]
        kinds = {s: kind for kind, s in new.items()} | kinds
    pairs = len(statements) * len(judges)

    def ask_about_mutants(job: tuple[Judge, Refusals]) -> tuple[Refusals, Refusals]:
        nonlocal pairs
        judge, refused = job
        own = [m for s, new in mutants.items() if s not in refused for m in new]
        pairs += len(own)
        return ask_front_end(judge, own), ask_assembler(judge, own)

    jobs = [(judge, theirs) for judge, (_, theirs) in results]
    results += [(job[0], r) for job, r in in_parallel(ask_about_mutants, jobs)]

    false_errors = 0
    refused: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    for judge, (ours, theirs) in results:
        name = judge.configuration.name
        for statement, error in ours.items():
            if statement not in theirs or error.startswith("crash"):
                false_errors += 1
                print(f"false error: {name}: {statement}: {error}")
        for statement, error in theirs.items():
            kind = kinds[statement]
            if is_verbose and statement not in ours:
                print(f"missed, {kind}: {name}: {statement}: {error}")
            is_mutant = kind not in (UNAVAILABLE, NEVER_VALID)
            for row in (kind, MUTANTS)[: 1 + is_mutant]:
                refused[row] += 1
                caught[row] += statement in ours

    print(f"{len(statements)} statements, {pairs} pairs, {false_errors} false errors")
    for kind, count in sorted(refused.items()):
        print(
            f"{caught[kind]:7} of {count:7} caught ({caught[kind] / count:.1%}): {kind}"
        )
    return not false_errors and all(
        refused[kind] < ENOUGH or caught[kind] >= goal * refused[kind]
        for kind, goal in GOALS.items()
    )


def scramble(statement: Statement, chance: random.Random) -> Statement:
    pieces = re.findall(r"%?\w+|.", statement.text, re.DOTALL)
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(pieces) + 1)
        new = [chance.choice([*FUZZ_PIECES, *pieces])] * chance.choice(
            [0, 1, 1, 1, 300]
        )
        pieces[at : at + chance.randint(0, 2)] = new
    return Statement("".join(pieces), statement.operands)


def fuzz(
    statements: Sequence[Statement], judge: Judge, count: int, chance: random.Random
) -> bool:
    """Scrambled statements neither crash the front end nor use up its time limit."""
    scrambled = [scramble(s, chance) for s in chance.choices(statements, k=count)]
    errors = ask_front_end(judge, scrambled)
    crashes = [
        f"{s}: {error}" for s, error in errors.items() if error.startswith("crash")
    ]
    print(*crashes, f"{count} scrambled statements, {len(crashes)} crashes", sep="\n")
    return not crashes
