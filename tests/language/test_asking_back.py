"""Answering, asking back and admitting it, as a player meets them."""

import pytest

from benchmarks.effects import measure
from brain import Brain
from brain.understanding import Context, Listener, understand
from brain.understanding.context import Option
from bridge.stage import Stage
from tests.support import make_pack, meet, recogniser_for

pytestmark = pytest.mark.usefixtures("sentence_model")

FERRY = """
variables: {open: false}
characters:
  pip: {name: Pip}
  odo:
    name: Odo
    facts:
      trade: {asked: [what do you do for a living, what is your trade], say: I row.}
      fare: {asked: [how much is the fare, what does the crossing cost], say: A penny.}
      bread: {asked: [how much is the bread, what does a loaf cost], say: Twopence.}
      cheese: {asked: [how much is the cheese, what does cheese cost], say: Sixpence.}
      loaf: {asked: ["I'll have a bread", a loaf please], say: {text: Here., effect: sell_bread}}
      room_1: {asked: [who is in room 1], say: A tinker.}
      room_2: {asked: [who is in room 2], say: A tailor.}
      boy: {asked: [who is Pip, tell me about Pip], say: My nephew.}
      ring: {asked: [here is your ring, I found your ring], say: {text: At last!, effect: take_ring}}
      hoard: {asked: [where is your gold hidden, where is your gold], say: Here., needs_affinity: 0.9}
      cellar: {asked: [what is in the boathouse], say: Smuggled rum., when: open}
      cellar_shut: {asked: [what is in the boathouse], say: Only oars., when: not open}
      arrest: {asked: [I arrest you], confirm: "Truly, constable?", say: {text: So be it., effect: arrest}}
      leave: {asked: [cast off], confirm: true, say: Off we go.}
"""
VAGUE = "how much"


@pytest.fixture
def odo():
    return meet(FERRY, "odo", recogniser="sentence")


def said(stage, text=None, **fields):
    return [line.text for line in stage.say(text, **fields)]


def options(stage, text):
    [line] = stage.say(text)
    assert line.act == "clarify", line
    return stage.played("say")[-1]["options"]


def effects(stage):
    return [effect["name"] for effect in stage.played("effect")]


ANSWERS = {"ask:trade": "I row.", "ask:fare": "A penny.", "ask:bread": "Twopence.", "ask:cheese": "Sixpence."}


@pytest.mark.parametrize(
    ("reply", "place"),
    [
        ("yes", 0),
        ("the second", 1),
        ("2", 1),
        ("the last one", -1),
        ("The first one, if you please.", 0),
        ("the second, my good man", 1),
    ],
)
def test_an_option_is_chosen_by_typing(odo, reply, place):
    offered = options(odo, VAGUE)
    assert len(offered) > 1 and said(odo, reply) == [ANSWERS[offered[place]["act"]]]


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("second, who is Pip?", "My nephew."),
        ("first, tell me your trade", "I row."),
        ("no i mean the cheese", "Sixpence."),
    ],
)
def test_a_line_that_only_opens_like_a_choice_is_read_for_itself(odo, reply, answer):
    options(odo, VAGUE)
    assert said(odo, reply) == [answer]


@pytest.mark.parametrize("reply", ["the second, if it's cold", "you {drink}"])
def test_a_choice_with_more_to_it_is_asked_about_before_its_effect(reply):
    source = """
    characters:
      odo:
        facts:
          ale: {asked: [a mug of ale please], say: {text: Ale., effect: ale}}
          cider: {asked: [a mug of cider please], say: {text: Cider., effect: cider}}
    """
    odo = meet(source, "odo", recogniser="sentence")
    offered = options(odo, "a mug of")
    drink = offered[1]["act"].removeprefix("ask:")
    assert options(odo, reply.format(drink=drink)) == offered[1:] and effects(odo) == []
    odo.say("yes")
    assert effects(odo) == [drink]


def test_a_yes_gives_way_to_the_words_of_a_later_option():
    pack = make_pack(FERRY)
    offered = (Option("ask:boy", "Tell me about Pip."), Option("ask:arrest", "Arrest Pip?"))
    context = Context({"odo": Listener("Odo", "odo", options=offered)}, ("odo",))
    reading = understand("yep arrest him", context, pack, recogniser_for(pack, "sentence"))
    assert [clause.act for clause in reading.clauses if clause.picked] == ["ask:arrest"]


def test_a_greeting_does_not_hide_that_the_question_was_not_understood(odo):
    assert [line.act for line in odo.say("hello, what is the capital of Peru?")] == [
        "greet",
        "not_understood",
    ]


def test_an_option_is_chosen_by_its_words_or_from_the_menu(odo):
    offered = options(odo, VAGUE)
    assert [hint["text"] for hint in odo.hints()][: len(offered)] == [each["text"] for each in offered]
    assert said(odo, f"the {offered[1]['act'][4:]}") == [ANSWERS[offered[1]["act"]]]


def test_what_was_confirmed_is_understood_from_then_on(odo):
    choice = options(odo, VAGUE)[1]
    odo.say(act=choice["act"], args=choice["args"])
    odo.say("hello")
    assert said(odo, VAGUE.upper() + "!") == [ANSWERS[choice["act"]]]


def test_no_declines_and_the_same_doubt_is_never_asked_about_twice_running(odo):
    options(odo, VAGUE)
    assert [line.act for line in odo.say("no")] == ["acknowledge"]
    options(odo, VAGUE)
    assert "clarify" not in [line.act for line in odo.say(VAGUE)]


@pytest.mark.parametrize("line", [VAGUE, "what does it cost"])
def test_words_that_several_facts_share_choose_none_of_them(odo, line):
    assert {"ask:fare", "ask:bread"} <= {each["act"] for each in options(odo, line)}


def test_a_fact_takes_a_built_in_question_over_but_leaves_its_neighbours_their_lines():
    facts = """
      pastime: {asked: [what are your hobbies], say: Whittling.}
      training: {asked: [do you train with a sword, how do you keep fit], say: Every dawn.}"""
    odo = meet(FERRY + facts, "odo", recogniser="sentence")
    assert said(odo, "what do you do for fun") == ["Whittling."]
    assert said(odo, "do you do any exercise") == ["Every dawn."]


def test_nothing_near_is_admitted(odo):
    assert [line.act for line in odo.say("how do volcanoes form")] == ["not_understood"]


@pytest.mark.parametrize("line", ["gold", "do you keep things hidden", "where is your money", "boathouse"])
def test_a_secret_or_a_locked_fact_is_never_offered(odo, line):
    odo.say(line)
    offered = [each["act"] for say in odo.played("say") for each in say.get("options", ())]
    assert not {"ask:hoard", "ask:cellar"} & set(offered)
    assert "gold" not in " ".join(say["text"] for say in odo.played("say"))


def test_a_fact_whose_condition_is_false_leaves_the_line_to_another(odo):
    assert said(odo, "what is in the boathouse") == ["Only oars."]
    odo.set(variables={"open": True})
    assert said(odo, "what's inside the boathouse") == ["Smuggled rum."]


@pytest.mark.parametrize("line", ["here is your ring", "Hello, here is your ring!", "ok I found your ring"])
def test_the_writers_own_words_act_at_once(odo, line):
    odo.say(line)
    assert effects(odo) == ["take_ring"]


@pytest.mark.parametrize(
    "line",
    [
        "I lost your ring",
        "I found your ring?",
        "I never found your ring",
        "Pip found your ring",
        "I found your ring, or so I dreamt",
        "suppose I found your ring",
    ],
)
def test_a_line_that_only_resembles_them_does_nothing(odo, line):
    odo.say(line)
    odo.say("no")
    assert effects(odo) == []


def test_a_fair_wording_acts_after_a_plain_yes_only(odo):
    assert [each["act"] for each in options(odo, "I have brought back your ring")] == ["ask:ring"]
    odo.say("yes, but I'm keeping it")
    assert effects(odo) == []
    odo.say("hello")
    options(odo, "I have brought back your ring")
    odo.say("yes")
    assert effects(odo) == ["take_ring"]


@pytest.mark.parametrize(
    ("reply", "fires"),
    [
        ("Yes, I'm sure. Get on with it.", True),
        ("Yes. Put the cuffs on him.", True),
        ("Certainly, I arrest you", True),
        ("yep im sure", True),
        ("yes I arrest you", True),
        ("yes but not today", False),
        ("yes when pigs fly", False),
        ("yes, but not today", False),
        ("yep, this", True),
        ("yes that", True),
        ("Certainly, Mr Odo.", True),
        ("yes, but", False),
        ("yes, no", False),
        ("yes, wait", False),
        ("Yes. No, hold on.", False),
        ("yes, if the judge agrees", False),
        ("sure, let me think it over", False),
    ],
)
def test_a_yes_stands_if_the_rest_of_the_line_only_urges(odo, reply, fires):
    odo.say("I arrest you")
    odo.say(reply)
    assert effects(odo) == ["arrest"] * fires


def test_the_one_of_the_second_one_is_an_option_and_not_the_last_subject(odo):
    odo.say("how much is the cheese")
    offered = options(odo, VAGUE)
    assert ANSWERS[offered[1]["act"]] in said(odo, "The second one.")[0]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("I beg your pardon. What is your trade?", "I row."),
        ("Who is in room 1? Who is staying in room 1 for 2 nights?", "A tinker."),
        ("And you, what is your trade?", "I row."),
        ("what is your trade, young?", "I row."),
        ("how much is the cheese, is yours?", "Sixpence."),
    ],
)
def test_one_request_gets_one_answer(odo, line, answer):
    odo.say("how much is the fare")
    assert said(odo, line) == [answer]


@pytest.mark.parametrize("how", [{"text": "I arrest you"}, {"act": "ask:arrest"}])
def test_confirm_always_asks(odo, how):
    assert said(odo, **how) == ["Truly, constable?"] and effects(odo) == []
    assert said(odo, act="ask:arrest") == ["So be it."] and effects(odo) == ["arrest"]
    assert said(odo, **how) == ["Truly, constable?"]


@pytest.mark.parametrize(
    "line", ["you havent found my ring have you", "You haven't lost your ring, have you?"]
)
def test_a_tag_question_is_no_refusal(odo, line):
    assert odo.say(line)[0].act in ("clarify", "not_understood") and effects(odo) == []


def test_a_denial_that_ends_in_an_object_is_no_tag_question():
    pack = make_pack(
        "characters: {odo: {facts: {letters: {asked: [I have the letters, I have them], say: Good.}}}}"
    )
    reading = recogniser_for(pack, "sentence").read("I don't have them", ["odo"])
    assert reading.main.args["denied"] == "ask:letters"


def test_confirm_has_a_stock_line(odo):
    options(odo, "cast off")
    assert said(odo, "yes") == ["Off we go."]


def test_pronouns_and_ellipsis_lean_on_the_line_before(odo):
    odo.say("how much is the cheese")
    assert said(odo, "and the bread?") == ["Twopence."]
    assert [each["act"] for each in options(odo, "I'll have one")] == ["ask:loaf"]


def test_a_question_about_others_is_not_answered_about_oneself(odo):
    assert "Odo" not in " ".join(said(odo, "who are they?") + said(odo, "what is his name"))


def test_sympathy_does_not_take_the_turn_from_a_question(odo):
    assert said(odo, "I'm so sorry to hear that. How much is the fare?") == ["A penny."]


@pytest.mark.parametrize("line", ["what's your job", "what do you do for work"])
def test_a_fact_takes_over_the_built_in_question_that_it_rewords(odo, line):
    assert said(odo, line) == ["I row."]


def test_a_facts_own_numbers_reach_it(odo):
    assert said(odo, "who is in room 2") + said(odo, "who's in room 1?") == ["A tailor.", "A tinker."]


def test_an_absent_persons_bare_name_asks_about_them(odo):
    assert said(odo, "Pip?") == ["My nephew."]


@pytest.mark.parametrize(
    "line", ["My father had a lamp like it", "I have 20 chickens", "I'll take it if it's free"]
)
def test_a_remark_buys_nothing(line):
    stage = meet("market", "merchant", recogniser="sentence")
    stage.say("how much is the lamp")
    stage.say(line)
    assert effects(stage) == []
    stage.say("I'll take it")
    assert effects(stage) == ["sale"]


@pytest.mark.parametrize(
    "line", ["I never said I hated you", "they say you are a fool", "are you afraid of me"]
)
def test_what_only_resembles_an_offence_gives_none(odo, line):
    odo.say(line)
    assert odo.affinity("odo") >= 0


def test_effects_follow_fair_wordings_and_no_others():
    fair, resembling = measure().values()
    assert resembling.keys() <= {"asked back", "nothing fired"}
    assert fair["fired at once"] + fair["fired after a yes"] >= 45


@pytest.mark.parametrize(
    ("to", "before", "line", "understood"),
    [
        (
            "bess",
            "hello",
            "I am afraid I must ask you to look at this mallet, Mrs Tolliver.",
            ["show:mallet"],
        ),
        ("pell", "where were you last night", "was he a good boss", ["?"]),
        ("tib", "hello", "Did you take anything from the body, young Tib?", ["ask:finds"]),
        ("bess", "your mallet?", "ninety pounds. you stole it", ["ask:theft"]),
    ],
)
def test_lines_of_the_mysterys_players_are_taken_once_and_for_what_they_ask(to, before, line, understood):
    brain = Brain(pack := make_pack("mystery"), recogniser_for(pack, "sentence"))
    stage = Stage(brain.handle)
    stage.meet(to)
    stage.set(variables={"bess_caught": True})
    stage.say(before)
    stage.utter(text=line)
    assert [clause["act"] for clause in brain.evidence["clauses"] if clause.get("act")] == understood
