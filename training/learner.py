"""The nets of several games, made of shared parameters, and their descent by Adam."""

from dataclasses import dataclass

import torch
from torch.nn import functional

from arena import DEVICE, ON_GPU, WEIGHT, Arena
from blueprint import Blueprint, padded_rows
from net_file import OUTPUT_ROWS, units


@dataclass(frozen=True)
class Habits:
    batch: int = 8192 if ON_GPU else 256
    # Weight decay, relative to the learning rate.
    decay: float = 0.1
    # The parameters that belong to one row of one game see the fewest samples.
    own_decay: float = 0.5
    own_pace: float = 0.4


# The loss is scaled so that its gradients suit 16 bits.
LOSS_SCALE = 256


class Learner:
    def __init__(
        self, blueprint: Blueprint, arenas: list[Arena], width: int, habits: Habits
    ) -> None:
        self.arenas, self.habits = arenas, habits

        def column(key: str) -> torch.Tensor:
            values = [[dict(seed)[key]] for seed in blueprint["seeds"]]
            return torch.tensor(values, dtype=torch.float32, device=DEVICE)

        noise = 2 * torch.rand((len(blueprint["seeds"]), width), device=DEVICE) - 1
        values = column("centre") + column("spread") * noise
        values[:, :1] = column("linear")
        self.parameters = values.requires_grad_()
        is_own = column("is_own") > 0
        self.paces = torch.where(is_own, habits.own_pace, 1.0)
        self.decays = torch.where(is_own, habits.own_decay, habits.decay) * column("decays")

        self.sizes = [padded_rows(arena.game) for arena in arenas]
        terms = [
            (sum(self.sizes[:game]) + row, parameter)
            for game, arena in enumerate(arenas)
            for row, recipe in enumerate(arena.game["recipes"])
            for parameter in recipe
        ]
        self.term_rows, self.term_parameters = torch.tensor(terms, device=DEVICE).T.contiguous()
        self.units = torch.cat([torch.tensor(units(size), device=DEVICE) for size in self.sizes])
        # An output weight is at most 1, and the linear term has none.
        self.limits = torch.full((sum(self.sizes), width), 8.0, device=DEVICE)
        for limits in self.limits.split(self.sizes):
            limits[:OUTPUT_ROWS], limits[:OUTPUT_ROWS, 0] = 1, 0

        self.rate = torch.zeros((), device=DEVICE)
        self.adam = torch.optim.Adam(
            [self.parameters], self.rate, (0.9, 0.995), 1e-5, fused=ON_GPU, capturable=ON_GPU
        )
        self.graph: torch.cuda.CUDAGraph | None = None

    def weights(self) -> list[torch.Tensor]:
        """Each game's rows, rounded as its file will have them. Gradients ignore the rounding."""
        terms = (self.parameters * self.paces).index_select(0, self.term_parameters)
        rows = torch.zeros_like(self.limits).index_add(0, self.term_rows, terms)
        exact = rows.detach()
        rounded = (exact.clamp(-self.limits, self.limits) * self.units).round() / self.units
        return list((rows + (rounded - exact)).split(self.sizes))

    def nets(self) -> list[torch.Tensor]:
        """As the kernel reads them."""
        return [rows.detach().to(WEIGHT).contiguous() for rows in self.weights()]

    def judge(self, arena: Arena, rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        """The logits of a new batch, and its targets."""
        views, targets = arena.batch(self.habits.batch)
        sums = (views @ rows.to(WEIGHT)).view(2, len(targets), -1).float()
        hidden = (functional.hardtanh(sums, 0, 1).square() * rows[:OUTPUT_ROWS, None]).sum((0, 2))
        mover, other = sums[:, :, 0]
        return hidden + mover - other, targets

    def errors(self, batches: int = 8) -> list[float]:
        """Each game's root-mean-square error in points, on its arena's window."""
        errors = []
        with torch.no_grad():
            for arena, rows in zip(self.arenas, self.weights(), strict=True):
                judged = (self.judge(arena, rows) for _ in range(batches))
                misses = torch.cat([logits.sigmoid() - targets for logits, targets in judged])
                errors.append(misses.square().mean().sqrt().item())
        return errors

    def step(self) -> None:
        judged = map(self.judge, self.arenas, self.weights())
        losses = [functional.binary_cross_entropy_with_logits(*pair) for pair in judged]
        self.adam.zero_grad()
        (LOSS_SCALE * torch.stack(losses).sum()).backward()
        self.adam.step()
        with torch.no_grad():
            self.parameters *= 1 - self.rate * self.decays

    def fit(self, steps: int, peak: float) -> None:
        """The learning rate falls from its peak to nothing."""
        if ON_GPU and not self.graph:
            self.record_step()
        for step in range(steps):
            self.rate.fill_(peak * min((step + 1) / 10, 1 - step / steps))
            self.graph.replay() if self.graph else self.step()

    def record_step(self) -> None:
        """Launching a step's many small kernels one by one would take longer than they run."""
        aside = torch.cuda.Stream()
        aside.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(aside):
            for _ in range(3):
                self.step()
        torch.cuda.current_stream().wait_stream(aside)
        self.adam.zero_grad()
        self.graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self.graph):
            self.step()
