"""Tasks on a Dask cluster, each of which makes one file."""

from __future__ import annotations

import logging
import pickle
import queue
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from distributed import Client, Future, get_worker

from . import _files, _native

Cancelled = Callable[[], bool]
Task = Callable[[Cancelled], bytes]

SECONDS_BETWEEN_LOOKS = 2

log = logging.getLogger("kogoma.cluster")


def run_tasks(tasks: Mapping[Path, Task], scheduler: str | Client) -> None:
    """Stores each task's result at its path. The first failure is raised once all have ended."""
    if not scheduler:
        raise ValueError("give the scheduler's address, such as tcp://HOST:8786")
    connection = (
        Client(scheduler, set_as_default=False)
        if isinstance(scheduler, str)
        else nullcontext(scheduler)
    )
    paths: dict[Future[bytes], Path] = {}
    failures: list[Exception] = []
    with connection as client:
        try:
            for path, task in tasks.items():
                sealed = pickle.dumps(_RunWhenLoaded(pickle.dumps(task)))
                paths[client.submit(pickle.loads, sealed, pure=False)] = path
            for future in _as_they_end(client, list(paths)):
                try:
                    content = future.result()
                except Exception as failure:
                    log.warning("%s failed; the others go on: %r", paths[future].name, failure)
                    failures.append(failure)
                else:
                    _files.write(paths[future], content)
                del paths[future]
                future.release()
        finally:
            client.cancel(list(paths))
    if failures:
        raise failures[0]


def _as_they_end(client: Client, futures: list[Future[bytes]]) -> Iterator[Future[bytes]]:
    """Dask's `as_completed`, but it says when no worker is there to wait for."""
    ended: queue.SimpleQueue[Future[bytes]] = queue.SimpleQueue()
    for future in futures:
        future.add_done_callback(ended.put)
    left, had_workers = len(futures), True
    while left:
        try:
            future = ended.get(timeout=SECONDS_BETWEEN_LOOKS)
        except queue.Empty:
            has_workers = bool(client.nthreads())
            if had_workers and not has_workers:
                log.warning("the cluster has no workers; %d shard(s) wait until one joins", left)
            had_workers = has_workers
        else:
            left -= 1
            yield future


@dataclass
class _RunWhenLoaded:
    """The scheduler loads a task's function, so that is `pickle.loads`, which needs no Kogoma."""

    task: bytes

    def __reduce__(self) -> tuple[Any, ...]:
        return _on_worker, (_native.VERSION, self.task)


def _on_worker(version: str, task: bytes) -> bytes:
    if version != _native.VERSION:
        raise RuntimeError(f"a worker has Kogoma {_native.VERSION}; install {version} on all")
    worker = get_worker()
    state, stopped = worker.state.tasks[worker.get_current_task()], threading.Event()

    # Dask only marks a running task as cancelled. Stopping is left to the task.
    def cancelled() -> bool:
        if state.state == "cancelled":
            stopped.set()
        return stopped.is_set()

    content: bytes = pickle.loads(task)(cancelled)
    if stopped.is_set():
        raise RuntimeError("the shard was cancelled before its end")
    return content
