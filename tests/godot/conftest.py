import pytest

from tests.godot.games import Game


@pytest.fixture(scope="session")
def game(tmp_path_factory):
    """Every test runs from a path with spaces and accents."""
    return Game.build("game", tmp_path_factory.mktemp("godot") / "Éloïse's new game")
