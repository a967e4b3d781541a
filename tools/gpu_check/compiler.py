"""Compiles the device code of one file, and keeps nothing but the messages."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from .findings import Finding, read_records, read_tool_messages

BIN = Path(__file__).resolve().parents[1]

Dialect = Literal["nvcc", "cuda", "hip"]


@dataclass(frozen=True)
class Command:
    dialect: Dialect
    arguments: tuple[str, ...]
    folder: Path


def device_only(command: Command, scratch: str) -> list[str]:
    """The options that make machine code now, and not when the program is linked."""
    if command.dialect == "nvcc":
        return ["-fatbin", "--keep-dir", scratch]
    options = ["--offload-device-only", "--no-offload-new-driver", "-fno-offload-lto"]
    if command.dialect == "cuda":
        return [*options, "-c", "--gpu-bundle-output"]
    relocatable = ["-Xclang", "-fgpu-rdc"] * ("-fgpu-rdc" in command.arguments)
    return [*options, "-S", "-fno-gpu-rdc", *relocatable]


def check(command: Command) -> list[Finding]:
    with tempfile.TemporaryDirectory() as scratch:
        records = Path(scratch, "records")
        records.touch()
        # Of two options that name an output, the later one counts.
        done = subprocess.run(
            [
                BIN / ("clang-nvcc" if command.dialect == "nvcc" else "clang++"),
                # It comes first, so that the project's own flags can turn parts off.
                "-Wgpu-sync",
                *(word for word in command.arguments if "-save-temps" not in word),
                *device_only(command, scratch),
                *("-o", f"{scratch}/output", "-MF", f"{scratch}/rule"),
                *("-Qunused-arguments", "-fno-color-diagnostics", "-ferror-limit=0"),
                f"--diagnostic-records={records}",
            ],
            cwd=command.folder,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        findings = read_records(records.read_text("utf-8"), command.folder)
    findings += read_tool_messages(done.stderr, command.folder)
    if done.returncode and not any(finding.is_error for finding in findings):
        text = done.stderr or f"error: the compiler ended with {done.returncode}\n"
        findings.append(Finding("error", text.strip(), None, text=text))
    return findings
