"""What users are told on stderr: notices, and the one error that is shown without a traceback."""

import contextlib
import sys


class UserError(Exception):
    """A wrong call or an unreadable input. The message names the cause, and any remedy."""


def notify(message: str) -> None:
    """A game that has died takes the pipe with it, which is no reason to crash."""
    with contextlib.suppress(OSError):
        print(f"hubbub: {message}", file=sys.stderr, flush=True)
