"""Whom an utterance is for, when the game does not say, by conversation, facing and distance."""

import math
from typing import ClassVar

from brain.staging.body import Body
from brain.world.rounding import round3, round4
from brain.world.state import Agent, Conversation, Part, Position
from brain.world.world import World, clamp

_ARMS_LENGTH = 3.0
_SQUARELY = math.radians(20)
_FACED = math.radians(35)
_IN_VIEW = math.radians(75)
_METRES_A_RADIAN = (1.1, 2.0)
"""How much nearer someone must be to make up for not being faced: less at one's elbow than further off."""
_CLEARLY_NEARER = 1.0
_A_STEP = 1.0
_SAME_CIRCLE = 3.5
"""Someone addressed from this near a dialogue can join it."""


class _Addressed(Part, kw_only=True):
    """Whom a speaker last spoke to alone, and which way the speaker then faced."""

    key: ClassVar[str] = "addressed"
    id: str = ""
    yaw: float = 0.0
    conversation: str = ""
    stood: Position = (0.0, 0.0, 0.0)
    """Where the speaker first spoke in that conversation."""


def note_addressees(world: World, speaker: Agent, addressees: list[Agent]) -> None:
    last = speaker.part(_Addressed)
    last.id, last.yaw = addressees[0].id if len(addressees) == 1 else "", round3(world.space.yaw(speaker))
    if speaker.conversation and last.conversation != speaker.conversation:
        last.conversation, last.stood = speaker.conversation, world.space.pos(speaker)


def audience(world: World, speaker: Agent) -> list[Agent]:
    """The characters who could be meant: the speaker's company, then others within earshot."""
    return [agent for agent in world.audience(speaker) if not agent.player]


def likeliest(world: World, speaker: Agent, candidates: list[Agent]) -> list[Agent]:
    """Those whom the speaker stands with or faces, the likeliest first."""
    space = world.space

    def remoteness(other: Agent) -> float:
        distance = space.distance(speaker, other)
        return round4(distance + clamp(distance, *_METRES_A_RADIAN) * space.off_axis(speaker, other))

    ranked = sorted(candidates, key=remoteness)
    if not ranked:
        return []
    company = [
        agent for agent in ranked if speaker.conversation and agent.conversation == speaker.conversation
    ]
    best = ranked[0]
    turned_away = all(space.off_axis(speaker, agent) > _IN_VIEW for agent in company)
    turned_to = space.off_axis(speaker, best) < _SQUARELY and space.distance(speaker, best) < _ARMS_LENGTH
    stands_before = _is_faced(world, speaker, best) and all(
        remoteness(agent) > remoteness(best) + _CLEARLY_NEARER for agent in company
    )
    if company and not (turned_away and turned_to) and not stands_before:
        near = [agent for agent in company if not _is_eclipsed(world, speaker, agent, company[0])]
        return _in_order_of_address(world, speaker, near)
    theirs = [agent for agent in ranked[1:] if best.conversation and agent.conversation == best.conversation]
    return [best, *(agent for agent in theirs if not _is_eclipsed(world, speaker, agent, best))]


def draws_in(world: World, speaker: Agent, conversation: Conversation, outsider: Agent) -> bool:
    """Whether speaking to an outsider adds it to the speaker's dialogue. If not, the speaker has moved on."""
    space, last = world.space, speaker.peek(_Addressed)
    company = [agent for agent in world.members(conversation) if not agent.player]
    if all(space.distance(agent, outsider) > _SAME_CIRCLE for agent in company):
        return False
    has_walked = last.conversation == conversation.id and math.dist(last.stood, space.pos(speaker)) > _A_STEP
    limit = space.distance(speaker, outsider) + (0 if has_walked else _CLEARLY_NEARER)
    return any(space.distance(speaker, agent) <= limit for agent in company)


def left_behind(world: World, speaker: Agent, addressees: list[Agent]) -> list[Agent]:
    """Those who were only in the dialogue for the speaker, who now stands with somebody else."""
    conversation = world.conversation_of(speaker)
    if (
        conversation is None
        or conversation.directed
        or conversation.background
        or len(conversation.reach) > 1
    ):
        return []

    def is_on_its_way(agent: Agent) -> bool:
        spot = conversation.spots.get(agent.id)
        return spot is not None and math.dist(spot.pos, world.space.pos(speaker)) < _ARMS_LENGTH

    return [
        agent
        for agent in world.members(conversation)
        if not (agent is speaker or agent in addressees or world.are_close(agent, addressees[0]))
        and _is_eclipsed(world, speaker, agent, addressees[0])
        and not is_on_its_way(agent)
    ]


def _is_faced(world: World, speaker: Agent, other: Agent) -> bool:
    return (
        world.space.off_axis(speaker, other) < _FACED and world.space.distance(speaker, other) < _ARMS_LENGTH
    )


def _is_eclipsed(world: World, speaker: Agent, other: Agent, by: Agent) -> bool:
    """Whether one is out of arm's length, while the speaker faces another who is clearly nearer."""
    limit = max(_ARMS_LENGTH, world.space.distance(speaker, by) + _CLEARLY_NEARER)
    return _is_faced(world, speaker, by) and world.space.distance(speaker, other) >= limit


def _in_order_of_address(world: World, speaker: Agent, company: list[Agent]) -> list[Agent]:
    """First whoever has asked a question, then whoever is still spoken to, is faced, or spoke last."""
    spoke = [agent for agent in company if (agent.peek(Body).speech or {}).get("do") == "say"]
    last = max(spoke, key=lambda agent: agent.peek(Body).speech_ends, default=None)
    if last is None:
        return company
    line = last.peek(Body).speech or {}
    asked = speaker.id in line["to"] and str(line.get("text")).rstrip().endswith(("?", "\uff1f"))
    if not asked and (partner := _still_addressed(world, speaker, company)):
        last = partner
    elif not asked and world.space.off_axis(speaker, company[0]) < _SQUARELY:
        return company
    return [last, *(agent for agent in company if agent is not last)]


def _still_addressed(world: World, speaker: Agent, company: list[Agent]) -> Agent | None:
    """Someone called by name need not be called again, until the speaker turns."""
    last = speaker.peek(_Addressed)
    has_turned = abs(math.remainder(world.space.yaw(speaker) - last.yaw, math.tau)) > _SQUARELY / 2
    return None if has_turned else next((agent for agent in company if agent.id == last.id), None)
