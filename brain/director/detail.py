"""Level of detail: how much of each conversation is worth computing and sending."""

import numpy as np

from brain.world.state import Conversation, Detail
from brain.world.world import World

STICKINESS = 1.4
"""A level of detail is kept out to this multiple of the distance at which it began, so none flickers."""


def detail_for(world: World, conversations: list[Conversation]) -> list[Detail]:
    """With no player there is no point of view, and everything is animated."""
    if not (world.players and conversations):
        return ["heard" if talk.level == "dialogue" else "animated" for talk in conversations]
    settings = world.state.detail
    details: list[Detail] = []
    audible: list[tuple[bool, float, int]] = []
    for talk, distance in zip(conversations, _distances(world, conversations), strict=True):
        if talk.level == "dialogue":
            details.append("heard")
        elif distance > settings.animate * (1 if talk.detail == "far" else STICKINESS):
            details.append("far")
        else:
            if distance < 2 * STICKINESS * settings.earshot and _within_earshot(world, talk):
                audible.append((talk.detail != "heard", distance, len(details)))
            details.append("animated")
    # Those already heard keep their places in the budget.
    for _, _, index in sorted(audible)[: settings.budget]:
        details[index] = "heard"
    return details


def first_detail(world: World, conversation: Conversation) -> Detail:
    """Words wait for the next survey, which knows what is left of the budget."""
    if conversation.level == "dialogue":
        return "heard"
    first = world.agents[conversation.members[0]]
    nearest = min((world.space.distance(first, player) for player in world.players.values()), default=0.0)
    return "far" if nearest > world.state.detail.animate else "animated"


def _distances(world: World, conversations: list[Conversation]) -> list[float]:
    positions = world.space.positions
    anchors = positions[[world.agents[talk.members[0]].row for talk in conversations]]
    nearest = np.full(len(conversations), np.inf)
    for player in world.players.values():
        nearest = np.minimum(nearest, np.linalg.norm(anchors - positions[player.row], axis=1))
    distances: list[float] = nearest.round(6).tolist()
    return distances


def _within_earshot(world: World, conversation: Conversation) -> bool:
    earshot = world.state.detail.earshot * (STICKINESS if conversation.detail == "heard" else 1)
    return any(
        member.zone == player.zone and world.space.distance(member, player) <= earshot
        for player in world.players.values()
        for member in world.members(conversation)
    )
