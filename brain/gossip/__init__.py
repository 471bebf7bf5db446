"""How news and opinions get round, and how they come back to the player."""

from brain.gossip.overheard import Overheard
from brain.gossip.tidings import spread
from brain.gossip.voice import GossipVoice

__all__ = ["GossipVoice", "Overheard", "spread"]
