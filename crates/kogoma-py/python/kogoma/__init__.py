"""Play, learn and solve small and historical shogi.

>>> import kogoma
>>> board = kogoma.Board("dobutsu")
>>> board.push("2c2b")
Move('2c2b')
>>> board.sfen()
'rkb/1P1/3/BKR w P 2'

Studies and training games run on many machines through `kogoma.cluster`.
"""

from ._arrays import Values, planes, probe_many, tensors
from ._ask import ask
from ._board import Board, Move, Outcome, Result, Side
from ._data import export, training_games
from ._native import VERSION, IllegalMoveError, RecordError, TableError, variants
from ._records import Record
from ._search import Analysis, Line, Mate, Score, analyse, choose, mate
from ._studies import Report, Study, report
from ._tables import RankedMove, Value, probe, solve

__version__ = VERSION

__all__ = [
    "Analysis",
    "Board",
    "IllegalMoveError",
    "Line",
    "Mate",
    "Move",
    "Outcome",
    "RankedMove",
    "Record",
    "RecordError",
    "Report",
    "Result",
    "Score",
    "Side",
    "Study",
    "TableError",
    "Value",
    "Values",
    "analyse",
    "ask",
    "choose",
    "export",
    "mate",
    "planes",
    "probe",
    "probe_many",
    "report",
    "solve",
    "tensors",
    "training_games",
    "variants",
]
del VERSION
