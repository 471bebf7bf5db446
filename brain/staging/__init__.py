"""Turns intents into gaze, gesture, posture and position."""

from brain.staging.outbox import Command
from brain.staging.stager import Stager

__all__ = ["Command", "Stager"]
