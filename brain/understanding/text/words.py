"""Cuts a line, in any script, into tokens that remember where they stood, and English into plain words."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

import Stemmer

from brain.understanding.text import english

Words = tuple[str, ...]
_PAUSES = (",", ".", "?")


class Token(NamedTuple):
    """A word in lower case, a number, a sign such as "$", or a pause: one of ",", "." and "?"."""

    word: str
    start: int
    end: int

    @property
    def is_pause(self) -> bool:
        return self.word in _PAUSES


# Python's \w splits words at combining marks, so tokens are found in a string of character classes:
# a letter, 9 digit, i ideograph, $ sign, e emoji, and punctuation as itself.
_TOKEN = re.compile(r"9+(?:[.,]9+)*|a+(?:9a+|'a+)*|[i$e]|[.,?;]+")
_PUNCTUATION = {
    **dict.fromkeys("'\u2019\u2018`\u00b4", "'"),
    **dict.fromkeys("!;\u3002\uff01\u2026\u0964\n", ";"),
    **dict.fromkeys("?\uff1f\u061f", "?"),
    **dict.fromkeys(",\uff0c\u3001\u060c", ","),
    ".": ".",
    "%": "$",
}
_WITHOUT_SPACES = ("CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR")
_SIMPLE = re.compile(r"[A-Za-z]+(?:'[a-z]+)?(?:,?[ _][A-Za-z]+(?:'[a-z]+)?)+\??")
_INITIALS = frozenset("ABCDEFGHJKLMNOPQRSTUVWXYZ")
_ACCENTS = re.compile("[\u0300-\u036f]")
_LAUGHTER = re.compile(r"a?(?:h[ae]){2,}h?|l(?:o+l)+z?|lmf?ao+|rofl|xd+")
_STRETCHED = re.compile(r"([a-z])\1{2,}")


@lru_cache(maxsize=4096)
def _class_of(character: str) -> str:
    category = unicodedata.category(character)
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    if category == "Lo" and unicodedata.name(character, "").startswith(_WITHOUT_SPACES):
        return "i"
    if category[0] in "LM" and character != "\ufe0f":
        return "a"
    return {"Nd": "9", "Sc": "$", "So": "e"}.get(category, " ")


_ASCII_CLASSES = {code: _class_of(chr(code)) for code in range(128)}


def unaccented(word: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", word)))


@lru_cache(maxsize=16384)
def _plain(typed: str) -> Words:
    """The plain words for one typed word: "U" is "you", "don't" is "do not"."""
    word = unaccented(re.sub("[\u2019\u2018`\u00b4]", "'", typed).casefold())
    if _LAUGHTER.fullmatch(word[:40]):
        return ("haha",)
    word = _STRETCHED.sub(r"\1\1", word)
    if word in english.CHAT_SPELLING:
        return english.CHAT_SPELLING[word]
    if word.endswith("'s"):
        return (word[:-2], "is") if word[:-2] in english.TAKES_IS else (word[:-2],)
    for ending, meaning in english.CONTRACTIONS.items():
        if word.endswith(ending) and word != ending:
            return (word.removesuffix(ending), meaning)
    return tuple(part for part in word.split("'") if part)


def scan(text: str, plain: Callable[[str], Words]) -> Iterator[Token]:
    for match in _TOKEN.finditer(
        text.translate(_ASCII_CLASSES) if text.isascii() else "".join(map(_class_of, text))
    ):
        kind, (start, end) = match.group(), match.span()
        if kind[0] in ".,?;":
            yield Token("?" if "?" in kind else "," if kind == "," else ".", start, end)
        elif kind[0] == "9":
            digits = (str(unicodedata.decimal(c, _class_of(c))) for c in text[start:end])
            yield Token("".join(digits), start, end)
        elif kind != "e":
            for word in plain(text[start:end]):
                yield Token(word, start, end)


def _in_context(tokens: list[Token]) -> list[Token]:
    """Chat spellings that depend on their neighbours: "y" alone is yes, and "4 the" is "for the"."""
    words = words_of(tokens)
    if len(words) == 1 and (typed := words[0]) in english.ALONE:
        return [token if token.is_pause else token._replace(word=english.ALONE[typed]) for token in tokens]
    for at, token in enumerate(tokens):
        following = tokens[at + 1].word if at + 1 < len(tokens) else ""
        if token.word in english.DIGITS_AS_WORDS and following in english.AFTER_DIGITS_AS_WORDS:
            tokens[at] = token._replace(word=english.DIGITS_AS_WORDS[token.word])
        elif (
            at and tokens[at - 1].end == token.start == token.end - 1 and token.word == "ok"
        ):  # The k of "2k".
            tokens[at] = token._replace(word="thousand" if tokens[at - 1].word[0].isdigit() else "ok")
        elif token.word == "ya":
            tokens[at] = token._replace(word="you" if at else "yeah")
    return tokens


def _without_abbreviations(text: str, tokens: list[Token]) -> list[Token]:
    """Drops the full stops of "Dr. Bell" and "J.R."."""

    def abbreviates(word: Token, stop: Token) -> bool:
        typed = text[word.start : word.end]
        is_initial = len(typed) == 1 and (text[: word.start].endswith(".") or typed in _INITIALS)
        return text[word.end : stop.end] == "." and (word.word in english.TITLES or is_initial)

    stops = {stop for word, stop in pairwise(tokens) if abbreviates(word, stop)}
    return [token for token in tokens if token not in stops]


@lru_cache(maxsize=16)
def tokenise(text: str) -> Sequence[Token]:
    """The line's tokens. A line with no words is read by its emoji."""
    face = english.EMOJI.get(text.strip().casefold())
    tokens = [] if face else _in_context(list(scan(text, _plain)))
    if "." in text:
        tokens = _without_abbreviations(text, tokens)
    return tuple(emoji_tokens(text) if all(token.is_pause for token in tokens) else tokens)


def emoji_tokens(text: str) -> list[Token]:
    """The words of the built-in examples that a line of signs stands for."""
    face = english.EMOJI.get(text.strip().casefold())
    emoji = (english.EMOJI[character] for character in text if character in english.EMOJI)
    meaning = face or next(emoji, None) or (("what",) if "?" in text else ())
    return [Token(word, 0, len(text)) for word in meaning] or [
        Token(character, 0, len(text)) for character in text if _class_of(character) == "e"
    ]


def simple_words(text: str) -> Words | None:
    """`words_of(tokenise(text))` at a tenth of the cost, for a line of plain words. Else None."""
    if not _SIMPLE.fullmatch(text):
        return None
    words = tuple(
        chain.from_iterable(map(_plain, text.rstrip("?").replace(",", "").replace("_", " ").split()))
    )
    return words if "ya" not in words and english.DIGITS_AS_WORDS.keys().isdisjoint(words) else None


def words_of(tokens: Iterable[Token]) -> Words:
    return tuple([token.word for token in tokens if token.word not in _PAUSES])


@lru_cache(maxsize=32768)
def stem(word: str) -> str:
    # A stemmer keeps state, and a reload reads examples while a world reads lines.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


def content_stems(words: Iterable[str]) -> Words:
    """The stems of the words that say what a line is about."""
    return tuple([stem(word) for word in words if word not in english.FUNCTION_WORDS])
