"""`hubbub bundle`: the brain for players, and for teammates, who have no Python."""

from pathlib import Path

import click

from bridge.cli import options
from bridge.shipping.bundle import build, size_of
from bridge.shipping.project import Project


@click.command(epilog=options.PROJECT_HELP)
@options.project
@click.option(
    "--recogniser", metavar="KIND", help="sentence, or lexical for a small bundle. The last choice is kept."
)
@options.model
def bundle(project: Path, recogniser: str | None, model: Path | None) -> None:
    """Freeze the brain for players who have no Python.

    It goes with the project's packs into hubbub_brain, which exports put beside the game.
    """
    game = Project(project)
    made = build(game, recogniser, model, lambda step: print(step, flush=True))
    print(
        f"Bundled in {game.bundle}: {size_of(game.bundle) / 1e6:.0f} MB, for {made.system} on "
        f"{made.architecture}, with the {made.recogniser} recogniser. Now export from Godot as usual."
    )
