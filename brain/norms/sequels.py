"""Lines that mean something only after what went before: "please?", "is it far?", "and you?"."""

import re

from brain.language import NOT_UNDERSTOOD, english
from brain.language.words import Words, content_stems, tokenise, words_of
from brain.norms.state import Exchange, Talk
from brain.world.state import Scalar, SocialAct

QUESTION, FOLLOW_UP, PRESSING = "question", "follow_up", "pressing"
MARKS = (QUESTION, FOLLOW_UP, PRESSING)
"""The arguments that tell how an act was put."""

AND_YOU = re.compile(r"\W*(and|(and )?(what|how) about) (you|u|yours|yourself)\W*", re.IGNORECASE)
_CALLING = re.compile(r"(,[^,]*| \w+\?)\W*$")
"""The end of "and you, little one?" and of "and you Bram?"."""
_REFERRING = frozenset(["it", "there", "he", "she", "him", "her", "they", "them", "that", "more", "else"])
_LONGEST_FOLLOW_UP = 8
_LINGERING = ("insist", "ask_why", "ask_if_sure", "ask_repeat", "acknowledge")
"""These stay on the subject."""


def last_exchange(talk: Talk, speaker: str, listener: str) -> Exchange | None:
    exchange = talk.dialogue.exchanges.get(listener)
    return exchange if exchange and exchange.asker == speaker else None


def note_response(talk: Talk, act: SocialAct, response: SocialAct) -> None:
    """A secret stays on the table until it is told, whatever is said in between."""
    before = last_exchange(talk, act.speaker, response.speaker)
    withheld = before.withheld if before and before.withheld != act.name else ""
    tells = bool(response.topic) and response.name == "inform"
    declined = response.name == "no" and act.name == "request"
    lingers = act.name in _LINGERING or FOLLOW_UP in act.args
    standing = before if before and lingers else Exchange(asker=act.speaker)
    talk.dialogue.exchanges[response.speaker] = Exchange(
        asker=act.speaker,
        told=talk.dialogue.last_words[response.speaker] if tells else standing.told,
        refused=response.name == "deflect" or declined or standing.refused,
        withheld=act.name if response.name == "deflect" else "" if declined else withheld,
    )


def in_context(talk: Talk, speaker: str, listener: str, name: str, text: str) -> tuple[str, list[str]]:
    """The act that a clause comes to at this point, and its marks."""
    last, taken = last_exchange(talk, speaker, listener), talk.dialogue.taken
    if name == "insist" and last and last.withheld and talk.world.pack.has_act(last.withheld):
        return last.withheld, [PRESSING]
    if taken and taken.speaker == speaker and listener not in taken.to and _passes_on(text):
        before = taken.acts[-1]
        return before if before.startswith("ask") or talk.world.pack.act(before).asks else name, [QUESTION]
    words = words_of(tokenise(text))
    asks = len(words) > 1 and (words[0] in english.QUESTION_WORDS or words[0] in english.AUXILIARIES)
    if not asks or words[1] in ("a", "an"):
        return name, []
    follows = name == NOT_UNDERSTOOD and last and last.told and _refers(words, last.told)
    return name, [QUESTION, FOLLOW_UP] if follows else [QUESTION]


def _passes_on(text: str) -> bool:
    return bool(AND_YOU.fullmatch(text) or AND_YOU.fullmatch(_CALLING.sub("", text)))


def _refers(question: Words, answer: str) -> bool:
    """By a pronoun, or by one of the answer's own words. The "it" of "what time is it" is nothing."""
    if not set(content_stems(question)).isdisjoint(content_stems(words_of(tokenise(answer)))):
        return True
    is_empty = question[1] in ("there", "time", "day")
    return len(question) <= _LONGEST_FOLLOW_UP and not is_empty and not _REFERRING.isdisjoint(question)


def circumstances(talk: Talk, act: SocialAct, listener: str) -> dict[str, Scalar]:
    """What the conditions of a stock response may know of how the act was put."""
    last = last_exchange(talk, act.speaker, listener)
    return {f"heard.{mark}": act.args.get(mark) is True for mark in MARKS} | {
        "heard.denied": act.args.get("denied", ""),
        "heard.after_refusal": last is not None and last.refused,
        "heard.after_answer": last is not None and bool(last.told),
    }
