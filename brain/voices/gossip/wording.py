"""Finding a character's words for a rumour or a grudge."""

from brain.pack.model.lines import Lines
from brain.voices.gossip.rumours import Rumour
from brain.wording.lines import sayable, stock_lines
from brain.wording.named import named_in_claim
from brain.world.scope import Scope
from brain.world.state import Agent, Claim, Scalar
from brain.world.world import World


def name_of(world: World, id: str) -> str | None:
    agent = world.anyone(id)
    return (world.name(agent) or None) if agent else None


def names_in(world: World, me: Agent, deed: Claim) -> dict[str, Scalar]:
    """The placeholders of a line about a deed. Townsfolk know each other; a player must have been named."""
    actor = world.anyone(deed.about)
    named = actor is not None and (not actor.player or world.bond(me, actor).knows_name)
    return {
        "actor": name_of(world, deed.about) if named else None,
        "victim": name_of(world, deed.target),
        "source": name_of(world, deed.source),
    }


def standpoint(me: Agent, deed: Claim) -> str:
    return "suffered" if deed.target == me.id else "heard" if deed.source else "saw"


def rumour_lines(world: World, me: Agent, listener: Agent, rumour: Rumour) -> tuple[Lines, Scope]:
    """The lines that tell a rumour, and the scope that fills them."""
    if rumour.deed:
        scope = Scope(world, me, listener, names_in(world, me, rumour.deed))
        return deed_lines("gossip", rumour.deed, scope), scope
    scope = Scope(world, me, listener, named_in_claim(world, me, rumour.lore))
    return world.pack.lore[rumour.lore].say, scope


def deed_lines(purpose: str, deed: Claim, scope: Scope) -> Lines:
    """The lines `PURPOSE.STANDPOINT.ACT`, or else those for any deed as kind or as unkind."""
    world, me = scope.world, scope.me
    tone = "unkind" if world.pack.act(deed.what).affinity < 0 else "kind"
    for last in (deed.what, tone):
        if lines := sayable(stock_lines(world, me, f"{purpose}.{standpoint(me, deed)}.{last}"), scope):
            return tuple(lines)
    return ()
