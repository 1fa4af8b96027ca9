"""One game's self-play on the device, and the samples that it has left."""

import math
from collections import Counter

import torch

from blueprint import Game, padded_rows
from kernel import COUNTS, Job, Kernel

ON_GPU: bool = torch.cuda.is_available()
DEVICE = "cuda" if ON_GPU else "cpu"
WEIGHT = torch.float16 if ON_GPU else torch.float32
# As many games as the device runs at once.
WARPS: int = 32 * torch.cuda.get_device_properties(0).multi_processor_count if ON_GPU else 2


def stream() -> int:
    return torch.cuda.current_stream().cuda_stream if ON_GPU else 0


class Arena:
    def __init__(self, game: Game, kernel: Kernel, capacity: int, seed: int) -> None:
        self.game, self.kernel, self.capacity, self.seed = game, kernel, capacity, seed
        self.games = self.new_games()
        self.samples = torch.zeros((capacity, kernel.sample_size), dtype=torch.uint8, device=DEVICE)
        self.counts = torch.zeros(len(COUNTS), dtype=torch.int64, device=DEVICE)
        # The numbers of the first sample that batches draw on, and of the one after the last.
        self.window = torch.tensor([0.0, 1.0], dtype=torch.float64, device=DEVICE)
        kernel.call("prepare")

    def new_games(self) -> torch.Tensor:
        return torch.zeros((WARPS, self.kernel.game_size), dtype=torch.uint8, device=DEVICE)

    def totals(self) -> Counter[str]:
        return Counter(dict(zip(COUNTS, self.counts.tolist(), strict=True)))

    def play(self, net: torch.Tensor, seconds: float, nodes: int, lambda_: float) -> None:
        """Goes on with the unfinished games."""
        job = Job(self.games.data_ptr(), net.data_ptr(), None, self.samples.data_ptr())
        job.capacity, job.counts, job.seed = self.capacity, self.counts.data_ptr(), self.seed
        job.nanoseconds = int(seconds * 1e9 / (1 if ON_GPU else WARPS))
        job.nodes, job.lambda_ = nodes, lambda_
        self.kernel.call("run_job", job, WARPS, stream())

    def match(self, net: torch.Tensor, rival: torch.Tensor, nodes: int) -> float:
        """The Elo by which a net beats its rival, over a game on each warp."""
        games, counts = self.new_games(), torch.zeros_like(self.counts)
        job = Job(games.data_ptr(), net.data_ptr(), rival.data_ptr(), nodes=nodes)
        job.counts, job.seed = counts.data_ptr(), self.seed
        self.kernel.call("run_job", job, WARPS, stream())
        totals = dict(zip(COUNTS, counts.tolist(), strict=True))
        points = totals["wins"] + totals["draws"] / 2
        return 400 * math.log10((points + 0.5) / (WARPS - points + 0.5))

    def draw_on(self, first: int, end: int) -> None:
        self.window.copy_(torch.tensor([max(first, end - self.capacity), end]))

    def batch(self, size: int) -> tuple[torch.Tensor, torch.Tensor]:
        """Random samples: how often each view has each row, and the movers' expected points."""
        first, end = self.window
        shares = torch.rand(size, dtype=torch.float64, device=DEVICE)
        chosen = (first + shares * (end - first)).long() % self.capacity
        views = torch.zeros((2 * size, padded_rows(self.game)), dtype=WEIGHT, device=DEVICE)
        targets = torch.empty(size, device=DEVICE)
        arguments = [self.samples.data_ptr(), chosen.data_ptr(), size, views.data_ptr()]
        self.kernel.call("encode", *arguments, targets.data_ptr(), stream())
        return views, targets
