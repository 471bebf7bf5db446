"""Real words for background talk that a player is near enough to hear."""

from typing import ClassVar

from brain.floor.intents import Intent
from brain.floor.speech import perform
from brain.floor.voices import Viewpoint
from brain.pack.model.act_names import ACKNOWLEDGE, BARK, GOSSIP, INFORM
from brain.pack.model.lines import Lines, WrittenLine
from brain.voices.gossip.rumours import Rumour, next_rumour, tell
from brain.voices.gossip.wording import rumour_lines
from brain.wording.lines import choose, stock_lines
from brain.world.scope import Scope
from brain.world.state import Agent, Part, SocialAct

_REACTION_WINDOW = 8.0


class _LastTelling(Part, kw_only=True):
    key: ClassVar[str] = "gossip.telling"
    teller: str = ""
    tone: str = ""
    at: float = 0.0


class Overheard:
    """A `Chatter`: a reaction to what was just told, else a rumour, else a bark."""

    def remark(self, view: Viewpoint, listener: Agent | None, barks: Lines) -> list[Intent]:
        world, me, chance = view.world, view.me, view.conversation.chance
        scope = Scope(world, me, listener)
        last = view.conversation.part(_LastTelling)
        if last.teller and last.teller != me.id:
            view.conversation.drop(_LastTelling)
            if world.now - last.at < _REACTION_WINDOW:
                line = choose(stock_lines(world, me, f"gossip.reaction.{last.tone}"), scope, chance)
                return _say(scope, ACKNOWLEDGE, line)
        if listener and (rumour := next_rumour(world, me, listener, chance)):
            return _tell(view, listener, rumour)
        return _say(scope, BARK, choose(barks, scope, chance))


def _tell(view: Viewpoint, listener: Agent, rumour: Rumour) -> list[Intent]:
    world, me, deed = view.world, view.me, rumour.deed
    lines, scope = rumour_lines(world, me, listener, rumour)
    line = choose(lines, scope, view.conversation.chance)
    tell(world, rumour, me, listener)
    if line:
        last = view.conversation.part(_LastTelling)
        last.teller, last.at = me.id, world.now
        last.tone = "unkind" if deed and world.pack.act(deed.what).affinity < 0 else "news"
    return _say(scope, GOSSIP if deed else INFORM, line, rumour.lore)


def _say(scope: Scope, name: str, line: WrittenLine | None, topic: str = "") -> list[Intent]:
    if line is None:
        return []
    act = SocialAct(speaker=scope.me.id, to=(scope.you.id,) if scope.you else (), name=name, topic=topic)
    return perform(scope.world, act, line, scope.values)
