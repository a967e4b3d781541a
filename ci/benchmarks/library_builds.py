"""Compiles one file for one GPU, and measures the result."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sweeps.cubin import instruction_counts

Command = Sequence[str | Path]

# Under -Werror any warning refuses a file. The judge for HIP shares Clang's own.
# CUTLASS and FlashAttention do use nvcc's extensions, so those warnings are true.
WARNING = re.compile(
    r"^(?!.*/(?:cutlass|cute|flash_attention)/.*\[-Wnvcc-extensions\]).*warning: .*",
    re.MULTILINE,
)
OUR_DIAGNOSTIC = re.compile(r".*(?:warning|error): .*\[-Wgpu-.*")
SERIALIZED = re.compile(r"wgmma\S* instructions are serialized[^']*")
TENSOR_INSTRUCTION = re.compile(
    r"\b(?:wgmma|tcgen05|mbarrier|mma|cp\.async\.bulk\.tensor)\.[\w.:]+"
)


@dataclass(frozen=True)
class Kernel:
    registers: int
    spilled_bytes: int
    stack_bytes: int
    # Instructions for NVIDIA, and bytes for AMD.
    size: int
    # The warps or waves of one scheduler that its registers leave room for.
    occupancy: int


@dataclass
class Build:
    error: str = ""
    diagnostics: Sequence[str] = ()
    kernels: dict[str, Kernel] = field(default_factory=dict)
    # With the functions that the kernels call.
    size: int = 0
    traps: int = 0
    tensor_instructions: frozenset[str] = frozenset()

    @property
    def registers(self) -> int:
        return sum(kernel.registers for kernel in self.kernels.values())

    @property
    def spilled_bytes(self) -> int:
        return sum(kernel.spilled_bytes for kernel in self.kernels.values())


def run(command: Command) -> tuple[str, str]:
    """The messages, and the first error if the command fails."""
    done = subprocess.run(
        command, capture_output=True, text=True, errors="replace", check=False
    )
    errors = re.findall(r".*(?:error|fatal|Assertion).*", done.stderr) or ["failed"]
    return done.stderr, errors[0][-300:] if done.returncode else ""


def total(pattern: str, text: str) -> int:
    return sum(map(int, re.findall(pattern, text)))


def sections(pattern: str, text: str) -> dict[str, str]:
    """Splits a report at each name that the pattern captures."""
    parts = re.split(pattern, text)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def plain_name(symbol: str) -> str:
    """Each compiler has its own names for unnamed namespaces and lambdas."""
    name = subprocess.check_output(["c++filt", "-p", symbol], text=True).strip()
    return re.sub(r"_INTERNAL_\w+::|\$_\d+|{lambda[^}]*}", "", name)


def read_nvidia_kernel(usage: str, size: int) -> Kernel:
    registers = total(r"Used (\d+) registers", usage)
    # A scheduler has 512 registers for each lane, and hands them out by eights.
    warps = min(16, 512 // (max(registers + 7, 8) // 8 * 8))
    spilled = total(r"(\d+) bytes spill stores", usage)
    return Kernel(
        registers, spilled, total(r"(\d+) bytes stack frame", usage), size, warps
    )


def build_cuda(to_ptx: Command, ptxas: Path, sm: str) -> Build:
    with tempfile.TemporaryDirectory() as folder:
        ptx, cubin = Path(folder, "code.ptx"), Path(folder, "code.cubin")
        messages, error = run([*to_ptx, "-o", ptx])
        if not error:
            usage, error = run([ptxas, "-v", f"-arch={sm}", ptx, "-o", cubin])
        if error:
            return Build(error)
        code = ptx.read_text()
        sizes = instruction_counts(cubin)
        return Build(
            diagnostics=WARNING.findall(messages) + SERIALIZED.findall(usage),
            kernels={
                plain_name(name): read_nvidia_kernel(text, sizes[name])
                for name, text in sections(r"entry function '(\S+)'", usage).items()
            },
            size=sum(sizes.values()),
            # Inlining and unrolling change how often a function has one.
            traps=sum(
                bool(re.search(r"\b(trap|brkpt);", function))
                for function in re.split(r"\.entry|\.func", code)
            ),
            tensor_instructions=frozenset(TENSOR_INSTRUCTION.findall(code)),
        )


def build_hip(to_object: Command) -> Build:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "code.o")
        remarks = "-Rpass-analysis=kernel-resource-usage"
        messages, error = run([*to_object, remarks, "-o", output])
        if error:
            return Build(error)
        symbols = subprocess.check_output(["nm", "-SP", output], text=True)
        sizes = {
            n: int(s, 16) for n, s in re.findall(r"(\S+) [TtW] \w+ (\w+)", symbols)
        }
        return Build(
            diagnostics=OUR_DIAGNOSTIC.findall(messages),
            kernels={
                plain_name(name): Kernel(
                    total(r" [VA]GPRs: (\d+)", text),
                    4 * total(r"VGPRs Spill: (\d+)", text),
                    total(r"ScratchSize \[bytes/lane\]: (\d+)", text),
                    sizes.get(name, 0),
                    total(r"Occupancy \[waves/SIMD\]: (\d+)", text),
                )
                for name, text in sections(r"Function Name: (\S+)", messages).items()
            },
            size=sum(sizes.values()),
        )
