"""Who speaks when, and who looks where, in groups of three or more (Patel, Parker and Traum)."""

from brain.groups.floor import GroupFloor

__all__ = ["GroupFloor"]
