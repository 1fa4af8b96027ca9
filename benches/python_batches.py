"""Positions a second through the Python package's batched calls, on exported Dobutsu positions."""

import csv
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import kogoma

POSITIONS = 200_000


def speed(
    call: Callable[[Sequence[kogoma.Board | str]], object], positions: Sequence[kogoma.Board | str]
) -> int:
    """By CPU time, so that other work on the machine matters less."""
    started = time.process_time()
    call(positions)
    return round(len(positions) / (time.process_time() - started))


def main() -> None:
    kogoma.solve("dobutsu", load=True)
    for min_plies, title in ((0, "any position"), (3, "3 plies or more")):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "sample.csv")
            kogoma.export(path, POSITIONS, min_plies=min_plies)
            sfens = [row["sfen"] for row in csv.DictReader(path.read_text().splitlines())]
        boards = [kogoma.Board("dobutsu", sfen) for sfen in sfens]
        for call in (kogoma.probe_many, kogoma.tensors):
            from_sfens, from_boards = speed(call, sfens), speed(call, boards)
            print(f"{call.__name__}, {title}: {from_sfens:,} SFENs, {from_boards:,} boards")


if __name__ == "__main__":
    main()
