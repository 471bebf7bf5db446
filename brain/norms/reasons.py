"""A decision in words: the evidence, the debts, each candidate's value by goal, and what was foreseen."""

from collections.abc import Sequence

from brain.floor.intents import Reasons
from brain.floor.voices import Evidence
from brain.norms.lookahead import Foresight, Move, Obligation, Outlook, look_ahead
from brain.norms.outlook import Choice, Deliberation
from brain.norms.state import Debt, Talk
from brain.world.state import Agent

_CANDIDATES_SHOWN = 6
_READINGS_SHOWN = 3


def describe_evidence(evidence: Sequence[Evidence]) -> list[str]:
    lines = []
    for each in evidence:
        scores = ", ".join(f"{act} {p:.2f}" for act, p in list(each.scores.items())[:_READINGS_SHOWN])
        args = "".join(f", {name} = {value}" for name, value in each.act.args.items())
        lines.append(f"{each.act.speaker}: {each.act.name}{args} (read as {scores})")
    return lines


def explain(
    talk: Talk, me: Agent, outlook: Outlook | None = None, foresights: Sequence[Foresight] = ()
) -> Reasons:
    if outlook is None:
        outlook = Deliberation(talk, me).outlook()
        foresights = look_ahead(outlook)
    ranked = sorted(foresights, key=lambda foresight: -foresight.value)
    reasons: Reasons = {"evidence": list(talk.dialogue.evidence)}
    for voice in talk.voices:
        for title, lines in voice.explain(talk.view(me)).items():
            reasons.setdefault(title, []).extend(lines)
    reasons["debts"] = [_describe_debt(debt) for debt in talk.dialogue.debts if not debt.light]
    reasons["candidates"] = [_describe_value(talk, outlook, each) for each in ranked[:_CANDIDATES_SHOWN]]
    if len(ranked) > _CANDIDATES_SHOWN:
        reasons["candidates"].append(f"and {len(ranked) - _CANDIDATES_SHOWN} more")
    reasons["foreseen"] = [_describe_turn(talk, me, turn) for turn in ranked[0].exchange]
    return {title: lines for title, lines in reasons.items() if lines}


def describe_move(talk: Talk, move: Move | None) -> str:
    if move is None:
        return "wait"
    about = f" {move.topic}" if move.topic and not move.act.endswith(move.topic) else ""
    voice = f" [{move.source.proposal.voice}]" if isinstance(move.source, Choice) else ""
    return f"{move.act}{about} to {', '.join(talk.conversation.members[seat] for seat in move.to)}{voice}"


def _describe_debt(debt: Debt) -> str:
    owed = " or ".join(debt.answers) or "a response"
    return f"{' or '.join(debt.debtors)} owes {debt.act.speaker} {owed}, for {debt.act.name}"


def _describe_value(talk: Talk, outlook: Outlook, foresight: Foresight) -> str:
    shares = {goal: round(outlook.weights[goal] * level, 2) for goal, level in foresight.row.items()}
    by_goal = ", ".join(f"{goal} {share:+.2f}" for goal, share in shares.items() if share)
    return f"{foresight.value:+.2f} {describe_move(talk, foresight.move)}" + (
        f": {by_goal}" if by_goal else ""
    )


def _describe_turn(talk: Talk, me: Agent, turn: Move | Obligation) -> str:
    if isinstance(turn, Move):
        return f"{me.id}: {describe_move(talk, turn)}"
    return f"{talk.conversation.members[turn.debtor]}: {turn.answer}"
