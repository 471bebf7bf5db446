"""The `hubbub` command. Each subcommand is the function of that name in the module of that name.

Only the module of the command being run is imported, so that `serve`, which ships inside games, starts fast
and loads none of the writers' tools.
"""

import importlib
import io
import os
import sys
from collections.abc import Sequence

import click

from bridge.errors import UserError, notify
from bridge.garbage import gc_frozen

COMMANDS = (
    "bundle",
    "chat",
    "check",
    "contents",
    "demo",
    "doctor",
    "editor",
    "fit",
    "init",
    "listen",
    "replay",
    "report",
    "serve",
    "simulate",
    "strings",
    "teach",
    "test",
    "understand",
    "voice",
)

FAILED = 1
WRONG_CALL = 2
INTERRUPTED = 130


def build_app(arguments: Sequence[str], commands: Sequence[str] = COMMANDS) -> click.Group:
    """With the one command that the arguments call, or else with them all."""
    version = click.Option(
        ["--version"], is_flag=True, is_eager=True, callback=_show_version, help="Show the version and exit."
    )
    app = click.Group(
        "hubbub",
        params=[version],
        help="A social life for the characters in Godot games.",
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    for name in [name for name in commands if name in arguments[:1]] or commands:
        app.add_command(getattr(importlib.import_module(f"bridge.cli.{name}"), name))
    return app


def main(commands: Sequence[str] = COMMANDS) -> None:
    _prepare_streams()
    try:
        with gc_frozen():
            app = build_app(sys.argv[1:], commands)
        try:
            app.main(prog_name="hubbub", standalone_mode=False)
        finally:
            sys.stdout.flush()  # here, so that a failure is reported below
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except UserError as error:
        notify(str(error))
        sys.exit(WRONG_CALL)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit would flush it again
        if isinstance(error, BrokenPipeError):  # as in `hubbub simulate market | head`
            sys.exit(FAILED)
        notify(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
        sys.exit(WRONG_CALL)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(INTERRUPTED)
    except Exception as error:
        from brain import ExtensionError  # not above, as `serve` loads its model while the brain is imported

        if not isinstance(error, ExtensionError):
            raise
        notify(str(error))
        sys.exit(WRONG_CALL)


def _show_version(context: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        from brain.brain import VERSION

        print(f"hubbub {VERSION}")
        context.exit()


def _prepare_streams() -> None:
    """Windows' pipes use the local code page unless told otherwise, and PowerShell's start with a BOM.

    A process that has no console, as under pythonw, has no streams at all.
    """
    for name, mode, encoding, errors in (
        ("stdin", "r", "utf-8-sig", "replace"),
        ("stdout", "w", "utf-8", "backslashreplace"),
        ("stderr", "w", "utf-8", "backslashreplace"),
    ):
        stream = getattr(sys, name) or open(os.devnull, mode)  # noqa: SIM115, PTH123
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=errors)
        setattr(sys, name, stream)
