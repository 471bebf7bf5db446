"""A fact with two or three examples holds its own beside built-in acts with fifty."""

import pytest

from tests.support import BRENNA, meet

pytestmark = pytest.mark.usefixtures("sentence_model")

WORDINGS = {
    "ask:mine": """
        where's the mine | mine? | how can I reach the mine | directions to the old mine please
        can you point me to the mines | I'm trying to find the mine | is there a mine near here
        know anything about a mine? | I heard there's an abandoned mine around here | how far is the mine
        which road leads to the mine | take me to the mine | where is the mineshaft | wheres teh mine
        the mine, where is it | help me find the mine | where is mine
        sorry to bother you but where is the mine | i'm lost, i was heading for the mine""",
    "ask:key": """
        where's the key | key? | do you have the key | who's got the key | I need the key | give me the key
        how do I open the gate | where could I get a key | i'm after a key | who has the mine key
        whos got teh key | I can't find the key | would you happen to know where the gate key is""",
    "ask_job": """
        what do you do for a living | what's ur job | so what do you do around here | you work here?""",
    "thanks": "thanks for the key | thank you, I will try the mine",
    "bye": "bye, I'm off to the mine",
}
STRANGE = """
    where is the library | how do I get to paris | which way to the beach | who has the best pizza
    where is the old church | what's the airspeed of a swallow | the moon is made of cheese | xyzzy
    tell me about dragons | my hovercraft is full of eels | sdfkj sdfkjh | have you seen my dog
    what do you know about taxes | where is the tavern | my sister lives in ohio | banana"""

SMITH = """
characters:
  smith:
    facts:
      wife: She ran off with a tinker.
      old_tower: Nobody goes up there since the lightning struck.
  baker:
    facts:
      oven: {asked: [how hot is the oven], say: Hot enough.}
lore:
  flood: {asked: [when did the river rise], say: The water took the bridge.}
acts:
  order_drink: [a pint of ale please, I'll have a cider, pour me a whisky]
"""


def lines_of(text):
    return [line.strip() for line in text.strip().replace("\n", "|").split("|")]


@pytest.mark.parametrize("act", WORDINGS)
def test_brenna_follows_many_wordings(train, act):
    read, lines = train(BRENNA, "sentence").read, lines_of(WORDINGS[act])
    assert {line: read(line, ["brenna"]).main.best for line in lines} == dict.fromkeys(lines, act)


def test_a_wish_that_touches_a_fact_gets_it_or_is_offered_it():
    [line] = meet(BRENNA, "brenna", recogniser="sentence").say("I want to go mining")
    assert "dead oak" in line.text or [each["act"] for each in line.options][:1] == ["ask:mine"]


@pytest.mark.parametrize("line", lines_of(STRANGE))
def test_brenna_tells_no_fact_for_a_line_about_something_else(line):
    said = meet(BRENNA, "brenna", recogniser="sentence", twin=False).say(line)
    assert said and not {each.act for each in said} & {"inform", "deflect"}


@pytest.mark.parametrize(
    ("line", "act"),
    [
        ("where is your wife", "ask:wife"),
        ("tell me about your spouse", "ask:wife"),
        ("what happened with the tinker", "ask:wife"),
        ("what's that tower", "ask:old_tower"),
        ("tell me about the lightning", "ask:old_tower"),
    ],
)
def test_a_fact_with_no_examples_is_reached_by_its_key_and_its_answer(train, line, act):
    assert train(SMITH, "sentence").read(line, ["smith"]).main.best == act


def test_a_fact_competes_only_when_its_owner_is_addressed(train):
    read = train(SMITH).read
    assert read("how hot is the oven", ["baker"]).main.best == "ask:oven"
    assert "ask:oven" not in read("how hot is the oven", ["smith", "nobody"]).main.scores


def test_anyone_can_be_asked_about_lore(train):
    assert train(SMITH, "sentence").read("what do you know of the flood").main.best == "ask:flood"


@pytest.mark.parametrize("line", ["could I get some cider", "one ale", "give me a whisky"])
def test_a_writers_act_with_three_examples_is_not_drowned(train, line):
    assert train(SMITH, "sentence").read(line).main.best == "order_drink"


@pytest.mark.parametrize("line", ["don't take me across", "I really don't need a ride across"])
def test_to_decline_what_a_fact_offers_is_not_to_ask_for_it(train, kind, line):
    clause = train("starter", kind).read(line, ["odo"]).main
    assert (clause.best, clause.args["denied"]) == ("no", "ask:crossing")


def test_no_example_is_lost_among_thousands(train):
    acts = "".join(f"  act{n}: [{', '.join(f'word{n}x thing{k}y' for k in range(10))}]\n" for n in range(300))
    read = train(f"acts:\n{acts}").read
    assert read("you are a complete fool").main.best == "insult"
    assert read("word299x thing9y").main.best == "act299"
