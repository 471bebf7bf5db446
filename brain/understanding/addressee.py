"""Lets a line's words say whom it is for: by a name, by "everyone", or by who alone can answer it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from brain.pack.model.act_names import EACH_OWES
from brain.pack.model.pack import Pack
from brain.understanding.context import Context
from brain.understanding.reading import Clause
from brain.understanding.text.language import Language
from brain.understanding.text.mentions import Mention, Phrasebook, ways_to_call
from brain.understanding.text.words import Token

_MOST_AT_ONCE = 6
_POSSIBLE = 0.05
_COMMAS = ",\uff0c\u3001\u060c"


class Calls(NamedTuple):
    """Whom a line calls by name, whether it calls everyone, and the line without the names."""

    ids: tuple[str, ...]
    everyone: bool
    rest: str


def find_calls(text: str, context: Context, language: Language) -> Calls:
    """Only someone who can hear is called. The name of anyone else is what the line is about."""
    tokens = language.tokenise(text)
    words = [token.word for token in tokens]
    own = language.find_own_name(text, lambda *_: True)
    listeners = tuple((id, it.name, it.character) for id, it in context.listeners.items())
    people = [
        one._replace(start=one.start - 1) if one.start and words[one.start - 1] in language.titles else one
        for one in _phrasebook(listeners, language).find(words)
    ]
    others = [one for one in people if not (own and own.start <= tokens[one.start].start < own.end)]
    calls, everyone = _called(tokens, others, language), language.calls_everyone(tokens)
    for call in reversed(calls):
        before, after = text[: tokens[call.start].start].rstrip(), text[tokens[call.end - 1].end :]
        text = before.rstrip(_COMMAS) + after if before else after.lstrip(f" :!{_COMMAS}")
    # A name on its own is a hail.
    rest = text if not calls or any(map(str.isalnum, text)) else "hello"
    return Calls(tuple(dict.fromkeys(call.key for call in calls)), everyone, rest)


@lru_cache(maxsize=16)
def _phrasebook(listeners: tuple[tuple[str, str, str], ...], language: Language) -> Phrasebook:
    names = ways_to_call({id: name for id, name, _ in listeners}, language)
    return Phrasebook([*names, *((id, character) for id, _, character in listeners)], language)


def _called(tokens: Sequence[Token], people: Sequence[Mention], language: Language) -> list[Mention]:
    """The mentions that call someone. A list ("Pip and Bram, come here") is called or not as one."""
    lists: list[list[Mention]] = []
    for person in people:
        if lists and [token.word for token in tokens[lists[-1][-1].end : person.start]] == [
            language.conjunction
        ]:
            lists[-1].append(person._replace(start=person.start - 1))
        else:
            lists.append([person])
    return [one for some in lists if language.is_called(tokens, some[0].start, some[-1].end) for one in some]


def everyone_in(context: Context) -> tuple[str, ...]:
    """The speaker's company, else the nearest few."""
    likely = context.likely
    return likely if len(likely) > 1 else tuple(dict.fromkeys([*likely, *context.listeners]))[:_MOST_AT_ONCE]


def addressees_of(clause: Clause, context: Context, pack: Pack) -> tuple[str, ...]:
    """Of those who are likely, whoever has the clause's act of their own, else the likeliest.

    A doubtful line stays with the likeliest if it could also be for them.
    """
    if clause.best in EACH_OWES:
        return context.likely
    acts = {clause.best} if clause.is_sure else {act for act, p in clause.scores.items() if p >= _POSSIBLE}
    own = {id: pack.own_acts(key) for id in context.likely if (key := context.listeners[id].character)}
    first = context.likely[0]
    if not acts.isdisjoint(own.get(first, ())):
        return (first,)
    return (next((id for id in own if clause.best in own[id]), first),)
