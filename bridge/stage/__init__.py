"""A stand-in for the game engine: it walks agents where they are told, and reports back."""

from bridge.stage.bodies import Area
from bridge.stage.engine import Refused
from bridge.stage.stage import PLAYER, Stage
from bridge.stage.transcript import Line

__all__ = ["PLAYER", "Area", "Line", "Refused", "Stage"]
