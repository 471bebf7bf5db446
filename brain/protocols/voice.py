"""The controller's face to a dialogue's floor."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from brain.floor.happenings import Settled
from brain.floor.intents import Intent, Reasons
from brain.floor.voices import Consequence, Evidence, Proposal, Viewpoint, Voice
from brain.pack.model.act_names import NOT_UNDERSTOOD
from brain.pack.model.pack import Pack
from brain.protocols.dry_run import DryRun
from brain.protocols.edits import reconcile
from brain.protocols.hierarchy import Hierarchy
from brain.protocols.hints import hints
from brain.protocols.model import AWAITED, models_of
from brain.protocols.policy import EndlessProtocol
from brain.protocols.state import Cue, Session, Sessions
from brain.protocols.turn import Turn
from brain.world.chance import Chance
from brain.world.state import Agent, SocialAct

REPLY = 1.0
REMINDER = 0.8
"""How keen the voice is on the next line of a routine, and on picking one up again."""


class ProtocolVoice(Voice):
    """A character runs its protocols once for each person that it deals with."""

    name = "protocols"

    def prepare(self, pack: Pack) -> None:
        """Derives the models now, rather than when first needed."""
        models_of(pack)

    def expectations(self, view: Viewpoint, speaker: Agent) -> Mapping[str, float]:
        expected: dict[str, float] = {}
        tree = Hierarchy(view, speaker, _session_with(view, speaker.id))
        for node in tree.nodes():
            here: dict[str, float] = {}
            for state, belief in node.process.belief.items():
                weight = node.weight * belief
                for act, strength in tree.expected(node, state).items():
                    here[act] = here.get(act, 0.0) + weight * strength
            expected |= {act: share for act, share in here.items() if share >= expected.get(act, 0.0)}
        return {act: round(share, 4) for act, share in expected.items()}

    def observe_line(self, view: Viewpoint, line: Sequence[Evidence]) -> list[Intent]:
        speaker, me = line[0].act.speaker, view.me
        if not view.world.persona(me).character.protocols:
            return []
        sessions = view.conversation.part(Sessions).of.setdefault(me.id, {})
        for gone in [id for id in sessions if id not in view.conversation.members]:
            del sessions[gone]
        if speaker == me.id:
            return [intent for each in line for intent in self._observe_myself(view, sessions, each)]
        to_me = [each for each in line if me.id in each.act.to]
        if not to_me or speaker not in view.conversation.members:
            return []
        turn = _turn_with(view, sessions, speaker)
        turn.hear(to_me)
        return turn.intents

    def propose(self, view: Viewpoint) -> list[Proposal]:
        proposals = []
        for tree in _trees(view):
            cues = [cue for cue in tree.session.cues if tree.lines(cue)]
            if cues:
                proposals.append(self._proposal(tree, cues[0], REPLY, is_last=len(cues) == 1))
            elif tree.session.distracted and (reminder := tree.reminder()):
                proposals.append(self._proposal(tree, reminder, REMINDER, is_last=True))
        return proposals

    def foresee(self, view: Viewpoint, evidence: Evidence) -> Consequence | None:
        speaker = evidence.act.speaker
        if not view.world.persona(view.me).character.protocols:
            return None
        session = _session_with(view, speaker)
        unclear = Evidence(replace(evidence.act, name=NOT_UNDERSTOOD), {NOT_UNDERSTOOD: 1.0})
        runs = (
            DryRun(view, view.world.agents[speaker], session).consequence_of(it) for it in (evidence, unclear)
        )
        try:
            found = next(runs)
            anyway = found and next(runs)
        except EndlessProtocol:  # It is reported when the line is really heard.
            return None
        # What follows whatever is said, as from a catch-all or an opening, does not hang on the meaning.
        is_caught = found and anyway and anyway.act.name == NOT_UNDERSTOOD and anyway.effect == found.effect
        return None if is_caught else found

    def suggest(self, view: Viewpoint, player: Agent) -> list[Proposal]:
        return hints(Hierarchy(view, player, _session_with(view, player.id)), self.name)

    def settle(self, view: Viewpoint, settled: Settled) -> list[Intent]:
        for tree in _trees(view):
            if cue := tree.session.effects.pop(settled.effect.id, None):
                turn = Turn(view, tree.you, tree.session, {"heard.reason": settled.reason or None})
                turn.hear_game(cue, settled.ok)
                return turn.intents
        return []

    def reconcile(self, view: Viewpoint) -> list[str]:
        return [dropped for tree in _trees(view) for dropped in reconcile(tree)]

    def beliefs(self, view: Viewpoint) -> Iterator[tuple[str, str, dict[str, float]]]:
        """For each running protocol: whom it is run with, its path, and the belief by state."""
        for tree in _trees(view):
            for node in tree.nodes():
                yield tree.you.id, node.path, dict(node.process.belief)

    def explain(self, view: Viewpoint) -> Reasons:
        reasons: Reasons = {"beliefs": [], "markers": [], "suggestions": []}
        for tree in _trees(view):
            for node in tree.nodes():
                belief = ", ".join(
                    f"{state} {p:.2f}" for state, p in node.process.belief.items() if p >= 0.005
                )
                reasons["beliefs"].append(f"{node.path} with {tree.you.id}: {belief}")
            markers = [f"{name} = {value}" for name, value in tree.session.markers.items() if value]
            reasons["markers"] += [", ".join(markers)] if markers else []
            reasons["suggestions"] += tree.session.rivals
        return {title: lines for title, lines in reasons.items() if lines}

    def _observe_myself(
        self, view: Viewpoint, sessions: dict[str, Session], evidence: Evidence
    ) -> list[Intent]:
        act, proposal = evidence.act, evidence.proposal
        cue = proposal.token if proposal and proposal.voice == self.name else None
        for id, session in sessions.items():
            if id not in act.to:
                session.distracted = True
        intents: list[Intent] = []
        for id in act.to:
            if id in view.conversation.members:
                turn = _turn_with(view, sessions, id)
                if isinstance(cue, Cue):
                    turn.said(cue)
                else:
                    turn.hear_myself(act.name)
                intents += turn.intents
        return intents

    def _proposal(self, tree: Hierarchy, cue: Cue, keenness: float, is_last: bool) -> Proposal:
        beat = tree.beat(cue)
        name = beat.act if beat and beat.act else cue.key.split("/")[0]
        focus = tree.focus()
        asks = is_last and focus is not None and focus.path == cue.path
        strengths = tree.expected(focus, focus.process.leader) if focus and asks else {}
        return Proposal(
            voice=self.name,
            by=self.name,
            act=SocialAct(speaker=tree.me.id, to=(tree.you.id,), name=name),
            lines=tree.lines(cue),
            keenness=keenness,
            answers=tuple(cue.answers),
            expects=tuple(act for act, strength in strengths.items() if strength == AWAITED),
            closes=beat is not None and beat.leave,
            values=tree.scope(cue.values).values,
            token=cue,
        )


def _turn_with(view: Viewpoint, sessions: dict[str, Session], other: str) -> Turn:
    sessions[other] = _session_with(view, other)
    return Turn(view, view.world.agents[other], sessions[other])


def _session_with(view: Viewpoint, other: str) -> Session:
    """The one under way, or else a new one that is not yet stored."""
    if session := _sessions(view).get(other):
        return session
    return Session(chance=Chance.of(view.world.state.seed, view.conversation.id, view.me.id, other))


def _sessions(view: Viewpoint) -> Mapping[str, Session]:
    return view.conversation.peek(Sessions).of.get(view.me.id, {})


def _trees(view: Viewpoint) -> Iterator[Hierarchy]:
    for id, session in _sessions(view).items():
        if id in view.conversation.members:
            yield Hierarchy(view, view.world.agents[id], session)
