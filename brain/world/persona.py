"""Who an agent is: its character, with everything that varies drawn from the seed and its id."""

from dataclasses import dataclass

from msgspec.structs import asdict, replace

from brain.pack.content import Pack
from brain.pack.schema.characters import Character, Fact, Span
from brain.world.chance import Chance
from brain.world.state import Agent


@dataclass(frozen=True, slots=True)
class Persona:
    """Derived, never saved: the same seed and id always give the same person."""

    character: Character
    name: str
    """A template; `World.name` fills it."""
    traits: dict[str, float]
    """Only those that the writer or the game gave."""
    mood: float
    facts: dict[str, Fact]
    role: str


def draw_persona(pack: Pack, seed: int, agent: Agent) -> Persona:
    # A character that a writer has since removed plays on as a blank one.
    character = pack.character(
        agent.character if agent.character in pack.characters else None, agent.overrides
    )

    # A stream for each purpose, so that a writer's new trait does not rename the town.
    def chance(purpose: str) -> Chance:
        return Chance.of(seed, agent.id, purpose)

    def draw(purpose: str, span: Span) -> float:
        return round(chance(purpose).uniform(*span), 3) if isinstance(span, tuple) else span

    if character.names and "name" not in agent.overrides:
        name = chance("name").choice(character.names)
    else:
        name = character.name or (agent.character or "").replace("_", " ").title()
    traits = {key: draw(key, span) for key, span in asdict(character.traits).items() if span is not None}
    facts = {
        key: replace(fact, say=(*fact.say, chance(f"fact {key}").choice(fact.one_of)))
        if fact.one_of
        else fact
        for key, fact in character.facts.items()
    }
    role = character.role if isinstance(character.role, str) else _draw_role(character.role, chance("role"))
    return Persona(character, name, traits | agent.traits, draw("mood", character.mood), facts, role)


def _draw_role(shares: dict[str, float], chance: Chance) -> str:
    return chance.weighted([*shares, ""], [*shares.values(), max(0.0, 1 - sum(shares.values()))])
