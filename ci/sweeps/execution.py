"""Builds CUDA programs that run on the PTX interpreter."""

import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Builder:
    clang: Path
    cuda: Path
    interpreter: Path

    def with_clang(self, source: Path, program: Path, sm: str, *flags: str) -> None:
        command: list[str | Path] = [
            self.clang,
            "--driver-mode=g++",
            f"--cuda-path={self.cuda}",
            f"--offload-arch={sm}",
        ]
        command += ["--cuda-include-ptx=all", "-Xcuda-fatbinary", "--compress=false"]
        command += [f"-Wl,-rpath,{self.interpreter}"]
        self._build([*command, *flags], source, program)

    def with_nvcc(self, source: Path, program: Path, sm: str, *flags: str) -> None:
        command: list[str | Path] = [
            self.cuda / "bin/nvcc",
            f"-arch={sm.replace('sm', 'compute')}",
            "-no-compress",
        ]
        command += [
            "-cudart=none",
            "-nodlink",
            "-Xlinker",
            f"-rpath={self.interpreter}",
        ]
        self._build([*command, *flags], source, program)

    def _build(self, command: list[str | Path], source: Path, program: Path) -> None:
        libraries = [f"-L{self.interpreter}", "-linterpreter"]
        subprocess.run(
            [*command, "-std=c++17", "-w", source, *libraries, "-o", program],
            check=True,
        )
