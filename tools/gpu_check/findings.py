"""Reads what the compiler and the assembler have to say about a file."""

import json
import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

# The driver and ptxas write no records.
TOOL_MESSAGE = re.compile(
    r"^(?:(?:ptxas )?(?P<file>.+?)(?::|, line )(?P<line>\d+)(?::\d+)?|[^:\n]+?)[:;]? "
    r"(?:fatal )?(?P<level>error|fatal|warning) *: (?P<message>.*)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Place:
    file: str
    line: int
    # Counted in bytes.
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Note:
    message: str
    place: Place | None


@dataclass(frozen=True)
class Finding:
    """An error or a warning. It is the same one by whatever path it is reached."""

    level: str
    # It does not say for which GPUs the file was compiled.
    message: str
    place: Place | None
    group: str = field(default="", compare=False)
    notes: tuple[Note, ...] = field(default=(), compare=False)
    gpus: tuple[str, ...] = field(default=(), compare=False)
    # As the compiler prints it, with the lines of source.
    text: str = field(default="", compare=False)

    @property
    def is_error(self) -> bool:
        return self.level == "error"


def locate(folder: Path, file: str, line: int, column: int) -> Place | None:
    return Place(os.path.normpath(folder / file), line, column) if file else None


def read_records(lines: str, folder: Path) -> list[Finding]:
    """Reads what --diagnostic-records wrote when Clang ran in the folder."""
    findings: list[Finding] = []
    for record in map(json.loads, filter(None, lines.split("\n"))):
        place = locate(folder, record["file"], record["line"], record["column"])
        if record["level"] == "note" and findings:
            last = findings.pop()
            notes = (*last.notes, Note(record["message"], place))
            findings.append(replace(last, notes=notes, text=last.text + record["text"]))
        else:
            findings.append(
                Finding(
                    record["level"],
                    re.sub(r"; compiling for [^;]*", "", record["message"]),
                    place,
                    record["group"],
                    gpus=tuple(record["targets"]),
                    text=record["text"],
                )
            )
    return [finding for finding in findings if finding.level in ("error", "warning")]


def read_tool_messages(output: str, folder: Path) -> list[Finding]:
    findings = [
        Finding(
            "warning" if match["level"] == "warning" else "error",
            match["message"],
            locate(folder, match["file"] or "", int(match["line"] or 0), 1),
            text=match[0] + "\n",
        )
        for match in TOOL_MESSAGE.finditer(output)
    ]
    # An error at a line says more than the report that its tool has failed.
    if any(finding.is_error and finding.place for finding in findings):
        return [finding for finding in findings if finding.place]
    return findings


def merge(findings: list[Finding]) -> list[Finding]:
    """Keeps the first of each finding, with the GPUs of all its repeats."""
    merged: dict[Finding, Finding] = {}
    for finding in findings:
        first = merged.get(finding, finding)
        gpus = tuple(dict.fromkeys(first.gpus + finding.gpus))
        merged[finding] = replace(first, gpus=gpus)
    return list(merged.values())
