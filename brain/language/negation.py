"""Keeps "I don't hate you" from being an insult.

Both word counts and sentence models barely notice a "not". So a negated line is also judged without its
negation, and if that plain line is clearly some act, the line denies the act, unless the act's own
examples negate the same word ("I don't like your face").
"""

from brain.language import english
from brain.language.words import Words, stem

OPPOSITES = {"yes": "no", "no": "yes", "feel_good": "feel_bad", "feel_bad": "feel_good"}
ATTITUDES = frozenset(
    [
        "praise",
        "insult",
        "thanks",
        "apologise",
        "accuse",
        "threaten",
        "offer",
        "request",
        "laugh",
        "bye",
        *OPPOSITES,
    ]
)
"""The acts that a negation undoes, however loosely the rest of the line matches them."""

_NEGATORS = frozenset(["not", "never", "hardly"])
_SCOPE = 5
_FILLERS = english.FUNCTION_WORDS - {
    "like",
    "want",
    "need",
    "know",
    "go",
    "going",
    "kind",
    "well",
    "ok",
    "get",
}


def affirmed(words: Words) -> Words | None:
    """The line without its negation; None if it has none, or only a question's ("aren't you clever")."""
    for at, word in enumerate(words[:-1]):
        if word in _NEGATORS or (word == "no" and at and words[at - 1] in ("am", "is", "are")):
            asks = (
                at
                and words[at - 1] in english.AUXILIARIES
                and words[at + 1] in ("you", "i", "we", "it", "they")
            )
            if asks or (at and words[at - 1] in ("why", "or")) or words[at + 1] in ("only", "just"):
                return None
            start = at - 1 if at and words[at - 1] in ("do", "does", "did") else at
            return words[:start] + words[at + 1 :]
    return None


def negated_word(words: Words) -> str | None:
    """The stem of the first telling word after a negation."""
    for at, word in enumerate(words):
        if word in english.NEGATORS:
            scope = words[at + 1 : at + 1 + _SCOPE]
            return next((stem(word) for word in scope if word not in _FILLERS), "")
    return None
