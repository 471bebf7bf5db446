"""From a dialogue as it stands to the picture that one character's lookahead works on."""

from dataclasses import dataclass

from brain.floor.voices import Proposal
from brain.norms.goals import KEENNESS, PRIVACY, RETICENCE, Weights, role, weights_of
from brain.norms.initiatives import Planner
from brain.norms.lookahead import INITIATE, STEP, UNWILLING, WILLING, Gains, Move, Obligation, Outlook
from brain.norms.replies import Reply, Responder, is_willing
from brain.norms.state import Debt, Talk
from brain.world.state import Agent, SocialAct

INDISCRETION = -0.5
AT_EASE = 0.2
"""The affinity from which a reticent character no longer leaves its answers to a friend."""
_STRAY_ANSWERS = ("welcome", "yes", "no")


@dataclass(frozen=True, slots=True)
class Choice:
    """A move's source when its words are already found. Otherwise that is the bare act."""

    proposal: Proposal
    settles: Debt | None = None


def act_of(move: Move) -> SocialAct:
    act: SocialAct = move.source.proposal.act if isinstance(move.source, Choice) else move.source
    return act


class Deliberation:
    """Gathers what every voice proposes for one character, beside its own replies and initiatives."""

    def __init__(self, talk: Talk, me: Agent, weights: Weights | None = None) -> None:
        self.talk, self.world, self.me = talk, talk.world, me
        if weights is None:
            weights = weights_of(talk.world, me, next(iter(talk.others(me)), None))
        self.planner = Planner(talk, me, weights)

    def outlook(self) -> Outlook:
        talk, me, dialogue = self.talk, self.me, self.talk.dialogue
        proposals = [each for voice in talk.voices for each in voice.propose(talk.view(me))]
        obligations = []
        for debt in dialogue.debts:
            if replies := self._replies(debt, proposals):
                obligations.append(Obligation(talk.seats[me.id], replies, margin=self._own_margin(debt)))
            elif not debt.light and not self._would_put_again(debt, proposals):
                obligations.append(self.awaited(debt))
        owed = [debt.act.name for debt in talk.debts_of(me)]
        passing = [self.voiced(each) for each in proposals if not set(each.answers).intersection(owed)]
        if self.planner.habits.ties == "chance" and not owed:
            passing += self._stray_answers()
        leaving = bool(dialogue.parting)
        return Outlook(
            me=talk.seats[me.id],
            size=len(talk.members),
            weights=self.planner.weights,
            obligations=obligations,
            initiatives=[] if leaving or self._is_left_out() else self.planner.initiatives(),
            passing=[] if leaving else passing,
            opened=dialogue.opened,
            run=dialogue.run if dialogue.speaker == me.id else 0,
        )

    def awaited(self, debt: Debt) -> Obligation:
        """Somebody else's debt."""
        act, debtor = debt.act, self.planner.impressions[debt.debtors[0]]
        mine = act.speaker == self.me.id and self.world.pack.act(act.name).asks
        gains: Gains = ((f"learn {role(debtor.other)}.{act.topic}", STEP),) if mine else ()
        obligation = self.planner.expected(debtor, act, gains)
        if not mine:
            excused = not (debtor.other.player or is_willing(self.world, debtor.other, act))
            obligation.margin = UNWILLING if excused else WILLING
        return obligation

    def voiced(self, proposal: Proposal, settles: Debt | None = None) -> Move:
        """A voice's proposal. Its writer has judged when it fits, so it may open a conversation."""
        move = self.planner.appraise(proposal.act, settles.act.name if settles else "")
        move.gains += ((KEENNESS, STEP * proposal.keenness),)
        move.may_open, move.second_part = True, settles is not None
        move.source = Choice(proposal, settles)
        if proposal.expects:
            move.opens = [Obligation(seat, pays=True, answer=proposal.expects[0]) for seat in move.to]
        return move

    def _would_put_again(self, debt: Debt, proposals: list[Proposal]) -> bool:
        """A voice that comes back to its own question need not wait for the answer first."""
        is_mine = debt.voiced and debt.act.speaker == self.me.id
        return is_mine and any(debt.debtors[0] in each.act.to for each in proposals)

    def _replies(self, debt: Debt, proposals: list[Proposal]) -> list[Move]:
        """My ways to meet a debt: none if it is not mine to meet."""
        if self.me.id not in debt.debtors:
            return self._for_friend(debt)
        if answering := [each for each in proposals if debt.act.name in each.answers]:
            return [self.voiced(each, debt) for each in answering]
        if debt.light:
            return []
        shy = ((RETICENCE, -STEP),) if self._could_leave_to_friend(debt) else ()
        return [self._stock(reply, debt, shy) for reply in Responder(self.talk, self.me, debt).replies()]

    def _stock(self, reply: Reply, debt: Debt, cost: Gains = ()) -> Move:
        move = self.planner.appraise(reply.proposal.act, debt.act.name)
        move.gains += cost + (((PRIVACY, INDISCRETION),) if reply.indiscreet else ())
        move.second_part, move.source = True, Choice(reply.proposal, debt)
        return move

    def _for_friend(self, debt: Debt) -> list[Move]:
        if debt.act.speaker == self.me.id or not all(id in self.talk.passed for id in debt.debtors):
            return []
        proposal = Responder(self.talk, self.me, debt).for_friend(self.world.agents[debt.debtors[0]])
        return [self._stock(Reply(proposal), debt, ((RETICENCE, -STEP),))] if proposal else []

    def _could_leave_to_friend(self, debt: Debt) -> bool:
        asker = self.world.agents[debt.act.speaker]
        if not self.planner.weights[RETICENCE] or self.me.id in self.talk.dialogue.spoken_for:
            return False
        if self.world.affinity(self.me, asker) >= AT_EASE:
            return False
        friends = (each for each in self.talk.characters if each is not self.me and each is not asker)
        return any(Responder(self.talk, friend, debt).for_friend(self.me) for friend in friends)

    def _is_left_out(self) -> bool:
        """Whether a player is busy with somebody else, which only the ill-mannered would break into."""
        return self.talk.dialogue.engaged not in ("", self.me.id) and self.planner.weights[INITIATE] > 0

    def _own_margin(self, debt: Debt) -> tuple[float, float]:
        return WILLING if is_willing(self.world, self.me, debt.act) else UNWILLING

    def _stray_answers(self) -> list[Move]:
        """Answers to nothing, which only a character who cares for no norm would ever pick."""
        to = tuple(self.planner.impressions)[:1]
        moves = [self.planner.appraise(SocialAct(speaker=self.me.id, to=to, name=n)) for n in _STRAY_ANSWERS]
        for move in moves:
            move.second_part = True
        return moves
