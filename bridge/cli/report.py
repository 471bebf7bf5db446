"""`hubbub report`: a log as one HTML page."""

import functools
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from brain import Pack
from brain.language import Reading, Recogniser
from bridge.cli.common import notify, open_pack
from bridge.errors import UserError
from bridge.recognisers import KINDS, open_recogniser
from bridge.report import read_report, render


def report(
    log: Annotated[Path, typer.Argument(metavar="LOG", help="A recording, or a log that you wrote.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Else beside the log, as .html.")
    ] = None,
    pack: Annotated[
        str | None, typer.Option("--pack", metavar="PACK", help="Use this pack in place of the log's own.")
    ] = None,
) -> None:
    """Write a log as one HTML page: who spoke when, why, and what was not understood."""
    if log.is_dir():
        raise UserError(f"{log} is a folder; name one log")
    output = output or log.with_name(f"{log.name.removesuffix('.gz').removesuffix('.jsonl')}.html")
    if output.is_dir():
        raise UserError(f"{output} is a folder; name a file")
    if output.exists() and output.samefile(log):
        raise UserError(f"{output} is the log itself; name another file")

    content = read_report(log, OnDemand, open_pack(pack) if pack else None)
    for notice, _ in (*content.notices, *(each for game in content.games for each in game.notices)):
        notify(f"warning: {notice}")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(render(content), encoding="utf-8")
    print(output)


class OnDemand:
    """A recogniser that is opened only if a line comes without its recorded evidence."""

    def __init__(self, pack: Pack, kind: str | None) -> None:
        self._pack, self._kind = pack, kind if kind in KINDS else None

    @functools.cached_property
    def _opened(self) -> Recogniser:
        try:
            return open_recogniser(self._pack, self._kind, may_download=False)
        except UserError as error:  # raised inside a request, it would pass for a bug
            notify(f"warning: {error} Using lexical.")
            return open_recogniser(self._pack, "lexical")

    @property
    def name(self) -> str:
        return self._opened.name

    def prepare(self, addressed: Sequence[str], locale: str = "") -> bool:
        return False

    def read(self, text: str, addressed: Sequence[str] = (), locale: str = "") -> Reading:
        return self._opened.read(text, addressed, locale)
