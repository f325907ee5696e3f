"""Best play on one row, and tables over many."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from .. import _core
from .._display import Report
from .._shared import Winner, some_seed
from .._tree import Direction, Tree
from ._row import Row, RowLike

StrategyName = Literal["strong", "parity", "greedy", "random", "optimal"]


@dataclass(frozen=True)
class Opening:
    """The `place` and `value` of a box that may be taken first, and the `margin` of best play after it."""

    place: int
    value: int
    margin: int


@dataclass(frozen=True)
class Solution(Report):
    """The result of best play: the `winner`, the `margin` and the totals of `first` and `second`.

    `odd` and `even` are the totals of places 1, 3, 5… and 2, 4, 6…, and `strong` is the place of a
    box that outweighs all the others together, if there is one.
    """

    winner: Winner
    margin: int
    first: int
    second: int
    openings: tuple[Opening, ...]
    odd: int
    even: int
    strong: int | None
    explanation: str = field(repr=False, compare=False)


class CensusRow(TypedDict):
    """How best play ends for the first player, over all orders of the values 1 to `boxes`."""

    boxes: int
    wins: int
    draws: int
    losses: int
    min_margin: int
    max_margin: int


class MatchRow(TypedDict):
    """The results of the strategy that plays `first` against the one that plays `second`."""

    first: StrategyName
    second: StrategyName
    games: int
    wins: int
    draws: int
    losses: int
    mean_margin: float
    min_margin: int
    max_margin: int


def solve(row: RowLike) -> Solution:
    """Find the result of best play: in linear time, or at worst quadratic on a circle."""
    answer, sentences = Row(row)._native.solve()
    fields = json.loads(answer)
    return Solution(
        **{name: fields[name] for name in ("winner", "margin", "first", "second")},
        openings=tuple(
            Opening(worth["place"], worth["value"], worth["margin"]) for worth in fields["openings"]
        ),
        odd=fields["parity"]["odd"],
        even=fields["parity"]["even"],
        strong=fields["strong"]["place"] if fields["strong"] else None,
        explanation="\n".join(sentences),
    )


def tree(
    row: RowLike,
    *,
    strategy: bool = False,
    merged: bool = False,
    depth: int | None = None,
    winners: bool = True,
    direction: Direction | None = None,
) -> Tree:
    """Unfold the tree of a row. The keywords are those of `babylon.tree`."""
    return Tree(Row(row)._native.tree(_core.TreeRequest(strategy, merged, depth, winners, direction)))


def table(boxes: int | range) -> list[CensusRow]:
    """Count wins, draws and losses over all orders of 1 to n, for each number of `boxes` n."""
    rows: list[CensusRow] = json.loads(_core.census(boxes))
    return rows


def match(
    one: StrategyName,
    other: StrategyName,
    *,
    games: int = 1000,
    boxes: int = 50,
    values: range = range(1, 101),
    circle: bool = False,
    seed: int | None = None,
) -> list[MatchRow]:
    """Play two built-in strategies on random rows: each row once with each of them first.

    For a function of your own, call `play` on as many `Row.random()` as you like.
    """
    rows: list[MatchRow] = json.loads(
        _core.contest((one, other), games, boxes, values, circle, some_seed(seed))
    )
    return rows
