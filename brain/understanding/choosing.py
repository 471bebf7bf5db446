"""Reads the answer to being asked back: "yes", "no", "the second", or a word from one of the options."""

from collections.abc import Sequence

from msgspec.structs import replace

from brain.pack.model.act_names import APOLOGISE, INSIST, NO, THANKS, YES
from brain.understanding.context import Option
from brain.understanding.reading import Clause, sharpen
from brain.understanding.text.language import Language

_ASIDES = (THANKS, APOLOGISE, INSIST)
_DOING = ("request", "statement", "topic")
_OWN_BUSINESS = ("question", "request", "denial")


def chosen(
    text: str, clauses: Sequence[Clause], options: Sequence[Option], language: Language
) -> Clause | None:
    """The line as one clause that picks an option or declines them all. None if it says something else.

    It is `hedged` if the line has more to it than the choice.
    """
    beyond_yes = [clause for clause in clauses if clause.clarity_of(YES) < 1] or clauses
    words = language.in_choice(word for clause in beyond_yes for word in clause.wording.split())
    has_yes = any(clause.best == YES for clause in clauses)  # Then the rest need not be taken for one.
    sharp = [sharpen(clause, {YES: float(not has_yes), NO: 1.0}) for clause in clauses]
    acts = {clause.best for clause in sharp} - {*_ASIDES}
    place = language.place_in(words, text)
    option = _by_place(place, options) or _by_words(words, options, language)
    # A pronoun may stand for any of an option's words, or turn its sense round.
    likely = _by_words([word for word in words if word not in language.pronouns], options, language)
    may_be_first = option is None and likely in (None, options[0])
    if may_be_first and (_only_points(text, clauses, language) or _agrees(sharp, options, language)):
        option = options[0]
    if meant := option or likely or _by_place(_opening_place(text, clauses, language), options):
        return replace(clauses[-1], act=meant.act, args=dict(meant.args), picked=True, hedged=option is None)
    if acts == {NO} or language.declines_all(words):
        return replace(clauses[-1], act=NO, args={}, picked=True)
    return None


def _agrees(clauses: Sequence[Clause], options: Sequence[Option], language: Language) -> bool:
    """As "yes" and "yes, take her in" do, and "yes, but not now" does not."""
    yeses = [clause for clause in clauses if clause.best == YES]
    rest = [clause for clause in clauses if clause.best not in (YES, *_ASIDES)]
    if not yeses or any(clause.clarity_of(YES) < language.plain_yes for clause in yeses):
        return False
    if rest and all(clause.best == options[0].act and clause.form in _DOING for clause in rest):
        return not any(clause.hedged for clause in rest)
    # An extension's recogniser may not mark a yes that the rest of the line qualifies.
    if rest and yeses[0].clarity is None:
        return False
    is_another = any(clause.best == option.act for clause in rest for option in options[1:])
    return not (is_another or any(clause.hedged for clause in yeses))


def _only_points(text: str, clauses: Sequence[Clause], language: Language) -> bool:
    """As "yes, that one" does."""
    rest = language.in_choice(language.words(text.removeprefix(clauses[0].text)))
    is_yes = clauses[0].clarity_of(YES) == 1 and all(clause.best != NO for clause in clauses)
    return is_yes and bool(rest) and language.pronouns.issuperset(rest)


def _opening_place(text: str, clauses: Sequence[Clause], language: Language) -> int | None:
    """That of "the first one, if you please", but not of "first, who are you?" or "the first, not today"."""
    head = text.partition(",")[0]
    rest = [it for it in clauses if it.text.rstrip(" ,") != head and it.best not in _ASIDES]
    asks_for_a_fact = any(it.is_sure and (it.best or "").startswith("ask:") for it in rest)
    if not language.has_grammar or asks_for_a_fact or any(it.form in _OWN_BUSINESS for it in rest):
        return None
    return language.place_in(language.in_choice(language.words(head)), head)


def _by_place(place: int | None, options: Sequence[Option]) -> Option | None:
    return options[place - 1] if place is not None and max(place, 2) <= len(options) else None


def _by_words(words: Sequence[str], options: Sequence[Option], language: Language) -> Option | None:
    """The one option of several that holds all of the line's words."""
    wanted = set(map(language.stem, words))
    texts = (language.words(f"{option.text} {option.act.partition(':')[2]}") for option in options)
    holding = [
        option for option, text in zip(options, texts, strict=True) if wanted <= set(map(language.stem, text))
    ]
    return holding[0] if language.content_stems(words) and len(options) > len(holding) == 1 else None
