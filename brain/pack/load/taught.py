"""Adds the `taught` lines to the facts and acts that they name. One that names nothing is only a warning."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from brain.pack.model.act_names import OUT_OF_SCOPE
from brain.pack.model.acts import Act
from brain.pack.model.characters import Character, Fact
from brain.pack.model.errors import Diagnostics
from brain.pack.model.pack import Pack
from brain.pack.model.spelling import suggest
from brain.pack.model.taught import TaughtLine, wording_of

Learner = TypeVar("Learner", Act, Fact)

# In an example, `{thing}` is a placeholder. These braces look alike, and mean nothing.
_PLAIN_BRACES = str.maketrans("{}", "\uff5b\uff5d")


def with_taught(pack: Pack, report: Diagnostics) -> Pack:
    if not pack.taught:
        return pack
    written, pack = pack, _with_new_facts(pack)
    sound = []
    for index, line in enumerate(pack.taught):
        loc = pack.locate("taught", index)
        if problem := _problem(pack, line):
            reason, remedy = problem
            report.warn(loc, f"this taught line is not used: {reason}", f"{remedy} Or delete it.".strip())
            continue
        sound.append(line)
        if line.say and line.to in written.characters and line.fact in written.characters[line.to].facts:
            message = f"`{line.to}` has a fact `{line.fact}`, so this `say` is not used"
            report.warn(loc, message, "Delete the `say`.")
    # A line that was filed again counts only where it went last.
    lines = [*{(line.to, line.locale, wording_of(line.typed)): line for line in sound}.values()]

    said_to: dict[str, list[TaughtLine]] = defaultdict(list)
    of_lore: dict[str, list[TaughtLine]] = defaultdict(list)
    of_acts: dict[str, list[TaughtLine]] = defaultdict(list)
    for line in lines:
        if _is_characters_own(pack, line):
            said_to[line.to].append(line)
        else:
            (of_lore if line.fact else of_acts)[line.fact or line.act].append(line)

    def acts(table: dict[str, Act]) -> dict[str, Act]:
        return {name: _learn(act, of_acts.get(name, ())) for name, act in table.items()}

    characters, off_topic = dict(pack.characters), {}
    for key, character in pack.characters.items():
        if by_fact := _inherited(pack, key, said_to):
            facts = {name: _learn(fact, by_fact.get(name, ())) for name, fact in character.facts.items()}
            characters[key] = replace(character, facts=facts)
        if "" in by_fact:
            off_topic[key] = _learn(Act(), by_fact[""])
    return replace(
        pack,
        characters=characters,
        off_topic=off_topic,
        lore={key: _learn(fact, of_lore.get(key, ())) for key, fact in pack.lore.items()},
        acts=acts(pack.acts),
        protocols={name: replace(each, acts=acts(each.acts)) for name, each in pack.protocols.items()},
    )


def _with_new_facts(pack: Pack) -> Pack:
    new: dict[str, dict[str, Fact]] = defaultdict(dict)
    for line in pack.taught:
        if line.say and line.fact and not line.act:
            new[line.to][line.fact] = Fact(say=line.say)

    def of(key: str, character: Character) -> Character:
        added = {name: fact for each in _lineage(pack, key)[::-1] for name, fact in new.get(each, {}).items()}
        return replace(character, facts=character.facts | added | character.facts) if added else character

    return replace(pack, characters={key: of(key, each) for key, each in pack.characters.items()})


def _problem(pack: Pack, line: TaughtLine) -> tuple[str, str] | None:
    if bool(line.fact) == bool(line.act):
        return "it needs either a `fact` or an `act`", "Give it one."
    if line.act:
        known = [*pack.acts, *(name for each in pack.protocols.values() for name in each.acts)]
        if line.act not in known:
            return f"there is no act `{line.act}`", suggest(line.act, known)
        if line.act != OUT_OF_SCOPE or not line.to:
            return None
    elif line.fact in pack.lore:
        return None
    if line.to not in pack.characters:
        lost = f"character `{line.to}`" if line.to else f"lore `{line.fact}`"
        return f"there is no {lost}", suggest(line.to or line.fact, pack.characters if line.to else pack.lore)
    if line.fact and line.fact not in (facts := pack.characters[line.to].facts):
        return f"`{line.to}` has no fact `{line.fact}`", suggest(line.fact, [*facts, *pack.lore])
    return None


def _is_characters_own(pack: Pack, line: TaughtLine) -> bool:
    """What is off topic for one character may be another's whole subject."""
    character = pack.characters.get(line.to)
    return character is not None and (line.fact in character.facts or line.act == OUT_OF_SCOPE)


def _inherited(pack: Pack, key: str, said_to: dict[str, list[TaughtLine]]) -> dict[str, list[TaughtLine]]:
    """By fact, with "" for off topic. A character with its own `asked` for a fact starts afresh."""
    facts, nearest = pack.characters[key].facts, {}
    for elder in _lineage(pack, key)[::-1]:
        theirs = pack.characters[elder].facts
        for line in said_to.get(elder, ()):
            if not line.fact or (line.fact in facts and facts[line.fact].asked == theirs[line.fact].asked):
                nearest[line.locale, wording_of(line.typed)] = line
    by_fact: dict[str, list[TaughtLine]] = {}
    for line in nearest.values():
        by_fact.setdefault(line.fact, []).append(line)
    return by_fact


def _lineage(pack: Pack, key: str | None) -> list[str]:
    """A character, then those that it extends. A circle has been reported, and must only end."""
    found: list[str] = []
    while key is not None and key in pack.characters and key not in found:
        found.append(key)
        key = pack.characters[key].extends
    return found


def _learn(learner: Learner, lines: Sequence[TaughtLine]) -> Learner:
    if not lines:
        return learner

    def after(own: tuple[str, ...], locale: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*own, *_texts(lines, locale)]))

    locales = dict.fromkeys([*learner.locales, *(line.locale for line in lines if line.locale)])
    local = {locale: after(learner.locales.get(locale, ()), locale) for locale in locales}
    if isinstance(learner, Fact):
        return replace(learner, asked=after(learner.asked, ""), locales=local)
    return replace(learner, examples=after(learner.examples, ""), locales=local)


def _texts(lines: Sequence[TaughtLine], locale: str) -> Iterator[str]:
    return (line.typed.translate(_PLAIN_BRACES) for line in lines if line.locale == locale and line.typed)
