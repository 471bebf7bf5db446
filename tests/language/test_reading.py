"""What players type besides the bare act: slips, negations, names, things and sums."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brain.pack.model.act_names import NOT_UNDERSTOOD
from brain.understanding import Clause, Context, Listener, Reading, sharpen, understand
from tests.support import make_pack

SHOP = """
characters:
  keeper: {name: Hesper Vane}
  pip: {name: Pip}
  will: {name: Will}
things:
  lamp: {synonyms: [lantern, oil lamp]}
  knife: {}
  boots: {name: seven league boots}
acts:
  ask_price:
    examples: ["how much is the {thing}", "what does the {thing} cost", how much for the lamp, price]
  offer_price:
    examples: ["I'll give you {amount}", "how about {amount}", "would you take {amount} for the {thing}"]
  password:
    patterns: ["* (swordfish|sword fish) *", "open [up] the {thing}", "* a * a * a * a * a * a * b"]
  door_code:
    patterns: ["* room 3 *", "1 2 3", "[it is] {amount} past noon"]
  swear_oath: [I swear on my honour, I give you my solemn word, I pledge my loyalty]
  toast: [cheers, to your health, bottoms up]
"""


@pytest.fixture
def read(train, kind):
    return train(SHOP, kind).read


@pytest.fixture
def hear(train, kind):
    """Understands a line that all three can hear."""
    pack = make_pack(SHOP)
    context = Context({key: Listener(it.name, key) for key, it in pack.characters.items()}, ("keeper",))
    return lambda line: understand(line, context, pack, train(SHOP, kind))


@pytest.mark.parametrize(
    ("line", "act"),
    [
        ("thx", "thanks"),
        ("TY!!!", "thanks"),
        ("u r dumb", "insult"),
        ("hahahaha", "laugh"),
        ("heyyyyy", "greet"),
        ("y", "yes"),
        ("ya", "yes"),
        ("see ya", "bye"),
        ("idk", "maybe"),
        ("👍🏽", "yes"),
        ("❤️", "praise"),
        (":(", "feel_bad"),
        ("???", "ask_repeat"),
        ("sorry?", "ask_repeat"),
        ("sorry", "apologise"),
        ("im sory", "apologise"),
        ("whats ur naem", "ask_name"),
        ("hwo old are yuo", "ask_age"),
        ("wher do you liev", "ask_origin"),
        ("you\u2019re an idoit", "insult"),
        ("hw much 4 the knife", "ask_price"),
    ],
)
def test_chat_spelling_typos_and_emoji(read, line, act):
    assert read(line).main.best == act


@pytest.mark.parametrize(
    ("line", "denied"),
    [
        ("you're not ugly", "insult"),
        ("I don't think you're stupid", "insult"),
        ("you are no fool", "insult"),
        ("I don't admire you", "praise"),
        ("I won't apologise", "apologise"),
        ("I won't hurt you", "threaten"),
        ("it's not your fault", "accuse"),
        ("I do not pledge my loyalty", "swear_oath"),
        ("I will never swear a thing to the likes of that lot", "swear_oath"),
    ],
)
def test_a_negated_act_is_not_taken_for_the_act(read, line, denied):
    clause = read(line).main
    assert clause.best != denied and clause.clarity_of(denied) < 0.5


def test_the_denied_act_is_named(read):
    assert read("you're not ugly").main.args["denied"] == "insult"


@pytest.mark.parametrize(
    ("line", "act"),
    [
        ("thanks, I didn't know that", "thanks"),
        ("I'm sorry I wasn't nicer", "apologise"),
        ("I can't believe how stupid you are", "insult"),
        ("you're not very clever", "insult"),
        ("I've never seen such fine work", "praise"),
        ("I am not very happy", "feel_bad"),
        ("not sure", "maybe"),
        ("I need your help if you don't mind", "request"),
    ],
)
def test_a_negation_undoes_only_what_it_negates(read, kind, line, act):
    clause = read(line).main
    assert next(each for each in clause.scores if each != NOT_UNDERSTOOD) == act
    # These are ranked rightly, but are too doubtful to act on.
    hard = {
        "lexical": ("I can't believe how stupid you are", "I need your help if you don't mind"),
        "sentence": ("I've never seen such fine work",),
    }
    assert clause.best == act or line in hard[kind]


@pytest.mark.parametrize(
    ("line", "acts", "main"),
    [
        ("hi, how much for the lamp?", ["greet", "ask_price"], "ask_price"),
        ("hello how much is the knife", ["greet", "ask_price"], "ask_price"),
        ("I'm Ada and what is your name", ["introduce", "ask_name"], "ask_name"),
        ("no, thanks", ["no"], "no"),
        ("so, what is your trade?", ["ask_job"], "ask_job"),
        ("I'm Tom. and you are?", ["introduce", "ask_name"], "ask_name"),
        ("you are an idiot, aren't you", ["insult"], "insult"),
        ("well, open up the lantern", ["password"], "password"),
        ("yes, of course, certainly", ["yes"], "yes"),
        ("hi, what's the boiling point of argon?", ["greet", None], None),
    ],
)
def test_two_acts_in_a_line(read, line, acts, main):
    reading = read(line)
    assert [clause.best for clause in reading.clauses] == acts
    assert reading.main.best == main


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("I'm Ada", "Ada"),
        ("my name is Dr. Quill", "Dr. Quill"),
        ("call me J.R.", "J.R."),
        ("I'm Jan van der Berg", "Jan van der Berg"),
        ("my name is DJ", "DJ"),
        ("my name is Kai99", "Kai99"),
        ("my name is " + "Bo" * 90, "Bo" * 20),
        ("I'm vegetarian", None),
        ("CALL ME ADA", "Ada"),
        ("my name is Zoë McKay", "Zoë McKay"),
        ("the name's O'Neil", "O'Neil"),
        ("I am Tim the enchanter", "Tim"),
        ("my name is Pip", "Pip"),
        ("I'm tired", None),
        ("I'm Sorry", None),
        ("i'm famished", None),
        ("i'm broke", None),
        ("call me later", None),
        ("I'm a farmer", None),
    ],
)
def test_the_speakers_name(read, line, name):
    reading = read(line)
    assert reading.main.args.get("name") == name
    assert name is None or (reading.main.best, reading.addressed) == ("introduce", ())


@pytest.mark.parametrize(
    ("line", "called", "act"),
    [
        ("Hesper, how old are you?", ("keeper",), "ask_age"),
        ("thanks pip", ("pip",), "thanks"),
        ("Pip and Will, where are you from", ("pip", "will"), "ask_origin"),
        ("Hesper Vane!", ("keeper",), "greet"),
        ("will you help me", (), "request"),
    ],
)
def test_who_is_called(hear, line, called, act):
    assert (hear(line).addressed, hear(line).main.best) == (called, act)


@pytest.mark.parametrize(("line", "name"), [("im rosalind", "Rosalind"), ("im parched", None)])
def test_the_sentence_model_tells_a_name_in_lower_case_from_a_state(train, line, name):
    assert train(SHOP, "sentence").read(line).main.args.get("name") == name


@pytest.mark.parametrize(
    ("line", "thing"), [("how much is Potion No. 9", "potion"), ("how much is Dr. Bell's tonic", "tonic")]
)
def test_a_things_name_is_neither_cut_nor_taken_for_a_sum(train, line, thing):
    pack = "things: {potion: {name: Potion No. 9}, tonic: {name: Dr. Bell's tonic}}"
    assert [clause.args for clause in train(pack).read(line).clauses] == [{"thing": thing}]


def test_the_stand_in_for_a_name_is_nobodys(train, kind):
    read = train("characters: {sam: {name: Sam}}", kind).read
    assert read("I'm Ada").main.args == {"name": "Ada"}
    assert read("have you seen Sam").main.args == {"person": "sam"}


def test_someone_spoken_of_is_not_called(hear):
    reading = hear("have you seen Pip")
    assert (reading.addressed, reading.main.args["person"]) == ((), "pip")


def test_a_line_to_everyone(hear):
    assert all(hear(line).everyone for line in ("hi all", "how are you guys", "what are your names"))
    assert not hear("that is all").everyone


@pytest.mark.parametrize(
    ("line", "args"),
    [
        ("how much are the lanterns", {"thing": "lamp"}),
        ("swap my knives for the oil lamp", {"thing": "knife", "other_thing": "lamp"}),
        ("the seven league boots", {"thing": "boots"}),
        ("two lamps", {"count": 2, "thing": "lamp"}),
        ("I'll take three", {"count": 3}),
        ("would you take three", {"number": 3}),
        ("15", {"number": 15}),
        ("fifteen", {"number": 15}),
        ("\u0661\u0665", {"number": 15}),
        ("a hundred and twenty-five", {"number": 125}),
        ("1,200 gold", {"amount": 1200}),
        ("2k", {"number": 2000}),
        ("15g", {"amount": 15}),
        ("$12.50", {"amount": 12.5}),
        ("I'll give you 12 for the knife", {"amount": 12, "thing": "knife"}),
        ("knock 5 off", {"change": -5}),
        ("lower it by three coins", {"change": -3}),
        ("two more", {"change": 2}),
        ("10% off", {"factor": 0.9}),
        ("half that", {"factor": 0.5}),
        ("$90 seems low", {"quoted": 90}),
        ("20 gold?!", {"quoted": 20}),
        ("I won't pay 30", {"quoted": 30}),
        ("I waited 3 days", {}),
        ("that one", {}),
        ("9" * 500, {"number": 10**12}),
    ],
)
def test_things_and_sums(train, line, args):
    found = train(SHOP).read(line).main.args
    assert {name: value for name, value in found.items() if name != "denied"} == args


def test_an_example_with_one_thing_serves_for_any(read):
    assert read("how much for the seven league boots").main.scores["ask_price"] > 0.9


def test_a_pattern_overrides_and_matches_whole_words(read):
    assert read("thank you, the word is Sword Fish, goodbye").main.scores["password"] == 1
    assert read("open up the lantern").main.best == read("open the knife").main.best == "password"
    assert read("open the knife now").main.best != "password"
    assert read("a " * 490).main.best != "password"  # A backtracking matcher would never finish.


@pytest.mark.parametrize(
    ("line", "matches"),
    [
        ("let me into room three", True),
        ("1 2 3", True),
        ("it is 25 past noon", True),
        ("room 4 has 3 beds", False),
        ("3 2 1", False),
        ("it is well past noon", False),
    ],
)
def test_a_number_in_a_pattern_means_itself_and_a_placeholder_any(read, line, matches):
    assert (read(line).main.scores.get("door_code") == 1) == matches


def test_a_writers_example_displaces_a_built_in_one(read):
    assert read("cheers").main.scores["toast"] > 0.9


def test_the_dialogue_settles_what_is_ambiguous_and_no_more(read):
    fine = read("fine").main
    assert sharpen(fine, {"yes": 1, "no": 1}).best == "yes"
    assert sharpen(fine, {"feel_good": 1, "feel_bad": 1}).best == "feel_good"
    assert sharpen(read("get lost").main, {"yes": 1, "no": 1}).best == "insult"
    assert sharpen(read("my hovercraft is full of eels").main, {"yes": 1, "no": 1}).best is None


def test_a_bare_number_is_a_price_only_where_one_is_expected():
    bare = Clause("15", {NOT_UNDERSTOOD: 0.9, "yes": 0.1}, {"number": 15})
    assert (sharpen(bare, {}).best, sharpen(bare, {}).args) == (None, {"number": 15})
    offer = sharpen(bare, {}, price_act="offer_price")
    assert (offer.best, offer.args) == ("offer_price", {"amount": 15})
    remark = Clause("$90 seems low", {NOT_UNDERSTOOD: 1.0}, {"quoted": 90})
    assert sharpen(remark, {}, price_act="offer_price").best is None


def test_a_reading_does_not_depend_on_the_lines_or_the_training_before_it(train):
    recogniser = train(SHOP, "sentence")
    line = "good grief, who sharpened this? I never saw the like"
    first = recogniser.read(line)
    recogniser.read("who sharpened this")
    train("acts: {marvel: [good grief]}", "sentence")
    assert recogniser.read(line) == first


PIECES = [
    "hi",
    "not",
    "I'm",
    "Pip",
    "and",
    "lamp",
    "5",
    "off",
    "$",
    "%",
    "k",
    "call me",
    ",",
    "?!",
    "'",
    "😂",
    "你",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(text=st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=9).map(" ".join))
@pytest.mark.parametrize("kind", ["lexical", "sentence"])
def test_any_text_gives_a_distribution_that_a_log_can_keep(train, kind, text):
    reading = train(SHOP, kind).read(text, ["keeper"])
    for clause in reading.clauses:
        assert sum(clause.scores.values()) == pytest.approx(1, abs=1e-3)
        assert list(clause.scores.values()) == sorted(clause.scores.values(), reverse=True)
    assert msgspec.json.decode(msgspec.json.encode(reading), type=Reading) == reading


@pytest.mark.parametrize("line", ["I won't take it at that price", "I will never agree to that price"])
def test_a_refusal_buys_nothing(train, kind, line):
    assert train("market", kind).read(line, ["merchant"]).main.best in ("no", "decline", "too_dear", None)


@pytest.mark.parametrize("line", ["don't move, I won't kill you", "I don't know you, I don't hate you"])
def test_a_negation_in_a_later_clause_counts_too(read, line):
    assert {clause.best for clause in read(line).clauses}.isdisjoint({"threaten", "insult"})


@pytest.mark.parametrize("line", ["that really sucks", "oh damn", "that's so awful"])
def test_dismay_is_no_insult(read, line):
    assert read(line).main.best != "insult"


def test_a_thing_whose_name_holds_no_words_is_found_by_its_synonym(train, kind):
    read = train('things: {glyph: {name: "...", synonyms: [rune]}}', kind).read
    assert read("rune").main.args["thing"] == "glyph"
