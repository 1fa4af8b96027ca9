"""Game records."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from . import _files, _native, _variants
from ._board import Board, Move, Outcome
from ._files import PathLike
from ._variants import Rules

_MAX_BYTES = 16 << 20


class Record:
    """A game with its variations, comments and headers.

    The formats are `kif`, `ki2`, `csa`, `jkf`, `usi` and `text`. Whatever reading passes over or
    writing must drop is told in a warning.
    """

    __slots__ = ("_record",)

    def __init__(self, board: Board, headers: Mapping[str, str] | None = None) -> None:
        """The record of a board's moves. Headers have KIF's names: 先手, 後手, 棋戦 and so on."""
        self._record = _native.Record(board._game)
        for key, value in (headers or {}).items():
            self._record.set_header(key, value)

    @classmethod
    def parse(
        cls,
        content: str | bytes,
        variant: PathLike | None = None,
        *,
        rules: Rules | None = None,
        game: int | None = None,
    ) -> Record:
        """Reads any format in any encoding. `game` picks one of several, counting from 1."""
        loaded = None if variant is None else _variants.load(variant, None)
        # The mark overrules an encoding that the text itself declares.
        data = content.lstrip("\ufeff").encode("utf-8-sig") if isinstance(content, str) else content
        record = cls.__new__(cls)
        record._record, notes = _native.Record.read(data, loaded, _variants.switches(rules), game)
        _warn(notes)
        return record

    @classmethod
    def load(
        cls,
        path: PathLike,
        variant: PathLike | None = None,
        *,
        rules: Rules | None = None,
        game: int | None = None,
    ) -> Record:
        """As `parse`, from a file."""
        try:
            return cls.parse(_files.read(path, _MAX_BYTES), variant, rules=rules, game=game)
        except _native.RecordError as error:
            raise _native.RecordError(f"{os.fspath(path)}: {error}") from None

    @property
    def headers(self) -> Mapping[str, str]:
        """The headers, under KIF's names."""
        return MappingProxyType(dict(self._record.headers()))

    @property
    def moves(self) -> list[Move]:
        """The main line, without any foul at its end."""
        return self.board().move_stack

    @property
    def outcome(self) -> Outcome | None:
        """How the main line ended: by the rules, or by `resignation`, `time` and the like."""
        outcome = json.loads(self._record.summary())["outcome"]
        return None if outcome is None else Outcome(outcome["winner"], outcome["reason"])

    def board(self) -> Board:
        """A board with the main line played."""
        return Board._of(self._record.game())

    def variations(self) -> list[Board]:
        """A board for each line played to its end, the main line first."""
        return list(map(Board._of, self._record.lines()))

    def text(self, format: str = "kif") -> str:
        """The record in a format."""
        text, _, dropped = self._record.write(format, "")
        _warn(dropped)
        return text

    def save(self, path: PathLike, format: str | None = None) -> None:
        """Writes a file, by default in the format and the encoding that its extension calls for."""
        _, content, dropped = self._record.write(format, Path(path).suffix.lstrip("."))
        _files.write(path, content)
        _warn(dropped)


def _warn(messages: list[str]) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=3)
