"""Membership, level and the queue of what is due.

Invariants, which hold between any two calls:

- `agent.conversation` names the one conversation whose `members` hold that agent, or none.
- A conversation with a player is a dialogue. Any other is a dialogue only if the game made it one;
  else it is a group from three members up, and a pair below.
- Every conversation is on the agenda at its `due`, so none is ever left stuck.
"""

import heapq
import logging
from collections.abc import Collection
from typing import Literal

from brain.director.cast import FLOORS, part_with_protocols, prepare
from brain.director.detail import first_detail
from brain.extensions import whose_bug
from brain.floor.dialogue_state import DialogueState
from brain.floor.floors import End, Merge, Release, Split, Wish
from brain.floor.happenings import DUE, Adopted, Happening, Joined, Leaving, Thawed
from brain.floor.speech import conclude_unsaid
from brain.pack.model.errors import ExtensionError
from brain.staging import Stager
from brain.staging.body import Body
from brain.world.chance import Chance
from brain.world.rounding import round6
from brain.world.state import Agent, Background, Conversation, Level
from brain.world.world import World

_SHORTEST_SLEEP = 0.01
_SLEEP_UNASKED = 1.0
_REACH = 5.0
_REACH_MARGIN = 2.0


class Director:
    def __init__(self, world: World) -> None:
        self.world = world
        self.stager = Stager(world)
        prepare(world.pack)
        self.warnings: list[str] = []
        self._agenda = sorted((talk.due, talk.id) for talk in world.conversations.values())
        """A heap. An entry is stale once its conversation has ended or has another `due`."""

    # Membership

    def open(
        self,
        members: list[Agent],
        level: Level,
        archetype: str | None = None,
        *,
        by: str = "director",
        directed: bool = False,
        by_utterance: bool = False,
    ) -> Conversation:
        """Starts a conversation among free agents."""
        world, first = self.world, members[0]
        conversation = Conversation(
            id=world.new_id("c"),
            level=level,
            members=[],
            chance=Chance.of(world.state.seed, first.id, first.conversations_had),
            started=world.now,
            archetype=archetype,
            directed=directed,
        )
        world.conversations[conversation.id] = conversation
        self._admit(conversation, members)
        conversation.detail = first_detail(world, conversation)
        self._step(conversation, Adopted(by_utterance), announce="started", by=by)
        return conversation

    def join(self, conversation: Conversation, newcomers: list[Agent], *, by_utterance: bool = False) -> None:
        self._admit(conversation, newcomers)
        level = self._level_for(conversation)
        if level == conversation.level:
            self.stager.announce(conversation, "changed")
            for agent in newcomers:
                self.tell(conversation, Joined(agent.id))
        else:
            self.hand_over(conversation, level, by_utterance=by_utterance)

    def hand_over(self, conversation: Conversation, level: Level, *, by_utterance: bool = False) -> None:
        """Changes the floor. The record, and so the id, the members and their feelings, stay."""
        before = conversation.background
        self.stager.hush(conversation)
        if level == "dialogue":
            conversation.background = Background(level=conversation.level, archetype=conversation.archetype)
            conversation.detail = "heard"
        else:
            conversation.background = None
        conversation.archetype = before.archetype if before and before.level == level else None
        conversation.level = level
        self._step(conversation, Adopted(by_utterance), announce="changed")

    def call_away(self, agent: Agent, why: Literal["walked_off", "called_away", "despawned"]) -> None:
        """Takes an agent out of its conversation, if any, once the floor has had its say."""
        if conversation := self.world.conversation_of(agent):
            self.tell(conversation, Leaving(agent.id, why))
        if conversation := self.world.conversation_of(agent):
            self._release(conversation, [agent.id])

    def end(self, conversation: Conversation) -> None:
        self._conclude_effects(conversation, conversation.members)
        del self.world.conversations[conversation.id]
        members = self.world.members(conversation)
        self.stager.announce(conversation, "ended")
        for agent in members:
            self._dismiss(conversation, agent)

    def _conclude_effects(self, conversation: Conversation, leaving: Collection[str]) -> None:
        """The game's answers that the dialogue has had no time to remark on."""
        if conversation.level != "dialogue":
            return
        world, stage = self.world, self.stager.stage
        try:
            stage(None, part_with_protocols(world, conversation, leaving), "protocols")
            outcomes = conversation.peek(DialogueState).outcomes
            for each in list(outcomes):
                if each.effect.agent in leaving or each.effect.listener in leaving:
                    outcomes.remove(each)
                    stage(None, conclude_unsaid(world, each.effect, each.ok, each.reason), "director")
        except Exception as error:  # `end` must not fail, as it is also what follows a bug.
            self.report_bug(f"an effect in conversation {conversation.id}", error)

    def _admit(self, conversation: Conversation, newcomers: list[Agent]) -> None:
        for agent in newcomers:
            agent.conversation = conversation.id
            agent.conversations_had += 1
            conversation.members.append(agent.id)
        for agent in newcomers:
            if agent.player:
                # Someone who called from afar has not walked off by staying there.
                gap = self.gap(conversation, agent)
                conversation.reach[agent.id] = max(_REACH, gap + _REACH_MARGIN)

    def gap(self, conversation: Conversation, agent: Agent) -> float:
        """The distance to the nearest character among the other members."""
        others = [
            other for other in self.world.members(conversation) if not other.player and other is not agent
        ]
        return min((self.world.space.distance(agent, other) for other in others), default=0.0)

    def _dismiss(self, conversation: Conversation, agent: Agent) -> None:
        try:
            self.stager.release(conversation, agent)
        except Exception as error:
            self.report_bug(f"the body of {agent.id}", error)
            agent.drop(Body)
        conversation.members.remove(agent.id)
        self.world.give_up_spot(conversation, agent.id)
        conversation.reach.pop(agent.id, None)
        agent.conversation = None
        agent.free_since = self.world.now

    def _release(self, conversation: Conversation, ids: Collection[str]) -> None:
        members = self.world.members(conversation)
        leaving = [agent for agent in members if agent.id in ids]
        staying = [agent for agent in members if agent.id not in ids]
        players_gone = any(agent.player for agent in leaving) and not any(agent.player for agent in staying)
        has_purpose = not players_gone or conversation.background is not None
        if len(staying) < 2 or all(agent.player for agent in staying) or not has_purpose:
            self.end(conversation)
            return
        self._conclude_effects(conversation, ids)
        for agent in leaving:
            self._dismiss(conversation, agent)
        level = self._level_for(conversation)
        if level == conversation.level:
            self.stager.announce(conversation, "changed")
        else:
            self.hand_over(conversation, level)

    def _level_for(self, conversation: Conversation) -> Level:
        if conversation.reach or (conversation.level == "dialogue" and conversation.background is None):
            return "dialogue"
        return background_level(len(conversation.members))

    def _grant(self, conversation: Conversation, wish: Wish) -> None:
        world = self.world
        members = world.members(conversation)
        match wish:
            case End():
                self.end(conversation)
            case Release(ids):
                self._release(conversation, ids)
            case Split(ids):
                self._release(conversation, ids)
                aside = [agent for agent in members if agent.id in ids and agent.conversation is None]
                if len(aside) > 1:
                    level = background_level(len(aside))
                    style = conversation.archetype if level == conversation.level else None
                    self.open(aside, level, style, by=FLOORS["group"].name)
            case Merge(into) if into != conversation.id and into in world.conversations:
                self.end(conversation)
                self.join(world.conversations[into], members)

    # Time

    def tell(self, conversation: Conversation, happening: Happening) -> list[str]:
        """Steps a conversation's floor, unless it has just ended. Returns what the floor dropped."""
        conversations = self.world.conversations
        if conversation.id in conversations and self.is_frozen(conversation):
            self._catch_up(conversation)
        return self._step(conversation, happening) if conversation.id in conversations else []

    def run_due(self) -> None:
        agenda, now = self._agenda, self.world.now
        while agenda and agenda[0][0] <= now:
            due, id = heapq.heappop(agenda)
            conversation = self.world.conversations.get(id)
            if conversation and conversation.due == due and not self.is_frozen(conversation):
                self._step(conversation, DUE)

    def wake(self, conversation: Conversation, at: float) -> None:
        conversation.due = at
        heapq.heappush(self._agenda, (at, conversation.id))

    def is_frozen(self, conversation: Conversation) -> bool:
        return self.world.state.paused_at is not None and not conversation.reach

    def set_paused(self, paused: bool) -> None:
        state = self.world.state
        if paused == (state.paused_at is not None):
            return
        for conversation in [talk for talk in state.conversations.values() if self.is_frozen(talk)]:
            self._catch_up(conversation)
        state.paused_at = state.now if paused else None

    def _catch_up(self, conversation: Conversation) -> None:
        """Moves a frozen conversation's times on, by as long as it has stood still."""
        state = self.world.state
        lost = state.now - max(state.paused_at or 0.0, conversation.stirred_at)
        self.wake(conversation, conversation.due + lost)
        self._step(conversation, Thawed(lost))

    def _step(
        self, conversation: Conversation, happening: Happening, announce: str = "", by: str = "director"
    ) -> list[str]:
        """Returns what the floor dropped."""
        floor, archetype, state = FLOORS[conversation.level], conversation.archetype, self.world.state
        if state.paused_at is not None:
            conversation.stirred_at = state.now
        try:
            step = floor.step(self.world, conversation, happening)
            if announce:
                self.stager.announce(conversation, announce, by)
            elif conversation.archetype != archetype:
                self.stager.announce(conversation, "changed", floor.name)
            self.stager.stage(conversation, step.intents, floor.name)
            if step.wake is not None:
                self.wake(conversation, max(round6(step.wake), state.now + _SHORTEST_SLEEP))
            elif happening is DUE or announce:
                self.wake(conversation, state.now + _SLEEP_UNASKED)
            if step.wish is not None:
                self._grant(conversation, step.wish)
        except Exception as error:
            self.report_bug(f"conversation {conversation.id}", error)
            if conversation.id in state.conversations:
                self.end(conversation)
            return []
        return step.dropped

    def report_bug(self, where: str, error: Exception) -> None:
        """A bug, ours or an extension's, costs the game one conversation and not its world."""
        if isinstance(error, ExtensionError):
            self.warnings.append(f"{error}. That stopped {where}")
            return
        culprit = whose_bug(self.world.pack)
        logging.getLogger("hubbub").error("%s stopped %s. Please report it.", culprit, where, exc_info=error)
        self.warnings.append(f"{culprit} stopped {where}: {error!r}")


def background_level(members: int) -> Level:
    return "group" if members > 2 else "pair"
