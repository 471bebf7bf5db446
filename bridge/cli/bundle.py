"""`hubbub bundle`: the brain for players, and for teammates, who have no Python."""

from pathlib import Path
from typing import Annotated

import typer

from bridge.cli.common import ModelOption, ProjectArgument
from bridge.shipping.bundle import build, size_of
from bridge.shipping.project import Project


def bundle(
    project: ProjectArgument = Path(),
    recogniser: Annotated[
        str | None,
        typer.Option(
            metavar="KIND", help="sentence, or lexical for a small bundle. The last choice is kept."
        ),
    ] = None,
    model: ModelOption = None,
) -> None:
    """Freeze the brain with a project's packs into hubbub_brain, which exports put beside the game."""
    game = Project(project)
    made = build(game, recogniser, model, lambda step: print(step, flush=True))
    print(
        f"Bundled in {game.bundle}: {size_of(game.bundle) / 1e6:.0f} MB, for {made.system} on "
        f"{made.architecture}, with the {made.recogniser} recogniser. Now export from Godot as usual."
    )
