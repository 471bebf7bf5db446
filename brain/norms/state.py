"""What a dialogue, and a character between dialogues, must remember."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, TypeVar

from brain.floor.voices import Viewpoint, Voice
from brain.world.chance import Chance
from brain.world.state import Agent, Conversation, HasParts, Part, PendingEffect, Record, SocialAct
from brain.world.world import World

P = TypeVar("P", bound=Part)

EACH_OWES = ("greet", "bye")
"""Put to a group, these want a response from everybody. Anything else is settled by one."""
MOST_ASKINGS = 2
"""A question that is ignored is put once more."""
_CLOSE = ("family", "lovers", "friends")


class Debt(Record, kw_only=True, eq=False):
    """An obligation to respond to an act."""

    act: SocialAct
    debtors: list[str]
    """A response from any one of them settles it."""
    answers: tuple[str, ...] = ()
    """The acts that would do. Empty where the act only calls for a reaction."""
    light: bool = False
    """It holds nobody up, and is met in so many words only if there is nothing better to say."""
    voiced: bool = False
    """A protocol expects it, and manners do not: the protocol sees to any neglect."""
    reminded: bool = False
    answering: str = ""
    """The act that `act` was itself a response to."""


class Outcome(Record, kw_only=True):
    """An effect that the game has answered, and that its speaker has yet to remark on."""

    effect: PendingEffect
    ok: bool
    reason: str = ""


class Taken(Record, kw_only=True):
    """What an utterance was taken for, in the light of what the dialogue expected."""

    speaker: str
    to: list[str]
    acts: list[str]
    at: float


class Exchange(Record, kw_only=True):
    """How a character's latest response left things."""

    asker: str
    told: str = ""
    """The words of the fact that is being spoken of."""
    refused: bool = False
    withheld: str = ""
    """The question that it last deflected, and has not answered since."""


class Dialogue(Part, kw_only=True):
    key: ClassVar[str] = "norms"

    debts: list[Debt] = []
    """In the order in which they should be met."""
    opened: bool = False
    slot: str = ""
    """Who has the first chance to speak next."""
    speaker: str = ""
    """Who spoke last, until `quiet_at`, and for `run` acts running."""
    quiet_at: float = 0.0
    run: int = 0
    wake_at: float = 0.0
    waiting: bool = False
    """Nobody had anything to say, so `wake_at` is when that becomes a silence."""
    silences: int = 0
    """How often running the dialogue has been left waiting."""
    partners: dict[str, str] = {}
    """Whom each member last spoke with."""
    last_words: dict[str, str] = {}
    tries: dict[str, int] = {}
    """How often each thing has been said here, by `try_key`."""
    engaged: str = ""
    """The character whom a player has singled out. Until a silence, the others begin nothing."""
    spoken_for: list[str] = []
    """Those for whom a friend has answered. Next time they speak for themselves."""
    parting: list[str] = []
    """Members who go once the goodbyes are over."""
    outcomes: list[Outcome] = []
    evidence: list[str] = []
    """How the last utterance was read, ready to print."""
    taken: Taken | None = None
    exchanges: dict[str, Exchange] = {}
    """By character."""


class Acquaintance(Part, kw_only=True):
    """A character's own record of its dealings."""

    key: ClassVar[str] = "norms"

    talking_with: list[str] = []
    """Those whose present dialogue with it is not yet counted in the bond."""
    last_dialogue: float | None = None
    thinks_again: float = 0.0
    """When it next weighs approaching a player."""
    liked: dict[str, tuple[float, float]] = {}
    """How much it believes each other to like it, where the writer has made it unsure."""


def peek(record: HasParts, kind: type[P]) -> P:
    """A part to read, without leaving a new one behind."""
    return record.part(kind) if record.has(kind) else kind()


def are_close(world: World, me: Agent, other: Agent) -> bool:
    return world.bond(me, other).kind in _CLOSE


def try_key(speaker: str, listener: Agent, act: str, topic: str) -> str:
    """What one character has put to a player, the others do not put again."""
    return f"{'' if listener.player else speaker}>{listener.id}>{act}>{topic}"


@dataclass
class Talk:
    """One dialogue, for the length of one step or query."""

    world: World
    conversation: Conversation
    dialogue: Dialogue
    voices: Sequence[Voice] = ()
    passed: list[str] = field(default_factory=list)
    """Those who have just let their slot go by."""

    @classmethod
    def imagined(cls, world: World, members: Sequence[Agent], voices: Sequence[Voice] = ()) -> "Talk":
        """A dialogue that has not begun, and that the world knows nothing of."""
        ids = [member.id for member in members]
        return cls(
            world, Conversation(id="", level="dialogue", members=ids, chance=Chance(0)), Dialogue(), voices
        )

    @cached_property
    def members(self) -> list[Agent]:
        return self.world.members(self.conversation)

    @cached_property
    def characters(self) -> list[Agent]:
        return [member for member in self.members if not member.player]

    @cached_property
    def players(self) -> list[Agent]:
        return [member for member in self.members if member.player]

    @cached_property
    def seats(self) -> dict[str, int]:
        """Each member's place in the ring of slots."""
        return {id: index for index, id in enumerate(self.conversation.members)}

    def view(self, me: Agent) -> Viewpoint:
        return Viewpoint(self.world, self.conversation, me)

    def others(self, me: Agent) -> list[Agent]:
        """Everyone else, beginning with the one that it last spoke with, and then players."""
        partner = self.dialogue.partners.get(me.id)
        others = [member for member in self.members if member is not me]
        return sorted(others, key=lambda other: (other.id != partner, not other.player))

    def partner_of(self, agent: Agent) -> Agent | None:
        """The character whom it last spoke with, else any."""
        return next((other for other in self.others(agent) if not other.player), None)

    def outsiders(self, me: Agent) -> list[Agent]:
        """Friends have each other's company all day, so it is anyone else that they turn to."""
        others = self.others(me)
        return [other for other in others if other.player or not are_close(self.world, me, other)] or others

    def newcomers(self, me: Agent) -> tuple[str, ...]:
        """Whom a hello or a goodbye is for: the players if there are any, else the outsiders."""
        others = self.outsiders(me)
        return tuple(other.id for other in [other for other in others if other.player] or others)

    def debts_of(self, agent: Agent) -> list[Debt]:
        return [debt for debt in self.dialogue.debts if agent.id in debt.debtors]

    def ring(self) -> list[Agent]:
        """The characters in the order of their slots."""
        first = self.seats.get(self.dialogue.slot, 0)
        return [member for member in self.members[first:] + self.members[:first] if not member.player]
