"""Studies and training games on a Dask cluster. Needs `pip install 'kogoma[dask]'`.

Workers need the same release of this package, but no shared disk: each finished shard comes
back to the calling process, which stores it. The scheduler needs only Dask. A lost worker's
shards go to the others, and a second call plays only the shards that the folder lacks.
"""

from __future__ import annotations

import hashlib
import tempfile
from functools import partial
from pathlib import Path

from distributed import Client

from . import _files, _native, _variants
from ._dask import Cancelled, run_tasks
from ._files import PathLike
from ._studies import Report, Study, report
from ._variants import Rules

__all__ = ["run_study", "training_games"]


def run_study(
    study: Study, output: PathLike, *, scheduler: str | Client, shards: int = 64
) -> Report:
    """Plays a study on the cluster at the address `scheduler`, and returns its report.

    A shard is one task on one thread, and is the most work that a lost worker thread wastes.
    """
    tasks = {}
    for number in _shard_numbers(shards, study.games):
        shard = f"{number}/{shards}"
        name, stored, total = _native.run_study(
            study.start._game, study, Path(output), shard, 1, False
        )
        if stored < total:
            path = Path(output, name)
            tasks[path] = partial(_play_shard, study, shard, name, path.read_bytes())
    run_tasks(tasks, scheduler)
    return report(output)


def training_games(
    output: PathLike,
    games: int,
    variant: PathLike,
    *,
    scheduler: str | Client,
    shards: int = 64,
    rules: Rules | None = None,
    nodes: int = 500,
    seed: int = 0,
    net: PathLike | None = None,
) -> list[Path]:
    """As `kogoma.training_games`, with a file in the folder `output` for each shard."""
    game = _variants.load(variant, rules)
    weights = None if net is None else _files.read_net(net)
    # The settings are in the files' names, so that only equal ones count as done.
    settings = repr((_native.VERSION, game.fingerprint, games, nodes, seed, weights))
    series = f"{game.name}-{hashlib.sha256(settings.encode()).hexdigest()[:8]}"
    Path(output).mkdir(parents=True, exist_ok=True)
    tasks = {
        Path(output, f"{series}-{number}-of-{shards}.games"): partial(
            _native.training_games, game, (number - 1, games, shards), nodes, seed, weights
        )
        for number in _shard_numbers(shards, games)
    }
    run_tasks({path: task for path, task in tasks.items() if not path.exists()}, scheduler)
    return list(tasks)


def _shard_numbers(shards: int, games: int) -> range:
    if shards < 1 or games < 1:
        raise ValueError("there must be one shard and one game at least")
    return range(1, min(shards, games) + 1)


def _play_shard(study: Study, shard: str, name: str, so_far: bytes, cancelled: Cancelled) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(so_far)
        _native.run_study(study.start._game, study, Path(folder), shard, 1, True, cancelled)
        return Path(folder, name).read_bytes()
