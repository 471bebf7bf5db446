"""`hubbub serve`: the brain that games connect to."""

import contextlib
import ipaddress
import json
import os
from pathlib import Path

import click

from bridge.cli import options
from bridge.errors import UserError, notify
from bridge.garbage import collect_if_due, defer_collection, gc_frozen
from bridge.installation import find_pack
from bridge.models.store import load_in_background

TOKEN_VARIABLE = "HUBBUB_TOKEN"
LOOPBACK = "127.0.0.1"


@click.command(epilog=options.PACK_HELP)
@options.pack
@click.option("--port", type=options.between(0, 65535), default=0, metavar="N", help="0 picks a free one.")
@options.record
@click.option("--append", is_flag=True, help="Carry on the recording, as after a crash.")
@click.option("--watch", is_flag=True, help="Reload the pack whenever it is saved.")
@click.option("--explain", is_flag=True, help="Send the reasons with each line.")
@options.recogniser
@options.model
@options.parent
@click.option("--once", is_flag=True, help="Exit when the last game has left.")
@click.option(
    "--listen",
    default=LOOPBACK,
    metavar="ADDRESS",
    help=f"Beyond loopback it needs {TOKEN_VARIABLE}, and is unencrypted.",
)
def serve(
    pack: str,
    port: int,
    record: Path | None,
    append: bool,
    watch: bool,
    explain: bool,
    recogniser: str | None,
    model: Path | None,
    parent: int | None,
    once: bool,
    listen: str,
) -> None:
    """Run the brain that games connect to.

    Once ready, it prints its endpoint as a line of JSON.
    """
    token = os.environ.get(TOKEN_VARIABLE) or None
    _check_address(listen, token)
    if append and not record:
        raise UserError("--append needs --record LOG")
    # Loading the model releases the GIL, so the brain is imported in parallel with it.
    load_in_background(recogniser, model)
    with gc_frozen():
        from bridge.cli.common import hosting, open_pack
        from bridge.models.recognisers import LiveRecognisers
        from bridge.server.lifetime import Lifetime
        from bridge.server.server import Server
        from bridge.server.watcher import Watcher

    report = notify if parent is None else lambda _: None  # a parent shows the warnings in replies itself
    with contextlib.ExitStack() as stack:
        lifetime = stack.enter_context(Lifetime(parent))
        server = stack.enter_context(Server(listen, port))  # first, so that a taken port overwrites no log
        with gc_frozen():
            content = open_pack(pack)
            recognisers = LiveRecognisers(recogniser, model, in_a_game=parent is not None, say=notify)
            trained = recognisers.open(content)
        host = stack.enter_context(
            hosting(content, trained, record, append=append, token=token, explain=explain, report=report)
        )
        host.on_locale = lambda locale: recognisers.expect(locale, is_idle=not host.has_had_a_world)
        host.on_faced = lambda faced, locale: recognisers.expect_listeners(host.pack, faced, locale)
        watcher = (
            stack.enter_context(Watcher(find_pack(pack), host, recognisers.open, report)) if watch else None
        )

        def on_tick() -> None:
            if watcher:
                watcher.apply_edits()
            if once and host.has_had_a_world and not host.worlds:
                server.stop()
            collect_if_due()

        defer_collection()
        lifetime.end_with(server.stop)
        print(json.dumps({"endpoint": server.endpoint, "recogniser": trained.name}), flush=True)
        server.run(host, on_tick)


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
