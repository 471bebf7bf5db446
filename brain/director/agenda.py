"""What is due when."""

import heapq

_SLOTS_A_SECOND = 32


class Agenda:
    """Filed by slots of time, as sorting a slot's entries at once costs far less than a heap of thousands."""

    def __init__(self) -> None:
        self._entries: dict[int, list[tuple[float, str]]] = {}
        self._slots: list[int] = []
        """A heap of the keys of `_entries`."""

    def __len__(self) -> int:
        return sum(map(len, self._entries.values()))

    def add(self, at: float, id: str) -> None:
        slot = int(at * _SLOTS_A_SECOND)
        if slot not in self._entries:
            self._entries[slot] = []
            heapq.heappush(self._slots, slot)
        self._entries[slot].append((at, id))

    def take_due(self, now: float) -> list[tuple[float, str]]:
        """The earliest first."""
        present = int(now * _SLOTS_A_SECOND)
        due: list[tuple[float, str]] = []
        while self._slots and self._slots[0] < present:
            due += self._entries.pop(heapq.heappop(self._slots))
        if entries := self._entries.get(present):
            due += [entry for entry in entries if entry[0] <= now]
            entries[:] = [entry for entry in entries if entry[0] > now]
        return sorted(due)
