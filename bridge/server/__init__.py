"""The ZeroMQ server: one ROUTER socket, one thread, and a world for each connection."""

from bridge.server.server import Server

__all__ = ["Server"]
