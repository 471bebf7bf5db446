"""The arguments and options that several commands share. It must not import the brain, which is slow."""

import contextlib
from collections.abc import Callable
from pathlib import Path

import click

from bridge.files import expand_home

PACK_HELP = "PACK is a folder of YAML files, one file, or the name of a shipped pack, such as market."
PROJECT_HELP = "PROJECT is the folder that holds project.godot. By default, it is this one."


def between(low: int, high: int) -> Callable[[str], int]:
    """An option's type. Unlike click's own range, it keeps its bounds out of the help."""

    def whole_number(text: str) -> int:
        with contextlib.suppress(ValueError):
            if low <= int(text) <= high:
                return int(text)
        raise click.BadParameter(f"it must be a whole number from {low} to {high}")

    return whole_number


def game_time(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 1e9:
            return float(text)
    raise click.BadParameter("it must be a number of seconds, 0 or more")


def output_file(text: str) -> Path:
    """Checks the path now, so that a long run does not fail at its end."""
    path = expand_home(text)
    if path.is_dir():
        raise click.BadParameter(f"{path} is a folder; name a file")
    if path.suffix.lower() in (".yaml", ".yml"):
        raise click.BadParameter(f"{path} is named like a pack's file, which it must not overwrite")
    return path


any_seed = between(-(2**63), 2**63 - 1)

_EXTENSIONS = "hubbub.extensions"
extension = click.option(
    "--extension",
    multiple=True,
    metavar="NAME",
    expose_value=False,
    callback=lambda context, _, named: context.meta.update({_EXTENSIONS: named}),
    help="Use this extension: a .py file, a package's folder or a module. Repeatable.",
)


def extension_names() -> tuple[str, ...]:
    """What `--extension` gave the running command."""
    return tuple(click.get_current_context().meta.get(_EXTENSIONS, ()))


def pack(command: Callable[..., None]) -> Callable[..., None]:
    """Whatever loads a pack also takes extensions, which the pack may need."""
    return click.argument("pack")(extension(command))


project = click.argument("project", type=Path, default=".")
record = click.option(
    "--record", type=output_file, metavar="LOG", help="Record every exchange here; gzip if it ends in .gz."
)
recogniser = click.option(
    "--recogniser", metavar="KIND", help="sentence (the default), or lexical, which needs no model."
)
model = click.option("--model", type=Path, metavar="DIR", help="A folder that holds the sentence model.")
parent = click.option(
    "--parent", type=between(1, 2**31 - 1), metavar="PID", help="Exit when this process does."
)
seconds = click.option("--seconds", type=game_time, metavar="N", help="How much game time.")
why = click.option("--why", is_flag=True, help="Show the reasons for what characters say.")
