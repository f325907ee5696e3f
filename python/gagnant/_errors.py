"""What gagnant raises besides ValueError, for bad input, and OSError, for files."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .babylon import Position, Start
    from .boxes import State


class LimitError(RuntimeError):
    """The work is past the memory or time set by `configure`, or past a fixed limit."""

    __module__ = "gagnant"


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


class ReadingWarning(UserWarning):
    """Part of a file or a text, such as a header, was passed over, or something was assumed."""

    __module__ = "gagnant"
