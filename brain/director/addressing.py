"""Whom an utterance is for, when the game does not say: by name, conversation, facing and distance."""

import math
import re
from typing import ClassVar

from brain.language import Reading
from brain.staging.body import Body
from brain.world.rounding import round3, round4
from brain.world.state import Agent, Part
from brain.world.world import World, clamp

_ARMS_LENGTH = 3.0
_SQUARELY = math.radians(20)
_IN_VIEW = math.radians(75)
_METRES_A_RADIAN = (1.1, 2.0)
"""How much nearer someone must be to make up for not being faced: less at one's elbow than further off."""
_MOST_AT_ONCE = 6


class _Addressed(Part, kw_only=True):
    """Whom a speaker last spoke to alone, and which way the speaker then faced."""

    key: ClassVar[str] = "addressed"
    id: str = ""
    yaw: float = 0.0


def note_addressees(world: World, speaker: Agent, addressees: list[Agent]) -> None:
    last = speaker.part(_Addressed)
    last.id, last.yaw = addressees[0].id if len(addressees) == 1 else "", round3(world.space.yaw(speaker))


def audience(world: World, speaker: Agent) -> list[Agent]:
    """The characters who could be meant: the speaker's company, then others within earshot."""
    conversation = world.conversation_of(speaker)
    company = world.members(conversation) if conversation else []
    everyone = {agent.id: agent for agent in (*company, *world.within_earshot(speaker))}
    return [agent for agent in everyone.values() if agent is not speaker and not agent.player]


def called_by_name(world: World, candidates: list[Agent], text: str) -> tuple[Agent | None, str]:
    """Who is called by a name that opens or closes the line, and the line without it."""
    for agent in candidates:
        name = world.name(agent)
        if not name or name.casefold() not in text.casefold():
            continue
        name = re.escape(name)
        opening = rf"^\W*{name}\s*[,:!]\s*(?=\S)"
        # With no comma, "hi Edda" calls her, but "where is Edda" only speaks of her.
        closing = rf",\s*{name}(?=\W*$)" if len(text.split()) > 2 else rf"(?<=\w),?\s+{name}(?=\W*$)"
        rest, found = re.subn(f"{opening}|{closing}", "", text, count=1, flags=re.IGNORECASE)
        if found:
            return agent, rest
    return None, text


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
    if company and not (turned_away and turned_to):
        return _in_order_of_address(world, speaker, company)
    return [best, *(a for a in ranked[1:] if best.conversation and a.conversation == best.conversation)]


def narrow(world: World, likely: list[Agent], candidates: list[Agent], reading: Reading) -> list[Agent]:
    """Lets the words decide: a name, "everyone", or a question that only one of them can answer."""
    named = [agent for key in reading.addressed for agent in candidates if agent.character == key]
    if named:
        return named[:1]
    if reading.everyone:
        return (
            likely
            if len(likely) > 1
            else list({a.id: a for a in likely + candidates}.values())[:_MOST_AT_ONCE]
        )
    return for_act(world, likely, reading.main.best)


def for_act(world: World, likely: list[Agent], act: str | None) -> list[Agent]:
    if act in ("greet", "bye"):
        return likely
    pack = world.pack
    owners = [a for a in likely if a.character in pack.characters and act in pack.own_acts(a.character or "")]
    return (owners or likely)[:1]


def _in_order_of_address(world: World, speaker: Agent, company: list[Agent]) -> list[Agent]:
    """First whoever has asked a question, then whoever is still spoken to, is faced, or spoke last."""
    spoke = [agent for agent in company if (agent.part(Body).speech or {}).get("do") == "say"]
    last = max(spoke, key=lambda agent: agent.part(Body).speech_ends, default=None)
    if last is None:
        return company
    line = last.part(Body).speech or {}
    asked = speaker.id in line["to"] and str(line.get("text")).rstrip().endswith(("?", "\uff1f"))
    if not asked and (partner := _still_addressed(world, speaker, company)):
        last = partner
    elif not asked and world.space.off_axis(speaker, company[0]) < _SQUARELY:
        return company
    return [last, *(agent for agent in company if agent is not last)]


def _still_addressed(world: World, speaker: Agent, company: list[Agent]) -> Agent | None:
    """Someone called by name need not be called again, until the speaker turns."""
    last = speaker.part(_Addressed) if speaker.has(_Addressed) else _Addressed()
    has_turned = abs(math.remainder(world.space.yaw(speaker) - last.yaw, math.tau)) > _SQUARELY / 2
    return None if has_turned else next((agent for agent in company if agent.id == last.id), None)
