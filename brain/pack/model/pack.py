"""A loaded pack: its sections, and the look-ups that the brain makes in them."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from brain.pack.model.act_names import OUT_OF_SCOPE, SHOW
from brain.pack.model.acts import Act
from brain.pack.model.characters import Character, Fact
from brain.pack.model.errors import Fault, Location
from brain.pack.model.lines import DERIVED_ID, Lines, LocatedLine
from brain.pack.model.outline import all_beats, family, line_keys
from brain.pack.model.phrases import terms
from brain.pack.model.sections import Sections
from brain.pack.model.topics import WAYS_TO_SHOW, is_reaction

_PLAIN_ACT = Act()
_OPENING = 24
"""How many of a line's first characters it is indexed by."""
_MOST_STARTS_KEPT = 4096


class StartingLore(NamedTuple):
    """A character's `knows`, indexed."""

    keys: Collection[str]
    news: tuple[str, ...]
    """Those that are worth telling."""


def _starting_lore(lore: Mapping[str, Fact], knows: tuple[str, ...]) -> StartingLore:
    keys = dict.fromkeys(knows)
    return StartingLore(keys, tuple(key for key in keys if lore[key].worth_telling))


class Pack(Sections, frozen=True, kw_only=True, dict=True, weakref=True, eq=False):
    """Frozen content, shared by every world that plays it. Make one with `load_pack`."""

    sources: dict[str, str] = {}
    digest: str = ""
    warnings: tuple[Fault, ...] = ()
    script: dict[str, LocatedLine] = {}
    """Every line that can be said, by id."""
    stock: dict[str, tuple[str, ...]] = {}
    """The built-in `lines`, each with the names that it uses."""
    off_topic: dict[str, Act] = {}
    """By character: the taught lines that are out of scope for it alone."""
    extensions: tuple[Any, ...] = ()
    """Each is a `brain.Extension` that it was loaded with. No file of a pack can name one."""
    locate: Callable[..., Location]
    """Where something was written, as in `locate("things", "lamp", "name")`."""
    parsed: dict[Location, Any] = {}
    """By file: what the loader can use again after an edit."""

    def act(self, name: str) -> Act:
        """What an act means, be it shared, a protocol's own or a fact's `ask:`."""
        return self._meanings.get(name, _PLAIN_ACT)

    def has_act(self, name: str) -> bool:
        return name in self._meanings

    @property
    def act_names(self) -> Collection[str]:
        return self._meanings.keys()

    @cached_property
    def functions(self) -> dict[str, Callable[..., Any]]:
        """Those that extensions add to expressions."""
        return {name: function for each in self.extensions for name, function in each.functions.items()}

    @cached_property
    def stock_keys(self) -> Collection[str]:
        """The keys under `lines` that the brain looks up."""
        return [*self.stock, *self.protocol_lines]

    @cached_property
    def protocol_lines(self) -> dict[str, str]:
        """The keys under `lines` that replace a protocol's words, each with that protocol's name."""
        return {
            key: name
            for name, protocol in self.protocols.items()
            for key, lines in line_keys(name, protocol).items()
            if lines and "/" not in key
        }

    def asking(self, fact: str) -> str:
        """The name of the act that asks for a fact."""
        return self._shared_questions.get(fact, fact if is_reaction(fact) else f"ask:{fact}")

    def lines_in_tone(self, tone: str) -> Mapping[str, Lines]:
        """Everybody's `lines` in a tone. What the writer wrote for everybody comes before a built-in tone."""
        return self._toned.get(tone, self.lines)

    @cached_property
    def _toned(self) -> dict[str, dict[str, Lines]]:
        def stands(tone: str, key: str) -> bool:
            is_written = key in self.lines and not self.locate("lines", key).builtin
            return not (is_written and self.locate("tones", tone, key).builtin)

        return {
            tone: self.lines | {key: lines for key, lines in table.items() if stands(tone, key)}
            for tone, table in self.tones.items()
        }

    @cached_property
    def starting_lore(self) -> Callable[[tuple[str, ...]], StartingLore]:
        """Indexes a character's `knows`. The result is shared by all who know the same."""
        return lru_cache(_MOST_STARTS_KEPT)(partial(_starting_lore, self.lore))

    def lines_opening(self, text: str) -> list[str]:
        """The ids of the lines that may fill to a text, going by their first words. In the script's order."""
        ids, places = self._openings
        openings = {text[:length] for length in range(_OPENING + 1)}
        return [ids[place] for place in sorted(it for each in openings for it in places.get(each, ()))]

    def prepare(self) -> None:
        """Derives the tables whose cost grows with the pack, which a request would otherwise wait for."""
        _ = self._meanings, self._openings, self.terms, self.lore_order, self.fact_names, self.variable_names
        _ = self.tracked_keys

    def own_acts(self, character: str) -> dict[str, Act]:
        """The acts that compete only when this character is addressed."""
        return self._own_acts[character]

    @cached_property
    def shared_acts(self) -> dict[str, Act]:
        """The acts that always compete. Anyone may be asked about lore."""
        return {**self.acts, **self._questions(self.lore)}

    @cached_property
    def lore_order(self) -> dict[str, int]:
        return {key: place for place, key in enumerate(self.lore)}

    @cached_property
    def fact_names(self) -> Collection[str]:
        """Whatever can be told: lore, anybody's facts, and those that built-in acts ask for."""
        own = (key for character in self.characters.values() for key in character.facts)
        return dict.fromkeys([*self.lore, *own, *self._shared_questions])

    @cached_property
    def tellings(self) -> Collection[str]:
        """Whatever a player can tell anyone."""
        return dict.fromkeys(key for character in self.characters.values() for key in character.hears)

    @cached_property
    def exhibits(self) -> Collection[str]:
        """The things that somebody has words for being shown."""
        return dict.fromkeys(key for character in self.characters.values() for key in character.shown)

    @cached_property
    def effect_names(self) -> Collection[str]:
        """All that the game can be asked to do."""
        effects = [
            *(written.line.effect for written in self.script.values()),
            *(beat.effect for _, beat in all_beats(self.protocols)),
            *(outcome.effect for each in self.archetypes.values() for outcome in each.outcomes.values()),
        ]
        return dict.fromkeys(effect.name for effect in effects if effect)

    @cached_property
    def variable_names(self) -> dict[str, None]:
        """Those that are declared, and those that a line sets."""
        assigned = (name for written in self.script.values() for name in written.line.set)
        return dict.fromkeys([*self.variables, *assigned])

    @cached_property
    def tracked_keys(self) -> tuple[frozenset[str], bool]:
        """The keys in the ids of `once` lines and lines with effects, and whether a writer gave any."""
        ids = [id for id, (line, _) in self.script.items() if line.once or line.effect]
        return frozenset(".".join(ids).split(".")), not all(map(DERIVED_ID.fullmatch, ids))

    @cached_property
    def terms(self) -> frozenset[str]:
        """The writer's texts that can fill a placeholder."""
        return frozenset(term.text for term in terms(self, self.script))

    @cached_property
    def _openings(self) -> tuple[list[str], dict[str, list[int]]]:
        places: dict[str, list[int]] = {}
        for place, written in enumerate(self.script.values()):
            opening = written.line.text[:_OPENING].partition("{")[0].partition("}")[0]
            places.setdefault(opening, []).append(place)
        return list(self.script), places

    @cached_property
    def _own_acts(self) -> dict[str, dict[str, Act]]:
        def of(character: Character) -> dict[str, Act]:
            protocols = family(character.protocols, self.protocols).values()
            acts = {name: act for each in protocols for name, act in each.acts.items()}
            showing = {SHOW: Act(examples=WAYS_TO_SHOW)} if self.exhibits else {}
            return showing | acts | self._questions(character.facts)

        own = {key: of(character) for key, character in self.characters.items()}
        return own | {key: own[key] | {OUT_OF_SCOPE: act} for key, act in self.off_topic.items()}

    @cached_property
    def _shared_questions(self) -> dict[str, str]:
        return {act.asks: name for name, act in self.acts.items() if act.asks}

    @cached_property
    def _meanings(self) -> dict[str, Act]:
        own = {name: act for key in self.characters for name, act in self.own_acts(key).items()}
        unused = {name: act for each in self.protocols.values() for name, act in each.acts.items()}
        return {**unused, **own, **self.shared_acts}

    def _questions(self, facts: Mapping[str, Fact]) -> dict[str, Act]:
        return {
            self.asking(key): Act(
                examples=fact.asked, locales=fact.locales, asks=key, answered_by=("inform",)
            )
            for key, fact in facts.items()
            if key not in self._shared_questions
        }
