"""`hubbub strings`: everything that a pack can say, for translators."""

from pathlib import Path

import click

from bridge.cli import options
from bridge.cli.common import open_pack
from bridge.errors import UserError, notify
from bridge.files import write_text
from bridge.installation import find_pack, pack_folder
from bridge.tools.strings import template


@click.command(epilog=options.PACK_HELP)
@options.pack
@click.option("--output", "-o", type=options.output_file, metavar="FILE", help="The .pot file. Else stdout.")
@click.option("--own", is_flag=True, help="Leave the built-in lines out.")
@click.option(
    "--gender",
    multiple=True,
    metavar="GENDER",
    help="Add entries for a speaker or listener of it; repeatable.",
)
def strings(pack: str, output: Path | None, own: bool, gender: tuple[str, ...]) -> None:
    """Write a gettext template of a pack's lines, hints and names."""
    if output and output.suffix.lower() != ".pot":
        raise UserError(f"a template's name must end in .pot, so that {output} is never overwritten by one")
    content, folder = open_pack(pack), pack_folder(find_pack(pack))
    catalogue = template(content, folder, built_in=not own, genders=gender)
    if output is None:
        print(catalogue, end="")
        return
    write_text(output, str(catalogue))
    notify(f"wrote {len(catalogue)} entries to {output}")
