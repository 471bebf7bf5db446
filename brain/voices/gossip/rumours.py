"""What people have to tell each other: news from the pack's lore, and deeds that they remember."""

from dataclasses import dataclass

from msgspec.structs import replace

from brain.pack.model.topics import covered_by
from brain.world import social
from brain.world.chance import Chance
from brain.world.scope import Scope
from brain.world.secrets import as_told
from brain.world.state import UNTRUE, Agent, Claim
from brain.world.world import World

HALF_LIFE = 1200.0
"""Seconds in which a rumour loses half its interest."""
STALE = 0.08
RETELLING = 0.85
"""The share of its interest that a rumour keeps from one teller to the next."""
_BELIEVED = 0.7
"""How much of a victim's feeling a fresh story stirs in someone who was not there."""
_SECONDS_A_TELLING = 3.0


@dataclass(frozen=True, slots=True)
class Rumour:
    interest: float
    lore: str = ""
    deed: Claim | None = None


def faded(world: World, weight: float, since: float) -> float:
    left: float = weight * 0.5 ** ((world.now - since) / HALF_LIFE)
    return round(left, 6)


def rumours(world: World, teller: Agent, listener: Agent) -> list[Rumour]:
    """What would be new to the listener, the most interesting first."""
    found = [
        Rumour(faded(world, deed.weight, deed.at), deed=deed)
        for deed in teller.deeds
        if _is_new_to(listener, deed)
    ]
    if teller.claims or world.persona(teller).lore.news:
        found += _news(world, teller, listener, world.keys_known(listener))
    return _best_first(found)


def untold(world: World, teller: Agent, listener: Agent) -> list[Rumour]:
    """The news that this teller has not given the listener, who may have had it elsewhere."""
    told = world.bond(teller, listener).told
    return _best_first(_news(world, teller, listener, set(told)))


def _news(world: World, teller: Agent, listener: Agent, known: set[str]) -> list[Rumour]:
    found, affinity, scope = [], world.affinity(teller, listener), Scope(world, teller, listener)
    for key in world.news_known(teller, besides=known):
        news, told = world.pack.lore[key], as_told(world, teller, listener, key)
        if told != key and not known.isdisjoint((told, UNTRUE + key)):
            continue
        if affinity >= news.needs_affinity and scope.holds(news.when):
            found.append(Rumour(news.worth_telling * _freshness(world, teller, key), lore=told))
    return found


def _is_new_to(listener: Agent, deed: Claim) -> bool:
    return listener.id not in (deed.about, deed.target) and deed.key not in listener.claims


def _best_first(found: list[Rumour]) -> list[Rumour]:
    return sorted((rumour for rumour in found if rumour.interest >= STALE), key=lambda it: -it.interest)


def _closeness(world: World, one: Agent, other: Agent) -> float:
    """From 0 to 1: how readily the one confides in the other, or believes them."""
    bond = world.bond(one, other)
    return min(1.0, max(0.0, 0.6 + 0.6 * bond.affinity + 0.3 * (bond.kind not in ("", "strangers"))))


def next_rumour(world: World, teller: Agent, listener: Agent, chance: Chance) -> Rumour | None:
    """The best that the teller has, if they feel like telling it now."""
    found = rumours(world, teller, listener)
    if found and chance.test(found[0].interest * _closeness(world, teller, listener)):
        return found[0]
    return None


def tell(world: World, rumour: Rumour, teller: Agent, listener: Agent) -> None:
    for hearer in social.hearers(world, teller, [listener], [rumour.lore] if rumour.lore else ()):
        _pass_on(world, rumour, teller, hearer)


def _pass_on(world: World, rumour: Rumour, teller: Agent, listener: Agent) -> None:
    if rumour.deed is None:
        freshness = round(RETELLING * _freshness(world, teller, rumour.lore), 6)
        truth = covered_by(rumour.lore, world.pack.lore)
        held = teller.claims.get(rumour.lore) or Claim(what=truth or rumour.lore, true=not truth)
        social.learn(world, listener, replace(held, source=teller.id, at=world.now, weight=freshness))
        return
    deed, weight = rumour.deed, round(RETELLING * rumour.interest, 6)
    if not _is_new_to(listener, deed):
        return
    social.learn(world, listener, replace(deed, source=teller.id, at=world.now, weight=weight))
    actor = world.anyone(deed.about)
    if actor is not None and not listener.player:
        belief = _BELIEVED * weight * (0.5 + 0.5 * _closeness(world, listener, teller))
        world.shift_affinity(listener, actor, world.pack.act(deed.what).affinity * belief)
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
        if not (teller.claims or world.persona(teller).lore.news):
            continue
        for listener in members:
            if listener is teller or world.space.distance(teller, listener) > state.detail.earshot:
                continue
            if rumour := next_rumour(world, teller, listener, conversation.chance):
                tell(world, rumour, teller, listener)


def _freshness(world: World, agent: Agent, lore: str) -> float:
    """What a character knew from the start stays fresh: it is the source."""
    root = lore.partition(".")[0]
    learnt = agent.claims.get(root) or agent.claims.get(UNTRUE + root)
    return 1.0 if learnt is None else faded(world, learnt.weight, learnt.at)
