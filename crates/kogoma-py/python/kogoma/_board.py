"""Boards, moves and outcomes."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from . import _native, _variants
from ._files import PathLike
from ._variants import Rules

Side = Literal["sente", "gote"]
Result = Literal["win", "draw", "loss"]

_MOVE = re.compile(r"(?:(?P<drop>[A-Z])\*|(?P<origin>\d+[a-m]))(?P<to>\d+[a-m])\+?")


class Move(str):
    """A move in USI, such as `7g7f`, `8h2b+` or `P*5e`. It is a `str`, and equal to one."""

    __slots__ = ()

    def _part(self, name: str) -> str | None:
        match = _MOVE.fullmatch(self)
        return match[name] if match else None

    @property
    def from_square(self) -> str | None:
        """Where the piece stood; None for a drop."""
        return self._part("origin")

    @property
    def to_square(self) -> str | None:
        """Where it goes; None only for the declaration `win`."""
        return self._part("to")

    @property
    def drop(self) -> str | None:
        """The letter of the piece that is dropped, if one is."""
        return self._part("drop")

    @property
    def promotion(self) -> bool:
        """Whether the piece promotes."""
        return self.endswith("+")

    def usi(self) -> str:
        """The move as a plain string."""
        return str(self)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winner."""

    winner: Side | None
    reason: str


class Board:
    """A position with the moves that led to it.

    `variant` is a built-in game's name or the path of a variant file. Without one, the game is
    told from `sfen`, and `startpos` is Dobutsu's. `sfen` may have `moves …` after it.
    """

    __slots__ = ("_game",)

    def __init__(
        self,
        variant: PathLike | None = None,
        sfen: str | None = None,
        *,
        rules: Rules | None = None,
        handicap: str | None = None,
    ) -> None:
        loaded = None if variant is None else _variants.load(variant, rules)
        switches = _variants.switches(rules) if variant is None else ()
        self._game = _native.Game(loaded, switches, handicap, "startpos" if sfen is None else sfen)

    @classmethod
    def _of(cls, game: _native.Game) -> Board:
        board = cls.__new__(cls)
        board._game = game
        return board

    @property
    def variant(self) -> str:
        """The game's name."""
        return self._game.variant().name

    @property
    def rules(self) -> dict[str, str]:
        """The switches that differ from the game as it is defined."""
        return dict(switch.split("=", 1) for switch in self._game.variant().switches)

    @property
    def turn(self) -> Side:
        """The side to move."""
        return self._game.turn()

    @property
    def move_number(self) -> int:
        """The number of the next move, counting both sides' moves from 1."""
        return self._game.move_number()

    @property
    def legal_moves(self) -> list[Move]:
        """The legal moves. A finished game has none, and the declaration `win` is never listed."""
        return list(map(Move, self._game.legal_moves()))

    @property
    def move_stack(self) -> list[Move]:
        """The moves played."""
        return list(map(Move, self._game.moves()))

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended, if it has."""
        outcome = self._game.outcome()
        return None if outcome is None else Outcome(*outcome)

    def sfen(self) -> str:
        """The position as SFEN."""
        return self._game.sfen()

    def usi(self) -> str:
        """The start and all moves, as they follow `position` in USI."""
        return self._game.usi()

    def key(self) -> int:
        """A 64-bit hash of the position. It may change between releases."""
        return self._game.key()

    def push(self, move: str) -> Move:
        """Plays a move in USI or as players write it (`B2ひよこ`, `7六歩`), and returns it.

        Raises `IllegalMoveError` with the reason, and leaves the board as it was.
        """
        return Move(self._game.play(move))

    def pop(self) -> Move:
        """Takes back the last move, and returns it. Raises `IndexError` if there is none."""
        move = self._game.undo()
        if move is None:
            raise IndexError("no move has been played")
        return Move(move)

    def is_legal(self, move: str) -> bool:
        """Whether `push` would take the move."""
        return self._game.is_legal(move)

    def is_check(self) -> bool:
        """Whether the mover's king is attacked, even in a game where it may stay so."""
        return self._game.is_check()

    def is_game_over(self) -> bool:
        """Whether there is an outcome."""
        return self._game.outcome() is not None

    def piece_at(self, square: str) -> str | None:
        """The piece on a square such as `2c`, as SFEN writes it: `P` is sente's, `+p` gote's."""
        return self._game.piece_at(square)

    def hand(self, side: Side) -> dict[str, int]:
        """The pieces that a side holds, by their upper-case letters."""
        return dict(self._game.hand(side))

    def notation(self, move: str) -> str:
        """A legal move as players write it: `▲B2ひよこ`."""
        return self._game.notation(move)

    def svg(self, *, flip: bool = False) -> str:
        """A diagram, from gote's side if `flip` is set. A notebook shows it by itself."""
        return self._game.svg(flip)

    def copy(self) -> Board:
        """Another board with the same moves."""
        return self._of(self._game.copy())

    __copy__ = copy

    def _repr_svg_(self) -> str:
        return self.svg()

    def __eq__(self, other: object) -> bool:
        """Boards are equal if they show one position of one game, whatever their moves."""
        if not isinstance(other, Board):
            return NotImplemented
        return self._game.same_position(other._game)

    __hash__ = None  # type: ignore[assignment]  # A board changes.

    def __getstate__(self) -> tuple[_native.Variant, str]:
        return self._game.variant(), self._game.usi()

    def __setstate__(self, state: tuple[_native.Variant, str]) -> None:
        self._game = _native.Game(state[0], (), None, state[1])

    def __repr__(self) -> str:
        rules = f", rules={self.rules!r}" if self.rules else ""
        return f"Board({self.variant!r}, {self.sfen()!r}{rules})"

    def __str__(self) -> str:
        ranks, files = self._game.variant().shape

        def row(rank: str) -> str:
            pieces = (self.piece_at(f"{file}{rank}") or "." for file in range(files, 0, -1))
            return " ".join(f"{piece:>2}" for piece in pieces)

        rows = [row(chr(ord("a") + rank)) for rank in range(ranks)]
        return "\n".join([*rows, f"{self.turn} to move, in hand: {self.sfen().split()[2]}"])
