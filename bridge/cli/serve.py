"""`hubbub serve`: the brain that games connect to."""

import contextlib
import functools
import gc
import ipaddress
import json
import os
from typing import Annotated

import typer

from bridge.cli.common import (
    ModelOption,
    PackArgument,
    RecogniserOption,
    RecordOption,
    hosting,
    notify,
    open_pack,
)
from bridge.errors import UserError
from bridge.installation import find_pack
from bridge.recognisers import fetch_in_background, open_recogniser
from bridge.server import Server
from bridge.server.lifetime import Lifetime
from bridge.server.watcher import Watcher

TOKEN_VARIABLE = "HUBBUB_TOKEN"
LOOPBACK = "127.0.0.1"


def serve(
    pack: PackArgument,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")] = 0,
    record: RecordOption = None,
    append: Annotated[
        bool, typer.Option("--append", help="Carry on the recording, as after a crash.")
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Reload the pack whenever it is saved.")] = False,
    explain: Annotated[bool, typer.Option("--explain", help="Send the reasons with each line.")] = False,
    recogniser: RecogniserOption = None,
    model: ModelOption = None,
    parent: Annotated[
        int | None, typer.Option(metavar="PID", min=1, max=2**31 - 1, help="Exit when this process does.")
    ] = None,
    once: Annotated[bool, typer.Option("--once", help="Exit when the last game has left.")] = False,
    listen: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS", help=f"Beyond loopback it needs {TOKEN_VARIABLE}, and is unencrypted."
        ),
    ] = LOOPBACK,
) -> None:
    """Run the brain for games to connect to. Once ready, it prints its endpoint as a line of JSON."""
    token = os.environ.get(TOKEN_VARIABLE) or None
    _check_address(listen, token)
    if append and not record:
        raise UserError("--append needs --record LOG")
    report = notify if parent is None else lambda _: None  # a parent shows the warnings in replies itself
    with contextlib.ExitStack() as stack:
        lifetime = stack.enter_context(Lifetime(parent))
        server = stack.enter_context(Server(listen, port))  # first, so that a taken port overwrites no log
        content = open_pack(pack)
        # A parent is a running game, which must not wait for a download. Its next start has the model.
        trained = open_recogniser(content, recogniser, model, may_download=parent is None, say=notify)
        if parent is not None:
            fetch_in_background(recogniser, model)
        host = stack.enter_context(
            hosting(content, trained, record, append=append, token=token, explain=explain, report=report)
        )
        retrain = functools.partial(open_recogniser, kind=trained.name, model=model, may_download=False)
        watcher = stack.enter_context(Watcher(find_pack(pack), host, retrain, report)) if watch else None

        def chores() -> None:
            if watcher:
                watcher.apply_edits()
            if once and host.has_had_a_world and not host.worlds:
                server.stop()

        gc.freeze()  # what is loaded by now is for good: collections, and so replies and the exit, skip it
        lifetime.end_with(server.stop)
        print(json.dumps({"endpoint": server.endpoint}), flush=True)
        server.run(host, chores)


def _check_address(address: str, token: str | None) -> None:
    try:
        is_loopback = ipaddress.ip_address(address).is_loopback
    except ValueError:
        raise UserError(f"--listen takes an IP address of this machine, not '{address}'") from None
    if is_loopback:
        return
    if not token:
        raise UserError(f"listening beyond loopback needs a token: set {TOKEN_VARIABLE} to a long secret")
    notify(f"listening on {address}. Traffic is not encrypted, so keep it to a network that you trust")
