"""`hubbub doctor`: what a set-up lacks, and how to mend it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bridge.shipping.checks import Finding, examine_machine, examine_own_brain, examine_project
from bridge.shipping.project import Project


def doctor(
    project: Annotated[
        Path | None,
        typer.Argument(help="A Godot project to look at too. By default, this folder if it is one."),
    ] = None,
) -> None:
    """Say what is missing from a set-up, each with its remedy. Exits 1 if characters could not talk."""
    game = Project(project or Path()) if project or Project.is_in(Path()) else None
    problems = 0
    for verdict, message, remedy in _examine(game):
        problems += verdict == "problem"
        print(f"{verdict:<8}", "\n".join(filter(None, [message, remedy])).replace("\n", "\n" + " " * 9))
    print(f"\n{problems or 'No'} problem{'' if problems == 1 else 's'}.")
    if not game:
        print("To look at a Godot project too: hubbub doctor PROJECT")
    raise typer.Exit(1 if problems else 0)


def _examine(game: Project | None) -> Iterator[Finding]:
    yield from examine_machine()
    yield from examine_project(game) if game else [examine_own_brain()]
