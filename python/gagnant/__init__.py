"""Solves, explains and plays two mathematical games: Babylon and the boxes game.

>>> from gagnant import babylon, boxes
>>> babylon.winner("4x3")
'second'
>>> boxes.solve([12, 23, 54, 9, 34, 45]).margin
45
"""

from . import _core, babylon, boxes
from ._errors import LimitError, ReadingWarning
from ._faults import ConjectureError, StrategyError
from ._settings import Settings, configure
from ._shared import Decision, Player, Winner
from ._tree import Tree

__version__ = _core.VERSION

__all__ = [
    "ConjectureError",
    "Decision",
    "LimitError",
    "Player",
    "ReadingWarning",
    "Settings",
    "StrategyError",
    "Tree",
    "Winner",
    "babylon",
    "boxes",
    "configure",
]
