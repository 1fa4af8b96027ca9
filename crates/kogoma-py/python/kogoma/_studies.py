"""Self-play studies and their reports."""

from __future__ import annotations

import json
import os
from dataclasses import KW_ONLY, dataclass
from operator import index
from pathlib import Path
from typing import Any

from . import _native
from ._board import Board
from ._files import PathLike


@dataclass(frozen=True)
class Study:
    """Seeded self-play from `start`, at `nodes` a move, or uniformly at random if that is None.

    The settings are those of `kogoma study`, and the two resume each other's folders.
    """

    start: Board
    _: KW_ONLY
    games: int
    nodes: int | None
    seed: int = 0
    opening_plies: int | None = None
    max_plies: int = 500
    learned: bool = False
    name: str | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.start, Board):
            raise TypeError("a study starts from a board, such as Board('heian-9x9')")
        for name in ("games", "nodes", "seed", "opening_plies", "max_plies"):
            number = getattr(self, name)
            if number is not None and index(number) < 0:
                raise ValueError(f"{name} cannot be negative")
        object.__setattr__(self, "start", self.start.copy())

    def run(self, output: PathLike, *, shard: str = "1/1", threads: int | None = None) -> Path:
        """Plays the shard's games that the folder lacks, and returns the shard's file.

        Each game is stored as it ends, so nothing is lost to Ctrl-C.
        """
        cores = os.cpu_count() or 1
        if threads is not None and not 1 <= threads <= 1024:
            raise ValueError("threads is from 1 to 1024")
        name, _, _ = _native.run_study(
            self.start._game, self, Path(output), shard, threads or cores, True
        )
        return Path(output, name)


class Report:
    """Studies side by side. It prints as text, and shows its charts in a notebook."""

    def __init__(self, forms: list[str], gaps: list[str]) -> None:
        self._json, self._text, self._csv, self._html = forms
        self.gaps = gaps
        """For each study that lacks games, which shards are missing or unfinished."""

    @property
    def studies(self) -> list[dict[str, Any]]:
        """Each study's settings and statistics, as in the JSON."""
        return list(json.loads(self._json)["studies"])

    def json(self) -> str:
        """What `kogoma study report --json` prints."""
        return self._json

    def csv(self) -> str:
        """A header, and a row for each study."""
        return self._csv

    def html(self) -> str:
        """A self-contained page with charts."""
        return self._html

    def _repr_html_(self) -> str:
        # In a frame, so that the page's style does not leak into the notebook.
        page = self._html.replace("&", "&amp;").replace('"', "&quot;")
        return f'<iframe sandbox srcdoc="{page}" style="width:100%;height:40em;border:0"></iframe>'

    def __str__(self) -> str:
        return self._text

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if isinstance(other, Report) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._json)


def report(folder: PathLike, *more: PathLike, partial: bool = False) -> Report:
    """Merges the shards in the folders. Missing games raise `ValueError`, unless `partial`."""
    merged = Report(*_native.report([Path(path) for path in (folder, *more)]))
    if merged.gaps and not partial:
        raise ValueError(f"games are missing ({'; '.join(merged.gaps)}); run those shards again")
    return merged
