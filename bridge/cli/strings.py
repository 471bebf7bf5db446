"""`hubbub strings`: everything that a pack can say, for translators."""

from pathlib import Path
from typing import Annotated

import typer

from bridge.cli.common import PackArgument, notify, open_pack
from bridge.errors import UserError
from bridge.installation import find_pack
from bridge.strings import template


def strings(
    pack: PackArgument,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="The .pot file. Else stdout.")
    ] = None,
    own: Annotated[bool, typer.Option("--own", help="Leave the built-in lines out.")] = False,
) -> None:
    """Write a gettext template of a pack's lines, hints and names."""
    if output and output.suffix.lower() != ".pot":
        raise UserError(f"a template's name must end in .pot, so that {output} is never overwritten by one")
    content, path = open_pack(pack), find_pack(pack)
    catalogue = template(content, path if path.is_dir() else path.parent, built_in=not own)
    if output is None:
        print(catalogue, end="")
        return
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(str(catalogue).encode("utf-8"))
    notify(f"wrote {len(catalogue)} entries to {output}")
