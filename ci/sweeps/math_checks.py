"""Holds the math builtins, their remarks and their cost against real output."""

import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from .math_calls import MathCall, all_calls, elementwise_calls, libm_calls
from .report import in_parallel

MATRIX_GPUS = ("sm_80", "gfx942")
MATRIX_FLAGS = ("-O0", "-O2", "-O0 -ffast-math", "-O2 -ffast-math")
# ROCm 6.4 has no file of constants for these, so OCML is linked by itself.
NEWER_THAN_ROCM = re.compile("gfx(1154|11-?7|12-?5|13)")
QUERY_FLAGS = (
    "",
    "-fapprox-func",
    "-fgpu-flush-denormals-to-zero",
    "-ffp-contract=off",
    "-ffast-math -fgpu-flush-denormals-to-zero",
)
# nvcc's flags and Clang's, as the manual pairs them.
NVCC_FLAGS = {
    "": "",
    "--prec-sqrt=false": "-mllvm -nvvm-reflect-add=__CUDA_PREC_SQRT=0",
    "--ftz=true": "-fgpu-flush-denormals-to-zero",
    "--fmad=false": "-ffp-contract=off",
    "--prec-div=false": "-mllvm -nvptx-prec-divf32=1",
    "--use_fast_math": "-fapprox-func -fgpu-approx-transcendentals "
    "-fgpu-flush-denormals-to-zero",
}
ROUNDING_STEP = re.compile(r"\b(?:fma|div|sqrt|rcp|rsqrt|ex2|lg2)\.[\w.]*f(?:32|64)")
SASS_NOP = " 18790000 00000000 00000000 "
# What a function needs around its work: parameters, waits, copies, the return.
OVERHEAD = re.compile(
    r"(ld|st)\.param|ret|s_(wait|delay|nop|set_?pc)|v_(nop|(dual_)?mov_b)"
)


@dataclass
class Toolchain:
    clang: Path
    cuda: Path
    hip_flags: Sequence[str]

    def compile(self, gpu: str, flags: str, source: str) -> tuple[str | None, str]:
        """The device assembly, or None if the compiler fails, and its messages."""
        is_cuda = gpu.startswith("sm_")
        vendor = ["-xcuda", f"--cuda-path={self.cuda}"]
        done = subprocess.run(
            [
                self.clang,
                *(vendor if is_cuda else ["-xhip", *self.hip_flags]),
                *f"--offload-device-only --offload-arch={gpu} -S -w".split(),
                *f"-fno-crash-diagnostics -fno-caret-diagnostics {flags}".split(),
                *("-o", "-", "-"),
            ],
            input=source,
            capture_output=True,
            text=True,
            check=False,
        )
        return None if done.returncode else done.stdout, done.stderr

    def every_gpu(self) -> list[str]:
        """The GPUs that the compiler knows, but for sm_2x, which has no libdevice."""
        listing = "".join(
            subprocess.check_output(
                [self.clang, f"--target={arch}", "--print-supported-cpus"],
                stderr=subprocess.STDOUT,
                text=True,
            )
            for arch in ("nvptx64", "amdgcn")
        )
        return re.findall(r"^\s+((?:sm_(?!2\d$)|gfx)\S+)", listing, re.MULTILINE)

    def compile_with_nvcc(self, gpu: str, flags: str, source: str) -> str:
        with tempfile.TemporaryDirectory() as folder:
            path, output = Path(folder, "code.cu"), Path(folder, "code.ptx")
            path.write_text(source)
            nvcc = self.cuda / "bin/nvcc"
            options = f"-ptx -w -arch={gpu} {flags}".split()
            subprocess.run([nvcc, *options, path, "-o", output], check=True)
            return output.read_text()

    def assemble(self, gpu: str, assembly: str) -> str | None:
        """A dump of the object, or None if that fails or lacks a function."""
        with tempfile.TemporaryDirectory() as folder:
            source, output = Path(folder, "code.s"), Path(folder, "code.o")
            source.write_text(assembly)
            command: list[str | Path] = [self.cuda / "bin/ptxas", f"-arch={gpu}"]
            if not gpu.startswith("sm_"):
                target = ["--target=amdgcn-amd-amdhsa", f"-mcpu={gpu}"]
                command = [self.clang, *target, "-c"]
            command += [source, "-o", output]
            if subprocess.run(command, capture_output=True, check=False).returncode:
                return None
            dump = subprocess.check_output(["objdump", "-st", output], text=True)
        return None if "*UND*" in dump else dump


def kernels(calls: Sequence[MathCall], prefix: str = "__builtin_") -> str:
    return "\n".join(call.kernel(f"k{i}", prefix) for i, call in enumerate(calls))


def failing(
    calls: Sequence[MathCall], works: Callable[[Sequence[MathCall]], bool]
) -> list[MathCall]:
    if works(calls):
        return []
    if len(calls) == 1:
        return list(calls)
    half = len(calls) // 2
    return failing(calls[:half], works) + failing(calls[half:], works)


def check_matrix(tools: Toolchain) -> bool:
    """Every builtin compiles and assembles, with nothing left undefined."""
    calls = all_calls()

    def check(setting: tuple[str, str]) -> list[MathCall]:
        gpu, flags = setting

        def works(batch: Sequence[MathCall]) -> bool:
            assembly, _ = tools.compile(gpu, f"-nogpuinc {flags}", kernels(batch))
            return bool(assembly and tools.assemble(gpu, assembly))

        return failing(calls, works)

    results = in_parallel(check, list(product(MATRIX_GPUS, MATRIX_FLAGS)))
    for (gpu, flags), failures in results:
        for call in failures:
            print(f"  {gpu} {flags}: {call.expression} of {call.type} fails")
    for (gpu, flags), failures in results:
        print(f"{gpu} {flags}: {len(calls) - len(failures)} of {len(calls)} compile")
    return not any(failures for _, failures in results)


def function_bodies(assembly: str) -> dict[str, str]:
    """The code of each function that the sweeps write, by its name."""
    name = r"\b((?:k|f|answer)\d+)[(:]"
    return dict(re.findall(rf"{name}(.*?)(?:\n}}|\.Lfunc_end)", assembly, re.DOTALL))


def count_instructions(body: str) -> int:
    # Two operations that are issued together are still two.
    mnemonics = re.findall(r"(?:^\s+| :: )([a-z@][\w.]*)", body, re.MULTILINE)
    return sum(not OVERHEAD.match(m) for m in mnemonics)


def count_sass(name: str, dump: str) -> int:
    """An instruction is one line of the dump, and NOPs pad the function."""
    (section,) = re.findall(rf"section \.text\.{name}:\n((?: .*\n)*)", dump)
    return sum(SASS_NOP not in line for line in section.splitlines())


def check_queries(tools: Toolchain, gpus: Sequence[str]) -> bool:
    """The query and the remark say "one instruction" exactly where it is one."""
    calls = [(f"__typeof__({c.type})", c.expression) for c in elementwise_calls()]
    cases = [(type, f"__builtin_{expression}") for type, expression in calls]
    cases += product(dict.fromkeys(type for type, _ in calls), ("a / b", "a * b + c"))
    device = 'extern "C" __attribute__((device, used))'
    source = "\n".join(
        f"{device} {t} f{i}({t} a, {t} b, {t} c) {{ return {e}; }} "
        f"{device} int answer{i}({t} a, {t} b, {t} c) "
        f"{{ return 1000 + __builtin_is_single_instruction({e}); }}"
        for i, (t, e) in enumerate(cases)
    )

    def check(setting: tuple[str, str]) -> list[str]:
        gpu, flags = setting
        options = f"-nogpuinc -O2 -Rpass=lower-gpu-math {flags}"
        if NEWER_THAN_ROCM.match(gpu):
            options += " --hip-device-lib=ocml.bc"
        assembly, messages = tools.compile(gpu, options, source)
        if assembly is None:
            return [f"does not compile: {messages[:300]}"]
        remarks = dict(re.findall(r"<stdin>:(\d+):\d+: remark: (.*)", messages))
        bodies = function_bodies(assembly)
        wrong = []
        for i, (type, expression) in enumerate(cases):
            count = count_instructions(bodies[f"f{i}"])
            answer = bodies[f"answer{i}"]
            claims = {"query": bool(re.search(r"\b(1001|0x3e9)\b", answer))}
            if (remark := remarks.get(str(i + 1))) and "vector" not in type:
                claims["remark"] = "became one instruction" in remark
            wrong += [
                f"{expression} of {type}: the {who} says {claim}, and it takes {count}"
                for who, claim in claims.items()
                if claim != (count <= 1)
            ]
        return wrong

    results = in_parallel(check, list(product(gpus, QUERY_FLAGS)))
    for (gpu, flags), wrong in results:
        print(*(f"  {gpu} {flags}: {line}\n" for line in wrong), sep="", end="")
    total = sum(len(wrong) for _, wrong in results)
    print(f"{len(gpus)} GPUs, {len(cases) * len(results)} answers, {total} wrong")
    return not total


def header_calls() -> list[MathCall]:
    """The functions that the vendors' headers have too."""
    absent = re.compile("roundeven|nexttoward|powi|f(max|min)imum_num|signbit")
    return [
        call
        for call in libm_calls()
        if call.type in ("float", "double") and not absent.match(call.function)
    ]


def compare_rounding(tools: Toolchain) -> bool:
    """No function fuses or approximates an operation that it does not under nvcc."""
    calls = header_calls()
    theirs = function_bodies(tools.compile_with_nvcc("sm_80", "", kernels(calls, "")))
    differences = 0
    for prefix in ("", "__builtin_"):
        ptx, messages = tools.compile("sm_80", "-O2", kernels(calls, prefix))
        if ptx is None:
            raise SystemExit(messages)
        ours = function_bodies(ptx)
        for index, call in enumerate(calls):
            own, other = (
                Counter(ROUNDING_STEP.findall(bodies[f"k{index}"]))
                for bodies in (ours, theirs)
            )
            # LLVM simplifies an fma whose product is exact, such as one by 1.
            if own - other or any("fma" not in step for step in other - own):
                differences += 1
                print(f"  {prefix}{call.function}: +{own - other}, -{other - own}")
    print(f"{2 * len(calls)} functions, {differences} with other steps than nvcc's")
    return not differences


def measure(
    tools: Toolchain, gpu: str, count: int, assembly: str | None, messages: str = ""
) -> list[int]:
    dump = assembly and tools.assemble(gpu, assembly)
    if not assembly or not dump:
        raise SystemExit(f"{gpu}: cannot compile: {messages[-500:]}")
    names = [f"k{i}" for i in range(count)]
    if gpu.startswith("sm_"):
        return [count_sass(name, dump) for name in names]
    bodies = function_bodies(assembly)
    return [count_instructions(bodies[name]) for name in names]


def print_sizes(
    title: str, calls: Sequence[MathCall], ours: list[int], theirs: list[int]
) -> None:
    counts: Counter[str] = Counter()
    for call, a, b in zip(calls, ours, theirs, strict=True):
        counts[("same", "larger", "smaller")[(a > b) - (a < b)]] += 1
        if a > b:
            print(f"  {title}: {call.function}: {a} instructions against {b}")
    print(f"{title}: {dict(counts)}, {sum(ours) / sum(theirs):.3f} times in all")


def compare_with_header(tools: Toolchain) -> None:
    """Machine code of each builtin beside that of the header's function."""
    calls = header_calls()

    for gpu in MATRIX_GPUS:
        is_cuda = gpu.startswith("sm_")
        ours, theirs = (
            measure(
                tools,
                gpu,
                len(calls),
                *tools.compile(gpu, "-O2", kernels(calls, prefix)),
            )
            for prefix in ("__builtin_", "")
        )
        print_sizes(f"{gpu}, beside the header", calls, ours, theirs)
        if is_cuda:
            nvcc = measure(
                tools,
                gpu,
                len(calls),
                tools.compile_with_nvcc(gpu, "", kernels(calls, "")),
            )
            print_sizes(f"{gpu}, beside nvcc", calls, ours, nvcc)


def compare_flags_with_nvcc(tools: Toolchain) -> bool:
    """Each of nvcc's math flags gives the PTX instructions of its counterpart."""
    source = """extern "C" __global__ void k(float *p) {
        p[0] = p[1] / p[2]; p[3] = sqrtf(p[4]); p[5] = p[6] * p[7] + p[8];
    }"""
    arithmetic = re.compile(r"\b(?:div|sqrt|fma|mul|add)\.[\w.]*f32")
    agree = True
    for nvcc_flags, flags in NVCC_FLAGS.items():
        theirs = sorted(
            arithmetic.findall(tools.compile_with_nvcc("sm_80", nvcc_flags, source))
        )
        assembly, messages = tools.compile("sm_80", f"-O2 {flags}", source)
        ours = sorted(arithmetic.findall(assembly or ""))
        print(f"{nvcc_flags or 'no flag'}: nvcc {theirs}, Clang {ours}{messages}")
        agree &= ours == theirs
    return agree


def compare_fast_math(tools: Toolchain) -> None:
    """Machine code under the flags for --use_fast_math, beside nvcc's."""
    source = kernels(calls := header_calls(), "")
    ours, _ = tools.compile("sm_80", "-O2 " + NVCC_FLAGS["--use_fast_math"], source)
    theirs = tools.compile_with_nvcc("sm_80", "--use_fast_math", source)
    own, other = (measure(tools, "sm_80", len(calls), ptx) for ptx in (ours, theirs))
    print_sizes("sm_80, fast, beside nvcc", calls, own, other)
