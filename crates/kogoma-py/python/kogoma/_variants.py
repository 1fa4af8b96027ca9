"""From the arguments `variant` and `rules` to a game's rules."""

import os
from collections.abc import Mapping
from functools import lru_cache

from . import _files, _native
from ._files import PathLike

Rules = Mapping[str, str | int]

_MAX_FILE_BYTES = 64 << 10


def switches(rules: Rules | None) -> tuple[str, ...]:
    def word(value: str | int) -> str:
        return ("on" if value else "off") if isinstance(value, bool) else str(value)

    return tuple(f"{key}={word(value)}" for key, value in (rules or {}).items())


def load(variant: PathLike, rules: Rules | None) -> _native.Variant:
    """A built-in game by its name, or a user's by the path of its file."""
    name = os.fspath(variant)
    if isinstance(variant, str) and not name.lower().endswith(".toml"):
        return _build(name, None, switches(rules))
    content = _files.read(name, _MAX_FILE_BYTES)
    try:
        return _build(name, _native.decode(content), switches(rules))
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


# Building a game's move tables takes far longer than setting up a board.
_build = lru_cache(maxsize=64)(_native.Variant)
