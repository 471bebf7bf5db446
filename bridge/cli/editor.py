"""`hubbub editor`: the brain behind the Godot editor's panel."""

import contextlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path

import click
import msgspec

from bridge.cli import options
from bridge.cli.common import named_extensions
from bridge.installation import find_pack
from bridge.models.recognisers import open_recogniser
from bridge.server.lifetime import Lifetime
from bridge.tools.editor.playtests import Playtests
from bridge.tools.editor.service import Service, answer


@click.command(epilog=options.PACK_HELP)
@options.pack
@click.option("--requests", type=Path, required=True, metavar="FILE", help="Where each request is put.")
@click.option("--playtests", type=Path, required=True, metavar="DIR", help="Logs to review; chats go here.")
@click.option("--log", "logs", type=Path, multiple=True, metavar="LOG", help="Another log to review.")
@options.parent
@options.recogniser
@options.model
def editor(
    pack: str,
    requests: Path,
    playtests: Path,
    logs: Sequence[Path],
    parent: int | None,
    recogniser: str | None,
    model: Path | None,
) -> None:
    """Serve the Godot editor's panel, which starts this itself.

    At each line of input, it reads a JSON request from FILE, and prints one line of JSON.
    """
    path = Path(pack) if Path(pack).is_absolute() else find_pack(pack)  # The panel can start a new pack.
    service = Service(
        path,
        Playtests(playtests, logs),
        named_extensions(),
        lambda it: open_recogniser(it, recogniser, model),
    )
    replies = sys.stdout
    with Lifetime(parent), contextlib.redirect_stdout(sys.stderr):  # An extension may print.
        # Godot's pipes either block the editor or drop what does not fit, so they carry only a prompt.
        for _ in sys.stdin:
            reply = answer(service, json.loads(requests.read_bytes(), strict=False))
            print(json.dumps(msgspec.to_builtins(reply)), file=replies, flush=True)
