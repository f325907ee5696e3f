"""The boxes game: take a box from either end of a row, in turn. The higher total wins.

A row is a list, a NumPy array or a text of whole numbers, or a `Row`. Places count from 1, as in
the pictures and on the command line. A margin is first's total minus second's. For the variant
whose opening takes any box of a circle, give `circle=True`.

>>> print(solve([9, 5, 8, 3]).margin, best_game([9, 5, 8, 3]).moves)
9 (1, 2, 3, 4)
"""

from ._game import Game, Level, Mistake, Review, ReviewedMove, Strategy, best_game, play, review
from ._ideas import Audit, audit
from ._match import MatchRow, match
from ._row import Row, RowLike
from ._solving import CensusRow, Opening, Side, Solution, StrategyName, solve, table, tree
from ._state import State
from ._survey import Counterexample, RowsAudit, Verdict, audit_rows, check

__all__ = [
    "Audit",
    "CensusRow",
    "Counterexample",
    "Game",
    "Level",
    "MatchRow",
    "Mistake",
    "Opening",
    "Review",
    "ReviewedMove",
    "Row",
    "RowLike",
    "RowsAudit",
    "Side",
    "Solution",
    "State",
    "Strategy",
    "StrategyName",
    "Verdict",
    "audit",
    "audit_rows",
    "best_game",
    "check",
    "match",
    "play",
    "review",
    "solve",
    "table",
    "tree",
]
