"""Fills in what a line leaves to the one before it: "I'll have one", "who are they?", "and the stew?"."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from brain.pack.load.library import builtin_examples
from brain.pack.model.act_names import ASK_IF_SURE, ASK_REPEAT, BYE, COURTESIES, FEEDBACK, NOT_UNDERSTOOD, YES
from brain.pack.model.pack import Pack
from brain.pack.model.topics import COVER
from brain.understanding.context import Listener
from brain.understanding.reading import Clause, Reading
from brain.understanding.recogniser.clauses import pieces
from brain.understanding.text import english
from brain.understanding.text.words import Words, content_stems, tokenise, words_of

_PRONOUN = re.compile(
    r"\b(?:(?P<person>he|him|she|they|them)|(?P<any>one|some)(?=\W*$| please| then| of)|it|that(?=\W*$)"
    r"|her(?=\W*$)|(?<!is )(?<!are )there(?=\W*$| from))\b(?!')",
    re.IGNORECASE,
)
_ELLIPSIS = re.compile(
    r"\W*(?:and|(?:and )?(?:what|how) about) (?:(?:the|an?|your) )?([\w ]+?)\W*", re.IGNORECASE
)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_DETERMINERS = frozenset(["the", "a", "an", "your", "my", "that", "this", "about"])
_LONGEST_LINE, _MOST_PIECES = 12, 2
"""Words and clauses. A longer line has most likely named what its pronouns stand for."""
_CERTAIN, _SURE, _LIKELY = 0.9, 0.8, 0.5
_COMPLETE = frozenset([*COURTESIES, *FEEDBACK, BYE]) - {YES}
"""These mean the same whatever their "it" is. A yes may not: "I'll take it"."""
_MOST_CLARITY = 0.9
"""What a pronoun stands for is a guess."""


def with_references(
    text: str, reading: Reading, read: Callable[[str], Reading], listener: Listener, pack: Pack
) -> Reading:
    """The line's own reading, or that of the line filled in, if that leads more surely to something else."""
    act = reading.main.best or NOT_UNDERSTOOD
    chance = reading.main.scores[act] if reading.main.best else 0.0
    is_written = act not in builtin_examples()
    if not listener.told or (act in listener.expected and is_written):
        return reading
    if all(it.best in _COMPLETE and it.scores[it.best] >= _SURE for it in reading.clauses):
        return reading
    filled = _filled(text, listener)
    if filled is None or (
        chance >= _CERTAIN
        and (is_written or act in (*FEEDBACK, ASK_IF_SURE, ASK_REPEAT))
        and _is_exact(reading)
    ):
        return reading
    other = read(filled)
    meant, topic = other.main.best, listener.topic.removesuffix(COVER)
    # The subject alone pulls towards the fact that was just told, whatever is asked of it.
    if not meant or meant in builtin_examples() or pack.act(meant).asks == topic:
        return reading
    to_beat = chance if is_written and pack.act(act).asks != topic and not _ELLIPSIS.fullmatch(text) else 0.0
    if other.main.scores[meant] < max(_LIKELY, to_beat):
        return reading
    return replace(other, clauses=tuple(map(_as_guess, other.clauses)))


def refers_back(clause: Clause, listener: Listener) -> bool:
    """Whether it is about what was just told, by a pronoun or by one of the answer's own words."""
    stems, told = (set(content_stems(words_of(tokenise(text)))) for text in (clause.text, listener.told))
    is_empty = bool({"time", "day"} & stems)  # as the "it" of "what time is it" is
    return bool(listener.told) and bool(stems & told or (_PRONOUN.search(clause.text) and not is_empty))


def _is_exact(reading: Reading) -> bool:
    main = reading.main
    return main.clarity is None or main.clarity.get(main.best or "") == 1


def _filled(text: str, listener: Listener) -> str | None:
    words = words_of(tokenise(listener.asked))
    start, end = _subject_in(words)
    if (rest := _ELLIPSIS.fullmatch(text)) and end and content_stems(rest[1].lower().split()):
        return " ".join((*words[:start], rest[1], *words[end:]))
    pronoun = _PRONOUN.search(text)
    if pronoun is None or len(text.split()) > _LONGEST_LINE or len(pieces(tokenise(text))) > _MOST_PIECES:
        return None
    # In "the Fund is short. Where is it?", the line has its own subject.
    earlier = re.split(r"[.!?] ", text[: pronoun.start()])[:-1]
    if not pronoun["person"] and any(_subject_in(("", *words_of(tokenise(it))))[1] for it in earlier):
        return None
    subject = " ".join(words[start:end]) or re.sub("[_.]", " ", listener.topic.removesuffix(COVER))
    name = _NAME.search(listener.told) if pronoun["person"] else None
    article = "a" if pronoun["any"] else "your" if words[start - 1 : start] == ("your",) else "the"
    return f"{text[: pronoun.start()]}{name[0] if name else f'{article} {subject}'}{text[pronoun.end() :]}"


def _subject_in(words: Words) -> tuple[int, int]:
    """Where the last noun phrase is: "old mine" in "where is the old mine", "road" in "is the road safe"."""
    for start in reversed(range(1, len(words))):
        if words[start - 1] in _DETERMINERS and words[start] not in english.FUNCTION_WORDS:
            end = next(
                (at for at in range(start, len(words)) if words[at] in english.FUNCTION_WORDS), len(words)
            )
            has_predicate = end == len(words) > start + 1 > 2 and words[start - 2] in ("do", "does", "did")
            return start, end - (has_predicate or (start == 2 < end - 1 and words[0] in english.AUXILIARIES))
    return 0, 0


def _as_guess(clause: Clause) -> Clause:
    """Unless the player has confirmed these very words."""
    if clause.clarity is None or clause.scores.get(clause.best or "") == 1:
        return clause
    return replace(clause, clarity={act: min(each, _MOST_CLARITY) for act, each in clause.clarity.items()})
