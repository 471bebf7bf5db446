"""Agents, places, conversations, relationships, knowledge and game variables."""
