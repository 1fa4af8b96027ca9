"""Trains nets from nothing on a GPU, by rounds of self-play and learning."""

import argparse
import json
import time
from bisect import bisect
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch

import net_file
from arena import ON_GPU, Arena
from blueprint import Blueprint
from kernel import Kernel
from learner import Habits, Learner

WIDTH = 256
REPORTS = 10


@dataclass(frozen=True)
class Course:
    seconds: float
    # Each game's share of the self-play, where it is not 1.
    shares: dict[str, float]
    # The searches grow to this size over the first half of the time.
    nodes: int = 2000
    first_nodes: int = 150
    lambda_: float = 0.85
    # The samples drawn for each new one, and the most time that learning takes, relative to play.
    reuse: float = 16
    learning_share: float = 0.25
    # Batches draw on the samples of this last share of the time so far.
    window: float = 0.55
    rate: float = 0.002
    # The share of the time for one last, long descent.
    polish: float = 0.03


class Training:
    def __init__(self, blueprint: Blueprint, arenas: list[Arena], course: Course, habits: Habits):
        self.arenas, self.course = arenas, course
        self.learner = Learner(blueprint, arenas, WIDTH, habits)
        # Each round's starting time, and each game's samples by then.
        self.times: list[float] = []
        self.sample_counts: list[list[int]] = []
        self.step_seconds = 0.002
        self.reported = [Counter[str]() for _ in arenas]

    def run(self) -> None:
        course, start, reports = self.course, time.monotonic(), 0
        while (done := (time.monotonic() - start) / course.seconds) < 1 - course.polish:
            seconds = self.play(done)
            before, now = self.sample_counts[-1], [it.totals()["samples"] for it in self.arenas]
            if done * REPORTS >= reports + 1:
                reports += 1
                self.report(done, before, now)
            first = self.sample_counts[bisect(self.times, done * (1 - course.window)) - 1]
            self.draw_on(first, now)
            if min(now) > 0:
                batches = (sum(now) - sum(before)) / len(now) / self.learner.habits.batch
                affordable = course.learning_share * seconds / self.step_seconds
                self.fit(min(course.reuse * batches, affordable), course.rate * (1 - 0.7 * done))
        self.fit(course.polish * course.seconds / self.step_seconds, course.rate * 0.3)

    def play(self, done: float) -> float:
        """One round, which is short while the nets change quickly. Returns its seconds."""
        course = self.course
        self.times.append(done)
        self.sample_counts.append([arena.totals()["samples"] for arena in self.arenas])
        nodes = course.first_nodes * (course.nodes / course.first_nodes) ** min(1, 2 * done)
        shares = [course.shares.get(arena.game["name"], 1) for arena in self.arenas]
        seconds = course.seconds * (0.001 + 0.01 * min(done, 0.6))
        for arena, net, share in zip(self.arenas, self.learner.nets(), shares, strict=True):
            arena.play(net, seconds * share / sum(shares), int(nodes), course.lambda_)
        return seconds

    def draw_on(self, firsts: list[int], ends: list[int]) -> None:
        for arena, first, end in zip(self.arenas, firsts, ends, strict=True):
            arena.draw_on(min(first, max(end - 1, 0)), end)

    def fit(self, batches: float, rate: float) -> None:
        steps, start = max(int(batches), 20), time.monotonic()
        self.learner.fit(steps, rate)
        # Reading a number waits for the device.
        self.learner.rate.item()
        self.step_seconds = (time.monotonic() - start) / steps

    def report(self, done: float, before: list[int], now: list[int]) -> None:
        learned = self.learner.errors()
        self.draw_on(before, now)
        errors = zip(learned, self.learner.errors(), strict=True)
        for index, (arena, (known, new)) in enumerate(zip(self.arenas, errors, strict=True)):
            totals = arena.totals()
            since, self.reported[index] = totals - self.reported[index], totals
            games, searches = max(since["games"], 1), max(since["searches"], 1)
            print(
                f"{done:4.0%} {arena.game['name']:16} {totals['games']:9,} games"
                f" {totals['samples'] / 1e6:5.1f}M samples {totals['nodes'] / 1e9:5.1f}G nodes |"
                f" depth {since['depths'] / searches:3.1f}, {since['searches'] / games:3.0f} plies,"
                f" {since['draws'] / games:3.0%} drawn | error {known:.4f}, unseen {new:.4f}",
                flush=True,
            )


def make_arenas(blueprint: Blueprint, seed: int) -> list[Arena]:
    games = blueprint["games"]
    with ThreadPoolExecutor() as pool:
        kernels = list(pool.map(lambda game: Kernel(game, WIDTH, ON_GPU), games))
    memory = torch.cuda.mem_get_info()[0] // 2 if ON_GPU else 1 << 29
    capacity = memory // sum(kernel.sample_size for kernel in kernels)
    return [Arena(*pair, capacity, seed) for pair in zip(games, kernels, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("blueprint", type=Path, help="what `cargo xtask blueprint` printed")
    parser.add_argument("--output", type=Path, required=True, help="the folder for the nets")
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--nodes", type=int, default=Course.nodes, help="for each move, in the end")
    parser.add_argument("--share", nargs=2, action="append", default=[], metavar=("GAME", "TIMES"))
    parser.add_argument("--rivals", type=Path, help="a folder of nets to play against at the end")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.manual_seed(options.seed)
    blueprint: Blueprint = json.loads(options.blueprint.read_text())
    shares = {name: float(share) for name, share in options.share}
    course = Course(options.seconds, shares, options.nodes)
    training = Training(blueprint, make_arenas(blueprint, options.seed), course, Habits())
    options.output.mkdir(parents=True, exist_ok=True)
    training.run()
    for arena, rows in zip(training.arenas, training.learner.weights(), strict=True):
        weights = rows.detach()[: len(arena.game["recipes"])].cpu().numpy()
        file = net_file.encode(arena.game["layout"], weights)
        (options.output / f"{arena.game['name']}.net").write_bytes(file)
    for arena, net in zip(training.arenas, training.learner.nets(), strict=True):
        if options.rivals and (path := options.rivals / f"{arena.game['name']}.net").exists():
            rival = torch.tensor(net_file.decode(path.read_bytes(), WIDTH)).to(net)
            print(f"{arena.match(net, rival, 1000):+.0f} Elo against {path} at 1,000 nodes")


if __name__ == "__main__":
    main()
