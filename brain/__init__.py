"""What Hubbub's characters decide: request in, reply out, with no socket, clock or thread.

The names below are the public surface. Everything else under `brain` may change in any release.
"""

from brain.brain import Brain
from brain.pack import Pack, PackError, load_pack

__all__ = ["Brain", "Pack", "PackError", "load_pack"]
