"""Data to learn from."""

from pathlib import Path
from typing import Literal

from . import _files, _native, _variants
from ._files import PathLike
from ._variants import Rules


def export(
    path: PathLike,
    count: int,
    variant: PathLike = "dobutsu",
    *,
    rules: Rules | None = None,
    material: str | None = None,
    seed: int = 0,
    test_share: float = 0.1,
    split: Literal["train", "test"] | None = None,
    min_plies: int = 0,
    best_moves: bool = False,
) -> int:
    """Writes exactly labelled positions as `kogoma export` does, and returns how many.

    The file is Parquet if its name ends in `.parquet`, and CSV otherwise.
    """
    fields: dict[str, object] = {
        "count": count,
        "seed": seed,
        "material": material,
        "test_share": test_share,
        "split": split,
        "min_plies": min_plies,
        "best_moves": best_moves,
    }
    game, parquet = _variants.load(variant, rules), Path(path).suffix.lower() == ".parquet"
    return _native.export(game, Path(path), parquet, fields)


def training_games(
    path: PathLike,
    games: int | range,
    variant: PathLike,
    *,
    rules: Rules | None = None,
    nodes: int = 500,
    seed: int = 0,
    net: PathLike | None = None,
) -> None:
    """Writes self-play games with the search's values, for `kogoma train --add`.

    `games` is a count, or the numbers of the games within the seed's series. They are played
    with the net in the file `net`, or else with the engine's best evaluation.
    """
    numbers = range(games) if isinstance(games, int) else games
    weights = None if net is None else _files.read_net(net)
    bounds = (numbers.start, numbers.stop, numbers.step)
    content = _native.training_games(_variants.load(variant, rules), bounds, nodes, seed, weights)
    _files.write(path, content)
