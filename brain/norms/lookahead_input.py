"""From a dialogue as it stands to the picture that one character's lookahead works on."""

from dataclasses import dataclass

from msgspec.structs import replace

from brain.floor.dialogue_state import Obligation
from brain.floor.talk import Talk
from brain.floor.voices import Proposal
from brain.norms.goals import KEENNESS, PRIVACY, RETICENCE, Weights, role, weights_of
from brain.norms.initiatives import SPEAKING_UP, Planner
from brain.norms.lookahead import (
    INITIATE,
    STEP,
    UNWILLING,
    WILLING,
    Action,
    Gains,
    ImaginedObligation,
    LookaheadInput,
)
from brain.pack.model.act_names import NO, WELCOME, YES
from brain.world.secrets import is_willing
from brain.world.state import Agent, SocialAct

INDISCRETION = -0.5
AT_EASE = 0.2
"""The affinity from which a reticent character no longer leaves its answers to a friend."""
_STRAY_ANSWERS = (WELCOME, YES, NO)


@dataclass(frozen=True, slots=True)
class Choice:
    """An action's source when its words are already found. Otherwise that is the bare act."""

    proposal: Proposal
    settles: Obligation | None = None


def act_of(action: Action) -> SocialAct:
    act: SocialAct = action.source.proposal.act if isinstance(action.source, Choice) else action.source
    return act


class Deliberation:
    """Gathers what every voice proposes for one character, beside its own initiatives."""

    def __init__(self, talk: Talk, me: Agent, weights: Weights | None = None) -> None:
        self.talk, self.world, self.me = talk, talk.world, me
        if weights is None:
            weights = weights_of(talk.world, me, next(iter(talk.others(me)), None))
        self.planner = Planner(talk, me, weights)

    def lookahead_input(self) -> LookaheadInput:
        talk, me, dialogue = self.talk, self.me, self.talk.dialogue
        proposals = [each for voice in talk.voices for each in voice.propose(talk.view(me))]
        obligations = []
        for obligation in dialogue.obligations:
            if replies := self._replies(obligation, proposals):
                margin = WILLING if is_willing(self.world, me, obligation.act) else UNWILLING
                obligations.append(ImaginedObligation(talk.seats[me.id], replies, margin=margin))
            elif not (
                obligation.light
                or self._would_put_again(obligation, proposals)
                or self._owes_another_player(obligation, proposals)
            ):
                obligations.append(self.awaited(obligation))
        owed = [obligation.act.name for obligation in talk.owed_by(me)]
        passing = [self.voiced(each) for each in proposals if not set(each.answers).intersection(owed)]
        if self.planner.habits.ties == "chance" and not owed:
            passing += self._stray_answers()
        leaving = bool(dialogue.parting)
        return LookaheadInput(
            me=talk.seats[me.id],
            size=len(talk.members),
            weights=self.planner.weights,
            obligations=obligations,
            initiatives=[] if leaving or self._is_left_out() else self.planner.initiatives(),
            passing=[] if leaving else passing,
            opened=dialogue.opened,
            run=dialogue.run if dialogue.speaker == me.id else 0,
        )

    def awaited(self, obligation: Obligation) -> ImaginedObligation:
        """Somebody else's obligation."""
        act, debtor = obligation.act, self.planner.impressions[obligation.debtors[0]]
        mine = act.speaker == self.me.id and self.world.pack.act(act.name).asks
        gains: Gains = ((f"learn {role(debtor.other)}.{act.topic}", STEP),) if mine else ()
        imagined = self.planner.expected(debtor, act, gains)
        if not mine:
            excused = not (debtor.other.player or is_willing(self.world, debtor.other, act))
            imagined.margin = UNWILLING if excused else WILLING
        return imagined

    def voiced(self, proposal: Proposal, settles: Obligation | None = None) -> Action:
        """A voice's proposal. Its writer has judged when it fits, so it may open a conversation."""
        action = self.planner.appraise(proposal.act, settles.act.name if settles else "")
        action.gains += ((KEENNESS, STEP * proposal.keenness),)
        action.may_open, action.second_part = True, settles is not None
        action.source = Choice(proposal, settles)
        if proposal.expects:
            action.opens = [
                ImaginedObligation(seat, pays=True, answer=proposal.expects[0]) for seat in action.to
            ]
        return action

    def _would_put_again(self, obligation: Obligation, proposals: list[Proposal]) -> bool:
        """A voice that comes back to its own question need not wait for the answer first."""
        is_mine = obligation.voiced and obligation.act.speaker == self.me.id
        return is_mine and any(obligation.debtors[0] in each.act.to for each in proposals)

    def _owes_another_player(self, obligation: Obligation, proposals: list[Proposal]) -> bool:
        """While one player thinks of an answer, another is not kept waiting."""
        debtor, is_player = obligation.debtors[0], self.world.is_player
        waiting = (id for each in proposals if each.is_urgent for id in each.act.to if id != debtor)
        return is_player(debtor) and any(map(is_player, waiting))

    def _replies(self, obligation: Obligation, proposals: list[Proposal]) -> list[Action]:
        """My ways to meet an obligation: my own, or that of a friend who has let the slot go by."""
        talk, me = self.talk, self.me
        if me.id not in obligation.debtors:
            if obligation.act.speaker == me.id or not all(id in talk.passed for id in obligation.debtors):
                return []
            return [self._response(each, obligation, SPEAKING_UP) for each in talk.responses(me, obligation)]
        if answering := [each for each in proposals if obligation.act.name in each.answers]:
            return [self.voiced(each, obligation) for each in answering]
        if obligation.light:
            return []
        cost = SPEAKING_UP if self._could_leave_to_friend(obligation) else ()
        return [self._response(each, obligation, cost) for each in talk.responses(me, obligation)]

    def _response(self, proposal: Proposal, obligation: Obligation, cost: Gains) -> Action:
        action = self.planner.appraise(proposal.act, obligation.act.name)
        action.gains += cost + (((PRIVACY, INDISCRETION),) if proposal.indiscreet else ())
        action.gains += ((KEENNESS, STEP * proposal.keenness),) if proposal.keenness else ()
        action.second_part, action.source = True, Choice(proposal, obligation)
        return action

    def _could_leave_to_friend(self, obligation: Obligation) -> bool:
        talk, me, asker = self.talk, self.me, self.world.agents[obligation.act.speaker]
        if not self.planner.weights[RETICENCE] or me.id in talk.dialogue.spoken_for:
            return False
        mine = replace(obligation, debtors=[me.id])
        friends = (each for each in talk.characters if each is not me and each is not asker)
        return self.world.affinity(me, asker) < AT_EASE and any(talk.responses(f, mine) for f in friends)

    def _is_left_out(self) -> bool:
        """Whether a player is busy with somebody else, which only the ill-mannered would break into."""
        return self.talk.dialogue.engaged not in ("", self.me.id) and self.planner.weights[INITIATE] > 0

    def _stray_answers(self) -> list[Action]:
        """Answers to nothing, which only a character who cares for no norm would ever pick."""
        to = tuple(self.planner.impressions)[:1]
        actions = [
            self.planner.appraise(SocialAct(speaker=self.me.id, to=to, name=n)) for n in _STRAY_ANSWERS
        ]
        for action in actions:
            action.second_part = True
        return actions
