"""Runs the checks across statements on real libraries, and on mutations of them."""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sweeps.report import in_parallel

from .library_jobs import Job, create_parser, device_command, select_jobs

GROUPS = "convergence|member-mask|async|fence|race|address|resources|asm-[a-z-]+"
HIT = re.compile(rf"(\S+?):(\d+):\d+: warning: .*\[-Wgpu-({GROUPS})\]")
BARRIER = (
    r"(?:__syncthreads\(\)|(?:cg::)?sync\(\w+\)|\w+\.sync\(\)|block_sync_lds\(\));"
)


def call_of(names: str) -> str:
    return rf"(?:\w+::)*(?:{names})\s*(?:<[^;]*>)?\([^;]*\);"


# What a line must start with, and what takes its place.
MUTATIONS = {
    "a barrier is put under a branch": (BARRIER, r"if (threadIdx.x % 64 < 32) \g<0>"),
    "a barrier is removed": (BARRIER, ";"),
    "a shuffle is put under a branch": (
        r"[\w.\[\]]+ *\+?= [^;]*__shfl\w*_sync\(0xf{8}[^;]*;",
        r"if (threadIdx.x % 32 < 16) \g<0>",
    ),
    "a wait is removed": (
        call_of(r"cp_async_wait\w*|warpgroup_wait|tma_store_wait|__pipeline_wait_prior")
        + r"|\w+\.consumer_wait\(\);",
        ";",
    ),
    "a commit is removed": (
        call_of(
            "cp_async_fence|warpgroup_commit_batch|tma_store_arrive|__pipeline_commit"
        ),
        ";",
    ),
    "a fence is removed": (
        call_of(r"tma_store_fence|warpgroup_arrive|fence_view_async_shared"),
        ";",
    ),
    "a fence is narrowed": (r"__threadfence\(\);", "__threadfence_block();"),
}


@dataclass(frozen=True)
class Mutant:
    kind: str
    job: Job
    path: Path
    line: int


@dataclass
class Result:
    hits: set[tuple[Path, int, str]]
    # The lines that have code, or that it was inlined through.
    lines: set[tuple[Path, int]]


def read_lines(ir: str) -> set[tuple[Path, int]]:
    files = {
        node: Path(folder, name).resolve()
        for node, name, folder in re.findall(
            r'(!\d+) = !DIFile\(filename: "(.*?)", directory: "(.*?)"', ir
        )
    }
    scopes = dict(
        re.findall(r"(!\d+) = .*!DI(?:Subprogram|Lexical\w+)\(.*?file: (!\d+)", ir)
    )
    places = re.findall(r"DILocation\(line: (\d+),.*?scope: (!\d+)", ir)
    return {(files[scopes[scope]], int(line)) for line, scope in places}


def check(options: argparse.Namespace, job: Job, *flags: str) -> Result | None:
    command = [
        options.clang,
        *device_command(options, job),
        "-S",
        "-emit-llvm",
        "-o",
        "-",
    ]
    command += ["-gline-tables-only", "-Wgpu-sync", "-Wsystem-headers", *flags]
    done = subprocess.run(
        command, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        return None
    hits = {
        (Path(p).resolve(), int(n), group) for p, n, group in HIT.findall(done.stderr)
    }
    return Result(hits, read_lines(done.stdout))


def find_mutants(
    job: Job, lines: set[tuple[Path, int]], texts: dict[Path, list[str]]
) -> Iterator[Mutant]:
    for path, number in sorted(lines):
        if path not in texts:
            texts[path] = (
                path.read_text("latin-1").split("\n") if path.is_file() else []
            )
        for kind, (pattern, _) in MUTATIONS.items():
            if 0 < number <= len(texts[path]) and re.match(
                pattern, texts[path][number - 1].lstrip()
            ):
                yield Mutant(kind, job, path, number)


def check_mutant(options: argparse.Namespace, mutant: Mutant) -> Result | None:
    lines = mutant.path.read_text("latin-1").split("\n")
    lines[mutant.line - 1] = re.sub(
        *MUTATIONS[mutant.kind], lines[mutant.line - 1], count=1
    )
    with tempfile.NamedTemporaryFile("w", encoding="latin-1") as file:
        file.write("\n".join(lines))
        file.flush()
        return check(
            options,
            mutant.job,
            "-Xclang",
            "-remap-file",
            "-Xclang",
            f"{mutant.path};{file.name}",
        )


def print_hits(results: dict[Job, Result]) -> bool:
    """Returns whether sync-hits.txt has a label for each."""
    lines = Path(__file__).with_name("sync-hits.txt").read_text().splitlines()
    labels = {tuple(w[:2]): w[2] for w in map(str.split, lines) if w and w[0] != "#"}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    hits = {
        (j.row, path, line, group)
        for j, r in results.items()
        for path, line, group in r.hits
    }
    for row, path, line, group in sorted(hits):
        label = labels.get((f"{path.name}:{line}", group), "unread")
        counts[row][label] += 1
        print(f"{path}:{line}: {group}: {label}")
    print("\n| Library | Compiles | True hits | False hits | Unread |")
    print("|---|--:|--:|--:|--:|")
    for row, compiles in Counter(job.row for job in results).items():
        print(
            f"| {row} | {compiles} |",
            *(f"{counts[row][label]} |" for label in ("true", "false", "unread")),
        )
    return not any(count["unread"] for count in counts.values())


def print_recall(options: argparse.Namespace, results: dict[Job, Result]) -> None:
    texts: dict[Path, list[str]] = {}
    sites = {
        (m.kind, m.path, m.line): m
        for j, r in results.items()
        for m in find_mutants(j, r.lines, texts)
    }
    chance = random.Random(options.seed)
    rows = []
    for kind in MUTATIONS:
        mutants = [mutant for mutant in sites.values() if mutant.kind == kind]
        mutants = chance.sample(mutants, min(options.mutate, len(mutants)))
        reported = []
        for mutant, result in in_parallel(partial(check_mutant, options), mutants):
            if result:
                reported.append(bool(result.hits - results[mutant.job].hits))
                verdict = "reported" if reported[-1] else "missed"
                print(f"{mutant.path}:{mutant.line}: {kind}: {verdict}", flush=True)
        rows.append(f"| {kind.capitalize()} | {len(reported)} | {sum(reported)} |")
    print("\n| Mutation | Mutants | Reported |\n|---|--:|--:|", *rows, sep="\n")


def main() -> bool:
    parser = create_parser("ci/libraries --sync", __doc__)
    parser.add_argument("--mutate", type=int, help="how many mutants of each kind")
    options = parser.parse_args()
    jobs = [job for row in select_jobs(options).values() for job in row]
    results = {job: r for job, r in in_parallel(partial(check, options), jobs) if r}
    print(f"{len(results)} of {len(jobs)} compiles succeed")
    is_read = print_hits(results)
    if options.mutate:
        print_recall(options, results)
    return is_read and bool(results)


sys.exit(not main())
