"""Finds the acts whose examples the recogniser cannot tell apart, for `hubbub check`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from brain.pack.model.pack import Pack
from brain.understanding.recogniser.examples import Example, Origin, examples_of
from brain.understanding.recogniser.forms import is_negated
from brain.understanding.recogniser.lexical import Vectoriser, cosines
from brain.understanding.text.parsing import parser_for

_NEAR_COPY = 0.85
_ALIKE = 0.55
_BLOCK = 64


class Confusion(NamedTuple):
    """A writer's example of `act` that reads like an example of `other`."""

    act: str
    example: str
    other: str
    other_example: str

    @property
    def message(self) -> str:
        return f'"{self.example}" ({self.act}) is hard to tell from "{self.other_example}" ({self.other})'

    @property
    def remedy(self) -> str:
        return "Reword or remove one of them, or make the two acts one."


def confusions(pack: Pack) -> list[Confusion]:
    """One confusion for each pair of acts that share an example, or where one mostly repeats the other.

    Sharing counts only among equals: a writer's example is meant to displace a built-in one, and a
    character's own a common one.
    """
    parser = parser_for(pack)
    common = _as_written(examples_of(pack, "", parser, pack.acts, {}))
    vectorise = Vectoriser([example.words for example in common], parser.language)
    equals = [[each for each in common if each.origin is Origin.WRITTEN]]
    equals.append(_as_written(examples_of(pack, "", parser, {}, pack.lore)))
    lore = {example.words: example for example in equals[-1]}
    found = [each for some in equals for each in _nearest_rivals(some, vectorise, _NEAR_COPY)]
    for key, character in pack.characters.items():
        own = _as_written(examples_of(pack, "", parser, pack.own_acts(key), character.facts))
        found += _nearest_rivals(own, vectorise, _NEAR_COPY)
        found += (
            _confusion(it, lore[it.words]) for it in own if it.words in lore and lore[it.words].act != it.act
        )
    # Follow-ups are live only on their own topic, so many may share a "why".
    found = [each for each in found if "." not in each.act + each.other]
    written = "\n".join(pack.sources.values())  # Built-in protocols bring examples too.
    found = [each for each in found if each.example in written and each.other_example in written]
    pairs: dict[frozenset[str], Confusion] = {}
    for confusion in (*found, *_repeated_acts(common, vectorise)):
        pairs.setdefault(frozenset([confusion.act, confusion.other]), confusion)
    return list(pairs.values())


def _repeated_acts(examples: Sequence[Example], vectorise: Vectoriser) -> Iterator[Confusion]:
    """Where most of an act's examples are nearer to one other act's than to its own."""
    sizes = Counter(example.act for example in examples)
    strays = list(_nearest_rivals(examples, vectorise, _ALIKE))
    counts = Counter((stray.act, stray.other) for stray in strays)
    return (stray for stray in strays if counts[stray.act, stray.other] > max(sizes[stray.act] / 2, 1))


def _nearest_rivals(
    examples: Sequence[Example], vectorise: Vectoriser, closeness: float
) -> Iterator[Confusion]:
    """The writer's examples whose nearest neighbour is at least this close, and of another act."""
    if not examples:
        return
    rows = vectorise([example.words for example in examples])
    for start in range(0, len(examples), _BLOCK):
        block = np.arange(start, min(start + _BLOCK, len(examples)))
        similarities = cosines(rows, rows[block]).round(5)
        similarities[block - start, block] = 0
        for row in np.flatnonzero(similarities.max(axis=1) >= closeness).tolist():
            example, rival = examples[start + row], examples[int(similarities[row].argmax())]
            opposed = is_negated(rival.words) != is_negated(example.words)
            if example.origin is Origin.WRITTEN and rival.act != example.act and not opposed:
                yield _confusion(example, rival)


def _confusion(example: Example, rival: Example) -> Confusion:
    return Confusion(example.act, example.text, rival.act, rival.text)


def _as_written(examples: Sequence[Example]) -> list[Example]:
    return [example for example in examples if example.origin is not Origin.INFERRED]
