"""`hubbub voice`: a recording of each line, and a script for each actor."""

from collections.abc import Sequence

import click

from bridge.cli import options
from bridge.cli.common import character_key, open_pack
from bridge.files import expand_home
from bridge.installation import find_pack, pack_folder
from bridge.speech.audio import require_extra
from bridge.tools.voice.roles import Dubbing, read_translation
from bridge.tools.voice.studio import Studio
from bridge.tools.voice.synthesis import terms_of_use


@click.command(epilog=options.PACK_HELP)
@options.pack
@click.option("--output", "-o", required=True, metavar="DIR", help="Such as your project's `voices`.")
@click.option("--own", is_flag=True, help="Leave the built-in lines out.")
@click.option("--only", multiple=True, metavar="CHARACTER", help="Voice only this one. It can be repeated.")
@click.option("--translation", metavar="FILE", help="Voice the lines of this .po file, in its language.")
@click.option("--actors", is_flag=True, help="Render nothing, and list the lines that no actor has recorded.")
def voice(
    pack: str, output: str, own: bool, only: Sequence[str], translation: str | None, actors: bool
) -> None:
    """Render a pack's lines as speech, and write scripts for actors.

    Only what has changed is rendered again. An actor's file is never overwritten.
    """
    require_extra("voicing a pack")
    content, folder = open_pack(pack), pack_folder(find_pack(pack))
    language = read_translation(expand_home(translation)) if translation else Dubbing()
    studio = Studio(content, folder, expand_home(output), language, own, not actors)
    studio.survey(list(dict.fromkeys(character_key(content, name) for name in only) or content.characters))
    studio.render()
    print(*studio.problems, *map(terms_of_use, sorted(studio.models)), sep="\n")
    counts = "; ".join(f"{count} {status}" for status, count in studio.counts.most_common())
    print(f"Rendered {len(studio.jobs)} into {studio.output}. Lines: {counts or 'none'}.")
