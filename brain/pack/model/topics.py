"""Follow-ups, lies, tellings and showings are all facts once a pack has loaded. Their keys tell them apart.

dog.when        a follow-up of `dog`
evening.cover   the lie that is told for `evening`
tell:will       the reaction to being told `will`. It is also the name of the player's act
show:ticket     the reaction to being shown the ticket, and likewise
"""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from brain.pack.model.act_names import NO, YES
from brain.pack.model.characters import Character, Fact, Telling

TELL, SHOWN, COVER = "tell:", "show:", ".cover"
PERSON = "{person}"
NAMED = ("person", "thing", "source", "heard.person", "heard.thing")
"""What a fact's lines may use besides the usual names."""
WAYS_TO_SHOW = (
    *("look at this {thing}", "take a look at this {thing}", "I found this {thing}", "here is the {thing}"),
    *("show the {thing}", "show {thing}", "I show you the {thing}", "I want to show you this {thing}"),
    *("do you recognise this {thing}", "have you seen this {thing} before", "is this your {thing}"),
    *("explain this {thing}", "how do you explain this {thing}", "what do you make of this {thing}"),
    *("take this {thing}", "give {thing}", "I brought you the {thing}", "here is your {thing}"),
    *("I have your {thing}", "I have the {thing} here", "this {thing} is for you", "I found your {thing}"),
    *("here you go", "here you are", "here it is", "take it", "take this", "look at this", "this is for you"),
)
_MOST_NAMES = 12


def is_reaction(key: str) -> bool:
    """Whether it answers a telling or a showing, and no question."""
    return key.startswith((TELL, SHOWN)) and "." not in key


def is_showing(key: str) -> bool:
    return key.startswith(SHOWN) and is_reaction(key)


def parent_of(key: str, facts: Mapping[str, Fact]) -> str:
    """The fact that this one follows up, if any."""
    parent, _, own = key.rpartition(".")
    return parent if parent in facts and own in facts[parent].follow_ups else ""


def covered_by(key: str, facts: Mapping[str, Fact]) -> str:
    """The fact that this one is the lie for, if any."""
    truth = key.removesuffix(COVER)
    return truth if truth != key and truth in facts and facts[truth].cover else ""


def answer_in(key: str) -> str:
    """YES or NO for such a follow-up, else nothing."""
    parent, _, own = key.rpartition(".")
    return own if parent and own in (YES, NO) else ""


def is_statement(key: str) -> bool:
    """Whether a player reaches it by telling, showing or answering."""
    return is_reaction(key) or bool(answer_in(key))


def beneath(key: str, fact: Fact) -> Iterator[tuple[str, Fact]]:
    """A fact's lie and follow-ups, and theirs."""
    inner = {f".{name}": each for name, each in fact.follow_ups.items()}
    if fact.cover:
        inner[COVER] = Fact(say=fact.cover.say, follow_ups=fact.cover.follow_ups)
    for tail, each in inner.items():
        was = (*(f"{key}.{old}" for old in each.was), *(old + tail for old in fact.was))
        yield key + tail, (each := replace(each, was=was))
        yield from beneath(key + tail, each)


def flattened(facts: dict[str, Fact]) -> dict[str, Fact]:
    inner = {
        k: it for key, fact in facts.items() if fact.follow_ups or fact.cover for k, it in beneath(key, fact)
    }
    return facts | inner if inner else facts


def with_topics(character: Character, people: Mapping[str, Character]) -> Character:
    """The character with all that it can say on any topic among its `facts`."""
    facts = character.facts
    if character.hears or character.shown:
        names = [it.name for it in people.values() if it.name and "{" not in it.name][:_MOST_NAMES]
        facts = facts | {TELL + key: _as_fact(each, names) for key, each in character.hears.items()}
        facts |= {
            SHOWN + key: replace(each, was=tuple(SHOWN + old for old in each.was))
            for key, each in character.shown.items()
        }
    facts = flattened(facts)
    return character if facts is character.facts else replace(character, facts=facts)


def _as_fact(telling: Telling, names: Sequence[str]) -> Fact:
    def spelt_out(texts: Sequence[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text.replace(PERSON, name) for text in texts for name in names or ["he"]))

    return Fact(
        say=telling.say,
        asked=spelt_out(telling.examples),
        locales={locale: spelt_out(texts) for locale, texts in telling.locales.items()},
        when=telling.when,
        confirm=telling.confirm,
        follow_ups=telling.follow_ups,
        offered=telling.offered,
        hint=telling.hint,
        was=tuple(TELL + old for old in telling.was),
    )
