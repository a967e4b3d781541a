"""The files of real libraries, and the flags and GPUs that they are compiled with."""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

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
    "flash-attention.cu": ("FlashAttention", ["sm_80"]),
    "rocprim.hip": ("rocPRIM", AMD_GPUS),
    "hipcub.hip": ("hipCUB", AMD_GPUS),
    "composable-kernel.hip": ("Composable Kernel", AMD_GPUS),
}
# What ci/libraries finds and passes on.
PATH_OPTIONS = (
    "clang hip-judge cuda cutlass device-libs programs ck ggml flash-attention samples"
)
# ggml's CMake files define a macro for each pair of attention key and value types.
GGML_TYPES = ("Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q8_0", "BF16", "F16")
GGML_FLAGS = (
    '-DGGML_CUDA_FA_QUANTS="all"',
    *(f"-DGGML_CUDA_FA_{key}_{value}=1" for key in GGML_TYPES for value in GGML_TYPES),
)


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
            options.programs / "stubs",
            options.flash_attention,
        ]
        sources = sorted(options.ggml.glob("src/ggml-cuda/**/*.cu"))
        files += [("ggml", source, SMS + AMD_GPUS) for source in sources]
    if options.samples:
        includes.append(options.samples / "Common")
        sources = sorted(options.samples.glob("Samples/*/*/*.cu"))
        files += [("NVIDIA's samples", source, ["sm_90a"]) for source in sources]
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


def device_command(options: argparse.Namespace, job: Job) -> list[str | Path]:
    """Clang's arguments for the device pass, without those for the output."""
    vendor = [f"--cuda-path={options.cuda}"]
    if job.hip:
        vendor = ["-xhip", "--no-gpu-bundle-output", f"--rocm-path={job.hip}"]
        vendor.append(f"--rocm-device-lib-path={options.device_libs}")
    device = ["--offload-device-only", f"--offload-arch={job.gpu}"]
    return [*vendor, *device, *job.flags, job.source]


def create_parser(command: str, description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=command, description=description)
    parser.add_argument("--only", default="", help="a regex for the files' paths")
    parser.add_argument("--targets", nargs="+", default=SMS + AMD_GPUS)
    parser.add_argument("--sample", type=int, help="how many compiles for each row")
    parser.add_argument("--seed", type=int, default=1)
    for hidden in PATH_OPTIONS.split():
        parser.add_argument(f"--{hidden}", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--hip", type=Path, action="append", help=argparse.SUPPRESS)
    return parser


def select_jobs(options: argparse.Namespace) -> dict[str, list[Job]]:
    rows = defaultdict(list)
    for job in find_jobs(options):
        if job.gpu in options.targets and re.search(options.only, str(job.source)):
            rows[job.row].append(job)
    chance = random.Random(options.seed)
    return {
        name: chance.sample(jobs, min(options.sample or len(jobs), len(jobs)))
        for name, jobs in rows.items()
    }
