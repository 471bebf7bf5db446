"""What people have to tell each other: news from the pack's lore, and deeds that they remember."""

from collections.abc import Callable
from dataclasses import dataclass

from brain.world import social
from brain.world.chance import Chance
from brain.world.scope import Scope
from brain.world.state import Agent, Memory
from brain.world.world import World

HALF_LIFE = 1200.0
"""Seconds in which a tiding loses half its interest."""
STALE = 0.08
RETELLING = 0.85
"""The share of its interest that a tiding keeps from one teller to the next."""
_BELIEVED = 0.7
"""How much of a victim's feeling a fresh story stirs in someone who was not there."""
_SECONDS_A_TELLING = 3.0


@dataclass(frozen=True, slots=True)
class Tiding:
    interest: float
    lore: str = ""
    deed: Memory | None = None


def faded(world: World, weight: float, since: float) -> float:
    left: float = weight * 0.5 ** ((world.now - since) / HALF_LIFE)
    return round(left, 6)


def tidings(world: World, teller: Agent, listener: Agent) -> list[Tiding]:
    """What would be new to the listener, the most interesting first."""
    found = [
        Tiding(faded(world, deed.weight, deed.at), deed=deed)
        for deed in teller.memories
        if listener.id not in (deed.actor, deed.target)
        and not any(social.same_deed(deed, known) for known in listener.memories)
    ]
    found += _news(world, teller, listener, lambda key: not world.knows(listener, key))
    return _best_first(found)


def untold(world: World, teller: Agent, listener: Agent) -> list[Tiding]:
    """The news that this teller has not given the listener, who may have had it elsewhere."""
    told = world.bond(teller, listener).told
    return _best_first(_news(world, teller, listener, lambda key: key not in told))


def _news(world: World, teller: Agent, listener: Agent, is_new: Callable[[str], bool]) -> list[Tiding]:
    found = []
    for key in dict.fromkeys((*world.persona(teller).character.knows, *teller.knows)):
        news = world.pack.lore.get(key)
        if (
            news is not None
            and news.worth_telling
            and world.knows(teller, key)
            and is_new(key)
            and world.affinity(teller, listener) >= news.needs_affinity
            and Scope(world, teller, listener).holds(news.when)
        ):
            found.append(Tiding(news.worth_telling * _freshness(world, teller, key), lore=key))
    return found


def _best_first(found: list[Tiding]) -> list[Tiding]:
    return sorted((tiding for tiding in found if tiding.interest >= STALE), key=lambda it: -it.interest)


def _closeness(world: World, one: Agent, other: Agent) -> float:
    """From 0 to 1: how readily the one confides in the other, or believes them."""
    bond = world.bond(one, other)
    return min(1.0, max(0.0, 0.6 + 0.6 * bond.affinity + 0.3 * (bond.kind not in ("", "strangers"))))


def next_tiding(world: World, teller: Agent, listener: Agent, chance: Chance) -> Tiding | None:
    """The best that the teller has, if they feel like telling it now."""
    for tiding in tidings(world, teller, listener)[:1]:
        if chance.test(tiding.interest * _closeness(world, teller, listener)):
            return tiding
    return None


def tell(world: World, tiding: Tiding, teller: Agent, listener: Agent) -> None:
    """Bystanders overhear all but a secret, which is whispered."""
    whispered = bool(tiding.lore) and world.pack.lore[tiding.lore].needs_affinity > 0
    for hearer in [listener] if whispered else social.hearers(world, teller, [listener]):
        _pass_on(world, tiding, teller, hearer)


def _pass_on(world: World, tiding: Tiding, teller: Agent, listener: Agent) -> None:
    if tiding.deed is None:
        freshness = round(RETELLING * _freshness(world, teller, tiding.lore), 6)
        social.learn(world, listener, tiding.lore, teller.id, freshness)
        return
    deed, weight = tiding.deed, round(RETELLING * tiding.interest, 6)
    if listener.id in (deed.actor, deed.target) or any(social.same_deed(deed, m) for m in listener.memories):
        return
    hearsay = Memory(
        act=deed.act, actor=deed.actor, target=deed.target, at=world.now, weight=weight, source=teller.id
    )
    social.remember(listener, hearsay)
    actor = world.anyone(deed.actor)
    if actor is not None and not listener.player:
        belief = _BELIEVED * weight * (0.5 + 0.5 * _closeness(world, listener, teller))
        world.shift_affinity(listener, actor, world.pack.act(deed.act).affinity * belief)
        world.deepen(listener, actor).knows_name |= world.bond(teller, actor).knows_name


def spread(world: World, seconds: float) -> None:
    """Lets some time's worth of gossip pass in the conversations that no player can hear."""
    state = world.state
    turn = round(state.now / seconds)
    stride = max(1, round(_SECONDS_A_TELLING / seconds))
    for conversation in list(state.conversations.values())[turn % stride :: stride]:
        if conversation.detail == "heard" or len(conversation.members) < 2:
            continue
        members = world.members(conversation)
        teller = members[turn // stride % len(members)]
        if not (teller.memories or teller.knows or world.persona(teller).character.knows):
            continue
        for listener in members:
            if listener is teller or world.space.distance(teller, listener) > state.detail.earshot:
                continue
            if tiding := next_tiding(world, teller, listener, conversation.chance):
                tell(world, tiding, teller, listener)


def _freshness(world: World, agent: Agent, lore: str) -> float:
    """What a character knew from the start stays fresh: it is the source."""
    learnt = agent.knows.get(lore)
    return 1.0 if learnt is None else faded(world, learnt.freshness, learnt.at)
