"""YAML to validated, frozen content. This is the only part of the brain that reads files."""

from brain.pack.content import Pack
from brain.pack.faults import Fault, PackError
from brain.pack.loader import load_pack, pack_from_sources

__all__ = ["Fault", "Pack", "PackError", "load_pack", "pack_from_sources"]
