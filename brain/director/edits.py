"""Fitting a world to a pack that has been edited since the world began."""

from collections import Counter

from brain.director.director import Director
from brain.floor.dialogue_state import DialogueState
from brain.floor.happenings import Edited
from brain.pack import PackError, character_of
from brain.world.carry_over import carry_over, former_names, inherit_notes
from brain.world.state import Agent, PendingEffect
from brain.world.usage import Usage
from brain.world.variables import carry_variables
from brain.world.world import World


def reconcile(director: Director, edited: bool) -> list[str]:
    """Returns what no longer applies. What can lie unused is kept, in case the writer brings it back.

    Agents are checked even if the pack is the same, as a later release may read their overrides differently.
    """
    world = director.world
    notes: Counter[str] = Counter()
    if edited:
        _rename_characters(world)
        notes.update(carry_variables(world))
    for agent in world.state.everyone():
        notes.update(_reconcile_agent(world, agent))
    if edited or world.state.peek(Usage).from_ids:
        notes.update(carry_over(world, _open_effects(world)))
    for agent in world.state.everyone():
        shared = (it.what for it in agent.claims.values() if not it.about)
        lost = (key for key in shared if key not in world.pack.lore and key not in world.pack.tellings)
        notes.update([f"the lore {key!r} is no longer in the pack" for key in lost])
    for place in world.state.places.values():
        if place.kind not in world.pack.places:
            notes[f"the place {place.id!r} is of the kind {place.kind!r}, which the pack no longer has"] += 1
    for conversation in list(world.conversations.values()) if edited else ():
        notes.update(director.tell(conversation, Edited()))
    return [note if times == 1 else f"{note} ({times} times)" for note, times in notes.items()]


def recast(world: World, changes: list[tuple[str, str]]) -> list[str]:
    """Agents have come back as other characters. If the old one is gone, that is its new key."""
    renamed = [inherit_notes(world, old, new) for old, new in changes if old not in world.pack.characters]
    return carry_over(world, _open_effects(world)) if any(renamed) else []


def _rename_characters(world: World) -> None:
    renamed = former_names(world.pack.characters)
    for old, new in renamed.items():
        if inherit_notes(world, old, new):
            del world.state.part(Usage).of[old]
    for agent in world.state.everyone():
        agent.character = renamed.get(agent.character or "", agent.character)


def _open_effects(world: World) -> list[PendingEffect]:
    """Those that the game has yet to answer, and those whose answer has yet to be remarked on."""
    dialogues = (
        each.peek(DialogueState) for each in world.conversations.values() if each.level == "dialogue"
    )
    return [*world.state.effects.values(), *(it.effect for each in dialogues for it in each.outcomes)]


def _reconcile_agent(world: World, agent: Agent) -> list[str]:
    pack, notes = world.pack, []
    if agent.character is not None and agent.character not in pack.characters:
        notes.append(
            f"the character {agent.character!r} is no longer in the pack; "
            f"if it was renamed, give it `was: {agent.character}`"
        )
    if agent.overrides:
        try:
            character_of(
                pack, agent.character if agent.character in pack.characters else None, agent.overrides
            )
        except PackError as error:
            notes.append(f"an agent's overrides no longer fit the pack: {error}")
            agent.overrides = {key: value for key, value in agent.overrides.items() if key == "name"}
    return notes
