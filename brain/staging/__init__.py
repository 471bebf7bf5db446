"""Turns intents into gaze, gesture, posture and position."""

from brain.staging.stager import Command, Stager

__all__ = ["Command", "Stager"]
