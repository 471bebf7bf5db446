"""Dialogue with words, by goals and good manners: Thespian (Si, Marsella and Pynadath)."""

from brain.norms.approaches import Approaches
from brain.norms.floor import DialogueFloor

__all__ = ["Approaches", "DialogueFloor"]
