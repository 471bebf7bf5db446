"""The examples of Si, Marsella and Pynadath, section 5."""

import itertools

import pytest

from tests.support import make_pack, meet, play_scene

T, X, H, K = "traveller", "tam", "hob", "lise"
EXAMPLES = {
    "polite": [
        (T, [X, H, K], "greet"),
        (X, [T], "greet"),
        (H, [T], "greet"),
        (K, [T], "greet"),
        (T, [X], "ask_name"),
        (X, [T], "inform"),
        (X, [T], "ask_name"),
        (T, [X], "inform"),
        (T, [X], "ask_how_are_you"),
        (X, [T], "feel_good"),
        (X, [T], "ask_origin"),
        (T, [X], "inform"),
        (T, [X], "introduce"),
    ],
    "hurried": [(T, [X], "ask_name"), (X, [T], "inform"), (X, [T], "ask_name"), (T, [X], "ask:village")],
    "rude": [
        (T, [X], "ask_name"),
        (X, [T], "ask_name"),
        (H, [T], "ask_companion"),
        (K, [T], "ask_family"),
        (T, [X], "ask_name"),
    ],
}


def acts(stage):
    return [(line.agent, line.to, line.act) for line in stage.transcript]


@pytest.mark.parametrize("seed", [0, 7])
@pytest.mark.parametrize("scene", EXAMPLES)
def test_a_scene_gives_the_papers_acts(scene, seed):
    assert acts(play_scene("village", scene, seed=seed)) == EXAMPLES[scene]


def test_without_expecting_norms_the_acts_are_random():
    plays = [acts(play_scene("village", "breakdown", seed=seed, twin=False)) for seed in range(6)]
    assert len({repr(play[:3]) for play in plays}) == 6
    questions = [(one, then) for play in plays for one, then in itertools.pairwise(play) if "ask" in one[2]]
    answered = [one for one, then in questions if then[0] in one[1] and then[2] == "inform"]
    assert len(answered) < len(questions) / 3


def test_the_scenes_differ_only_in_weights_beliefs_about_weights_and_ties():
    for name in (*EXAMPLES, "breakdown"):
        scene = make_pack("village").scenes[name]
        assert [extra.character for extra in scene.agents] == [T, X, H, K]
        for extra in scene.agents:
            assert set(extra.overrides) <= {
                "manners",
                "goals",
                "believes",
                *["habits"] * (name == "breakdown"),
            }


@pytest.mark.parametrize(("pack", "child"), [("village", "tam"), ("market", "pip")])
def test_a_child_keeps_a_private_fact_from_a_stranger_and_tells_it_after_small_talk(pack, child):
    stage = meet(pack, child)
    assert stage.say("who are your parents?")[0].act == "deflect"
    stage.say("how are you?")
    stage.say("nice weather today")
    answer = stage.say("who are your parents?")[0]
    assert answer.text == make_pack(pack).characters[child].facts["parents"].say[0].text


def test_the_traveller_earns_a_private_answer_before_asking_for_it():
    stage = play_scene("village", "polite")
    stage.wait_until(lambda: not stage.conversations, 300)
    played = acts(stage)
    asked = played.index((T, [X], "ask:parents"))
    assert played[asked + 1] == (X, [T], "inform")
    assert "deflect" not in [act for _, _, act in played]
    assert [act for _, _, act in played[-4:]] == ["bye"] * 4
