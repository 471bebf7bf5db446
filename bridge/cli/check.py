"""`hubbub check`: every fault in a pack, at once."""

import json
from collections.abc import Sequence
from typing import Annotated

import msgspec
import typer

from brain import PackError, load_pack
from brain.pack.faults import Fault
from bridge.cli.common import PackArgument
from bridge.installation import find_pack


def check(
    pack: PackArgument,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one JSON object, for editors and CI.")
    ] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
) -> None:
    """Validate a pack. Exits 1 if it has faults, and gives each one's file, line and remedy."""
    faults: Sequence[Fault] = ()
    try:
        warnings: Sequence[Fault] = load_pack(find_pack(pack)).warnings
    except PackError as error:
        faults, warnings = error.faults, error.warnings
    passed = not faults and not (strict and warnings)
    if as_json:
        print(
            json.dumps(msgspec.to_builtins({"ok": passed, "faults": faults, "warnings": warnings}), indent=2)
        )
    else:
        labelled = [msgspec.structs.replace(each, message=f"warning: {each.message}") for each in warnings]
        for fault in (*faults, *labelled):
            print(fault)
        print(f"{pack}: {_count(faults, 'fault')}, {_count(warnings, 'warning')}")
    raise typer.Exit(0 if passed else 1)


def _count(items: Sequence[object], noun: str) -> str:
    return f"{len(items) or 'no'} {noun}{'' if len(items) == 1 else 's'}"
