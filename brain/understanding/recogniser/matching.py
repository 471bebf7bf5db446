"""Scores acts for a line by kernel ridge regression, solved afresh over the examples nearest to the line.

That is nearly as accurate as solving it once over all examples, and leaves nothing to train or to keep.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from brain.pack.model.act_names import OUT_OF_SCOPE
from brain.understanding.recogniser.encoder import NO_VECTORS, Encoder, Vectors
from brain.understanding.recogniser.example_set import ExampleSet
from brain.understanding.recogniser.examples import Example, Origin
from brain.understanding.recogniser.lexical import Integers, Spellings, Vectorise, cosines, cosines_among
from brain.understanding.text.parsing import Phrase

_NEIGHBOURS, _NEIGHBOURS_BY_WORDS = 96, 160
"""For a line of one clause. Words alone find the right examples less surely."""
_FEWEST_COMMON = 0.35
"""As a share of that, so that the lore's and the characters' examples do not crowd the common ones out."""
RIDGE = 0.3
_SPELLING_SHARE = 0.18
_CANDIDATES, _FAINT = 8, 0.01
_MOST_NEAR = 7
_FEW_LINES = 4
_SAME, _NEAR = 0.9, 0.5
"""Examples this alike say the same, and are about the same."""


class Neighbour(Struct, gc=False):
    example: Example
    similarity: float
    meaning: float
    lexical: float


class Candidate(Struct):
    """An act's score, which is near 1 for a match, and its examples that are near, the nearest first."""

    act: str
    score: float
    """Against the writer's other acts, or else against the other built-in ones."""
    neighbours: list[Neighbour]
    is_built_in: bool
    """Its nearest example is."""
    takes_over: list[str]
    """The built-in acts that it stands in for."""


class Matcher:
    """The first of the sets holds the common acts."""

    def __init__(
        self, sets: Sequence[ExampleSet], vectorise: Vectorise, encoder: Encoder | None, by_spelling: bool
    ) -> None:
        """Unless `by_spelling`, that counts only where there is no sentence model."""
        self._vectorise, self._encoder, self._by_spelling = vectorise, encoder, by_spelling
        self.sets = [each for each in sets if each.examples]
        self._starts: list[int] = [0, *accumulate(len(each.examples) for each in self.sets)]
        self._general = np.concatenate([each.general for each in sets])

    def meanings(self, lines: Sequence[Sequence[str]]) -> Vectors | None:
        """For each line, the vectors of its literal and its general text. None without a sentence model.

        The model is the slowest part of an answer, so it does not read an example's text again.
        """
        if self._encoder is None:
            return None
        texts = dict.fromkeys(chain(*lines))
        known = {
            it: some.meanings[some.encoded[it]] for some in self.sets for it in texts if it in some.encoded
        }
        if new := tuple(text for text in texts if text not in known):
            known.update(zip(new, _encode(self._encoder, new), strict=True))
        return np.array([[known[text] for text in line] for line in lines])

    def candidates(
        self, lines: Sequence[Phrase], encoded: Vectors | None, without: Collection[str] = ()
    ) -> list[list[Candidate]]:
        """For each of a line's clauses, the best few, best first. They share the search and the solve."""
        sides = (False, True) if any(line.general != line.literal for line in lines) else (False,)
        spellings = self._vectorise([line.words(general) for general in sides for line in lines])
        meanings = NO_VECTORS if encoded is None else np.concatenate(encoded.swapaxes(0, 1)[: len(sides)])
        found = self._nearest(spellings, meanings, len(lines), without) if self.sets else []
        examples = [some.examples[row] for some, rows in found for row in rows.tolist()]
        if not examples:
            return [[] for _ in lines]
        spelt = np.concatenate([*(some.spellings[rows] for some, rows in found), spellings])
        spelling = meaning = cosines_among(spelt)
        if len(meanings):
            vectors = np.concatenate([*(some.meanings[rows] for some, rows in found), meanings])
            meaning = vectors @ vectors.T
        similarity = meaning + _SPELLING_SHARE * self._by_spelling * (spelling - meaning)
        size, general = len(examples), np.array([example.general for example in examples])
        figures = np.stack([each[size:, :size] for each in (similarity, meaning, spelling)], axis=1)
        return _scored(examples, similarity[:size, :size], _by_wording(figures, general, len(lines)))

    def _nearest(
        self, spellings: Spellings, meanings: Vectors, lines: int, without: Collection[str]
    ) -> list[tuple[ExampleSet, Integers]]:
        """By meaning, if there is a sentence model."""
        if len(meanings):
            by_set = [_products(some.meanings, meanings) for some in self.sets]
        else:
            by_set = [cosines(some.spellings, spellings) for some in self.sets]
        closeness = _by_wording(np.hstack(by_set), self._general, lines).round(5)
        for some, start in zip(self.sets, self._starts, strict=False):
            for act in some.rows.keys() & without:
                closeness[:, np.add(some.rows[act], start)] = -np.inf
        common, rest = closeness[:, : self._starts[1]], closeness[:, self._starts[1] :]
        most = round((_NEIGHBOURS if len(meanings) else _NEIGHBOURS_BY_WORDS) / lines**0.5)
        room = max(most - rest.shape[1], round(most * _FEWEST_COMMON))
        rows = np.flatnonzero(np.concatenate([_highest(common, room), _highest(rest, most)]))
        ends = pairwise(rows.searchsorted(self._starts).tolist())
        parts = zip(self.sets, self._starts, ends, strict=False)
        return [(some, rows[first:end] - start) for some, start, (first, end) in parts if first < end]


@lru_cache(maxsize=2)
def _encode(encoder: Encoder, texts: tuple[str, ...]) -> Vectors:
    """A line is read a second time if it seems to ask for what nobody addressed can tell."""
    return encoder.encode(texts)


def _products(rows: Vectors, lines: Vectors) -> Vectors:
    """For a few lines, a matrix product would spend more on copying the rows than it saves."""
    return np.array([rows @ each for each in lines]) if len(lines) < _FEW_LINES else lines @ rows.T


def _by_wording(figures: Vectors, general: NDArray[np.bool_], lines: int) -> Vectors:
    """The rows are for each line's literal words, then any for its general ones. An example meets one."""
    return np.where(general, figures[-lines:], figures[:lines])


def _highest(rows: Vectors, count: int) -> NDArray[np.bool_]:
    """Marks the columns that are among the highest of any row."""
    is_high = rows > -np.inf
    if count < rows.shape[1]:
        # Earlier columns win ties, of which a line that shares no word with any example has thousands.
        ranked = rows - np.arange(rows.shape[1]) * 1e-10
        is_high &= ranked >= np.partition(ranked, -count)[:, [-count]]
    return np.asarray(is_high.any(axis=0))


def _scored(given: Sequence[Example], among: Vectors, figures: Vectors) -> list[list[Candidate]]:
    """`figures` has, for each clause, the examples' similarities to it in the order of `Neighbour`."""
    examples, heirs = _writers_first(given, among, figures[:, 0].max(axis=0))
    rows: dict[str, list[int]] = {}
    for at, example in examples.items():
        rows.setdefault(example.act, []).append(at)
    targets = np.zeros((len(given), len(rows)))
    targets[[*chain(*rows.values())], [column for column, some in enumerate(rows.values()) for _ in some]] = 1
    scores = np.full((len(figures), len(rows)), -np.inf)
    built_in = [at for at, example in examples.items() if example.origin is Origin.BUILT_IN]
    # Dozens of built-in examples share a fact's frame ("what is your..."), and would blur it with its peers.
    for peers in map(np.array, filter(None, (built_in, sorted(examples.keys() - built_in)))):
        alike = kernel(among[peers].take(peers, axis=1))
        alike.flat[:: len(peers) + 1] += RIDGE
        sums = np.linalg.solve(alike, kernel(figures[:, 0, peers]).T).T @ targets[peers]
        np.maximum(scores, sums, out=scores, where=targets[peers].any(axis=0))

    def candidates(scores: list[float], figures: list[list[float]]) -> list[Candidate]:
        best = sorted(zip(rows, scores, strict=True), key=lambda item: -item[1])[:_CANDIDATES]
        found, (similarity, meaning, spelling) = [], figures
        for act, score in best[:2] + [item for item in best[2:] if item[1] >= _FAINT]:
            places = sorted(rows[act], key=similarity.__getitem__, reverse=True)[:_MOST_NEAR]
            near = [Neighbour(examples[at], similarity[at], meaning[at], spelling[at]) for at in places]
            taken = [old for old, heir in heirs.items() if heir == act]
            found.append(Candidate(act, score, near, near[0].example.is_built_in, taken))
        return found

    return [*map(candidates, scores.round(5).tolist(), figures.round(5).tolist())]


def kernel(similarities: Any) -> Any:
    """The square lets a near match count for more than several loose ones."""
    return similarities * (0.25 + 0.75 * similarities)


def _writers_first(
    examples: Sequence[Example], similarity: Vectors, to_line: Vectors
) -> tuple[dict[int, Example], dict[str, str]]:
    """The examples that still count, by place, and the fact that takes over each built-in act.

    A built-in example gives way to a writer's that says the same. If that is a fact's, the fact takes the
    act over: a question always, and any other act for a line that is near the fact's. Of the act's examples
    it gets only those that say the same as the line. The rest would draw lines away from other facts.
    """
    kept, heirs = dict(enumerate(examples)), dict[str, str]()
    built_in = [at for at, example in kept.items() if example.origin is Origin.BUILT_IN]
    written = [at for at, example in kept.items() if example.origin is Origin.WRITTEN]
    if not (built_in and written):
        return kept, heirs
    alike = similarity[written].take(built_in, axis=1).round(5)
    for row, column in sorted(zip(*np.nonzero(alike >= _SAME), strict=True), key=lambda pair: -alike[pair]):
        old, new = examples[built_in[column]].act, examples[written[row]].act
        takes_over = old.startswith("ask_") or (old != OUT_OF_SCOPE and to_line[written[row]] >= _NEAR)
        if old == new or (takes_over and new.startswith("ask:")):
            heirs.setdefault(old, new)
        else:
            kept.pop(built_in[column], None)
    for at in built_in:
        if at in kept and (heir := heirs.get(act := kept[at].act, act)) != act:
            example = kept.pop(at)
            if to_line[at] >= _SAME:
                kept[at] = example.given_to(heir)
    return kept, heirs
