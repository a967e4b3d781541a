"""Compiles one file for one GPU, and measures the result."""

import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sweeps.cubin import instruction_counts

Command = Sequence[str | Path]

# Under -Werror any warning refuses a file. The judge for HIP shares Clang's own.
WARNING = re.compile(r".*warning: .*")
OUR_DIAGNOSTIC = re.compile(r".*(?:warning|error): .*\[-Wgpu-.*")
TENSOR_INSTRUCTION = re.compile(
    r"\b(?:wgmma|tcgen05|mbarrier|mma|cp\.async\.bulk\.tensor)\.[\w.:]+"
)


@dataclass
class Build:
    error: str = ""
    diagnostics: Sequence[str] = ()
    # These three are sums over the kernels.
    registers: int = 0
    spilled_bytes: int = 0
    # Instructions for NVIDIA, and bytes for AMD.
    size: int = 0
    traps: int = 0
    tensor_instructions: frozenset[str] = frozenset()


def run(command: Command) -> tuple[str, str]:
    """The messages, and the first error if the command fails."""
    done = subprocess.run(
        command, capture_output=True, text=True, errors="replace", check=False
    )
    errors = re.findall(r".*(?:error|fatal|Assertion).*", done.stderr) or ["failed"]
    return done.stderr, errors[0][-300:] if done.returncode else ""


def total(pattern: str, text: str) -> int:
    return sum(map(int, re.findall(pattern, text)))


def build_cuda(to_ptx: Command, ptxas: Path, sm: str) -> Build:
    with tempfile.TemporaryDirectory() as folder:
        ptx, cubin = Path(folder, "code.ptx"), Path(folder, "code.cubin")
        messages, error = run([*to_ptx, "-o", ptx])
        if not error:
            usage, error = run([ptxas, "-v", f"-arch={sm}", ptx, "-o", cubin])
        if error:
            return Build(error)
        code = ptx.read_text()
        return Build(
            diagnostics=WARNING.findall(messages),
            registers=total(r"Used (\d+) registers", usage),
            spilled_bytes=total(r"(\d+) bytes spill stores", usage),
            size=sum(instruction_counts(cubin).values()),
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
        sections = subprocess.check_output(["size", "-A", output], text=True)
        return Build(
            diagnostics=OUR_DIAGNOSTIC.findall(messages),
            registers=total(r" [VA]GPRs: (\d+)", messages),
            spilled_bytes=total(r"ScratchSize \[bytes/lane\]: (\d+)", messages),
            size=total(r"\.text\S* +(\d+)", sections),
        )
