"""One game's world: its state, the content that it plays, and look-ups across the two."""

from collections.abc import Callable

from brain.pack.model.body import Emotion
from brain.pack.model.characters import Fact
from brain.pack.model.contents import lines_in
from brain.pack.model.lines import WrittenLine
from brain.pack.model.pack import Pack
from brain.pack.model.templates import fill
from brain.pack.model.topics import beneath, covered_by
from brain.world.persona import Persona
from brain.world.rounding import round6
from brain.world.space import GroundMap, Space
from brain.world.state import UNTRUE, Agent, Bond, Claim, Conversation, Position, Scalar, Spot, WorldState

LOW_MOOD, HIGH_MOOD = 0.3, 0.7
LOW_SPIRITS, HIGH_SPIRITS = 0.35, 0.65
"""The moods that show in a dialogue, where people stand closer."""
MOOD_HALF_LIFE = 300.0
BONDS_KEPT = 12
"""With other characters. Bonds with players are never dropped."""
ABSENT_KEPT = 1_000
"""Despawned agents. Those who have had dealings with a player push out the rest, and may then go beyond."""
ACQUAINTED_KEPT = 10_000
_STRANGERS_KEPT = 250


def clamp(value: float, low: float, high: float) -> float:
    return round6(low if value < low else high if value > high else value)


def emotion_of(mood: float) -> Emotion:
    return "sad" if mood < LOW_MOOD else "happy" if mood > HIGH_MOOD else "neutral"


class World:
    def __init__(self, pack: Pack, state: WorldState) -> None:
        self.pack = pack
        self.state = state
        self.agents = state.agents
        self.conversations = state.conversations
        self.space = Space()
        self.seat_map = GroundMap(state.seats.items())
        self.spot_map = GroundMap(each for talk in self.conversations.values() for each in talk.spots.items())
        """Where people have been sent, by agent."""
        self.players = {id: agent for id, agent in self.agents.items() if agent.player}
        self.explain = False
        """Whether floors attach their reasons to what is said."""
        self.on_state: Callable[[str], None] = lambda _: None
        """Told of each `protocol.state` that is reached. It only watches."""
        self.roll_changes = 0
        """Goes up whenever the pack changes, or who is here, or their `zone`, `place` or `available`."""
        self._personas: dict[str, Persona] = {}

    @property
    def now(self) -> float:
        return self.state.now

    def new_id(self, prefix: str) -> str:
        self.state.ids_issued += 1
        return f"{prefix}{self.state.ids_issued}"

    def change_pack(self, pack: Pack) -> None:
        self.pack = pack
        self._personas.clear()
        self.roll_changes += 1

    # Who is here

    def enter(self, agent: Agent, pos: Position, yaw: float) -> None:
        self.state.absent.pop(agent.id, None)
        self._personas.pop(agent.id, None)
        self.agents[agent.id] = agent
        self.space.add(agent, pos, yaw)
        self.roll_changes += 1
        if agent.player:
            self.players[agent.id] = agent

    def exit(self, agent: Agent) -> None:
        """Takes an agent out of the world, keeping its memory for its next spawn."""
        del self.agents[agent.id]
        self.players.pop(agent.id, None)
        self._personas.pop(agent.id, None)
        self.space.remove(agent)
        self.roll_changes += 1
        self.state.absent[agent.id] = agent

    def trim_absent(self) -> None:
        absent = self.state.absent
        if len(absent) <= ABSENT_KEPT:
            return
        strangers: list[str] = []
        acquainted: list[str] = []
        for agent in absent.values():
            (acquainted if self._matters(agent) else strangers).append(agent.id)
        room = max(ABSENT_KEPT - len(acquainted), _STRANGERS_KEPT)
        for id in strangers[:-room] + acquainted[:-ACQUAINTED_KEPT]:
            del absent[id]

    def _matters(self, agent: Agent) -> bool:
        """Whether a player could miss it. Gossip reaches a whole town, so what it stirs does not count."""
        heard_of = {deed.about for deed in agent.deeds if deed.target != agent.id}
        return bool(agent.player or agent.spent_lines) or any(
            bond.dialogues or bond.received or bond.kind or (bond.affinity and id not in heard_of)
            for id, bond in agent.bonds.items()
            if self.is_player(id)
        )

    def anyone(self, id: str) -> Agent | None:
        """An agent, present or remembered."""
        return self.agents.get(id) or self.state.absent.get(id)

    def is_player(self, id: str) -> bool:
        agent = self.anyone(id)
        return agent is not None and agent.player

    def members(self, conversation: Conversation) -> list[Agent]:
        return [self.agents[id] for id in conversation.members]

    def conversation_of(self, agent: Agent) -> Conversation | None:
        return None if agent.conversation is None else self.conversations[agent.conversation]

    def within_earshot(self, agent: Agent) -> list[Agent]:
        """Everyone else who would hear the agent speak, nearest first."""
        near = self.space.near(self.space.pos(agent), self.state.detail.earshot, agent.zone)
        return [other for other in near if other is not agent and other.available]

    def audience(self, agent: Agent) -> list[Agent]:
        """The rest of its conversation, at any distance, then others within earshot."""
        conversation = self.conversation_of(agent)
        company = self.members(conversation) if conversation else []
        everyone = {other.id: other for other in (*company, *self.within_earshot(agent))}
        return [other for other in everyone.values() if other is not agent]

    # Where they have been sent

    def claim_spot(self, conversation: Conversation, agent: Agent, spot: Spot) -> None:
        if earlier := conversation.spots.get(agent.id):
            self.spot_map.remove(agent.id, earlier)
        conversation.spots[agent.id] = spot
        self.spot_map.add(agent.id, spot)

    def give_up_spot(self, conversation: Conversation, id: str) -> None:
        if spot := conversation.spots.pop(id, None):
            self.spot_map.remove(id, spot)

    # Who they are

    def persona(self, agent: Agent) -> Persona:
        persona = self._personas.get(agent.id)
        if persona is None:
            persona = Persona(self.pack, self.state.seed, agent)
            if agent.row >= 0:
                self._personas[agent.id] = persona
        return persona

    def name(self, agent: Agent) -> str:
        """Empty for a player who has none."""
        # The game's names are text, whatever braces they hold; only the writer's are templates.
        return str(agent.name or agent.overrides.get("name") or fill(self.persona(agent).name, self.variable))

    def trait(self, agent: Agent, name: str) -> float:
        value = self.persona(agent).trait(name)
        return 0.5 if value is None else value

    def set_traits(self, agent: Agent, traits: dict[str, float]) -> None:
        agent.traits.update(traits)
        self._personas.pop(agent.id, None)

    def variable(self, name: str) -> Scalar:
        if name in self.state.variables:
            return self.state.variables[name]
        declared = self.pack.variables.get(name)
        return None if declared is None else declared.default

    # What they feel

    def mood(self, agent: Agent) -> float:
        """From 0 to 1. It drifts back to the character's own, at no cost while nobody asks."""
        own = self.persona(agent).mood
        if not agent.mood_shift:
            return own
        faded: float = agent.mood_shift * 0.5 ** ((self.now - agent.mood_shifted_at) / MOOD_HALF_LIFE)
        return clamp(own + faded, 0, 1)

    def set_mood(self, agent: Agent, mood: float) -> None:
        agent.mood_shift = round6(clamp(mood, 0, 1) - self.persona(agent).mood)
        agent.mood_shifted_at = self.now

    def shift_mood(self, agent: Agent, change: float) -> None:
        self.set_mood(agent, self.mood(agent) + change * (0.5 + self.trait(agent, "neuroticism")))

    def bond(self, agent: Agent, other: Agent) -> Bond:
        """For reading only: it may be a starting relationship that is not stored."""
        bond = agent.bonds.get(other.id)
        if bond is not None:
            return bond
        written = self.persona(agent).character.relationships
        for key in (other.id, other.character, "player" if other.player else None) if written else ():
            if key in written:
                start = written[key]
                return Bond(affinity=start.affinity, kind=start.kind, knows_name=bool(start.kind))
        return Bond()

    def deepen(self, agent: Agent, other: Agent) -> Bond:
        """The stored bond, to change. Keeping it may push out a fainter one."""
        bond = self.bond(agent, other)
        if agent.bonds.pop(other.id, None) is None and len(agent.bonds) >= BONDS_KEPT:
            self._drop_faintest_bond(agent)
        agent.bonds[other.id] = bond
        return bond

    def are_close(self, agent: Agent, other: Agent) -> bool:
        return self.bond(agent, other).kind in ("family", "lovers", "friends")

    def affinity(self, agent: Agent, other: Agent) -> float:
        return self.bond(agent, other).affinity

    def shift_affinity(self, agent: Agent, other: Agent, change: float) -> None:
        bond = self.deepen(agent, other)
        bond.affinity = clamp(bond.affinity + change, -1, 1)

    def _drop_faintest_bond(self, agent: Agent) -> None:
        bonds = agent.bonds
        casual = [id for id, bond in bonds.items() if not bond.kind and not self.is_player(id)]
        if len(casual) >= BONDS_KEPT:
            del bonds[min(casual, key=lambda id: abs(bonds[id].affinity))]

    # What they know

    def knows(self, agent: Agent, key: str) -> bool:
        """Whether it holds the claim with this key, or knew that lore from the start."""
        if key in agent.claims:
            return True
        return key in self.persona(agent).lore.keys and key not in agent.forgotten

    def lore_known(self, agent: Agent) -> list[str]:
        start, forgotten = self.persona(agent).lore.keys, agent.forgotten
        kept = [key for key in start if key not in forgotten or key in agent.claims] if forgotten else start
        return [*kept, *(key for key in agent.claims if key in self.pack.lore and key not in start)]

    def keys_known(self, agent: Agent) -> set[str]:
        """Every key that it `knows`."""
        return set(self.persona(agent).lore.keys).difference(agent.forgotten).union(agent.claims)

    def news_known(self, agent: Agent, besides: set[str]) -> list[str]:
        """Those of `lore_known` that are worth telling."""
        start, lore = self.persona(agent).lore, self.pack.lore
        kept = [key for key in start.news if key not in besides and self.knows(agent, key)]
        learnt = [key.removeprefix(UNTRUE) for key in agent.claims if key not in besides]
        return kept + [
            key for key in learnt if key in lore and lore[key].worth_telling and key not in start.keys
        ]

    def fact(self, agent: Agent, topic: str) -> Fact | None:
        """What the agent could tell of a topic, conditions and affinity aside: its own fact, or lore."""
        own = self.persona(agent).facts.get(topic)
        if own or topic not in self.pack.lore:
            return own
        root = topic.partition(".")[0]
        return self.pack.lore[topic] if self.knows(agent, root) or UNTRUE + root in agent.claims else None

    def table_of(self, agent: Agent, topic: str) -> dict[str, Fact]:
        """Where a topic is written: among the agent's own facts, or else the lore."""
        own = self.persona(agent).facts
        return own if topic in own else self.pack.lore

    def facts(self, agent: Agent) -> dict[str, Fact]:
        """Every `fact` that it has, the lore first and in the pack's order."""
        lore = self.pack.lore
        lies = (it.what for it in agent.claims.values() if not (it.true or it.about) and it.what in lore)
        keys = sorted([*self.lore_known(agent), *lies], key=self.pack.lore_order.__getitem__)
        nested = (key for key in keys if lore[key].follow_ups or lore[key].cover)
        keys += [inner for key in nested for inner, _ in beneath(key, lore[key])]
        return {key: lore[key] for key in keys if "." not in key or self.fact(agent, key)} | self.persona(
            agent
        ).facts

    def line(self, agent: Agent, id: str) -> WrittenLine | None:
        """The line with this id, in the pack or in the agent's overrides."""
        if written := self.pack.script.get(id):
            return written.line
        own = lines_in(self.persona(agent).character) if agent.overrides else ()
        return next((line for _, line in own if line.id == id), None)

    def claim_of(self, teller: Agent, topic: str) -> Claim:
        """What others hold once this agent has told them of a topic."""
        is_lore = topic in self.pack.lore and topic not in self.persona(teller).facts
        truth, about = covered_by(topic, self.table_of(teller, topic)), "" if is_lore else teller.id
        return Claim(what=truth or topic, about=about, source=teller.id, true=not truth, at=self.now)
