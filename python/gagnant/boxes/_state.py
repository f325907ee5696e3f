"""What a strategy sees."""

from __future__ import annotations

from typing import TypeAlias

from .._shared import Player
from ._row import Boxes, Row

PlainState: TypeAlias = tuple[int, int, Player, int | None, int | None, tuple[int, int]]


class State(Boxes):
    """A game under way: a sequence of the values left, so `state[0]` and `state[-1]` are the ends.

    What is left of a circle is a line that begins after the box of the opening.

    Given as a row, to `solve` for instance, it starts a new game on the boxes left: places count
    from 1 again, and totals from 0. So a strategy should return `solve(state).best.side`.
    """

    def __init__(self, row: Row, plain: PlainState, seen: set[str] | None = None) -> None:
        self._row, self._plain, self._seen = row, plain, set() if seen is None else seen
        super().__init__(row._native, plain[0], plain[1])

    @property
    def row(self) -> Row:
        """The whole row, taken boxes included."""
        return self._row

    @property
    def places(self) -> list[int]:
        """The place in the whole row, from 1, of each box left."""
        size = len(self._row)
        return [index % size + 1 for index in range(self._start, self._start + self._count)]

    @property
    def turn(self) -> Player:
        """The player to move."""
        return self._plain[2]

    @property
    def opening(self) -> int | None:
        """The place of the first box that was taken, if one was."""
        return self._plain[3]

    @property
    def last(self) -> int | None:
        """The place of the box that the opponent has just taken, if any."""
        self._seen.add("last")
        return self._plain[4]

    @property
    def totals(self) -> tuple[int, int]:
        """What the first and the second player have taken so far."""
        self._seen.add("totals")
        return self._plain[5]

    def _key(self) -> tuple[object, ...]:
        return self._row, self._plain[:4]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._key() == other._key() and (self.last, self.totals) == (other.last, other.totals)

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[type[State], tuple[Row, PlainState]]:
        return State, (self._row, (self._start, self._count, self.turn, self.opening, self.last, self.totals))

    def __repr__(self) -> str:
        return f"<State {self._listed()}, {self.turn!r} to move>"

    def _repr_svg_(self) -> str | None:
        return super()._repr_svg_() if self._count else None
