"""Studies and training games on a Dask cluster. Needs `pip install 'kogoma[dask]'`.

Workers need the same release of this package, but no shared disk: each finished shard comes
back to the calling process, which stores it. Dask gives a lost worker's shards to the others,
and a second call plays only the shards that the folder lacks.
"""

from __future__ import annotations

import hashlib
import tempfile
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from distributed import Client, as_completed

from . import _files, _native, _variants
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
    _run(tasks, scheduler)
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
    weights = None if net is None else Path(net).read_bytes()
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
    _run({path: task for path, task in tasks.items() if not path.exists()}, scheduler)
    return list(tasks)


def _shard_numbers(shards: int, games: int) -> range:
    if shards < 1 or games < 1:
        raise ValueError("there must be one shard and one game at least")
    return range(1, min(shards, games) + 1)


def _run(tasks: Mapping[Path, Callable[[], bytes]], scheduler: str | Client) -> None:
    """Stores each task's result at its path, as it arrives."""
    if not scheduler:
        raise ValueError("give the scheduler's address, such as tcp://HOST:8786")
    connection = (
        Client(scheduler, set_as_default=False)
        if isinstance(scheduler, str)
        else nullcontext(scheduler)
    )
    with connection as client:
        paths = {
            client.submit(_on_worker, _native.VERSION, task, pure=False): path
            for path, task in tasks.items()
        }
        try:
            for future in as_completed(paths, loop=client.loop):
                _files.write(paths[future], future.result())
                del paths[future]
                future.release()
        finally:
            client.cancel(list(paths))


def _on_worker(version: str, task: Callable[[], bytes]) -> bytes:
    if version != _native.VERSION:
        raise RuntimeError(f"a worker has Kogoma {_native.VERSION}; install {version} on all")
    return task()


def _play_shard(study: Study, shard: str, name: str, so_far: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(so_far)
        return study.run(folder, shard=shard, threads=1).read_bytes()
