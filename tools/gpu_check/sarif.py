"""Writes findings in SARIF 2.1.0, the format that code scanners read."""

import json
from pathlib import Path

from .findings import Finding, Place

SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
    "sarif-schema-2.1.0.json"
)


def column_in_characters(place: Place) -> int:
    try:
        line = Path(place.file).read_bytes().splitlines()[place.line - 1]
    except (OSError, IndexError):
        # A #line directive can name any place.
        return place.column
    return len(line[: place.column - 1].decode("utf-8-sig", errors="replace")) + 1


def location(place: Place) -> dict[str, object]:
    return {
        "physicalLocation": {
            "artifactLocation": {"uri": Path(place.file).absolute().as_uri()},
            "region": {
                "startLine": max(place.line, 1),
                "startColumn": column_in_characters(place),
            },
        }
    }


def result(finding: Finding) -> dict[str, object]:
    verb = "rules out" if finding.is_error else "compiling for"
    gpus = f"; {verb} {', '.join(finding.gpus)}" if finding.gpus else ""
    return {
        "ruleId": finding.group or finding.level,
        "level": finding.level,
        "message": {"text": finding.message + gpus},
        "locations": [location(finding.place)] if finding.place else [],
        "relatedLocations": [
            {"id": number, "message": {"text": note.message}, **location(note.place)}
            for number, note in enumerate(dict.fromkeys(finding.notes))
            if note.place
        ],
        "properties": {"architectures": finding.gpus},
    }


def format_sarif(tool: str, findings: list[Finding], **properties: object) -> str:
    run = {
        "tool": {"driver": {"name": tool}},
        "columnKind": "unicodeCodePoints",
        "properties": properties,
        "results": list(map(result, findings)),
    }
    return json.dumps({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)
