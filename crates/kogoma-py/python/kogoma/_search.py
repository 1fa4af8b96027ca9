"""The engine and the mate solver. Times are in milliseconds, as on the command line."""

import random
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._board import Board, Move, Result

MateStatus = Literal["mate", "no-mate", "unknown"]

_USUAL_MOVETIME = 1_000
_USUAL_MATE_TIME = 60_000


@dataclass(frozen=True)
class Score:
    """For the side to move. `result` and `plies` are set only where the end is certain."""

    centipawns: int
    result: Result | None
    plies: int | None


@dataclass(frozen=True)
class Line:
    """A move, the best play after it, and what that is worth."""

    score: Score
    moves: list[Move]


@dataclass(frozen=True)
class Analysis:
    """The engine's view, best line first. It is `exact` if it comes from a table or the rules."""

    lines: list[Line]
    depth: int
    nodes: int
    exact: bool

    @property
    def best(self) -> Move | None:
        """The move to play, unless the game is over."""
        return next(iter(self.lines[0].moves), None)

    @property
    def score(self) -> Score:
        """The position's worth."""
        return self.lines[0].score


@dataclass(frozen=True)
class Mate:
    """The result of a mate search. `shortest` tells whether the line is proved to be best play."""

    status: MateStatus
    moves: list[Move] | None
    shortest: bool


def analyse(
    board: Board,
    *,
    depth: int | None = None,
    nodes: int | None = None,
    movetime: int | None = None,
    multipv: int = 1,
    threads: int = 1,
) -> Analysis:
    """Searches until the first limit that is met, or for a second if none is given."""
    if depth is None and nodes is None and movetime is None:
        movetime = _USUAL_MOVETIME
    bounds = (depth, nodes, movetime)
    found, reached, searched, exact = _native.analyse(board._game, bounds, multipv, threads)
    lines = [Line(Score(*line[:3]), list(map(Move, line[3]))) for line in found]
    return Analysis(lines, reached, searched, exact)


def choose(
    board: Board,
    level: int | Literal["best"] = "best",
    *,
    nodes: int | None = None,
    movetime: int | None = None,
    seed: int | None = None,
) -> Move | None:
    """The move of an opponent of level 1 to 8 or `"best"`, unless the game is over."""
    seed = random.getrandbits(64) if seed is None else seed
    move = _native.choose(board._game, str(level), (None, nodes, movetime), seed)
    return None if move is None else Move(move)


def mate(board: Board, *, nodes: int | None = None, movetime: int | None = None) -> Mate:
    """Looks for a mate by checks, for a minute at most if no limit is given."""
    if nodes is None and movetime is None:
        movetime = _USUAL_MATE_TIME
    status, moves, shortest = _native.mate(board._game, nodes, movetime)
    return Mate(status, None if moves is None else list(map(Move, moves)), shortest)
