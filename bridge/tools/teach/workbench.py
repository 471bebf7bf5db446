"""A pack as it is on disk now, and what it makes of a line."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

from msgspec import Struct, convert
from msgspec.structs import replace
from rapidfuzz import fuzz

from brain import Brain, Pack, PackError, load_pack
from brain.extensions import extended_recogniser
from brain.messages import MAX_UTTERANCE, PROTOCOL
from brain.pack.load.files import read_sources
from brain.pack.model.act_names import NOT_UNDERSTOOD, OUT_OF_SCOPE
from brain.pack.model.acts import Act
from brain.pack.model.characters import Fact
from brain.pack.model.taught import wording_of
from brain.pack.model.topics import COVER
from brain.understanding import Clause, Reading, Recogniser
from bridge.errors import UserError
from bridge.tools.teach.typed import TypedLine, language_in

CANDIDATES = 5
_FACTS_LEAD = 25
"""Out of 100. Among the many built-in examples, some look a little like anything."""


class FilingTarget(Struct, frozen=True):
    """A fact or an act that a line could be filed under."""

    act: str
    label: str
    """A fact's key, or an act's name."""
    is_fact: bool
    gist: str
    """A fact's answer, or an act's first example."""
    score: float = 0.0
    effect: str = ""
    """What its answer asks of the game, which a line filed under it will then do at once."""


class Outcome(Struct, frozen=True):
    """What a line is taken for when it opens a talk, with every fact unlocked."""

    acts: tuple[str, ...]
    """None if it is not understood, or is asked back about."""
    options: tuple[str, ...]
    doubt: float
    """From 0 to 1."""

    @classmethod
    def of(cls, clauses: Sequence[Clause]) -> "Outcome":
        acts = tuple(it.act for it in clauses if it.act not in ("", NOT_UNDERSTOOD))
        options = tuple(act for it in clauses for act in it.options)
        surety = min((it.scores.get(it.act, 0.0) for it in clauses if it.act in acts), default=0.0)
        return cls(acts, options, 1.0 if options else round(1 - surety, 4))

    def __str__(self) -> str:
        asking = [f"a question back ({' or '.join(map(short_name, self.options))})"] if self.options else []
        return " + ".join([*map(short_name, self.acts), *asking]) or "not understood"


def short_name(act: str) -> str:
    return "off topic" if act == OUT_OF_SCOPE else act.removeprefix("ask:")


class Edition:
    """One state of a pack, with its recogniser, which is opened when first needed."""

    def __init__(self, pack: Pack, open_recogniser: Callable[[Pack], Recogniser]) -> None:
        self.pack, self._open = pack, open_recogniser
        self._readings: dict[TypedLine, Reading] = {}
        self._wordings: dict[tuple[str, str], dict[str, str]] = {}

    @cached_property
    def recogniser(self) -> Recogniser:
        return extended_recogniser(self.pack, self._open(self.pack))

    def outcome(self, line: TypedLine) -> Outcome:
        return Outcome.of(self._read(line).clauses)

    def candidates(self, line: TypedLine, first: str = "") -> list[FilingTarget]:
        """The likeliest, with facts that share its words to make up the number."""
        scores: dict[str, float] = {first: 0.0}
        for clause in self._read(line).clauses:
            scores |= {act: max(score, scores.get(act, 0.0)) for act, score in clause.scores.items()}
        known = self._targets(line.to)
        likely = sorted((act for act in scores if act in known), key=lambda it: (it != first, -scores[it]))
        likely = [act for act in likely if act == first or scores[act] >= 0.01]
        facts = [each.act for each in self.search(line, line.text, among_facts=True)]
        chosen = list(dict.fromkeys([*likely[: CANDIDATES - 1], *facts, *likely]))[:CANDIDATES]
        return [self._candidate(line.to, act, scores.get(act, 0.0)) for act in chosen]

    def own_facts(self, line: TypedLine) -> list[FilingTarget]:
        """Those of the character who was addressed, as they are written."""
        return [self._candidate(line.to, self.pack.asking(key)) for key in self._facts_of(line.to)]

    def search(self, line: TypedLine, words: str, among_facts: bool = False) -> list[FilingTarget]:
        """The facts and acts whose names, wordings or answers are most like these words."""
        wanted = wording_of(words.removeprefix("ask:").replace("_", " "))
        targets = self._targets(line.to)

        def likeness(each: FilingTarget) -> tuple[bool, float]:
            name = wording_of(each.label.replace("_", " "))
            texts = [each.gist, *_wordings_of(targets[each.act], line.locale)]
            best = max(fuzz.token_set_ratio(wanted, wording_of(text)) for text in texts)
            return name == wanted, max(fuzz.WRatio(wanted, name), 0.9 * best) + _FACTS_LEAD * each.is_fact

        every = (self._candidate(line.to, act) for act in targets)
        ranked = sorted((it for it in every if it.is_fact or not among_facts), key=likeness, reverse=True)
        return ranked[:CANDIDATES]

    def known_as(self, line: TypedLine) -> str:
        """The act of which the line is already a wording, be it written, taught or built in. Else ""."""
        if (line.to, line.locale) not in self._wordings:
            self._wordings[line.to, line.locale] = {
                wording_of(text): act
                for act, source in self._sources(line.to)
                for text in _wordings_of(source, line.locale)
            }
        return self._wordings[line.to, line.locale].get(wording_of(line.text), "")

    def fact_for(self, character: str, act: str) -> Fact | None:
        topic = self.pack.act(act).asks
        return self._facts_of(character).get(topic) or self.pack.lore.get(topic)

    def _facts_of(self, character: str) -> dict[str, Fact]:
        return self.pack.characters[character].facts if character in self.pack.characters else {}

    def _read(self, line: TypedLine) -> Reading:
        """In a game of its own, since whether to answer or to ask back is the dialogue's decision."""
        if line not in self._readings:
            brain = Brain(self._unlocked, self.recogniser)
            character = line.to if line.to in self.pack.characters else None
            pair = [
                {"id": "player", "player": True, "pos": [0, 0, 0]},
                {"id": "other", "character": character, "pos": [0, 0, -1]},
            ]
            for request in (
                {"type": "hello", "protocol": PROTOCOL, "locale": line.locale},
                {"type": "spawn", "agents": pair},
                {"type": "utterance", "speaker": "player", "to": "other", "text": line.text[:MAX_UTTERANCE]},
            ):
                if (reply := brain.handle(request | {"seq": 0}))["type"] == "error":
                    raise UserError(reply["message"])
            self._readings[line] = convert(brain.evidence, Reading)
        return self._readings[line]

    @cached_property
    def _unlocked(self) -> Pack:
        """A player may have typed a line at any point in the story."""

        def unlocked(facts: dict[str, Fact]) -> dict[str, Fact]:
            return {key: replace(fact, when=None, follow_ups={}) for key, fact in facts.items()}

        people = {key: replace(it, facts=unlocked(it.facts)) for key, it in self.pack.characters.items()}
        return replace(self.pack, characters=people, lore=unlocked(self.pack.lore))

    def _sources(self, character: str) -> Iterator[tuple[str, Act | Fact]]:
        """The character's own come last."""
        pack = self.pack
        yield from pack.acts.items()
        yield from ((pack.asking(key), fact) for key, fact in pack.lore.items())
        if character in pack.characters:
            yield from pack.own_acts(character).items()
            yield from ((pack.asking(key), fact) for key, fact in pack.characters[character].facts.items())

    def _targets(self, character: str) -> dict[str, Act | Fact]:
        """Acts that only characters make have no examples, and a lie is asked for as its fact."""
        return {
            act: source
            for act, source in self._sources(character)
            if act != OUT_OF_SCOPE
            and not act.endswith(COVER)
            and (isinstance(source, Fact) or source.examples or source.locales)
        }

    def _candidate(self, character: str, act: str, score: float = 0.0) -> FilingTarget:
        if fact := self.fact_for(character, act):
            lines = (*fact.say, *fact.one_of)
            effect = next((line.effect.name for line in lines if line.effect), "")
            return FilingTarget(
                act, self.pack.act(act).asks, True, lines[0].text if lines else "", score, effect
            )
        return FilingTarget(act, act, False, next(iter(self.pack.act(act).examples), ""), score)


def _wordings_of(source: Act | Fact, language: str) -> list[str]:
    local = [it for tag, texts in source.locales.items() if language_in(tag) == language for it in texts]
    return [*(source.asked if isinstance(source, Fact) else source.examples), *local]


class Workbench:
    """Follows a pack's files as the writer edits them and as lines are taught."""

    def __init__(self, path: Path, pack: Pack, open_recogniser: Callable[[Pack], Recogniser]) -> None:
        self.path, self._open = path, open_recogniser
        self.now = Edition(pack, open_recogniser)
        self._last_read: object = pack.sources

    @property
    def is_stale(self) -> bool:
        """Whether the files that were last read have faults."""
        return self._last_read != self.now.pack.sources

    def refresh(self) -> None:
        """Takes up any edit. Raises `UserError`, once, for one with faults; the old content then stays."""
        try:
            read: object = read_sources(self.path)[1]
        except PackError as error:
            read = error.faults
        if read == self._last_read:
            return
        self._last_read = read
        try:
            pack = load_pack(self.path, self.now.pack)
        except PackError as error:
            raise UserError(f"the old content goes on, because:\n{error}") from None
        self.now = Edition(pack, self._open)
