"""Runs the examples, and the programs that check their own results on a GPU."""

import subprocess
import tempfile
from itertools import product
from pathlib import Path

from .execution import Builder
from .report import in_parallel

ROOT = Path(__file__).parents[2]
PROGRAMS = ROOT / "ci/tests/gpu"
SOURCES = {
    **{source: "-fno-approx-func" for source in sorted(PROGRAMS.glob("*.cu"))},
    PROGRAMS / "approximate/cosine.cu": "-fapprox-func",
    ROOT / "examples/histogram.cu": "-fno-approx-func",
}


def run(builder: Builder, source: Path, sm: str, samples: int) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "program")
        sizes = [
            f"-DSM={sm[3:].rstrip('af')}",
            f"-DRANDOM_SAMPLES={samples}",
            "-DTURNS=20",
        ]
        builder.with_clang(source, program, sm, "-O2", SOURCES[source], *sizes)
        done = subprocess.run(program, capture_output=True, text=True, check=False)
    print(f"{source.name} for {sm}: {done.stdout}{done.stderr}", end="", flush=True)
    return not done.returncode


def sweep_self_checking(builder: Builder, sms: list[str], samples: int) -> bool:
    jobs = list(product(SOURCES, sms))
    return all(ok for _, ok in in_parallel(lambda j: run(builder, *j, samples), jobs))
