"""Two strategies against each other on many rows."""

from __future__ import annotations

import json
import random
from typing import TypedDict

from .. import _core
from .._shared import some_seed
from ._game import Strategy, play
from ._row import Row
from ._solving import StrategyName


class MatchRow(TypedDict):
    """The results of the strategy that plays `first` against the one that plays `second`."""

    first: str
    second: str
    games: int
    wins: int
    draws: int
    losses: int
    mean_margin: float
    min_margin: int
    max_margin: int


def match(
    one: Strategy | StrategyName | str,
    other: Strategy | StrategyName | str,
    *,
    games: int = 1000,
    boxes: int = 50,
    values: range = range(1, 101),
    circle: bool = False,
    seed: int | None = None,
) -> list[MatchRow]:
    """Play two names, formulas or functions on random rows: each row once with each of them first."""
    seed = some_seed(seed)
    if isinstance(one, str) and isinstance(other, str):
        rows: list[MatchRow] = json.loads(_core.contest((one, other), games, boxes, values, circle, seed))
        return rows

    def results(first: Strategy | str, second: Strategy | str) -> MatchRow:
        dice = random.Random(_core.whole("seed", 0, seed))
        seeds = (dice.getrandbits(64) for _ in range(_core.whole("games", 1, games)))
        margins = [
            play(first, second, Row.random(boxes, values, circle=circle, seed=each), seed=each).margin
            for each in seeds
        ]
        return {
            "first": _name(first),
            "second": _name(second),
            "games": len(margins),
            "wins": sum(margin > 0 for margin in margins),
            "draws": margins.count(0),
            "losses": sum(margin < 0 for margin in margins),
            "mean_margin": sum(margins) / len(margins),
            "min_margin": min(margins),
            "max_margin": max(margins),
        }

    return [results(one, other), results(other, one)]


def _name(strategy: Strategy | str) -> str:
    return strategy if isinstance(strategy, str) else getattr(strategy, "__name__", type(strategy).__name__)
