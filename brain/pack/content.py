"""A loaded pack: its sections, and the questions that the brain asks of them."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from brain.pack.schema.acts import Act
from brain.pack.schema.characters import Character, Fact
from brain.pack.schema.pack import Sections

_PLAIN_ACT = Act()


class Pack(Sections, frozen=True, kw_only=True, dict=True, eq=False):
    """Frozen content, shared by every world that plays it. Make one with `load_pack`."""

    sources: dict[str, str] = {}
    digest: str = ""
    warnings: tuple[Any, ...] = ()

    def character(self, key: str | None, overrides: Mapping[str, Any] | None = None) -> Character:
        """A character, or a blank one for None, with a game's overrides laid over it."""
        return Character() if key is None else self.characters[key]

    def act(self, name: str) -> Act:
        """What an act means, be it shared, a protocol's own or a fact's `ask:`."""
        return self._meanings.get(name, _PLAIN_ACT)

    def has_act(self, name: str) -> bool:
        return name in self._meanings

    def asking(self, fact: str) -> str:
        """The name of the act that asks for a fact."""
        return self._shared_questions.get(fact, f"ask:{fact}")

    def own_acts(self, character: str) -> dict[str, Act]:
        """The acts that compete only when this character is addressed."""
        return self._questions(self.characters[character].facts)

    @cached_property
    def shared_acts(self) -> dict[str, Act]:
        """The acts that always compete. Anyone may be asked about lore."""
        return {**self.acts, **self._questions(self.lore)}

    @cached_property
    def _shared_questions(self) -> dict[str, str]:
        return {act.asks: name for name, act in self.acts.items() if act.asks}

    @cached_property
    def _meanings(self) -> dict[str, Act]:
        own = {name: act for key in self.characters for name, act in self.own_acts(key).items()}
        return {**own, **self.shared_acts}

    def _questions(self, facts: Mapping[str, Fact]) -> dict[str, Act]:
        return {
            f"ask:{key}": Act(examples=fact.asked, locales=fact.locales, asks=key, answered_by=("inform",))
            for key, fact in facts.items()
            if key not in self._shared_questions
        }
