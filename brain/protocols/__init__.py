"""Free-text dialogue with a shape: Zubek's hierarchy of partially observable Markov processes."""

from brain.protocols.voice import ProtocolVoice

__all__ = ["ProtocolVoice"]
