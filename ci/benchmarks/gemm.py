"""Sets the GEMM examples beside the same kernels with inline PTX under nvcc."""

import sys
from pathlib import Path

from .library_builds import build_cuda

HERE = Path(__file__).parent
# A kernel may take this many times nvcc's registers and instructions.
MARGIN = 1.03


def main(clang: str, cuda: Path) -> bool:
    print("| Kernel | Registers | Instructions | Spilled bytes |\n|---|--:|--:|--:|")
    is_lean = True
    for source in sorted(HERE.glob("../../examples/gemm/*.cu")):
        sm, common = source.stem, ["-std=c++17", "-O3", str(source)]
        device = [
            "--offload-device-only",
            f"--offload-arch={sm}",
            f"--cuda-path={cuda}",
        ]
        nvcc = [
            f"{cuda}/bin/nvcc",
            "-ptx",
            f"-arch={sm}",
            "-w",
            "-include",
            f"{HERE}/gemm-asm.h",
        ]
        ours, theirs = (
            build_cuda([*command, *common], cuda / "bin/ptxas", sm)
            for command in (
                [clang, "-S", "-Wgpu-sync", "-Wno-unknown-cuda-version", *device],
                nvcc,
            )
        )
        if problems := [*filter(None, [ours.error, theirs.error]), *ours.diagnostics]:
            sys.exit("\n".join(problems))
        pairs = [
            (ours.registers, theirs.registers),
            (ours.size, theirs.size),
            (ours.spilled_bytes, theirs.spilled_bytes),
        ]
        print(f"| `{source.name}` |", *(f"{a} / {b} |" for a, b in pairs))
        is_lean &= all(a <= b * MARGIN for a, b in pairs)
    return is_lean


sys.exit(not main(sys.argv[1], Path(sys.argv[2])))
