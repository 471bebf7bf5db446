"""`query`: reading the world without changing it."""

from typing import Any

from brain.director.cast import DIALOGUE, PAIR
from brain.messages import Query, RequestError
from brain.requests.checks import present, remembered
from brain.world.state import Agent
from brain.world.world import World

_HINTS = 4


def answer(world: World, query: Query) -> dict[str, Any]:
    if query.what == "conversations":
        return {"conversations": _conversations(world)}
    if query.what == "variables":
        names = (*world.pack.variables, *world.state.variables)
        return {"variables": {name: world.variable(name) for name in names}}
    if query.agent is None:
        raise RequestError("bad_request", f"a query for {query.what} needs `agent`")
    if query.what == "social":
        return _social(world, remembered(world, query.agent))
    agent = present(world, query.agent)
    if query.what == "hints":
        return {"hints": DIALOGUE.hints(world, agent, query.count or _HINTS)}
    return {"reasons": PAIR.reasons(world, agent) | DIALOGUE.reasons(world, agent)}


def _conversations(world: World) -> list[dict[str, Any]]:
    return [
        {
            "id": c.id,
            "level": c.level,
            "archetype": c.archetype,
            "situation": PAIR.situation(c),
            "members": list(c.members),
            "detail": c.detail,
        }
        for c in world.conversations.values()
    ]


def _social(world: World, agent: Agent) -> dict[str, Any]:
    persona = world.persona(agent)
    written = (world.anyone(id) for id in persona.character.relationships)
    others = [*world.players.values(), *written, *map(world.anyone, agent.bonds)]
    bonds = {other.id: world.bond(agent, other) for other in others if other and other is not agent}
    return {
        "agent": agent.id,
        "name": world.name(agent),
        "mood": world.mood(agent),
        "affinity": {id: bond.affinity for id, bond in bonds.items()},
        "relationships": {id: bond.kind for id, bond in bonds.items() if bond.kind},
        "knows": sorted(key for key in {*persona.character.knows, *agent.knows} if world.knows(agent, key)),
        "memories": [
            {"act": m.act, "actor": m.actor, "target": m.target, "at": m.at, "source": m.source or None}
            for m in agent.memories
        ],
        "traits": dict(persona.traits),
        "conversation": agent.conversation,
    }
