"""Runs the kernel on one lane of the processor, and compares it with the program."""

import json
import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

import net_file
from blueprint import WALL, Grid, padded_rows
from kernel import COUNTS, Job, Kernel

PROGRAM = Path(os.environ.get("KOGOMA") or pytest.skip("KOGOMA is unset", allow_module_level=True))
GAMES = ["heian-8x8", "heian-9x8-drops", "shogi", "gorogoro", "minishogi", "sho", "heian-dai"]
WIDTH, CAPACITY, INSPECTED = 128, 4000, 30
# A position begins with the kernel's Tally, whose last field is the ply.
PLY, BOARD = 6, 8


def ask(program, *words):
    return json.loads(subprocess.check_output([program, *map(str, words)]))


class Played:
    """A net that counts material through much noise, and the positions of its games."""

    def __init__(self, name):
        self.game = game = ask(PROGRAM.with_name("xtask"), "blueprint", name)["games"][0]
        rng = np.random.default_rng(1)
        weights = rng.normal(0, 0.03, (padded_rows(game), WIDTH))
        weights[: net_file.OUTPUT_ROWS, 0] = 0
        for piece in game["pieces"]:
            worth = min(piece["price"], 1000) / (800 if piece["letter"].isupper() else -800)
            weights[piece["board_row"] :][: game["files"] * game["ranks"], 0] += worth
            if piece["hand_row"]:
                weights[piece["hand_row"] :][:6, 0] += worth
        self.file = net_file.encode(game["layout"], weights[: len(game["recipes"])])
        self.net = net_file.decode(self.file, WIDTH)

        self.kernel = Kernel(game, WIDTH, on_gpu=False)
        self.memory = np.zeros((INSPECTED, self.kernel.game_size), np.uint8)
        samples = np.zeros((CAPACITY, self.kernel.sample_size), np.uint8)
        counts = np.zeros(len(COUNTS), np.uint64)
        job = self.job(samples, nodes=100, counts=counts.ctypes.data, lambda_=0.8)
        while counts[COUNTS.index("samples")] < CAPACITY:
            self.kernel.call("run_job", job, 1, 0)
        self.samples = samples[rng.choice(CAPACITY, INSPECTED, replace=False)]

    def job(self, samples, **fields):
        arrays = {"games": self.memory, "net": self.net, "samples": samples}
        addresses = {name: array.ctypes.data for name, array in arrays.items()}
        return Job(**addresses, capacity=len(samples), **fields)

    def inspect(self, depth):
        """Each sample's leaves, evaluation, worst update and value after one ply."""
        found = np.zeros((INSPECTED, 4), np.int32)
        job = self.job(self.samples, nodes=1)
        self.kernel.call("inspect", job, INSPECTED, depth, found.ctypes.data, 0)
        return found.T

    def sfens(self):
        grid = Grid(self.game)
        letters = ["1", "", *grid.codes]
        for sample in self.samples:
            ranks = sample[BOARD:][grid.cells].reshape(self.game["ranks"], -1)
            board = "/".join("".join(letters[piece] for piece in rank) for rank in ranks)
            board = re.sub("1+", lambda run: str(len(run[0])), board)
            held = zip(grid.codes, sample[BOARD + grid.size + WALL + 1 :], strict=False)
            hands = "".join(f"{count}{letter}" for letter, count in held if count)
            yield f"{board} {'bw'[sample[PLY] % 2]} {hands or '-'}"


@pytest.fixture(scope="module", params=GAMES)
def played(request):
    return Played(request.param)


def test_it_counts_the_same_leaves_as_the_program(played):
    leaves, _, worst_updates, _ = played.inspect(depth=2)
    perft = ["perft", "--json", "--depth=2", "--variant", played.game["name"]]
    assert leaves.tolist() == [ask(PROGRAM, *perft, sfen)["nodes"] for sfen in played.sfens()]
    assert worst_updates.max() <= 1


def test_the_program_reads_its_nets_and_finds_the_same_values(played, tmp_path):
    (tmp_path / "wide.net").write_bytes(played.file)
    analyse = ["analyse", "--json", "--depth=1", "--variant", played.game["name"]]
    analyse += ["--evaluation", tmp_path / "wide.net"]
    theirs = [ask(PROGRAM, *analyse, sfen)["score"]["centipawns"] for sfen in played.sfens()]
    # The two searches follow different captures, so some values differ.
    alike = np.isclose(played.inspect(depth=0)[3], np.array(theirs, float), atol=2)
    assert alike.mean() >= 0.5
