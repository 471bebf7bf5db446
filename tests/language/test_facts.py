"""A fact with two or three examples holds its own beside built-in acts with fifty."""

import textwrap

import pytest

from tests.support import BRENNA

WORDINGS = {
    "ask:mine": """
        where's the mine | mine? | how can I reach the mine | directions to the old mine please
        can you point me to the mines | I'm trying to find the mine | is there a mine near here
        know anything about a mine? | I heard there's an abandoned mine around here | how far is the mine
        which road leads to the mine | take me to the mine | where is the mineshaft | wheres teh mine
        the mine, where is it | I want to go mining | help me find the mine | is the mine dangerous
        sorry to bother you but where is the mine | i'm lost, i was heading for the mine
        where do they dig for ore | how do I get to the quarry | where is mine""",
    "ask:key": """
        where's the key | key? | do you have the key | who's got the key | I need the key | give me the key
        how do I open the gate | the gate is locked | where could I get a key | i'm after a key
        where is the key to the mine | who has the mine key | whos got teh key | I can't find the key
        would you happen to know where the gate key is""",
    "ask_job": """
        what do you do for a living | what's ur job | so what do you do around here | you work here?
        tell me about the forge | do you run the forge | what's your trade, Brenna""",
    "thanks": "thanks for telling me about the mine | thanks for the key | thank you, I will try the mine",
    "bye": "bye, I'm off to the mine",
    None: """
        where is the library | how do I get to paris | which way to the beach | who has the best pizza
        where is the old church | what's the airspeed of a swallow | the moon is made of cheese | xyzzy
        tell me about dragons | my hovercraft is full of eels | sdfkj sdfkjh | have you seen my dog
        what do you know about taxes | where is the tavern | my sister lives in ohio | banana
        that book is mine | he's an uncle of mine""",
}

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


@pytest.mark.parametrize("act", WORDINGS)
def test_brenna_follows_any_wording_and_nothing_else(train, kind, act):
    brenna = train(BRENNA, kind)
    lines = [line.strip() for line in WORDINGS[act].strip().replace("\n", "|").split("|")]
    assert {line: brenna.read(line, ["brenna"]).main.best for line in lines} == dict.fromkeys(lines, act)


@pytest.mark.parametrize(
    ("line", "act"),
    [
        ("where is your wife", "ask:wife"),
        ("are you married, do you have a wife?", "ask:wife"),
        ("what happened with the tinker", "ask:wife"),
        ("what's that tower", "ask:old_tower"),
        ("tell me about the lightning", "ask:old_tower"),
    ],
)
def test_a_fact_with_no_examples_is_reached_by_its_key_and_its_answer(train, kind, line, act):
    assert train(SMITH, kind).read(line, ["smith"]).main.best == act


def test_the_sentence_model_reaches_a_fact_by_a_synonym(train):
    assert train(SMITH, "sentence").read("tell me about your spouse", ["smith"]).main.best == "ask:wife"


def test_a_fact_competes_only_when_its_owner_is_addressed_or_called(train):
    read = train(SMITH).read
    assert read("how hot is the oven", ["baker"]).main.best == "ask:oven"
    assert read("baker, how hot is the oven", ["smith"]).main.best == "ask:oven"
    assert "ask:oven" not in read("how hot is the oven", ["smith", "nobody"]).main.scores


def test_anyone_can_be_asked_about_lore(train):
    assert train(SMITH).read("what do you know of the flood").main.best == "ask:flood"


@pytest.mark.parametrize("line", ["could I get some cider", "one ale", "give me a whisky"])
def test_a_writers_act_with_three_examples_is_not_drowned(train, kind, line):
    assert train(SMITH, kind).read(line).main.best == "order_drink"


def test_one_of_the_packs_things_is_no_synonym_for_a_fact(train):
    assert train("market", "sentence").read("I need a knife", ["townsperson"]).main.best != "ask:key_place"


def test_a_word_that_a_fact_uses_in_passing_stays_with_the_acts_that_use_it_too(train, kind):
    shop = """
    acts:
      pay: [take my money, here is your gold, I will pay in gold, have some coins, count the gold]
    characters:
      clerk:
        facts:
          purse: {asked: [how much gold do I have, what is in my purse, am I rich], say: Plenty.}
    """
    read = train(textwrap.dedent(shop), kind).read
    assert read("take my gold", ["clerk"]).main.best == "pay"
    assert read("how heavy is my purse", ["clerk"]).main.best == "ask:purse"


def test_a_remark_is_no_question_for_sharing_a_passing_word_with_a_fact(train):
    assert train("market", "sentence").read("you have been a big help", ["townsperson"]).main.best == "thanks"


def test_a_question_in_a_long_line_still_reaches_a_fact_by_a_synonym(train):
    line = "good evening, it has been a cold and weary road. Tell me about your spouse"
    assert train(SMITH, "sentence").read(line, ["smith"]).main.best == "ask:wife"


@pytest.mark.parametrize(
    "line", ["don't take me across", "I don't want to cross the river", "I really don't need a ride across"]
)
def test_to_decline_what_a_fact_offers_is_not_to_ask_for_it(train, kind, line):
    clause = train("starter", kind).read(line, ["odo"]).main
    assert (clause.best, clause.args["denied"]) == ("no", "ask:crossing")


@pytest.mark.parametrize("line", ["I don't know how to cross the river", "I can't get across"])
def test_other_negations_still_ask(train, kind, line):
    assert train("starter", kind).read(line, ["odo"]).main.best == "ask:crossing"


def test_a_passing_word_does_not_set_off_a_facts_effect(train):
    assert train("starter", "sentence").read("do you like rowing", ["odo"]).main.best != "ask:crossing"


@pytest.mark.parametrize(
    ("line", "act"),
    [("open the door please", "open_up"), ("don't open the door", "no"), ("sing me a song", "request")],
)
def test_a_mere_request_gives_way_to_a_written_act_that_it_is_near(train, line, act):
    pack = "acts: {open_up: [open the airlock, unlock the door, let me into airlock three]}"
    assert train(pack, "sentence").read(line).main.best == act


@pytest.mark.parametrize(
    ("line", "is_request"),
    [("what does the pass open?", False), ("who else has a pass", False), ("where can I get a pass", True)],
)
def test_to_ask_about_something_is_not_to_be_handed_it(train, kind, line, is_request):
    pack = "characters: {a: {facts: {pass: {asked: [give me the pass], say: {text: Here., effect: give}}}}}"
    assert (train(pack, kind).read(line, ["a"]).main.best == "ask:pass") == is_request
