"""The one way in: a typed line and its context, to what it means and whom it is for."""

from collections.abc import Sequence

from msgspec.structs import replace

from brain.pack.model.characters import Character
from brain.pack.model.pack import Pack
from brain.pack.model.topics import SHOWN, TELL
from brain.understanding.addressee import addressees_of, everyone_in, find_calls
from brain.understanding.choosing import chosen
from brain.understanding.context import Context, Listener
from brain.understanding.in_context import in_context
from brain.understanding.reading import LIKELY_ENOUGH, Clause, Reading, Recogniser, distribution
from brain.understanding.references import with_references
from brain.understanding.story_acts import only_asked_about
from brain.understanding.text.language import Language
from brain.understanding.text.languages import language_for

_WORTH_A_LOOK = 0.1


def understand(text: str, context: Context, pack: Pack, recogniser: Recogniser) -> Reading:
    """`context` must have somebody `likely`."""
    language = language_for(pack, context.locale)
    calls = find_calls(text, context, language)
    to = context.likely
    if not context.named:
        to = calls.ids[:1] or (everyone_in(context) if calls.everyone else to)
    context = context.addressed(to)

    def read(words: str) -> Reading:
        return _read(words, to, context, pack, recogniser)

    first = context.listeners[to[0]]
    reading = read(calls.rest)
    is_open = not (context.named or calls.ids or calls.everyone)
    # This comes first, as the "one" of "the second one" is an option.
    if first.options and (choice := chosen(calls.rest, reading.clauses, first.options, language)):
        to, clauses = to[:1] if is_open else to, (*reading.clauses[:-1], choice)
    else:
        if language.has_grammar:
            reading = with_references(calls.rest, reading, read, first, pack)
        to = addressees_of(reading.main, context, pack) if is_open else to
        clauses = in_context(reading.clauses, [context.listeners[id] for id in to], pack, language)
    addressed = context.characters(calls.ids)
    return replace(reading, to=to, clauses=clauses, addressed=addressed, everyone=calls.everyone)


def _read(text: str, to: Sequence[str], context: Context, pack: Pack, recogniser: Recogniser) -> Reading:
    """A fact that nobody addressed can tell now gets only a line that nothing else would take."""
    audience, listeners = context.characters(to), [context.listeners[id] for id in to]
    without = sorted(
        {act for it in listeners for act in it.out_of_reach}.difference(*(it.expected for it in listeners))
    )
    reading = recogniser.read(text, audience, context.locale, without)
    if asked := only_asked_about(reading):
        without += sorted({*asked, *(TELL + key for key in pack.tellings)})
        reading = recogniser.read(text, audience, context.locale, without)
    scores = [item for clause in reading.clauses for item in clause.scores.items()]
    dormant = {act: p for act, p in sorted(scores) if _is_dormant(act, listeners, pack)}
    if max(dormant.values(), default=0) >= _WORTH_A_LOOK:
        live = recogniser.read(text, audience, context.locale, (*without, *dormant))
        if dormant.get(reading.main.best or "", 0) < LIKELY_ENOUGH or live.main.is_sure:
            reading = live
    language = language_for(pack, context.locale)
    return replace(
        reading, clauses=tuple(_as_confirmed(each, listeners, pack, language) for each in reading.clauses)
    )


def _is_dormant(act: str, listeners: Sequence[Listener], pack: Pack) -> bool:
    topic = pack.act(act).asks

    def can_tell(listener: Listener) -> bool:
        character = pack.characters.get(listener.character) or Character()
        is_known = topic in character.facts or listener.knows is None or topic in listener.knows
        has_other_words = act in character.lines or act in pack.lines
        is_live = has_other_words or (is_known and topic not in listener.locked)
        return is_live and act not in listener.out_of_reach

    return act.startswith(("ask:", TELL, SHOWN)) and not any(map(can_tell, listeners))


def _as_confirmed(clause: Clause, listeners: Sequence[Listener], pack: Pack, language: Language) -> Clause:
    wording = " ".join(language.words(clause.text))
    act = next((it.confirmed[wording] for it in listeners if wording in it.confirmed), "")
    if not pack.has_act(act) or _is_dormant(act, listeners, pack):
        return replace(clause, wording=wording)
    return replace(clause, wording=wording, scores=distribution({act: 1.0}), clarity={act: 1.0})
