"""Prints the reference of all GPU builtins, from their TableGen records."""

import sys
from pathlib import Path

from .form_calls import FormBuiltin
from .records import Record, load_records

INTRODUCTION = """# Builtin reference

`ci/reference` generates this page. Arguments count from 0, and a negative number
counts from the last. A `_Constant` parameter takes an integer constant expression.
"""


def ptx(version: int) -> str:
    return f"PTX {version / 10}"


def describe_gpus(gpus: Record) -> str:
    return " to ".join(dict.fromkeys(f"gfx{gpus[end]:x}" for end in ("First", "Last")))


def describe_requirement(requirement: Record, records: dict[str, Record]) -> str:
    r = requirement
    removed = [f"sm_{r['RemovedInSM']}"] if r["RemovedInSM"] else []
    removed += [ptx(r["RemovedInPTX"])] if r["RemovedInPTX"] else []
    parts = {
        "no target": r["Never"],
        f"sm_{r['MinSM']}+": r["MinSM"],
        r["Features"].replace("|", " or ").replace(",", " and "): r["Features"],
        ptx(r["MinPTX"]) + "+": r["MinPTX"],
        " or ".join(describe_gpus(records[g["def"]]) for g in r["GPUs"]): r["GPUs"],
        "removed from " + " with ".join(removed): removed,
    }
    text = ", ".join(part for part, applies in parts.items() if applies)
    if r["Alternative"]:
        text += "; or " + describe_requirement(
            records[r["Alternative"]["def"]], records
        )
    return text


def describe_range(values: Record, domain: Record, records: dict[str, Record]) -> str:
    low, high, meaning = values["Low"], values["High"], values["Meaning"]
    spell = hex if domain["Kind"] == "Mask" else str
    text = spell(low) + (f" to {spell(high)}" if high != low else "")
    text += f" in steps of {values['Step']}" if values.get("Step", 1) != 1 else ""
    if "Accepted" in domain or domain["Symbolic"]:
        text, meaning = meaning, ""
    notes = [meaning, describe_requirement(records[values["Requires"]["def"]], records)]
    for condition in (records[c["def"]] for c in values.get("Conditions", [])):
        notes.append("if argument {Index} is {Low} to {High}".format(**condition))
    note = "; ".join(filter(None, notes))
    return f"{text} ({note})" if note else text


def describe_check(check: Record, records: dict[str, Record]) -> str:
    domain = records[check["Values"]["def"]]
    ranges = [
        records[r["def"]] for r in domain.get("Values", []) + domain.get("Accepted", [])
    ]
    valid = dict.fromkeys(
        describe_range(r, domain, records)
        for r in ranges
        if r["Requires"]["def"] != "NoGPU"
    )
    valid |= dict.fromkeys(domain.get("Texts", []))
    lead = {
        "AnyValue": "any value",
        "AnyBool": "a bool",
        "GlobalPointer": "a global or generic pointer",
        "GlobalOperand": "a global or generic pointer to ",
        "Operand": "a pointer to ",
        "LaneData": "a value of the parameter's type, moved as it is",
        "ReducedData": "a value of the parameter's type",
        "Lane": "below the size of the wave",
        "LaneCount": "at most the size of the wave",
        "MemberMask": "the lanes that take part",
        "WaitCounts": "counts in the layout of the GPU",
        "Mask": "any combination of ",
        "ScopeOrString": "a scope string, or ",
        "String": "a string ",
    }.get(domain["Kind"], "")
    constant = ", constant" if check["IsICE"] or check["NotConstant"] else ""
    name = f" {domain['Name']}" if domain["Name"] else ""
    return f"**{check['Index']}**{name}{constant}: {lead}{', '.join(valid)}"


def describe_forms(builtin: FormBuiltin) -> str:
    def listed(params: list[Record]) -> str:
        return ", ".join(
            f"[{p['Key']}]" if p["IsOptional"] else p["Key"] for p in params
        )

    lines = [builtin.record["Summary"], f"({listed(builtin.rows('Params'))})"]
    for key, constants in builtin.sets.items():
        names = []
        for word, constant in constants.items():
            operands = listed(builtin.rows("Operands", constant))
            note = (
                "the default"
                if word == builtin.defaults[key]
                else operands and f"then {operands}"
            )
            names.append(f"`{constant['Name']}`" + (f" ({note})" if note else ""))
        lines.append(", ".join(names))
    return "<br>".join(lines)


def main(tblgen: Path, source: Path) -> None:
    print(INTRODUCTION)
    for arch in ("NVPTX", "AMDGPU"):
        records = load_records(tblgen, source, arch)
        print(f"## {arch}\n\n| Builtin | Prototype | Needs | Arguments |")
        print("|---|---|---|---|")
        for name in records["!instanceof"]["GPUBuiltin"]:
            builtin = records[name]
            needs = [
                describe_requirement(records[builtin[field]["def"]], records)
                for field in ("Requires", "BackendRequires")
            ]
            checks = [
                describe_check(records[c["def"]], records) for c in builtin["Checks"]
            ]
            if "Forms" in builtin:
                checks = [describe_forms(FormBuiltin(name, builtin, records))]
            cells = [f"`{name}`", f"`{builtin['Prototype']}`"]
            cells += ["; ".join(filter(None, needs)), "<br>".join(checks)]
            print("|", " | ".join(cells), "|")
        print()


main(Path(sys.argv[1]), Path(sys.argv[2]))
