"""What a social act does to affinity, knowledge and witnesses. Every controller comes through here."""

from collections.abc import Sequence

from brain.pack.model.act_names import ASK_HOW_ARE_YOU, COURTESIES, INTRODUCE, LAUGH, OFFER, SMALL_TALK
from brain.pack.model.topics import TELL, is_reaction
from brain.world.secrets import known_fact
from brain.world.state import Agent, Claim, SocialAct
from brain.world.usage import SHARED, note_entry, note_fact
from brain.world.world import World

RUDE_MANNER = -0.1
NEW_ANSWER = 0.05
WITNESS_SHARE = 0.5
"""How much of the addressee's feeling a bystander takes on."""
_KIND_WORDS = frozenset([*COURTESIES, ASK_HOW_ARE_YOU, LAUGH, OFFER, SMALL_TALK])
_EASILY_WON = 2 / 3
"""Beyond this share of a character's `flattery`, kind words count for half."""
DEEDS_KEPT = 12
FACTS_KEPT = 64
"""Among characters. What a player has been told is never forgotten."""


def apply(world: World, act: SocialAct) -> None:
    speaker = world.agents[act.speaker]
    addressees = [world.agents[id] for id in act.to if id in world.agents]
    meaning = world.pack.act(act.name)
    tells = bool(act.topic) and not meaning.asks
    if act.name == INTRODUCE and speaker.player and act.args.get("name"):
        speaker.name = str(act.args["name"])
    gives_name = (tells and act.topic == "name") or (act.name == INTRODUCE and not act.topic)
    for owner in ([speaker] if tells else addressees) if act.topic else ():
        note_fact(world, owner, act.topic)

    for addressee in addressees:
        world.shift_affinity(addressee, speaker, affinity_change(world, act, addressee))
        received = world.deepen(addressee, speaker).received
        received[act.name] = received.get(act.name, 0) + 1
        if meaning.mood:
            world.shift_mood(addressee, meaning.mood)
        if tells and act.topic not in (told := world.deepen(speaker, addressee).told):
            told.append(act.topic)
            if not addressee.player:
                del told[:-FACTS_KEPT]

    if meaning.asks.startswith(TELL) and is_reaction(meaning.asks):
        _believe(world, speaker, addressees, act)
    if not (tells or gives_name or meaning.worth_telling):
        return
    for hearer in hearers(world, speaker, addressees, [act.topic] if tells else ()):
        if gives_name:
            world.deepen(hearer, speaker).knows_name = True
        if tells:
            learn(world, hearer, world.claim_of(speaker, act.topic))
        if meaning.worth_telling and addressees:
            _witness(world, hearer, speaker, act)


def affinity_change(world: World, act: SocialAct, addressee: Agent) -> float:
    """What an act would add to its addressee's affinity for the speaker (Si et al., section 4.4)."""
    speaker = world.agents[act.speaker]
    meaning = world.pack.act(act.name)
    change = meaning.affinity
    if change > 0:
        # Flattery wears thin; insults do not.
        change *= 0.5 ** min(world.bond(addressee, speaker).received.get(act.name, 0), 20)
    if act.topic and not meaning.asks and act.topic not in world.bond(speaker, addressee).told:
        change += NEW_ANSWER
    if change > 0 and act.name in _KIND_WORDS:
        most, liking = world.persona(addressee).character.flattery, world.affinity(addressee, speaker)
        change = min(change / 2 if liking > _EASILY_WON * most else change, max(0.0, most - liking))
    return change + RUDE_MANNER * act.rude


def hearers(world: World, speaker: Agent, addressees: list[Agent], topics: Sequence[str] = ()) -> list[Agent]:
    """Those addressed, the rest of the conversation, and bystanders within earshot.

    If one of the topics is a secret, it is kept from those of the others whom the speaker would not tell.
    """
    others = world.audience(speaker) if speaker.id in world.agents else []
    facts = (world.fact(speaker, topic) or world.pack.lore.get(topic) for topic in topics)
    needed = max((fact.needs_affinity for fact in facts if fact), default=-1.0)
    if needed > -1 and addressees:
        others = [other for other in others if world.affinity(speaker, other) >= needed]
    everyone = {agent.id: agent for agent in (*addressees, *others)}
    everyone.pop(speaker.id, None)
    return list(everyone.values())


def learn(world: World, agent: Agent, claim: Claim) -> None:
    """Files a claim. A fact keeps its first source, and a deed that is done again is remembered afresh."""
    if claim.target:
        agent.claims.pop(claim.key, None)
        if len(deeds := agent.deeds) >= DEEDS_KEPT:
            del agent.claims[min(deeds, key=lambda deed: (deed.weight, deed.at)).key]
    elif world.knows(agent, claim.key):
        return
    elif not claim.about:
        note_entry(world, SHARED, "lore", claim.what)
    elif owner := world.anyone(claim.about):
        note_fact(world, owner, claim.what)
    agent.claims[claim.key] = claim
    if agent.player:
        return
    # Lore is bounded by the pack, and quests rest on it; what fades is trivia about other people.
    trivia = [key for key, known in agent.claims.items() if known.about and not known.target]
    for key in trivia[:-FACTS_KEPT]:
        del agent.claims[key]


def forget(world: World, agent: Agent, key: str) -> None:
    agent.claims.pop(key, None)
    if world.knows(agent, key):
        agent.forgotten.append(key)
        note_entry(world, SHARED, "lore", key)


def _believe(world: World, speaker: Agent, addressees: list[Agent], act: SocialAct) -> None:
    """Those who are told something remember who told it, and whom or what it was about."""
    person, thing = (str(act.args.get(name) or "") for name in ("person", "thing"))
    for hearer in addressees:
        claim = Claim(
            what=act.topic.removeprefix(TELL), source=speaker.id, at=world.now, person=person, thing=thing
        )
        if known_fact(world, hearer, speaker, act.topic):
            earlier = hearer.claims.get(claim.key)
            if earlier and (person or thing) and (earlier.person, earlier.thing) != (person, thing):
                del hearer.claims[claim.key]
            learn(world, hearer, claim)


def _witness(world: World, hearer: Agent, speaker: Agent, act: SocialAct) -> None:
    if hearer.player:
        return
    meaning = world.pack.act(act.name)
    target = hearer.id if hearer.id in act.to else act.to[0]
    deed = Claim(what=act.name, about=speaker.id, target=target, at=world.now, weight=meaning.worth_telling)
    # Watching the same thing again tells a bystander nothing new.
    if target != hearer.id and deed.key not in hearer.claims:
        world.shift_affinity(hearer, speaker, meaning.affinity * meaning.worth_telling * WITNESS_SHARE)
    learn(world, hearer, deed)
