"""One behaviour tree for each archetype (section 6.1), shared by every pair that plays it.

No node remembers anything from one tick to the next. Each reads the pair's `PairState`, so a tree can serve
thousands of pairs in turn, and a snapshot holds all that there is to know.
"""

from collections.abc import Callable, Iterator

from py_trees.behaviour import Behaviour
from py_trees.common import Status
from py_trees.composites import Composite, Selector, Sequence

from brain.events import meeting, outcomes, turns
from brain.events.situations import ON_THE_MOVE
from brain.events.tick_context import TickContext
from brain.pack.model.events import Archetype

Work = Callable[[TickContext], Status | bool]
_SUCCESS, _FAILURE = Status.SUCCESS, Status.FAILURE


class TreeLeaf(Behaviour):
    """An assertion or an action, on whichever pair its tree is being ticked for."""

    def __init__(self, work: Work, tree: "ArchetypeTree", goes_on: Status) -> None:
        """`goes_on` is the status at which its parent tries the next child."""
        super().__init__(work.__name__.replace("_", " "))
        self._work, self._tree, self._goes_on = work, tree, goes_on

    def update(self) -> Status:
        result = self._work(self._tree.context)
        return _SUCCESS if result is True else _FAILURE if result is False else result

    # With nothing to set up or tear down, a leaf can skip the stock life cycle, which is half a tick's cost.

    def tick(self) -> Iterator[Behaviour]:
        """Every ancestor inspects what is yielded, so a leaf yields only if it decides the result."""
        status = self.update()
        if status is not self._goes_on:
            self.status = status
            yield self

    def stop(self, new_status: Status) -> None:
        self.status = new_status


class _Stateless(Composite):
    """Its children remember nothing, so ending it need not visit them."""

    def stop(self, new_status: Status = Status.INVALID) -> None:
        self.status = new_status


class _Sequence(_Stateless, Sequence):
    pass


class _Selector(_Stateless, Selector):
    pass


class ArchetypeTree:
    context: TickContext
    """Set only during a tick."""

    def __init__(self, name: str, archetype: Archetype) -> None:
        # The commonest step comes first, so that it visits the fewest nodes.
        self.root = self._first(name, self._converse(archetype), self._meet(), self._conclude(archetype))

    def tick(self, context: TickContext) -> None:
        self.context = context
        try:
            self.root.tick_once()
        finally:
            del self.context

    def _converse(self, archetype: Archetype) -> Behaviour:
        walks = any(situation in ON_THE_MOVE for situation in archetype.situations)
        return self._all(
            "converse",
            turns.is_talking,
            meeting.stay_together,
            None if archetype.hurried else turns.has_time,
            meeting.keep_walking if walks else None,
            turns.skip_unseen_turns,
            turns.take_turn,
        )

    def _meet(self) -> Behaviour:
        start = self._all("start", meeting.are_in_position, meeting.are_within_social_zone, meeting.greet)
        return self._all(
            "meet", meeting.is_meeting, self._first("approach", start, meeting.wait, outcomes.part)
        )

    def _conclude(self, archetype: Archetype) -> Behaviour:
        endings = archetype.outcomes.values()
        turns_into_another = any(outcome.then for outcome in endings)
        return self._all(
            "conclude",
            outcomes.draw_outcome,
            outcomes.await_game if any(outcome.effect for outcome in endings) else None,
            outcomes.play_outcome,
            outcomes.apply_outcome,
            self._first("go on or go", outcomes.transition if turns_into_another else None, outcomes.part),
        )

    def _all(self, name: str, *children: Behaviour | Work | None) -> Behaviour:
        return _Sequence(name, memory=False, children=self._nodes(children, _SUCCESS))

    def _first(self, name: str, *children: Behaviour | Work | None) -> Behaviour:
        return _Selector(name, memory=False, children=self._nodes(children, _FAILURE))

    def _nodes(self, children: tuple[Behaviour | Work | None, ...], goes_on: Status) -> list[Behaviour]:
        return [
            child if isinstance(child, Behaviour) else TreeLeaf(child, self, goes_on)
            for child in children
            if child
        ]
