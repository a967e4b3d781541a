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
        options = [f"--cuda-path={self.cuda}", f"--offload-arch={sm}"]
        options += ["--cuda-include-ptx=all", "-Xcuda-fatbinary", "--compress=false"]
        self._build([self.clang, *options, *flags], source, program)

    def with_nvcc(self, source: Path, program: Path, sm: str, *flags: str) -> None:
        options = [f"-arch={sm.replace('sm', 'compute')}", "-no-compress"]
        self._build([self.cuda / "bin/nvcc", *options, *flags], source, program)

    def _build(self, command: list[str | Path], source: Path, program: Path) -> None:
        output = program.with_suffix(".o")
        command += ["-std=c++17", "-w", "-c", source, "-o", output]
        subprocess.run(command, check=True)
        # Stock Clang comes without a linker.
        library = [f"-L{self.interpreter}", f"-Wl,-rpath,{self.interpreter}"]
        link = ["c++", str(output), *library, "-linterpreter", "-o", str(program)]
        subprocess.run(link, check=True)
        output.unlink()
