import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]

# Never the user's data folder, even if KOGOMA_HOME names it.
os.environ["KOGOMA_HOME"] = str(ROOT / "target" / "ci-home")


@pytest.fixture
def program():
    """Runs the command-line program, to compare with."""
    path = os.environ.get("KOGOMA") or pytest.skip("KOGOMA does not name the program")
    return lambda *words: subprocess.check_output([path, *map(str, words)], text=True)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


@dataclass
class Cluster:
    address: str
    workers: dict


@pytest.fixture
def cluster(tmp_path):
    """A scheduler that cannot import Kogoma, and two workers.

    Every listener is given 127.0.0.1: left to itself, Dask finds its own address by pointing a
    socket at a public host. Without a dashboard it still serves HTTP, so that has an address too.
    """
    from distributed import Client

    processes = []

    def start(role, *arguments, **environment):
        loopback = ["--host", "127.0.0.1", "--protocol", "tcp", "--no-dashboard"]
        command = [sys.executable, "-m", "dask", role, *arguments, *loopback]
        command += ["--dashboard-address", "127.0.0.1:0"]
        processes.append(subprocess.Popen(command, cwd=tmp_path, env=os.environ | environment))
        return processes[-1]

    try:
        file = tmp_path / "scheduler.json"
        (hiding := tmp_path / "hiding").mkdir()
        (hiding / "kogoma.py").write_text("raise ImportError('the scheduler has no Kogoma')")
        start("scheduler", "--port", "0", "--scheduler-file", file, PYTHONPATH=str(hiding))
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        address = json.loads(file.read_text())["address"]
        assert address.startswith("tcp://127.0.0.1:")
        alone = ["--no-nanny", "--nthreads", "1", "--local-directory", tmp_path]
        workers = {name: start("worker", address, "--name", name, *alone) for name in "ab"}
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield Cluster(address, workers)
    finally:
        for process in processes:
            process.kill()
            process.wait()
