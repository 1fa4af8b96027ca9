import doctest
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from conftest import ROOT, wait_for
from distributed import Client

import kogoma
import kogoma.cluster
from kogoma import Board, Study
from kogoma._dask import run_tasks


def test_python_and_the_program_share_a_study(tmp_path, program):
    Study(Board("dobutsu"), games=20, nodes=100).run(tmp_path, shard="1/2")
    with pytest.raises(ValueError, match="shard 2/2 is missing"):
        kogoma.report(tmp_path)
    assert kogoma.report(tmp_path, partial=True).studies[0]["games"] == 10
    program("study", "--games", 20, "--nodes", 100, "--shard", "2/2", "--output", tmp_path)
    assert kogoma.report(tmp_path).json() == program("study", "report", tmp_path, "--json").strip()


def test_a_cluster_that_loses_a_worker_gives_the_report_of_one_process(tmp_path, cluster):
    study = Study(
        Board("heian-8x8", rules={"bare-king": "off"}), games=48, nodes=600, max_plies=150
    )
    study.run(tmp_path / "alone")
    folder = tmp_path / "cluster"

    def finished():
        return sum(len(path.read_bytes().splitlines()) > 1 for path in folder.glob("shard-*"))

    with Client(cluster.address, set_as_default=False) as client, ThreadPoolExecutor() as pool:
        running = pool.submit(
            kogoma.cluster.run_study, study, folder, scheduler=cluster.address, shards=16
        )
        wait_for(lambda: running.done() or (finished() >= 2 and all(client.processing().values())))
        cluster.workers["a"].kill()
        assert finished() < 16
        assert running.result(timeout=300) == kogoma.report(tmp_path / "alone")

        # Nothing is left to play, so it needs no worker.
        cluster.workers["b"].kill()
        assert (
            kogoma.cluster.run_study(study, folder, scheduler=client, shards=16) == running.result()
        )


def test_a_failed_task_costs_only_its_own_file(tmp_path, cluster, caplog):
    game = kogoma._variants.load("minishogi", None)
    play = partial(kogoma._native.training_games, game, (0, 1, 1), 50, 0)
    nets = {"bad": b"no net", **dict.fromkeys("abcd")}
    tasks = {tmp_path / f"{name}.games": partial(play, net) for name, net in nets.items()}
    with pytest.raises(ValueError, match="not a Kogoma net"):
        run_tasks(tasks, cluster.address)
    assert sorted(path.stem for path in tmp_path.glob("*.games")) == list("abcd")
    assert "bad.games failed" in caplog.text


def test_ctrl_c_stops_the_workers_and_a_cluster_without_any_says_so(tmp_path, cluster):
    def start(call):
        script = (
            "import signal, sys; from kogoma import Board, Study, cluster\n"
            "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
            f"cluster.{call}, scheduler=sys.argv[1], shards=4)"
        )
        command = [sys.executable, "-c", script, cluster.address]
        return subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True)

    def running():
        return sum(client.run(lambda dask_worker: len(dask_worker.active_keys)).values())

    study = "run_study(Study(Board('shogi'), games=99999, nodes=10**6), 'study'"
    with Client(cluster.address, set_as_default=False) as client:
        for call in study, "training_games('data', 10**6, 'minishogi'":
            with start(call) as caller:
                try:
                    wait_for(lambda: running() == 2)
                finally:
                    caller.send_signal(signal.SIGINT)
                assert "KeyboardInterrupt" in caller.stderr.read()
            wait_for(lambda: running() == 0)
    assert not list(tmp_path.glob("data/*"))

    for worker in cluster.workers.values():
        worker.kill()
    with start(study) as caller:
        try:
            assert any("no workers; 4 shard(s) wait" in line for line in caller.stderr)
        finally:
            caller.kill()


def test_training_games_from_a_cluster_feed_the_trainer(tmp_path, cluster, program):
    settings = {"nodes": 100, "seed": 7}
    paths = kogoma.cluster.training_games(
        tmp_path / "data", 5, "minishogi", scheduler=cluster.address, shards=2, **settings
    )
    kogoma.training_games(tmp_path / "odd.games", range(1, 5, 2), "minishogi", **settings)
    assert paths[1].read_bytes() == (tmp_path / "odd.games").read_bytes() != paths[0].read_bytes()
    added = [word for path in paths for word in ("--add", path)]
    program("train", "minishogi:1", "--rounds", 1, "--nodes", 50, "--output", tmp_path, *added)
    kogoma.training_games(tmp_path / "next.games", 1, "minishogi", net=tmp_path / "minishogi.net")


def test_the_examples_in_the_docs(tmp_path, cluster, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A fence would otherwise count as the last line of an example's output.
    text = (ROOT / "docs" / "python.md").read_text().replace("```", "")
    page = doctest.DocTestParser().get_doctest(text, {"address": cluster.address}, "docs", None, 0)
    for result in doctest.DocTestRunner().run(page), doctest.testmod(kogoma):
        assert result.attempted > 0 and result.failed == 0
