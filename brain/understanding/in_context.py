"""What each clause comes to at this point in a dialogue: an answer, "and you?", "please?"."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from brain.pack.model.act_names import (
    FEEDBACK,
    INFORM,
    INSIST,
    INTRODUCE,
    NO,
    NOT_UNDERSTOOD,
    REFUSALS,
    REQUEST,
    SMALL_TALK,
    YES,
)
from brain.pack.model.pack import Pack
from brain.pack.model.topics import SHOWN, is_statement
from brain.understanding.context import Listener
from brain.understanding.reading import FOLLOW_UP, PRESSING, QUESTION, SUMS, Argument, Clause, sharpen
from brain.understanding.references import refers_back
from brain.understanding.story_acts import with_story_acts
from brain.understanding.text.language import Language

MOST_ACTS = 4
_LONGEST_REFUSAL = 5
_OFFERED = 0.3
"""How strongly an option that has just been offered is expected."""
_AND_YOU = re.compile(r"(and|(and )?(what|how) about) (you|yours|yourself)( \w+){0,2}")
_THEY = re.compile(r"\b(he|she|they|his|her|their)\b", re.IGNORECASE)
_YOU = re.compile(r"\b(you|yours?|yourself)\b", re.IGNORECASE)


def in_context(
    clauses: Sequence[Clause], listeners: Sequence[Listener], pack: Pack, language: Language
) -> tuple[Clause, ...]:
    """The clauses, each with the `act` that it is taken for. Those that add nothing have none."""
    listener = listeners[0]
    expected = {option.act: _OFFERED for option in listener.options}
    for act, strength in (item for each in listeners for item in each.expected.items()):
        expected[act] = max(strength, expected.get(act, 0.0))
    named = next((str(clause.args["thing"]) for clause in clauses if "thing" in clause.args), "")
    clauses = [with_story_acts(clause, listener, pack, named) for clause in clauses]
    found: dict[object, tuple[int, Clause]] = {}
    for at, clause in enumerate(clauses):
        taken = _taken(
            sharpen(clause, expected),
            listeners[0] if _AND_YOU.fullmatch(clause.wording) else listener,
            pack,
            language,
        )
        if listener.question and taken.act in (INFORM, INTRODUCE, *REFUSALS):
            listener = replace(listener, question="")
        if not (_only_calls(pack, clauses, at, taken.act) or (listener.options and taken.act in (YES, NO))):
            is_bare = bool(pack.act(taken.act).asks) or taken.args.keys().isdisjoint(SUMS)
            key = taken.act, taken.act.startswith(SHOWN) or taken.args.get("thing", named), is_bare
            if key not in found or taken.clarity_of(taken.act) >= found[key][1].clarity_of(taken.act):
                found[key] = at, replace(taken, scores=clause.scores)
    kept = dict(sorted(found.values(), key=lambda item: item[0])[-MOST_ACTS:])
    return (
        tuple(kept.get(at, clause) for at, clause in enumerate(clauses)) if kept else _not_understood(clauses)
    )


def _not_understood(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    return (*clauses[:-1], replace(clauses[-1], act=NOT_UNDERSTOOD))


def _taken(clause: Clause, listener: Listener, pack: Pack, language: Language) -> Clause:
    act, args = clause.best or NOT_UNDERSTOOD, dict(clause.args)
    if language.has_grammar and _AND_YOU.fullmatch(clause.wording):
        passed_on = listener.put_to_another
        if again := listener.question or (
            passed_on if passed_on.startswith("ask") or pack.act(passed_on).asks else ""
        ):
            return _certain(clause, again, args | {QUESTION: True})
    if listener.question and _is_answer(pack, listener.question, clause):
        if pack.act(listener.question).asks != "name":
            return _certain(clause, INFORM, {})
        if name := args.get("name") or language.bare_name(clause.text):
            return _certain(clause, INTRODUCE, args | {"name": name})
    if act == INSIST and listener.offered:  # "Would you like some?" "Please."
        return _certain(clause, YES, args)
    if act == INSIST and listener.withheld:
        return _certain(clause, listener.withheld, args | {PRESSING: True})
    if language.has_grammar and _asks_about_another(pack, listener, clause, act):
        clause, act = replace(clause, scores={NOT_UNDERSTOOD: 1.0}), NOT_UNDERSTOOD
    if clause.form == "question":
        args[QUESTION] = True
        if language.has_grammar and refers_back(clause, listener):
            args[FOLLOW_UP] = True
    chance = clause.scores[act] if clause.best else 0.0 if len(clause.scores) > 1 else 1.0
    return replace(clause, act=act, args=args, doubt=round(1 - chance, 4))


def _certain(clause: Clause, act: str, args: dict[str, Argument]) -> Clause:
    return replace(clause, act=act, args=args, clarity=None)


def _only_calls(pack: Pack, line: Sequence[Clause], at: int, act: str) -> bool:
    """As one word does in "hello, children" and "what did you see, boy?"."""
    ends_a_question = at > 0 and line[at - 1].form == "question" and line[at - 1].text.endswith(",")
    is_bare_name = " " not in line[at].wording and (ends_a_question or not line[at].text.endswith("?"))
    topic = pack.act(act).asks
    return len(line) > 1 and is_bare_name and bool(act == REQUEST or (topic and not is_statement(topic)))


def _asks_about_another(pack: Pack, listener: Listener, clause: Clause, act: str) -> bool:
    """Whether a question about "you" has been put about someone else: "where was Pip last night?"."""
    person, topic = clause.args.get("person"), pack.act(act).asks
    is_other = person not in (None, listener.character) or _THEY.search(clause.wording)
    if not (is_other and topic) or is_statement(topic) or _YOU.search(clause.wording):
        return False
    facts = pack.characters[listener.character].facts if listener.character else {}
    fact = facts.get(topic) or pack.lore.get(topic)
    wordings = fact.asked if fact and fact.asked else pack.act(act).examples
    is_about_them = any(str(person) in text.lower() for text in (topic, *wordings))
    # A fact's "they" may be things: "what pills do you take", then "do they help".
    if person is None and fact and fact.asked:
        return False
    return not is_about_them and 2 * sum(bool(_YOU.search(text)) for text in wordings) > len(wordings)


def _is_answer(pack: Pack, question: str, clause: Clause) -> bool:
    """No recogniser can know every answer to "where are you from?", so whatever could be one is one."""
    act = clause.best or NOT_UNDERSTOOD
    if clause.form == "question" or clause.text.rstrip().endswith("?"):
        return False
    if act in REFUSALS:
        return len(clause.wording.split()) > _LONGEST_REFUSAL
    if act == INTRODUCE:
        return "name" not in clause.args or pack.act(question).asks == "name"
    meaning = pack.act(act)
    if act in (NOT_UNDERSTOOD, INFORM, SMALL_TALK) or (meaning.asks and clause.form == "statement"):
        return True
    return not clause.is_sure and act not in FEEDBACK
