"""`hubbub listen`: speech to text for a game's push to talk."""

import json
import os
import threading

import click

from bridge.cli import options
from bridge.cli.common import open_pack
from bridge.cli.serve import TOKEN_VARIABLE
from bridge.server.lifetime import Lifetime
from bridge.speech.service import TranscriptServer
from bridge.speech.transcriber import open_transcriber


@click.command(epilog=options.PACK_HELP)
@options.pack
@options.parent
def listen(pack: str, parent: int | None) -> None:
    """Turn a game's recordings into text, for push to talk.

    The addon runs it. Once ready, it prints its endpoint as a line of JSON.
    """
    with Lifetime(parent) as lifetime:
        transcriber = open_transcriber(open_pack(pack))
        over = threading.Event()
        lifetime.end_with(over.set)
        server = TranscriptServer(transcriber, os.environ.get(TOKEN_VARIABLE, ""))
        server.serve(lambda endpoint: print(json.dumps({"endpoint": endpoint}), flush=True), over.is_set)
