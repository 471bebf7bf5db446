"""Message logs: JSON Lines that hold everything needed to play a game's exchanges again. See docs/logs.md."""

from bridge.log.reader import Entry, LogReader
from bridge.log.recorder import Recorder
from bridge.log.writer import LogWriter, header

__all__ = ["Entry", "LogReader", "LogWriter", "Recorder", "header"]
