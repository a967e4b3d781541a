"""Builds real libraries with this Clang and with a judge, and prints a table."""

import argparse
import random
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from sweeps.report import in_parallel

from .library_builds import Build, build_cuda, build_hip

SMS = ("sm_80", "sm_90a", "sm_100a")
AMD_GPUS = ("gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201")
# The row of each program in examples/libraries, and its targets.
PROGRAMS = {
    "cub.cu": ("CCCL", SMS),
    "thrust.cu": ("CCCL", SMS),
    "libcudacxx.cu": ("CCCL", SMS),
    "cooperative-groups.cu": ("Cooperative groups", SMS),
    "cutlass.cu": ("CUTLASS and CuTe", ["sm_80"]),
    "cutlass-collective.cu": ("CUTLASS and CuTe", ["sm_90a", "sm_100a"]),
    "rocprim.hip": ("rocPRIM", AMD_GPUS),
    "hipcub.hip": ("hipCUB", AMD_GPUS),
    "composable-kernel.hip": ("Composable Kernel", AMD_GPUS),
}
# ggml's CMake files define a macro for each pair of attention key and value types.
GGML_TYPES = ("Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q8_0", "BF16", "F16")
GGML_FLAGS = (
    '-DGGML_CUDA_FA_QUANTS="all"',
    *(f"-DGGML_CUDA_FA_{key}_{value}=1" for key in GGML_TYPES for value in GGML_TYPES),
)
HEADING = """\
| Library | Files that compile | Warnings | Functions with a trap | Registers \
| Spilled bytes | Size | Size, geometric mean |
|---|--:|--:|--:|--:|--:|--:|--:|"""


@dataclass(frozen=True)
class Job:
    row: str
    source: Path
    gpu: str
    flags: tuple[str, ...]
    hip: Path | None


def find_jobs(options: argparse.Namespace) -> Iterator[Job]:
    files = [
        (row, options.programs / name, gpus) for name, (row, gpus) in PROGRAMS.items()
    ]
    includes = [options.cutlass / "include"]
    if options.ck:
        includes += [
            options.ck / "include",
            options.ggml / "include",
            options.ggml / "src",
        ]
        sources = sorted(options.ggml.glob("src/ggml-cuda/**/*.cu"))
        files += [("ggml", source, SMS + AMD_GPUS) for source in sources]
    flags = ("-std=c++17", "-O3", "-DNDEBUG", *(f"-I{folder}" for folder in includes))
    flags += GGML_FLAGS
    for row, source, gpus in files:
        for gpu in gpus:
            if gpu in SMS:
                yield Job(row, source, gpu, flags, None)
                continue
            for hip in options.hip:
                own = (*flags, "-DGGML_USE_HIP")
                yield Job(f"{row}, HIP {hip_version(hip)}", source, gpu, own, hip)


def hip_version(root: Path) -> str:
    text = (root / "share/hip/version").read_text()
    return ".".join(re.findall(r"HIP_VERSION_M\w+=(\d+)", text))


def build_both(options: argparse.Namespace, job: Job) -> tuple[Build, Build]:
    device = ["--offload-device-only", f"--offload-arch={job.gpu}"]
    common: list[str | Path] = [*job.flags, job.source]
    if job.hip:
        hip = ["-xhip", "-c", "--no-gpu-bundle-output", f"--rocm-path={job.hip}"]
        hip += [f"--rocm-device-lib-path={options.device_libs}", *device]
        # Clang 22 lacks this macro, without which it cannot read HIP 6's headers.
        lanes = f"-D__AMDGCN_WAVEFRONT_SIZE={64 if job.gpu.startswith('gfx9') else 32}"
        old = [lanes] if hip_version(job.hip).startswith("6") else []
        return (
            build_hip([options.clang, *hip, *common]),
            build_hip([options.hip_judge, *hip, *old, *common]),
        )
    tools = options.cuda / "bin"
    clang = [options.clang, "-S", f"--cuda-path={options.cuda}", *device]
    nvcc = [tools / "nvcc", "-ptx", f"-arch={job.gpu}", "--expt-relaxed-constexpr"]
    return (
        build_cuda([*clang, *common], tools / "ptxas", job.gpu),
        build_cuda([*nvcc, "--extended-lambda", *common], tools / "ptxas", job.gpu),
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


def main() -> bool:
    parser = argparse.ArgumentParser(prog="ci/libraries --all", description=__doc__)
    parser.add_argument("--only", default="", help="a regex for the files' paths")
    parser.add_argument("--targets", nargs="+", default=SMS + AMD_GPUS)
    parser.add_argument("--sample", type=int, help="how many compiles for each row")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--verbose", action="store_true", help="a row for each compile")
    for hidden in "clang hip-judge cuda cutlass device-libs programs ck ggml".split():
        parser.add_argument(f"--{hidden}", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--hip", type=Path, action="append", help=argparse.SUPPRESS)
    options = parser.parse_args()

    rows = defaultdict(list)
    for job in find_jobs(options):
        if job.gpu in options.targets and re.search(options.only, str(job.source)):
            rows[job.row].append(job)
    chance = random.Random(options.seed)
    lines, faults, judged = [], 0, 0
    for name, jobs in rows.items():
        jobs = chance.sample(jobs, min(options.sample or len(jobs), len(jobs)))
        results = in_parallel(partial(build_both, options), jobs)
        for job, (ours, theirs) in results:
            place = f"{job.source.name} for {job.gpu}"
            if options.verbose:
                print(table_row(place, [(ours, theirs)]))
            if theirs.error:
                print(f"{name}: {place}: the judge refuses it: {theirs.error}")
                continue
            judged += 1
            for fault in find_faults(ours, theirs):
                faults += 1
                print(f"{name}: {place}: {fault}", flush=True)
        lines.append(table_row(name, [pair for _, pair in results]))
    print(HEADING, *lines, sep="\n")
    return judged > 0 and not faults


sys.exit(not main())
