"""Who is in which conversation, at which level, and what is due."""

from brain.director.director import Director

__all__ = ["Director"]
