"""Who an agent is: its character, with everything that varies drawn from the seed and its id."""

import re
from functools import cached_property

from msgspec.structs import replace

from brain.pack import character_of
from brain.pack.model.characters import Fact, Span, Traits
from brain.pack.model.pack import Pack, StartingLore
from brain.world.chance import Chance
from brain.world.rounding import round3
from brain.world.state import Agent

_NUMBERED = re.compile(r"(.*?)([0-9]{1,9})([^0-9]*)")


class Persona:
    """Derived, never saved: the same seed and id always give the same person.

    Traits, name and facts are drawn when first asked for, since most of a crowd is never asked its name.
    """

    def __init__(self, pack: Pack, seed: int, agent: Agent) -> None:
        # A character that a writer has since removed plays on as a blank one.
        key = agent.character if agent.character in pack.characters else None
        self.character = character_of(pack, key, agent.overrides)
        self._pack, self._seed, self._agent = pack, seed, agent
        self._traits: dict[str, float | None] = dict(agent.traits)
        self.mood = self._draw("mood", self.character.mood)
        self.role = self._role()

    def trait(self, name: str) -> float | None:
        """None unless the writer or the game gave it."""
        if name not in self._traits:
            span = getattr(self.character.traits, name) if name in Traits.__struct_fields__ else None
            self._traits[name] = None if span is None else self._draw(name, span)
        return self._traits[name]

    def traits(self, *names: str) -> dict[str, float]:
        """Those that were given, of these or else of all."""
        wanted = names or Traits.__struct_fields__
        return {name: value for name in wanted if (value := self.trait(name)) is not None}

    @cached_property
    def name(self) -> str:
        """A template; `World.name` fills it."""
        if self.character.names and "name" not in self._agent.overrides:
            return self._dealt(self.character.names)
        return self.character.called(self._agent.character or "")

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return {
            key: replace(fact, say=(*fact.say, self._chance(f"fact {key}").choice(fact.one_of)))
            if fact.one_of
            else fact
            for key, fact in self.character.facts.items()
        }

    @cached_property
    def lore(self) -> StartingLore:
        return self._pack.starting_lore(self.character.knows)

    def _role(self) -> str:
        shares = self.character.role
        if isinstance(shares, str):
            return shares
        roleless = max(0.0, 1 - sum(shares.values()))
        return self._chance("role").weighted([*shares, ""], [*shares.values(), roleless])

    def _dealt(self, names: tuple[str, ...]) -> str:
        """Ids that differ only in their last number take the names in turn, so few people are namesakes."""
        stem, number = self._agent.id, 1
        if numbered := _NUMBERED.fullmatch(stem):
            stem, number = numbered[1] + numbered[3], int(numbered[2])
        first = Chance.of(self._seed, stem, "name").integer(0, len(names) - 1)
        return names[(first + number - 1) % len(names)]

    def _draw(self, purpose: str, span: Span) -> float:
        return round3(self._chance(purpose).uniform(*span)) if isinstance(span, tuple) else float(span)

    def _chance(self, purpose: str) -> Chance:
        """A stream for each purpose, so that a writer's new trait does not rename the town."""
        return Chance.of(self._seed, self._agent.id, purpose)
