"""Holds the front end against the backend, ptxas and nvcc."""

import argparse
import random
import re
import sys
from pathlib import Path

from .aggregates import sweep_aggregates
from .arguments import sweep_arguments
from .asm import fuzz, sweep_asm
from .asm_statements import amdgpu_samples, library_statements, ptx_samples
from .configurations import ASSEMBLY_TARGETS, EVERY_GENERATION, Configuration
from .device_api import sweep_device_api
from .execution import Builder
from .form_calls import propose_calls
from .forms import EVERY_SM, sweep_forms
from .judge import Judge
from .math_checks import (
    Toolchain,
    check_matrix,
    check_queries,
    compare_fast_math,
    compare_flags_with_nvcc,
    compare_rounding,
    compare_with_header,
)
from .misuse import sweep_misuse
from .nvcc import compare_with_nvcc
from .programs import sweep_programs
from .records import load_builtins
from .self_checking import sweep_self_checking
from .targets import sweep_refusals, sweep_targets
from .values import sweep_values

SWEEPS = {
    "targets": sweep_targets,
    "refusals": sweep_refusals,
    "arguments": sweep_arguments,
    "misuse": sweep_misuse,
}
MATH_CHECKS = {
    "math": check_matrix,
    "math-flags": compare_flags_with_nvcc,
    "math-rounding": compare_rounding,
}
MEASUREMENTS = {"math-size": compare_with_header, "math-fast": compare_fast_math}
# The architecture, the samples and the constraints of each kind of assembly.
ASSEMBLY = {
    "ptx": ("NVPTX", ptx_samples, "hrlfdqn"),
    "amdgpu-asm": ("AMDGPU", amdgpu_samples, "vsan"),
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="ci/sweep", description=__doc__)
    modes = [*SWEEPS, *ASSEMBLY, "programs", "nvcc", "device-api", *MATH_CHECKS]
    modes += [*MEASUREMENTS, "forms"]
    parser.add_argument(
        "mode",
        choices=[*modes, "math-queries", "values", "aggregates", "self-checking"],
    )
    parser.add_argument("--clang", type=Path, help="another compiler to judge")
    parser.add_argument("--only", default="", help="a regex for builtins or statements")
    parser.add_argument("--targets", nargs="+")
    parser.add_argument("--sample", type=int, help="how many to draw at random")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--mutate", type=int, help="how many statements to mutate")
    parser.add_argument(
        "--fuzz", type=int, help="scramble this many statements instead"
    )
    parser.add_argument("--missed", action="store_true", help="list what is not caught")
    for hidden in ("--build", "--source", "--cuda", "--judge", "--interpreter"):
        parser.add_argument(hidden, type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--hip-flag", action="append", help=argparse.SUPPRESS)
    parser.add_argument(
        "--library", type=Path, action="append", default=[], help="a folder to search"
    )
    options = parser.parse_args()
    options.clang = options.clang or options.build / "bin/clang"
    return options


def judges_of(options: argparse.Namespace, default: list[str]) -> list[Judge]:
    ptxas = options.cuda / "bin/ptxas"
    names = options.targets or default
    return [Judge(options.clang, ptxas, Configuration(name)) for name in names]


def run_assembly(options: argparse.Namespace, chance: random.Random) -> bool:
    arch, samples, constraints = ASSEMBLY[options.mode]
    statements = [*samples(), *library_statements(options.library, constraints)]
    statements = [
        s for s in dict.fromkeys(statements) if re.search(options.only, s.text)
    ]
    judges = [
        j for j in judges_of(options, ASSEMBLY_TARGETS) if j.configuration.arch == arch
    ]
    if not statements or not judges:
        sys.exit(f"error: no statement or no target for {arch} is selected")
    if options.sample:
        statements = chance.sample(statements, min(options.sample, len(statements)))
    if options.fuzz:
        return fuzz(statements, judges[-1], options.fuzz, chance)
    return sweep_asm(statements, judges, options.mutate, chance, options.missed)


def run_builtins(options: argparse.Namespace, chance: random.Random) -> bool:
    builtins = load_builtins(options.build / "bin/llvm-tblgen", options.source)
    builtins = [b for b in builtins if re.search(options.only, b.name)]
    if not builtins:
        sys.exit(f"error: no builtin matches {options.only}")
    if options.sample:
        builtins = chance.sample(builtins, min(options.sample, len(builtins)))
    report = SWEEPS[options.mode](builtins, judges_of(options, EVERY_GENERATION))
    report.print()
    return report.is_clean


def run_forms(options: argparse.Namespace, chance: random.Random) -> bool:
    calls = propose_calls(options.build, options.source, options.only)
    if options.sample:
        calls = dict(
            chance.sample(list(calls.items()), min(options.sample, len(calls)))
        )
    return sweep_forms(calls, judges_of(options, EVERY_SM), options.library, chance)


def main() -> bool:
    options = parse_options()
    clang, cuda, sample = options.clang, options.cuda, options.sample
    chance = random.Random(options.seed)
    if options.mode == "forms":
        return run_forms(options, chance)
    if options.mode == "nvcc":
        return compare_with_nvcc(clang, cuda, sample, chance)
    if options.mode == "device-api":
        return sweep_device_api([clang], cuda, sample, chance)
    if options.mode == "programs":
        return sweep_programs(clang, options.judge, sample or 10_000, options.seed)
    builder = Builder(clang, cuda, options.interpreter)
    if options.mode == "values":
        return sweep_values(builder, options.only, sample, options.seed)
    if options.mode == "self-checking":
        sms = options.targets or ["sm_75", "sm_80", "sm_90"]
        return sweep_self_checking(builder, sms, sample or 60_000)
    if options.mode == "aggregates":
        return sweep_aggregates(builder, sample or 1000, options.seed)
    tools = Toolchain(clang, cuda, options.hip_flag)
    if options.mode == "math-queries":
        return check_queries(tools, options.targets or tools.every_gpu())
    if options.mode in MEASUREMENTS:
        MEASUREMENTS[options.mode](tools)
        return True
    if options.mode in MATH_CHECKS:
        return MATH_CHECKS[options.mode](tools)
    return (run_assembly if options.mode in ASSEMBLY else run_builtins)(options, chance)


sys.exit(not main())
