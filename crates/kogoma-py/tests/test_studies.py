import doctest
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import ROOT, wait_for
from distributed import Client

import kogoma
import kogoma.cluster
from kogoma import Board, Study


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
