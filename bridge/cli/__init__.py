"""The `hubbub` command. Each subcommand is the function of that name in the module of that name.

Only the module of the command being run is imported, so that `serve`, which ships inside games, starts fast
and loads none of the writers' tools.
"""

import importlib
import io
import os
import sys

import typer

from bridge.errors import UserError

COMMANDS = (
    "demo",
    "chat",
    "check",
    "test",
    "understand",
    "simulate",
    "fit",
    "strings",
    "serve",
    "replay",
    "report",
    "init",
    "doctor",
    "bundle",
)

WRONG_CALL = 2
INTERRUPTED = 130


def build_app(arguments: list[str], commands: tuple[str, ...] = COMMANDS) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_hubbub)
    for name in [name for name in commands if arguments[:1] == [name]] or commands:
        app.command(name)(getattr(importlib.import_module(f"bridge.cli.{name}"), name))
    return app


def main(commands: tuple[str, ...] = COMMANDS) -> None:
    try:
        build_app(sys.argv[1:], commands)(prog_name="hubbub")
    except UserError as error:
        _fail(str(error))
    except BrokenPipeError:  # as in `hubbub simulate market | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _show_version(wanted: bool) -> None:
    if wanted:
        from brain.brain import VERSION

        print(f"hubbub {VERSION}")
        raise typer.Exit


def _hubbub(
    _: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    """A social life for the characters in Godot games."""
    _use_utf8()


def _fail(message: str) -> None:
    print(f"hubbub: {message}", file=sys.stderr)
    sys.exit(WRONG_CALL)


def _use_utf8() -> None:
    """Windows' pipes use the local code page unless told otherwise, and PowerShell's start with a BOM."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
