"""A small 2D game that had its own base class, movement, saves and two scenes before it had Hubbub."""

from tests.godot.games import Game


def test_the_barkeep_stays_put_fights_end_talk_and_the_player_is_remembered(tmp_path):
    inn = Game.build("retrofit", tmp_path / "inn")
    save = str(tmp_path / "slot1.sav")
    inn.play("playtest.first_evening", save=save)
    inn.play("playtest.next_evening", save=save)
