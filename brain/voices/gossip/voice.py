"""Claim and hearsay in dialogue: a cold welcome, the reason for it, the news, and who told it."""

from collections.abc import Mapping
from typing import ClassVar

from brain.floor.intents import Intent, Reasons
from brain.floor.voices import Evidence, Proposal, Viewpoint, Voice
from brain.pack.model.act_names import APOLOGISE, ASK_NEWS, ASK_WHO_TOLD, ASK_WHY, GREET, INFORM
from brain.pack.model.lines import Lines
from brain.pack.model.topics import TELL
from brain.voices.gossip.rumours import STALE, faded, rumours, tell, untold
from brain.voices.gossip.wording import deed_lines, name_of, names_in, rumour_lines, standpoint
from brain.wording.lines import sayable, stock_lines
from brain.world.renames import Renames
from brain.world.scope import Scope
from brain.world.state import UNTRUE, Agent, Claim, Part, Record, Scalar, SocialAct

_QUESTIONS = (GREET, ASK_WHY, ASK_WHO_TOLD, ASK_NEWS)
_FORGIVEN = 0.15
"""The affinity at which a grudge no longer shows."""
_KEENNESS = 1.0


class _Thread(Record, kw_only=True):
    """Where one character stands in the talk."""

    asker: str = ""
    asked: str = ""
    lore: str = ""
    deed: Claim | None = None
    """With `lore`: what the character last spoke of, which "why?" and "says who?" refer to."""


class _Threads(Part, kw_only=True):
    key: ClassVar[str] = "gossip.threads"
    of: dict[str, _Thread] = {}

    def rename(self, renames: Renames) -> None:
        for id, thread in self.of.items():
            thread.lore = renames.topic(thread.lore, id)


class GossipVoice(Voice):
    name = "gossip"

    def expectations(self, view: Viewpoint, speaker: Agent) -> Mapping[str, float]:
        thread = _thread(view)
        if thread.deed and thread.deed.about == speaker.id:
            return {ASK_WHY: 0.8, ASK_WHO_TOLD: 0.6, APOLOGISE: 0.5}
        return {ASK_WHO_TOLD: 0.3} if thread.deed or thread.lore else {}

    def observe(self, view: Viewpoint, evidence: Evidence) -> list[Intent]:
        act, me = evidence.act, view.me
        if me.id in act.to and act.name in _QUESTIONS:
            thread = view.conversation.part(_Threads).of.setdefault(me.id, _Thread())
            thread.asker, thread.asked = act.speaker, act.name
        elif act.speaker == me.id:
            proposal = evidence.proposal
            token = proposal.token if proposal and proposal.voice == self.name else None
            lore = act.topic if act.topic in view.world.pack.lore or act.topic.startswith(TELL) else ""
            deed = token if isinstance(token, Claim) else None
            view.conversation.part(_Threads).of[me.id] = _Thread(lore=lore, deed=deed)
            if deed is not None:
                _pass_on_deed(view, deed, act)
        return []

    def propose(self, view: Viewpoint) -> list[Proposal]:
        thread = _thread(view)
        asker = view.world.agents.get(thread.asker)
        if asker is None or asker.id not in view.conversation.members:
            return []
        if thread.asked == ASK_NEWS:
            return self._news(view, asker)
        if thread.asked == ASK_WHO_TOLD:
            return self._source(view, asker, thread)
        grudge = _grudge(view, asker)
        if grudge is None or (thread.asked == ASK_WHY and thread.lore):
            return []
        values = names_in(view.world, view.me, grudge)
        if thread.asked == GREET:
            lines = stock_lines(view.world, view.me, f"cold.{standpoint(view.me, grudge)}")
            return self._offer(view, asker, GREET, lines, values, grudge)
        lines = deed_lines("why", grudge, Scope(view.world, view.me, asker, values))
        return self._offer(view, asker, INFORM, lines, values, grudge)

    def suggest(self, view: Viewpoint, player: Agent) -> list[Proposal]:
        thread = _thread(view)
        useful = [ASK_NEWS] if rumours(view.world, view.me, player) else []
        if thread.deed and thread.deed.about == player.id:
            useful = [ASK_WHY, APOLOGISE]
        acts = (SocialAct(speaker=player.id, to=(view.me.id,), name=name) for name in useful)
        return [Proposal(self.name, act, view.world.pack.act(act.name).hint, keenness=0.6) for act in acts]

    def explain(self, view: Viewpoint) -> Reasons:
        memories = [
            f"{deed.what} by {deed.about} to {deed.target}: {standpoint(view.me, deed)}"
            + (f" from {deed.source}" if deed.source else "")
            for deed in view.me.deeds
        ]
        return {"memories": memories} if memories else {}

    def _news(self, view: Viewpoint, asker: Agent) -> list[Proposal]:
        world, me = view.world, view.me
        # A player who was merely in earshot of the news may well have missed it.
        for rumour in (*rumours(world, me, asker), *untold(world, me, asker)):
            lines, scope = rumour_lines(world, me, asker, rumour)
            if offer := self._offer(view, asker, INFORM, lines, scope.values, rumour.deed, rumour.lore):
                return offer
        return []

    def _source(self, view: Viewpoint, asker: Agent, thread: _Thread) -> list[Proposal]:
        me = view.me
        deed = None if thread.lore else thread.deed or _grudge(view, asker)
        if deed is not None:
            source, how = deed.source, standpoint(me, deed)
        elif thread.lore:
            key = thread.lore.partition(".")[0].removeprefix(TELL)
            claim = me.claims.get(key) or me.claims.get(UNTRUE + key)
            source = claim.source if claim else ""
            how = "heard" if source and source != me.id else "knew"
        else:
            return []
        lines = stock_lines(view.world, me, f"source.{'you' if source == asker.id else how}")
        return self._offer(view, asker, INFORM, lines, {"source": name_of(view.world, source)}, deed)

    def _offer(
        self,
        view: Viewpoint,
        asker: Agent,
        name: str,
        lines: Lines,
        values: Mapping[str, Scalar],
        deed: Claim | None,
        topic: str = "",
    ) -> list[Proposal]:
        if not sayable(lines, Scope(view.world, view.me, asker, values)):
            return []
        act = SocialAct(speaker=view.me.id, to=(asker.id,), name=name, topic=topic)
        answers = (_thread(view).asked,)
        return [Proposal(self.name, act, lines, _KEENNESS, answers, values=values, token=deed)]


def _thread(view: Viewpoint) -> _Thread:
    return view.conversation.peek(_Threads).of.get(view.me.id) or _Thread()


def _grudge(view: Viewpoint, other: Agent) -> Claim | None:
    """The worst thing that a character holds against another, until it fades or they make amends."""
    world = view.world
    if world.affinity(view.me, other) >= _FORGIVEN:
        return None
    held = [
        deed
        for deed in view.me.deeds
        if deed.about == other.id
        and world.pack.act(deed.what).affinity < 0
        and faded(world, deed.weight, deed.at) >= STALE
    ]
    return max(held, key=lambda deed: faded(world, deed.weight, deed.at), default=None)


def _pass_on_deed(view: Viewpoint, deed: Claim, act: SocialAct) -> None:
    for listener in (view.world.agents[id] for id in act.to):
        for rumour in rumours(view.world, view.me, listener):
            if rumour.deed == deed:
                tell(view.world, rumour, view.me, listener)
