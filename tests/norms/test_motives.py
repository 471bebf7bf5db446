"""Goals, beliefs and features, as a writer sets them."""

from tests.support import make_stage, meet


def converse(pack, *cast, variables=None, seconds=40):
    stage = make_stage(pack, tick=0.5)
    for seat, character in enumerate(cast):
        stage.spawn(character, (seat, 0, 0))
    stage.set(variables=variables or {})
    stage.direct(*cast, level="dialogue")
    stage.wait(seconds)
    return stage


def body(stage):
    return [(line.agent, line.act) for line in stage.transcript if line.act not in ("greet", "bye")]


def rumour(ann, ben="{}"):
    return f"""
    lore: {{bridge: {{asked: is the bridge safe, say: The bridge is out.}}}}
    variables: {{worried: false}}
    characters: {{ann: {ann}, ben: {ben}}}
    """


def test_a_character_asks_whom_it_believes_to_know_even_wrongly():
    wish = "goals: {learn: {bridge: 3}}"
    assert body(converse(rumour(f"{{{wish}}}"), "ann", "ben")) == []
    mistaken = f"{{{wish}, believes: {{others: {{ben: {{knows: bridge}}}}}}}}"
    assert body(converse(rumour(mistaken), "ann", "ben")) == [("ann", "ask:bridge"), ("ben", "dont_know")]


def test_a_character_does_not_ask_whom_it_wrongly_believes_to_be_rude():
    wish, ben = "goals: {learn: {bridge: 3}}", "{knows: bridge}"
    assert body(converse(rumour(f"{{{wish}}}", ben), "ann", "ben")) == [
        ("ann", "ask:bridge"),
        ("ben", "inform"),
    ]
    wary = f"{{{wish}, believes: {{others: {{ben: {{manners: taciturn}}}}}}}}"
    assert body(converse(rumour(wary, ben), "ann", "ben")) == []


def test_news_is_told_to_whom_it_is_believed_to_be_news_and_is_acknowledged():
    wish, ben = "knows: bridge, goals: {tell: {bridge: 3}}", "{knows: bridge}"
    assert body(converse(rumour(f"{{{wish}}}", ben), "ann", "ben")) == []
    behind = f"{{{wish}, believes: {{others: {{ben: {{does_not_know: bridge}}}}}}}}"
    assert body(converse(rumour(behind, ben), "ann", "ben")) == [("ann", "inform"), ("ben", "acknowledge")]


def test_goals_take_conditions():
    pack = rumour("{goals: {when: worried, learn: {bridge: 3}}}", "{knows: bridge}")
    assert body(converse(pack, "ann", "ben")) == []
    assert body(converse(pack, "ann", "ben", variables={"worried": True}))[0] == ("ann", "ask:bridge")


SECRET = """
characters:
  ann: {goals: {learn: {hoard: 3}}, believes: {others: {ben: {affinity: RANGE}}}}
  ben:
    manners: MANNERS
    facts: {hoard: {asked: where is the gold, say: Under the floor., needs_affinity: 0.3}}
"""


def test_a_refusal_narrows_a_hopeful_belief_so_the_question_is_not_repeated():
    hopeful = SECRET.replace("RANGE", "[0, 1]").replace("MANNERS", "ordinary")
    assert body(converse(hopeful, "ann", "ben")) == [("ann", "ask:hoard"), ("ben", "deflect")]


def test_with_no_care_for_privacy_a_secret_is_told_to_anyone():
    careless = SECRET.replace("RANGE", "0").replace("MANNERS", "indiscreet")
    assert body(converse(careless, "ann", "ben")) == [("ann", "ask:hoard"), ("ben", "inform")]


GATE = """
things: {gate: {}}
variables: {gate_open: 0}
acts:
  ask_to_open: {examples: open the gate, answered_by: [yes, no]}
features:
  gate_open: {thing: gate, changes: {act: yes, about: ask_to_open, add: 1}}
lore:
  gate_state: {asked: is the gate open, say: Look for yourself., reveals: gate_open}
characters:
  carter: {goals: {features: {gate_open: 1}, acts: {ask_to_open: 0}}, believes: BELIEF}
  guard: GUARD
"""


def gate(belief="{}", guard="{}", **options):
    return converse(GATE.replace("BELIEF", belief).replace("GUARD", guard), "carter", "guard", **options)


def test_a_character_asks_for_what_would_change_an_object_as_it_wishes():
    stage = gate()
    assert body(stage) == [("carter", "ask_to_open"), ("guard", "yes")]
    assert stage.query("variables")["variables"]["gate_open"] == 1
    assert body(gate(variables={"gate_open": 1})) == []


def test_a_request_is_refused_by_one_who_wants_the_opposite():
    stage = gate(guard="{goals: {features: {gate_open: -1}}}")
    assert body(stage) == [("carter", "ask_to_open"), ("guard", "no")]
    assert stage.query("variables")["variables"]["gate_open"] == 0


def test_a_wrong_belief_about_an_object_is_acted_on_until_it_is_corrected():
    mistaken = "{features: {gate_open: 1}}"
    assert body(gate(mistaken)) == []
    told = body(gate(mistaken, "{knows: gate_state, goals: {tell: {gate_state: 3}}}"))
    assert told == [
        ("guard", "inform"),
        ("carter", "acknowledge"),
        ("carter", "ask_to_open"),
        ("guard", "yes"),
    ]


def test_a_characters_own_feature_is_changed_by_acts_and_read_by_conditions():
    pack = """
    features: {vanity: {changes: {act: praise, add: 0.4}}}
    characters:
      bo:
        lines: {praise: [Thanks., {text: I know., when: feature("vanity") > 0.5, priority: 1}]}
    """
    stage = meet(pack, "bo")
    stage.say(act="praise")
    assert stage.say(act="praise")[0].text == "I know."


def test_a_blunt_question_costs_affinity():
    stage = converse(rumour("{goals: {learn: {name: 3}}, habits: {blunt: true}}"), "ann", "ben")
    polite = converse(rumour("{goals: {learn: {name: 3}}}"), "ann", "ben")
    assert round(polite.affinity("ben", "ann") - stage.affinity("ben", "ann"), 6) == 0.1


def test_a_taciturn_character_snubs_a_player_rather_than_seeming_deaf():
    assert meet("characters: {bo: {manners: taciturn}}", "bo").say("what is your name?")[0].act == "ignore"
