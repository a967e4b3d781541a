"""Calls every device function that nvcc declares, with nvcc and with Clang."""

import random
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .cubin import instruction_counts
from .report import in_parallel

SMS = ("sm_75", "sm_80", "sm_90a", "sm_100a")
HEADERS = "#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n"
PRELUDE = f"""{HEADERS}#include <tuple>
struct alignas(16) Pair {{ long first, second; }};
template <int I, class... A> __device__ auto argument(void (*)(A...), char *in) {{
  using Type = std::decay_t<std::tuple_element_t<I, std::tuple<A...>>>;
  if constexpr (std::is_pointer_v<Type>) return (Type)(in + 64 * I);
  else return *(Type *)(in + 64 * I);
}}
#line 1 "calls"
"""
# The headers declare these as templates.
INSTANCES = "".join(
    f"__attribute__((device)) Pair atomic{operation}{scope}(Pair *, {values});"
    for operation, values in (("Exch", "Pair"), ("CAS", "Pair, Pair"))
    for scope in ("", "_block", "_system")
)
LEFT_OUT = {
    r"__?cuda|cuda[A-Z]": "the device runtime, which only nvcc's linker supplies",
    r"__nv(?!_aligned)\w+|__internal_|__(f[24]|u128)Atomic|\w+_impl$": (
        "nvcc's own halves of the public functions"
    ),
    r"_*(all|any|ballot)$": "nvcc declares them, and ptxas refuses them from sm_70 on",
    r"__prof_trigger": "a macro in nvcc's headers",
}
# This leaves room only in the functions that are loops under nvcc too.
TOLERANCE = 1.03
SYSTEM_CALLS = {
    "vprintf",
    "malloc",
    "free",
    "__assertfail",
    "__cuda_syscall_aligned_malloc",
}
MEASURED = re.compile(
    r"atomic|__(shfl|ballot|all|any|uni|match|reduce|activemask|syncwarp)"
)
ATTRIBUTE = re.compile(r"__attribute__ *\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)")
SPECIFIER = re.compile(
    r'\b(extern|static|inline|__inline__|constexpr)\b|"C(\+\+)?"'
    r"|(noexcept|throw) *(\(\w*\))?"
)


@dataclass(frozen=True)
class Function:
    name: str
    result: str
    parameters: str

    def __str__(self) -> str:
        return f"{self.result} {self.name}({self.parameters})"

    def kernel(self, index: int) -> str:
        count = self.parameters.count(",") + (self.parameters not in ("", "void"))
        call = (
            f"{self.name}({', '.join(f'argument<{i}>(f, in)' for i in range(count))})"
        )
        store = "" if self.result == "void" else f"*({self.result} *)(in - 64) = "
        return (
            f'extern "C" __global__ void call_{index}(char *in) {{ '
            f"void (*f)({self.parameters}) = nullptr; "
            f"static_assert(std::is_same_v<decltype({call}), {self.result}>); "
            f"{store}{call}; }}\n"
        )


def parse_declarations(text: str) -> list[Function]:
    functions = {}
    for piece in re.split(r"[;{}]", re.sub(r'(?m)^#.*|"(?!C"|C\+\+").*?"', "", text)):
        if "((device))" not in piece or re.search(r"template|operator|\.\.\.", piece):
            continue
        bare = " ".join(SPECIFIER.sub(" ", ATTRIBUTE.sub(" ", piece)).split())
        if match := re.fullmatch(r"([\w :*]+?) ?\b(\w+) ?\((.*)\)", bare):
            parameters = re.sub(r" ?=[^,]*", "", match[3]).strip()
            types = re.sub(
                r"(?<=[\w*&]) ?\b(?!int|long|short|char)\w+(,|$)", r"\1", parameters
            )
            functions[match[2], types] = Function(
                match[2], match[1].strip(), parameters
            )
    return list(functions.values())


@dataclass
class Comparison:
    """Both compilers for one SM."""

    clang: Sequence[str | Path]
    cuda: Path
    sm: str

    def compile(
        self, is_nvcc: bool, text: str, *flags: str | Path
    ) -> subprocess.CompletedProcess[str]:
        nvcc = [self.cuda / "bin/nvcc", f"-arch={self.sm}", "-w"]
        nvcc += ["-Xcudafe", "--error_limit=100000"]
        clang = [*self.clang, f"--cuda-path={self.cuda}", f"--offload-arch={self.sm}"]
        clang += ["--offload-device-only", "-O2", "-w", "-ferror-limit=0"]
        with tempfile.NamedTemporaryFile("w", suffix=".cu") as source:
            print(text, file=source, flush=True)
            command = [*(nvcc if is_nvcc else clang), "-std=c++17", *flags, source.name]
            return subprocess.run(command, capture_output=True, text=True, check=False)

    def declared(self) -> list[Function]:
        return parse_declarations(self.compile(True, HEADERS, "-E").stdout + INSTANCES)

    def refused_by_nvcc(self, functions: Sequence[Function]) -> set[Function]:
        flags = ("--fdevice-syntax-only", "-ptx", "-o", "/dev/null")
        errors = self.compile(True, source_of(functions), *flags).stderr
        lines = re.findall(r"calls\((\d+)\): error|at line (\d+) of calls", errors)
        return {functions[int(first or second) - 1] for first, second in lines}

    def refused_by_clang(self, functions: Sequence[Function]) -> dict[Function, str]:
        errors = self.compile(False, source_of(functions), "-fsyntax-only").stderr
        refused = {}
        for error in re.split(r"(?m)^(?=\S+ error: )", errors):
            for line in re.findall(r"(?m)^calls:(\d+):", error):
                refused[functions[int(line) - 1]] = error.splitlines()[0]
        return refused

    def undefined_symbols(self, functions: Sequence[Function]) -> list[str]:
        done = self.compile(False, source_of(functions), "-S", "-o", "-")
        names = set(re.findall(r"\.extern \.func.*?(\w+)\s*\(", done.stdout))
        failures = [f"{name} is undefined" for name in sorted(names - SYSTEM_CALLS)]
        return failures + ([done.stderr[:500]] if done.returncode else [])

    def sizes(self, is_nvcc: bool, functions: Sequence[Function]) -> list[int]:
        with tempfile.TemporaryDirectory() as folder:
            cubin = Path(folder, "calls.cubin")
            flags = ("-cubin" if is_nvcc else "-c", "-o", cubin)
            self.compile(is_nvcc, source_of(functions), *flags).check_returncode()
            counts = instruction_counts(cubin)
        return [counts[f"call_{index}"] for index in range(len(functions))]


def source_of(functions: Sequence[Function]) -> str:
    return PRELUDE + "".join(f.kernel(i) for i, f in enumerate(functions))


def compare(
    tools: Comparison, functions: Sequence[Function], refused: set[Function]
) -> list[str]:
    """Returns what is wrong. Of the functions, nvcc refuses those given."""
    ours = tools.refused_by_clang(functions)
    failures = [f"{f}: {error}" for f, error in ours.items() if f not in refused]
    failures += [
        f"{f}: does not name an SM: {ours[f]}"
        for f in refused
        if f in ours and "sm_" not in ours[f]
    ]
    accepted = [f for f in functions if f not in ours and f not in refused]
    failures += tools.undefined_symbols(accepted)
    measured = [f for f in accepted if MEASURED.match(f.name)]
    sizes = list(zip(*(tools.sizes(n, measured) for n in (False, True)), strict=True))
    failures += [
        f"{f}: {own} instructions to nvcc's {theirs}"
        for f, (own, theirs) in zip(measured, sizes, strict=True)
        if own > theirs * TOLERANCE
    ]
    print(
        f"{tools.sm}: nvcc takes {len(functions) - len(refused)} calls and we take "
        f"{len(accepted)} of those; of the {len(refused)} that it refuses we take "
        f"{len(refused - ours.keys())}; {len(measured)} atomic and warp functions have "
        f"{sum(own for own, _ in sizes)} instructions to its {sum(n for _, n in sizes)}"
    )
    return failures


def comparable_functions(tools: Comparison) -> list[Function]:
    functions = tools.declared()
    for pattern, reason in LEFT_OUT.items():
        kept = [f for f in functions if not re.match(pattern, f.name)]
        print(f"left out, {len(functions) - len(kept)} functions: {reason}")
        functions = kept
    return [f for f in functions if "long double" not in str(f)]


def sweep_device_api(
    clang: Sequence[str | Path], cuda: Path, sample: int | None, chance: random.Random
) -> bool:
    comparisons = [Comparison(clang, cuda, sm) for sm in SMS]
    functions = comparable_functions(comparisons[-1])
    if sample:
        functions = chance.sample(functions, sample)

    refusals = in_parallel(lambda tools: tools.refused_by_nvcc(functions), comparisons)
    never = set.intersection(*(refused for _, refused in refusals))
    functions = [f for f in functions if f not in never]
    print(f"left out, {len(never)} functions: nvcc takes their call on no SM")
    results = in_parallel(
        lambda job: compare(job[0], functions, job[1] - never), refusals
    )
    for (tools, _), failures in results:
        for failure in failures:
            print(f"{tools.sm}: {failure}")
    return not any(failures for _, failures in results)
