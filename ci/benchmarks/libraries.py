"""Builds real libraries with this Clang and with a judge, and prints a table."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import geometric_mean

from sweeps.report import in_parallel

from .library_builds import Build, Kernel, build_cuda, build_hip
from .library_jobs import Job, create_parser, device_command, hip_version, select_jobs

HEADING = """\
| Library | Files that compile | Warnings | Functions with a trap | Registers \
| Spilled bytes | Size | Size, geometric mean |
|---|--:|--:|--:|--:|--:|--:|--:|"""


def build_both(options: argparse.Namespace, job: Job) -> tuple[Build, Build]:
    device = device_command(options, job)
    if job.hip:
        # Clang 22 lacks this macro, without which it cannot read HIP 6's headers.
        lanes = f"-D__AMDGCN_WAVEFRONT_SIZE={64 if job.gpu.startswith('gfx9') else 32}"
        old = [lanes] if hip_version(job.hip).startswith("6") else []
        return (
            build_hip([options.clang, "-c", *device]),
            build_hip([options.hip_judge, "-c", *old, *device]),
        )
    tools = options.cuda / "bin"
    nvcc = [tools / "nvcc", "-ptx", f"-arch={job.gpu}", "--expt-relaxed-constexpr"]
    nvcc += ["--extended-lambda", *job.flags, job.source]
    return (
        build_cuda([options.clang, "-S", *device], tools / "ptxas", job.gpu),
        build_cuda(nvcc, tools / "ptxas", job.gpu),
    )


def find_faults(ours: Build, theirs: Build) -> Iterator[str]:
    if ours.error:
        yield ours.error
        return
    yield from ours.diagnostics
    if ours.traps > theirs.traps:
        yield f"{ours.traps} functions have a trap, and {theirs.traps} of nvcc's"
    for name in sorted(theirs.tensor_instructions - ours.tensor_instructions):
        yield f"lacks {name}"


def table_row(name: str, pairs: Sequence[tuple[Build, Build]]) -> str:
    """Each cell has our figure, then the judge's."""
    both = [(a, b) for a, b in pairs if not a.error and not b.error]
    cells = [name, " / ".join(str(sum(not p[i].error for p in pairs)) for i in (0, 1))]
    cells.append(str(sum(len(ours.diagnostics) for ours, _ in pairs)))
    for field in ("traps", "registers", "spilled_bytes", "size"):
        sums = (sum(getattr(pair[i], field) for pair in both) for i in (0, 1))
        cells.append(" / ".join(f"{number:,}" for number in sums))
    ratios = [a.size / b.size for a, b in both if a.size and b.size]
    cells.append(f"{geometric_mean(ratios):.3f}" if ratios else "")
    return f"| {' | '.join(cells)} |"


def print_kernels(kernels: list[tuple[str, Kernel, Kernel]], count: int) -> None:
    """The worst come first: by a needless stack, then by occupancy and size."""

    def badness(row: tuple[str, Kernel, Kernel]) -> tuple[int, float, float]:
        _, ours, theirs = row
        stack = 0 if theirs.stack_bytes else ours.stack_bytes
        return stack, theirs.occupancy / ours.occupancy, ours.size / theirs.size

    print("\n| Kernel | Stack bytes | Spilled bytes | Registers | Occupancy | Size |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, ours, theirs in sorted(kernels, key=badness, reverse=True)[:count]:
        fields = ("stack_bytes", "spilled_bytes", "registers", "occupancy", "size")
        print(
            f"| {name[:110]} |",
            *(f"{getattr(ours, f)} / {getattr(theirs, f)} |" for f in fields),
        )
    stacks, occupancies, sizes = zip(*map(badness, kernels), strict=True)
    print(
        f"\nOf {len(kernels)} kernels,",
        f"{sum(map(bool, stacks))} have a stack where the judge's has none,",
        f"{sum(ratio <= 1 for ratio in occupancies)} reach its occupancy,",
        f"and {sum(ratio > 1.1 for ratio in sizes)} are over 1.1 times its size.",
    )


def main() -> bool:
    parser = create_parser("ci/libraries --all", __doc__)
    parser.add_argument("--verbose", action="store_true", help="a row for each compile")
    parser.add_argument(
        "--kernels", type=int, default=10, help="how many of the worst to list"
    )
    options = parser.parse_args()

    lines, kernels, faults, judged = [], [], 0, 0
    for name, jobs in select_jobs(options).items():
        results = in_parallel(partial(build_both, options), jobs)
        for job, (ours, theirs) in results:
            place = f"{job.source.name} for {job.gpu}"
            if options.verbose:
                print(table_row(place, [(ours, theirs)]))
            if theirs.error:
                print(f"{name}: {place}: the judge refuses it: {theirs.error}")
                continue
            judged += 1
            kernels += [
                (f"{place}: `{kernel}`", usage, theirs.kernels[kernel])
                for kernel, usage in ours.kernels.items()
                if kernel in theirs.kernels and theirs.kernels[kernel].size
            ]
            for fault in find_faults(ours, theirs):
                faults += 1
                print(f"{name}: {place}: {fault}", flush=True)
        lines.append(table_row(name, [pair for _, pair in results]))
    print(HEADING, *lines, sep="\n")
    if kernels:
        print_kernels(kernels, options.kernels)
    return judged > 0 and not faults


sys.exit(not main())
