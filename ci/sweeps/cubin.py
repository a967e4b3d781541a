"""Reads the sizes of the kernels in an NVIDIA binary."""

import re
import subprocess
from pathlib import Path

BYTES_PER_INSTRUCTION = 16
# A kernel is padded with this instruction; only its low half is fixed.
NOP = bytes.fromhex("1879000000000000")


def instruction_counts(cubin: Path) -> dict[str, int]:
    """The machine instructions of each function, without its padding."""
    table = subprocess.run(
        ["readelf", "--wide", "--section-headers", cubin],
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    contents = cubin.read_bytes()
    counts = {}
    for name, offset, size in re.findall(r"\.text\.(\S+) +\w+ +\w+ (\w+) (\w+)", table):
        start = int(offset, 16)
        places = range(start, start + int(size, 16), BYTES_PER_INSTRUCTION)
        counts[name] = sum(not contents.startswith(NOP, place) for place in places)
    return counts
