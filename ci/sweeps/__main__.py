"""Holds the front end against the backend, ptxas and nvcc."""

import argparse
import random
import re
import sys
from pathlib import Path

from .arguments import sweep_arguments
from .configurations import EVERY_GENERATION, Configuration
from .judge import Judge
from .math_checks import (
    Toolchain,
    check_matrix,
    check_queries,
    compare_flags_with_nvcc,
    compare_with_header,
)
from .misuse import sweep_misuse
from .nvcc import compare_with_nvcc
from .records import load_builtins
from .targets import sweep_refusals, sweep_targets

SWEEPS = {
    "targets": sweep_targets,
    "refusals": sweep_refusals,
    "arguments": sweep_arguments,
    "misuse": sweep_misuse,
}
MATH_CHECKS = {
    "math": check_matrix,
    "math-queries": check_queries,
    "math-size": compare_with_header,
    "math-flags": compare_flags_with_nvcc,
}


def main() -> bool:
    parser = argparse.ArgumentParser(prog="ci/sweep", description=__doc__)
    parser.add_argument("mode", choices=[*SWEEPS, "nvcc", *MATH_CHECKS])
    parser.add_argument("--clang", type=Path, help="another compiler to judge")
    parser.add_argument("--only", default="", help="a regex for the builtins to call")
    parser.add_argument("--targets", nargs="+", default=EVERY_GENERATION)
    parser.add_argument("--sample", type=int, help="how many to draw at random")
    parser.add_argument("--seed", type=int, default=1)
    for hidden in ("--build", "--source", "--cuda"):
        parser.add_argument(hidden, type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--hip-flag", action="append", help=argparse.SUPPRESS)
    options = parser.parse_args()

    clang = options.clang or options.build / "bin/clang"
    chance = random.Random(options.seed)
    if options.mode == "nvcc":
        return compare_with_nvcc(clang, options.cuda, options.sample, chance)

    if options.mode in MATH_CHECKS:
        tools = Toolchain(clang, options.cuda, options.hip_flag)
        return MATH_CHECKS[options.mode](tools)

    builtins = load_builtins(options.build / "bin/llvm-tblgen", options.source)
    builtins = [b for b in builtins if re.search(options.only, b.name)]
    if not builtins:
        parser.error(f"no builtin matches {options.only}")
    if options.sample:
        builtins = chance.sample(builtins, min(options.sample, len(builtins)))
    ptxas = options.cuda / "bin/ptxas"
    judges = [Judge(clang, ptxas, Configuration(name)) for name in options.targets]
    report = SWEEPS[options.mode](builtins, judges)
    report.print()
    return report.is_clean


sys.exit(not main())
