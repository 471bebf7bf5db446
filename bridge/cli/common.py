"""The arguments that several commands share, and opening what they name."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from brain import Pack, PackError, load_pack
from brain.language import Recogniser
from brain.pack.faults import suggest
from brain.pack.files import SUFFIXES
from bridge.errors import UserError
from bridge.host import Host
from bridge.installation import find_pack
from bridge.log import Recorder, header


def _not_a_pack(log: Path | None) -> Path | None:
    if log and log.suffix.lower() in SUFFIXES:
        raise typer.BadParameter("it would overwrite a pack's file; name a .jsonl or .jsonl.gz")
    return log


PackArgument = Annotated[
    str,
    typer.Argument(metavar="PACK", help="A folder of YAML files, one file, or the name of a shipped pack."),
]
ProjectArgument = Annotated[
    Path, typer.Argument(metavar="[PROJECT]", help="The folder that holds project.godot.")
]
RecordOption = Annotated[
    Path | None,
    typer.Option(
        metavar="LOG", callback=_not_a_pack, help="Record every exchange here; gzip if it ends in .gz."
    ),
]
RecogniserOption = Annotated[
    str | None, typer.Option(metavar="KIND", help="sentence (the default), or lexical, which needs no model.")
]
ModelOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="A folder that holds the sentence model.")
]
SeedOption = Annotated[int, typer.Option(metavar="N", min=-(2**63), max=2**63 - 1, help="The game's seed.")]
WhyOption = Annotated[bool, typer.Option("--why", help="Show the reasons for each line.")]


def _finite(seconds: float | None) -> float | None:
    if seconds is not None and not 0 <= seconds <= 1e9:
        raise typer.BadParameter("it must be a number of seconds, 0 or more")
    return seconds


SecondsOption = Annotated[
    float | None, typer.Option(metavar="N", callback=_finite, help="How much game time.")
]


def notify(message: str) -> None:
    """Tells the user on stderr. A game that has died takes that pipe with it, which is no reason to crash."""
    with contextlib.suppress(OSError):
        print(f"hubbub: {message}", file=sys.stderr, flush=True)


def open_pack(name: str) -> Pack:
    """Loads a pack for use, showing its warnings. With faults it is an unreadable input."""
    try:
        pack = load_pack(find_pack(name))
    except PackError as error:
        raise UserError(f"the pack cannot be used\n{error}") from None
    for warning in pack.warnings:
        notify(f"warning: {warning}")
    return pack


def character_key(pack: Pack, name: str) -> str:
    """The character whom a user means, by key or by name."""
    if name in pack.characters:
        return name
    for key, character in pack.characters.items():
        if name.casefold() in (key.casefold(), character.name.casefold()):
            return key
    raise UserError(f"the pack has no character '{name}'. {suggest(name, pack.characters)}")


@contextlib.contextmanager
def hosting(
    pack: Pack,
    recogniser: Recogniser,
    record: Path | None = None,
    *,
    append: bool = False,
    token: str | None = None,
    explain: bool = False,
    report: Callable[[str], None] = notify,
) -> Iterator[Host]:
    recorder = Recorder(record, header(pack.sources, recogniser.name), notify, append) if record else None
    with recorder or contextlib.nullcontext():
        yield Host(pack, recogniser, recorder=recorder, token=token, explain=explain, report=report)
