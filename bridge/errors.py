"""The one error that the command line shows as a message rather than as a traceback."""


class UserError(Exception):
    """A wrong call or an unreadable input. The message names the cause, and any remedy."""
