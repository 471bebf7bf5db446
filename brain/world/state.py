"""The records that a world is made of.

All of it is plain data that refers to content by name: a snapshot is these records, encoded.
A new field needs a default, so that older snapshots still open.
"""

from typing import Annotated, Any, ClassVar, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from brain.world.chance import Chance
from brain.world.renames import Renames

# The bounds, which are wider than any request's, keep NaN and the like out of a world that is loaded.
FURTHEST = 1e8
Coordinate = Annotated[float, Meta(ge=-FURTHEST, le=FURTHEST)]
Time = Annotated[float, Meta(ge=-1e11, le=1e11)]
Count = Annotated[int, Meta(ge=0, le=2**62)]
Signed = Annotated[float, Meta(ge=-1, le=1)]
Position = tuple[Coordinate, Coordinate, Coordinate]
Level = Literal["pair", "group", "dialogue"]
Detail = Literal["far", "animated", "heard"]
Stance = Literal["standing", "sitting", "walking"]
Hands = Literal["free", "left", "right", "both"]
Scalar = str | int | float | bool | None
UNTRUE = "\0"
"""Begins the key of a claim that is a lie."""


class Record(Struct, kw_only=True, omit_defaults=True, gc=False):
    """Base of all saved state. What can be saved holds no cycle, so the collector need not visit it."""


class Part(Record, kw_only=True):
    """A controller's own state, kept inside a record that knows nothing of its shape."""

    key: ClassVar[str]

    def rename(self, renames: Renames) -> None:
        """Override this in any part that holds a fact's key, an `ask:KEY` act or a line's id.

        It is called after a load or a reload in which any of those has changed.
        """


def builtin_parts() -> list[type[Part]]:
    return [kind for kind in Part.__subclasses__() if kind.__module__.startswith("brain.")]


P = TypeVar("P", bound=Part)


class HasParts(Record, kw_only=True):
    parts: dict[str, Any] = {}

    def part(self, kind: type[P]) -> P:
        """This record's state of that kind, made on first use."""
        part = self.parts.get(kind.key)
        if type(part) is not kind:
            # A snapshot leaves parts as plain maps until their owner asks.
            part = self.parts[kind.key] = kind() if part is None else msgspec.convert(part, kind)
        return part

    def peek(self, kind: type[P]) -> P:
        """A part to read, without leaving a new one behind: a query must change nothing."""
        return self.part(kind) if self.has(kind) else kind()

    def has(self, kind: type[Part]) -> bool:
        return kind.key in self.parts

    def drop(self, kind: type[Part]) -> None:
        self.parts.pop(kind.key, None)


class Bond(Record, kw_only=True):
    """What one agent feels about another, and remembers of them."""

    affinity: Signed = 0.0
    kind: str = ""
    knows_name: bool = False
    dialogues: Count = 0
    """How many earlier dialogues the two have shared."""
    received: dict[str, Count] = {}
    """How often the other has done each act to this agent."""
    told: list[str] = []
    """The facts that this agent has told the other."""


class Claim(Record, kw_only=True):
    """Something that an agent has been told or has seen: a piece of lore, somebody's fact, or a deed."""

    what: str
    """The key of the lore or the fact, or the deed's act."""
    about: str = ""
    """The agent whose fact it is, or who did the deed. Lore is about nobody."""
    target: str = ""
    """To whom the deed was done. Only a deed has one."""
    source: str = ""
    """The agent who told it, player or character. Empty if it was seen, or given by the game."""
    true: bool = True
    at: Time = 0.0
    weight: Signed = 1.0
    """How much it was worth passing on, at that time."""
    person: str = ""
    thing: str = ""
    """The keys of the character and the thing that a player named in telling it."""

    @property
    def key(self) -> str:
        """Its place in `Agent.claims`. A lie has its own, so that the truth can be known beside it."""
        key = f"{self.about}.{self.what}" if self.about else self.what
        return ("" if self.true else UNTRUE) + (f"{key}\0{self.target}" if self.target else key)


class SocialAct(Record, kw_only=True):
    """Anything that anyone does to others, with words or without."""

    speaker: str
    to: tuple[str, ...]
    name: str
    topic: str = ""
    """The fact that is asked for or told."""
    args: dict[str, Scalar] = {}
    rude: bool = False


class Saying(Record, kw_only=True):
    """A `once` line under way."""

    line: str
    act: SocialAct
    values: dict[str, Scalar] = {}
    read_at: Time = 0.0
    """Cut off before this time, it has not been taken in."""


class Agent(HasParts, kw_only=True):
    id: str
    character: str | None = None
    player: bool = False
    overrides: dict[str, Any] = {}
    row: int = -1
    """Where `Space` keeps its position."""
    slot: int | None = None
    posture: Stance = "standing"
    hands: Hands = "free"
    place: str = ""
    seat: str = ""
    zone: str = ""
    available: bool = True
    anchored: bool = False
    holds: list[str] | None = None
    """The things that it carries. None until the game says."""
    conversation: str | None = None
    conversations_had: Count = 0
    free_since: Time = 0.0
    name: str = ""
    """The name that a player has given for themselves."""
    traits: dict[str, Signed] = {}
    """Traits that the game has set since the spawn."""
    mood_shift: Signed = 0.0
    mood_shifted_at: Time = 0.0
    bonds: dict[str, Bond] = {}
    """From the least to the most recently changed."""
    claims: dict[str, Claim] = {}
    """All that it has learnt since the game began, by each claim's `key`, the oldest first."""
    forgotten: list[str] = []
    """Lore that the pack gives the character, and the game has taken away."""
    features: dict[str, tuple[float, float]] = {}
    """The range that it believes each writer-defined feature to lie in, once that has changed."""
    recent_lines: list[str] = []
    spent_lines: list[str] = []
    rewardless: dict[str, str] = {}
    """Lines to say without `effect`, `set` or `affinity`, which may have been had already. Each has the id of
    the spent line that it may be an edit of, or nothing if it was itself cut off."""
    saying: Saying | None = None

    @property
    def deeds(self) -> list[Claim]:
        """Those that it suffered, saw or heard of."""
        return [claim for claim in self.claims.values() if claim.target]


class Spot(Record, kw_only=True):
    """Where a member has been sent."""

    pos: Position
    yaw: Coordinate
    seat: str = ""
    move: str = ""
    """The id of the `move` command."""


class Background(Record, kw_only=True):
    """What a dialogue was before a player stepped in."""

    level: Level
    archetype: str | None = None


class Conversation(HasParts, kw_only=True):
    """Outlives any change of level. An agent is in one at most."""

    id: str
    level: Level
    members: list[str]
    chance: Chance
    started: Time = 0.0
    archetype: str | None = None
    """What kind of talk: a pair's archetype, or a group's style."""
    directed: bool = False
    """The game asked for it, so it does not break up out of mere boredom."""
    background: Background | None = None
    """Set while a dialogue will go back to murmuring once its players leave."""
    reach: dict[str, float] = {}
    """For each player: the distance from the others at which they have walked off."""
    detail: Detail = "animated"
    due: Time = 0.0
    stirred_at: Time = 0.0
    """When it was last stepped during a pause."""
    spots: dict[str, Spot] = {}


class PendingEffect(Record, kw_only=True):
    """An effect that the game has not answered yet."""

    id: str
    conversation: str
    agent: str
    listener: str
    name: str
    args: dict[str, Scalar] = {}
    line: str = ""
    """The id of the line that asked for it."""
    at: Time = 0.0
    delivered: bool = False


class Place(Record, kw_only=True):
    id: str
    kind: str
    pos: Position
    size: Position
    zone: str = ""
    share: Signed | None = None


class Seat(Record, kw_only=True):
    id: str
    pos: Position
    yaw: Coordinate = 0.0
    zone: str = ""


class Calendar(Record, kw_only=True):
    day: int = 0
    hour: Annotated[float, Meta(ge=0, le=24)] = 12.0


class DetailSettings(Record, kw_only=True):
    animate: Coordinate = 40.0
    earshot: Coordinate = 6.0
    budget: int = 8
    """How many background conversations may use words at once."""
    far: list[str] = field(default_factory=lambda: ["conversation", "move", "effect"])


class WorldState(HasParts, kw_only=True):
    seed: int = 0
    now: Time = 0.0
    paused_at: Time | None = None
    locale: str = ""
    calendar: Calendar = field(default_factory=Calendar)
    detail: DetailSettings = field(default_factory=DetailSettings)
    variables: dict[str, Scalar] = {}
    agents: dict[str, Agent] = {}
    absent: dict[str, Agent] = {}
    """Despawned agents whose memories wait for them."""
    conversations: dict[str, Conversation] = {}
    places: dict[str, Place] = {}
    seats: dict[str, Seat] = {}
    effects: dict[str, PendingEffect] = {}
    ids_issued: Count = 0
    next_survey: Time = 0.0
    extensions: list[str] = []
    """Those in use, and those that are not but have left parts behind."""

    def everyone(self) -> list[Agent]:
        """Those who are present, then those who are remembered."""
        return [*self.agents.values(), *self.absent.values()]

    def records(self) -> list[HasParts]:
        """All that can hold parts."""
        return [self, *self.everyone(), *self.conversations.values()]
