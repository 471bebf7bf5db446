"""Answer, ask back, or admit it: by how sure the reading is, and by what a mistake would cost.

It changes nothing. The thresholds are probabilities, and `python -m training` shows what each one trades.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from brain.dialogue.offers import is_offered
from brain.floor.dialogue_state import Obligation
from brain.floor.speech import scope_of
from brain.floor.talk import Talk
from brain.floor.voices import Consequence, Evidence
from brain.pack.load.library import builtin_examples
from brain.pack.model.act_names import (
    BYE,
    COURTESIES,
    FEEDBACK,
    INSULT,
    NO,
    NOT_UNDERSTOOD,
    THREATEN,
    YES,
)
from brain.pack.model.pack import Pack
from brain.pack.model.topics import SHOWN, TELL
from brain.understanding.reading import MARKS, QUESTION, SUMS, Clause, Reading
from brain.wording.lines import sayable
from brain.wording.stock import is_lasting, stock
from brain.world.scope import Scope
from brain.world.secrets import is_willing, known_fact
from brain.world.state import Agent, SocialAct

SURE = 0.61
"""From here on, to answer is better than to ask."""
WORTH_ASKING, WORTH_OFFERING = 0.15, 0.015
"""For the options together, and for each."""
MOST_OPTIONS = 3
MOST_RUNNING = 2
PLAUSIBLE = 0.3
"""Enough for an act that costs nothing if it is wrong, or for one that has been offered and is put again."""

# The clarity from which a consequence follows at once, and that below which it is not even asked about.
CLEAR, FAIRLY_CLEAR, UNLIKE = 0.97, 0.5, 0.05
RESTATED = 0.8
NO_OFFENCE = 0.25
TOLD, NAMED = 0.4, 0.1
"""Enough to tell something, and to show a thing that the line names, if that does not give it away."""
_EVASIVE = ("denial", "condition", "report")


def decide(talk: Talk, speaker: Agent, reading: Reading) -> Reading:
    """The reading, with each doubtful clause turned into `options` or NOT_UNDERSTOOD."""
    policy = _Policy(talk, speaker, reading.to)
    clauses = [policy.decide(clause) if clause.act else clause for clause in reading.clauses]
    if reading.misheard:
        clauses = list(map(policy.checked, clauses))
    plain = [it for it in clauses if it.act not in ("", NOT_UNDERSTOOD, *COURTESIES)]
    # One question back at most, and none beside an answer unless something hangs on it.
    askable = (it for it in reversed(clauses) if it.options and (not plain or it.doubt < 1 - SURE))
    asking = min(askable, key=lambda it: it.doubt > 0, default=None)
    if asking and asking.options == (YES,) and plain:
        asking = None
    is_understood = bool(asking) or any(it.act not in ("", NOT_UNDERSTOOD) for it in clauses)
    is_sure = any(it.doubt <= 1 - SURE for it in plain)

    def kept(clause: Clause) -> Clause:
        if is_sure and clause.doubt > 1 - SURE and not clause.options and not clause.args.keys() - MARKS:
            return replace(clause, act="")  # Beside a sure answer, a guess is only noise.
        if clause is asking or clause.act != NOT_UNDERSTOOD:
            return clause
        # A courtesy must not hide that the rest went over the listener's head.
        matters = not clause.options and (
            clause.args.keys() - MARKS or (QUESTION in clause.args and not plain)
        )
        return replace(clause, options=(), act="" if is_understood and not matters else NOT_UNDERSTOOD)

    return replace(reading, clauses=tuple(map(kept, clauses)), decided=True)


class _Policy:
    def __init__(self, talk: Talk, speaker: Agent, to: Sequence[str]) -> None:
        self.talk, self.world, self.speaker = talk, talk.world, speaker
        self.listeners = [talk.world.agents[id] for id in to]
        self.last = talk.dialogue.clarifications.get(speaker.id)
        self.offered = [option.act for option in self.last.options] if self.last else []
        self.is_worn_out = bool(self.last and self.last.run >= MOST_RUNNING)

    def decide(self, clause: Clause) -> Clause:
        if clause.picked:
            is_confirmed = bool(self.last and self.last.confirms) or not self._must_confirm(clause.act)
            is_qualified = clause.hedged and clause.act != NO and self._consequence(clause, clause.act)
            return clause if is_confirmed and not is_qualified else _asking(clause, [clause.act])
        is_doubtful = clause.doubt > (0 if _gives_way(self.world.pack, clause.act) else 1 - SURE)
        if is_doubtful and (doubtful := self._in_doubt(clause)):
            clause = doubtful
        return clause if clause.options else self._with_care(clause)

    def checked(self, clause: Clause) -> Clause:
        """For words that may have been misheard: asks back about whatever would have a consequence."""
        if not clause.act or clause.options or (clause.picked and clause.act == NO):
            return clause
        if consequence := self._consequence(clause, clause.act):
            args = {name: value for name, value in consequence.act.args.items() if value is not None}
            clause = replace(clause, act=consequence.act.name, args=args)
        is_grave = consequence or clause.act in (INSULT, THREATEN) or self._must_confirm(clause.act)
        return replace(_asking(clause, [clause.act]), doubt=0.0) if is_grave else clause

    def _in_doubt(self, clause: Clause) -> Clause | None:
        """None if the act stands although it is doubtful."""
        ranked = [act for act, p in clause.scores.items() if p >= WORTH_OFFERING]
        options = [act for act in ranked if self._can_offer(clause, act)][:MOST_OPTIONS]
        chance = sum(clause.scores[act] for act in options)
        if options and options[0] in self.offered:  # To ask the same again would be a loop.
            is_meant = clause.scores[options[0]] >= PLAUSIBLE
            return replace(clause, act=options[0] if is_meant else NOT_UNDERSTOOD)
        is_free = not self.world.pack.act(clause.act).asks and clause.act not in options
        is_outweighed = chance >= (
            WORTH_ASKING if _gives_way(self.world.pack, clause.act) else 1 - clause.doubt
        )
        if is_free and 1 - clause.doubt >= PLAUSIBLE and not is_outweighed:
            return None
        if chance >= WORTH_ASKING and not self.is_worn_out:
            return _asking(clause, options)
        return replace(clause, act=NOT_UNDERSTOOD)

    def _with_care(self, clause: Clause) -> Clause:
        """Lets a consequence follow only from a line that clearly does what the examples do."""
        if self._must_confirm(clause.act):
            clarity = clause.clarity_of(clause.act)
            is_repeated = self.last and self.last.confirms and clause.act in self.offered and clarity >= CLEAR
            return clause if is_repeated and not clause.hedged else self._asking_if(clause, clarity >= UNLIKE)
        if clause.act in (INSULT, THREATEN):
            clarity = clause.clarity_of(clause.act)
            return clause if clarity >= FAIRLY_CLEAR else self._asking_if(clause, clarity >= NO_OFFENCE)
        consequence = self._consequence(clause, clause.act)
        if consequence is None:
            clarity = clause.clarity_of(clause.act)
            is_clear = not clause.act.startswith(TELL) or clarity >= TOLD  # What is told may get round.
            return clause if is_clear else self._asking_if(clause, clarity >= UNLIKE / 4)
        act, is_sum = (
            consequence.act.name,
            consequence.act.name != clause.act or "amount" in consequence.act.args,
        )
        clarity = clause.clarity_of(act)
        # A sum speaks for itself, and a question that is answered in error costs the least.
        is_cheap = is_sum or (clause.form == "question" and not consequence.effect)
        is_shown = act.startswith(SHOWN) and not consequence.effect
        is_cheap |= is_shown
        enough = (
            NAMED
            if is_shown and "thing" in clause.args and clause.form not in _EVASIVE
            else FAIRLY_CLEAR
            if is_sum or is_shown
            else RESTATED
            if is_cheap or act in self.offered
            else CLEAR
        )
        if clarity >= enough and ((is_cheap and clause.form not in _EVASIVE) or not clause.hedged):
            return clause
        args = {name: value for name, value in consequence.act.args.items() if value is not None}
        return self._asking_if(replace(clause, act=act, args=args), is_sum or clarity >= UNLIKE)

    def _asking_if(self, clause: Clause, is_near: bool) -> Clause:
        # To narrow several options down to one is no loop.
        is_loop = clause.act in self.offered and (len(self.offered) == 1 or self.is_worn_out)
        if is_near and not is_loop:
            return replace(_asking(clause, [clause.act]), doubt=0.0)
        # A protocol would take a sum for an offer, whatever the act.
        return replace(
            clause, act=NOT_UNDERSTOOD, args={k: v for k, v in clause.args.items() if k not in SUMS}
        )

    def _can_offer(self, clause: Clause, act: str) -> bool:
        """Only what the writer gave this character, and never a secret or a locked fact."""
        world, meaning = self.world, self.world.pack.act(act)
        social = self._as_social(clause, act)
        if meaning.asks:
            able = [me for me in self.listeners if known_fact(world, me, self.speaker, meaning.asks)]
            if clause.scores.get(act, 0.0) < PLAUSIBLE:
                able = [me for me in able if is_offered(world, me, self.speaker, meaning.asks)]
        else:
            is_written = act in world.pack.acts and act not in builtin_examples()
            able = [me for me in self.listeners if is_written and stock(Scope(world, me, self.speaker), act)]
        return any(is_willing(world, me, social) for me in able) and (
            clause.clarity_of(act) >= UNLIKE or self._consequence(clause, act) is None
        )

    def _must_confirm(self, act: str) -> bool:
        question = self._as_social(Clause("", {}), act)
        able = (me for me in self.listeners if known_fact(self.world, me, self.speaker, question.topic))
        facts = ((me, self.world.fact(me, question.topic)) for me in able)
        return any(fact and fact.confirm and is_willing(self.world, me, question) for me, fact in facts)

    def _consequence(self, clause: Clause, act: str) -> Consequence | None:
        return consequence_of(self.talk, Evidence(self._as_social(clause, act), clause.scores))

    def _as_social(self, clause: Clause, act: str) -> SocialAct:
        to, topic = tuple(me.id for me in self.listeners), self.world.pack.act(act).asks
        return SocialAct(speaker=self.speaker.id, to=to, name=act, topic=topic, args=dict(clause.args))


def consequence_of(talk: Talk, evidence: Evidence) -> Consequence | None:
    """What a voice foresees, else what the plain response to the act would do."""
    act, world = evidence.act, talk.world
    owed = Obligation(act=act, debtors=list(act.to), answers=world.pack.act(act.name).answered_by)
    for me in (world.agents[id] for id in act.to):
        for voice in talk.voices:
            if consequence := voice.foresee(talk.view(me), evidence):
                return consequence
        # What is indiscreet is almost never said, and to ask about it would give it away.
        responses = [each for each in talk.responses(me, owed) if not each.indiscreet]
        lines = [line for it in responses for line in sayable(it.lines, scope_of(world, it.act, it.values))]
        if act.name != NOT_UNDERSTOOD and any(map(is_lasting, lines)):
            return Consequence(act, next((line.effect.name for line in lines if line.effect), ""))
    return None


def _gives_way(pack: Pack, act: str) -> bool:
    """Whether an act's stock response should wait for a question about any fact that is at all near."""
    return act in builtin_examples() and not pack.act(act).asks and act not in (*COURTESIES, *FEEDBACK, BYE)


def _asking(clause: Clause, options: Sequence[str]) -> Clause:
    return replace(clause, act=NOT_UNDERSTOOD, options=tuple(options), picked=False)
