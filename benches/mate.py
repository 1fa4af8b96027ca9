"""Times `kogoma mate` beside cshogi's two solvers on shogi problems, an SFEN a line.

Each solver gets a new process and the same CPU time for each problem, so other
work on the machine does not decide the result. cshogi replays Kogoma's lines.
Needs Unix and `pip install cshogi`.
"""

import argparse
import json
import multiprocessing
import resource
import signal
import subprocess
import time
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

import cshogi

PEERS = ("DfPn", "OslDfPn")


@dataclass
class Answer:
    """The length of the mate found, 0 for a proof that there is none."""

    plies: int
    seconds: float


def allow_cpu(seconds: int) -> None:
    """Ends this process once it has used so much more CPU time."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


def run_peer(name: str, sfen: str, seconds: int, pipe: Connection) -> None:
    solver, board = getattr(cshogi, name)(), cshogi.Board(sfen)
    allow_cpu(seconds)
    started = time.process_time()
    plies = len(list(solver.get_pv(board))) if solver.search(board) else 0
    pipe.send(Answer(plies, time.process_time() - started))


def ask_peer(name: str, sfen: str, seconds: int) -> Answer | None:
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=run_peer, args=(name, sfen, seconds, theirs))
    process.start()
    process.join()
    return ours.recv() if ours.poll() else None


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ask_kogoma(program: str, sfen: str, seconds: int) -> Answer | None:
    command = [program, "mate", "--variant", "shogi", "--json", "--movetime", "86400000", sfen]
    started = children_cpu()
    done = subprocess.run(
        command, stdout=subprocess.PIPE, preexec_fn=lambda: allow_cpu(seconds), check=False
    )
    if done.returncode == -signal.SIGPROF:
        return None
    done.check_returncode()
    result = json.loads(done.stdout)
    if result["status"] == "unknown":
        return None
    if result["status"] == "mate":
        replay(sfen, result["moves"])
    return Answer(len(result["moves"] or []), children_cpu() - started)


def replay(sfen: str, moves: list[str]) -> None:
    board = cshogi.Board(sfen)
    for ply, usi in enumerate(moves):
        move = board.move_from_usi(usi)
        assert board.is_legal(move), f"{sfen}: {usi} is illegal"
        board.push(move)
        assert ply % 2 or board.is_check(), f"{sfen}: {usi} is no check"
    assert not board.legal_moves, f"{sfen}: the line ends before mate"


def cell(answer: Answer | None) -> str:
    return f"{answer.plies or 'none':>7} {answer.seconds:6.2f} s" if answer else f"{'-':>16}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path)
    parser.add_argument("--seconds", type=int, default=5)
    parser.add_argument("--kogoma", default="target/release/kogoma")
    args = parser.parse_args()

    lines = [line.partition("#")[0].strip() for line in args.problems.read_text().splitlines()]
    print(*(f"{name:>16}" for name in ("Kogoma", *PEERS)))
    rows = []
    for sfen in filter(None, lines):
        peers = [ask_peer(name, sfen, args.seconds) for name in PEERS]
        rows.append([ask_kogoma(args.kogoma, sfen, args.seconds), *peers])
        print(*map(cell, rows[-1]), sfen, flush=True)
    mates = (sum(bool(a and a.plies) for a in column) for column in zip(*rows, strict=True))
    print(*(f"{count:>16}" for count in mates), f"mates found in {len(rows)} problems")


if __name__ == "__main__":
    main()
