"""Many positions at once, as NumPy arrays."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native, _variants
from ._board import Board
from ._files import PathLike
from ._variants import Rules

# The positions in one native call: few enough to answer Ctrl-C at once.
_BATCH = 1 << 14

_Encoder = Callable[[_native.Variant, int, Sequence[_native.Game | str]], bytes]


class Values(NamedTuple):
    """For the side to move: 1, 0 or -1 for a win, draw or loss, and the plies (-1 in a draw)."""

    results: NDArray[np.int8]
    plies: NDArray[np.int32]


def probe_many(
    positions: Iterable[Board | str], variant: PathLike | None = None, *, rules: Rules | None = None
) -> Values:
    """The exact values of boards or SFENs, which must all be of one game.

    Without `variant`, the game is that of the first position.
    """
    _, content = _encode(_native.values, positions, variant, rules)
    pairs = np.frombuffer(content, np.int32).reshape(-1, 2)
    return Values(pairs[:, 0].astype(np.int8), pairs[:, 1].copy())


def tensors(
    positions: Iterable[Board | str],
    variant: PathLike | None = None,
    *,
    rules: Rules | None = None,
    dtype: DTypeLike = np.float32,
) -> NDArray[Any]:
    """Boards or SFENs as an array of shape (positions, planes, ranks, files).

    Each board is turned so that the side to move is at the bottom. `planes` names the planes.
    """
    game, content = _encode(_native.tensors, positions, variant, rules)
    shape = (-1, len(_native.plane_names(game)), *game.shape)
    return np.frombuffer(content, np.uint8).reshape(shape).astype(dtype, copy=False)


def planes(variant: PathLike = "dobutsu", *, rules: Rules | None = None) -> list[str]:
    """What each plane of `tensors` shows. A hand's plane holds its count on every square."""
    return _native.plane_names(_variants.load(variant, rules))


def _encode(
    encoder: _Encoder,
    positions: Iterable[Board | str],
    variant: PathLike | None,
    rules: Rules | None,
) -> tuple[_native.Variant, bytearray]:
    if isinstance(positions, (Board, str)):
        raise TypeError("give a list of positions, even if there is only one")
    rest = iter(positions)
    first = list(islice(rest, 1))
    if variant is not None or not first:
        game = _variants.load(variant or "dobutsu", rules)
    elif isinstance(first[0], Board):
        game = first[0]._game.variant()
    else:
        game = Board(sfen=first[0], rules=rules)._game.variant()

    items = (item._game if isinstance(item, Board) else item for item in chain(first, rest))
    content, done = bytearray(), 0
    while batch := list(islice(items, _BATCH)):
        content += encoder(game, done, batch)
        done += len(batch)
    return game, content
