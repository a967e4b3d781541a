"""Finds the commands that compile CUDA or HIP in a compile_commands.json."""

import json
import shlex
import shutil
from collections.abc import Iterator
from itertools import dropwhile, pairwise
from pathlib import Path

from .compiler import Command

LAUNCHERS = {"ccache", "sccache", "distcc"}
HIPCC_SOURCES = {".cpp", ".cc", ".cxx", ".C", ".cu", ".hip"}


def named_language(arguments: list[str]) -> str | None:
    language = None
    for word, following in pairwise([*arguments, ""]):
        if word in ("-x", "--x"):
            language = following
        elif word.startswith(("-x", "--x=")):
            language = word.lstrip("-").removeprefix("x").removeprefix("=")
    return language


def installation(program: str, folder: Path, proof: str) -> Path | None:
    """The folder above the program's own that holds the file called proof."""
    found = shutil.which(str(folder / program) if "/" in program else program)
    parents = Path(found).resolve().parents if found else ()
    return next((top for top in parents if (top / proof).exists()), None)


def translate(words: list[str], source: Path, folder: Path) -> Command | None:
    program, *arguments = dropwhile(lambda word: Path(word).name in LAUNCHERS, words)
    name = Path(program).name
    language = named_language(arguments)
    if name.endswith("nvcc"):
        if (language or source.suffix[1:]) != "cu":
            return None
        toolkit = installation(program, folder, "nvvm/libdevice")
        defaults = [f"--cuda-path={toolkit}"] if toolkit else []
        return Command("nvcc", (*defaults, *arguments), folder)

    rocm = installation(program, folder, "include/hip/hip_runtime.h")
    defaults = [f"--rocm-path={rocm}"] if rocm else []
    if name.startswith("hipcc") and not language and source.suffix in HIPCC_SOURCES:
        language = "hip"
        defaults += ["-O3", "-xhip"]
    match language or source.suffix[1:]:
        case "hip":
            arguments = [
                word.replace("--amdgpu-target=", "--offload-arch=")
                for word in arguments
            ]
            return Command("hip", (*defaults, *arguments), folder)
        case "cu" | "cuda":
            return Command("cuda", tuple(arguments), folder)
    return None


def read_commands(database: Path) -> Iterator[tuple[Path, Command]]:
    for entry in json.loads(database.read_bytes()):
        folder = database.absolute().parent / entry["directory"]
        source = (folder / entry["file"]).resolve()
        words = entry.get("arguments") or shlex.split(entry["command"])
        if command := translate(words, source, folder):
            yield source, command
