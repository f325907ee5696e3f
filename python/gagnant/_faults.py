"""What gagnant raises when a function of yours goes wrong."""

from .babylon import Position, Start
from .boxes import State


class StrategyError(ValueError):
    """Your strategy made an illegal move, or raised the exception that is its `__cause__`.

    `position` is what the strategy was given.
    """

    __module__ = "gagnant"
    position: Position | State


class ConjectureError(ValueError):
    """Your conjecture gave no truth value, or raised the exception that is its `__cause__`.

    `position` is the start that the conjecture was given.
    """

    __module__ = "gagnant"
    position: Start
