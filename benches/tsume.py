"""Compares `kogoma mate --tsume` with shtsume on composed problems, at equal processor time.

The file has a name, a tab and an SFEN on each line. Each solver gets a new process for each
problem, and only its CPU time counts, so other work on the machine does not decide the result.
Needs Unix.
"""

import argparse
import json
import resource
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

HASH_MEBIBYTES = "256"


@dataclass
class Answer:
    """A solver's line, which is empty if it found no mate in time."""

    moves: list[str]
    seconds: float
    remark: str = ""


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def ask_peer(program: Path, sfen: str, seconds: float) -> Answer:
    """Asks through USI. The process is ended once it has used its time."""
    commands = (
        f"usi\nsetoption name USI_Hash value {HASH_MEBIBYTES}\nisready\nusinewgame\n"
        f"position sfen {sfen}\ngo mate infinite\n"
    )
    started = children_cpu()
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [program.resolve()],
            cwd=folder,
            env={"HOME": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            errors="replace",
            preexec_fn=lambda: signal.setitimer(signal.ITIMER_PROF, seconds),
        ) as peer,
    ):
        assert peer.stdin and peer.stdout
        print(commands, end="", file=peer.stdin, flush=True)
        words = next((line.split()[1:] for line in peer.stdout if line.startswith("checkmate")), [])
        peer.kill()
    moves = [] if words in (["nomate"], ["timeout"]) else words
    return Answer(moves, children_cpu() - started, "" if moves else "".join(words))


def ask_kogoma(program: str, sfen: str, seconds: float, rate: float) -> tuple[Answer, float]:
    """Kogoma has no limit on CPU time, so it gets the nodes that fit at `rate` a second.

    If they take too long, it starts again with fewer. Also gives the rate for the next problem.
    """
    while True:
        nodes, started = max(1, int(rate * seconds)), children_cpu()
        command = [program, "mate", "--tsume", "--variant", "shogi", "--json", sfen]
        command += ["--hash", HASH_MEBIBYTES, "--nodes", str(nodes)]
        result = json.loads(subprocess.check_output(command))
        used = children_cpu() - started
        if used > seconds or result["nodes"] >= nodes:
            rate *= 0.9 * seconds / used
        if used <= seconds or nodes == 1:
            break
    soundness = {True: "sound", False: "unsound", None: ""}[result["sound"]]
    remark = result["status"] if result["status"] != "mate" else soundness
    return Answer(result["moves"] or [], used, remark + " shortest" * result["shortest"]), rate


def leaves_a_piece(program: str, sfen: str, moves: list[str]) -> bool:
    """Whether the attacker holds anything at the end of the line."""
    command = [program, "show", "--variant", "shogi", "--json", f"{sfen} moves {' '.join(moves)}"]
    hands = json.loads(subprocess.check_output(command))["sfen"].split()[2]
    return any(map(str.isupper if sfen.split()[1] == "b" else str.islower, hands))


def comparison(ours: list[str], theirs: list[str]) -> str:
    """Who chose otherwise at the first move in which lines of different lengths part."""
    if not ours or not theirs or len(ours) == len(theirs):
        return ""
    ply = next((i for i, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), None)
    if ply is None:
        return "one line goes on"
    return f"ply {ply + 1}, {('attack', 'defence')[ply % 2]}: {ours[ply]} for {theirs[ply]}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path)
    parser.add_argument("shtsume", type=Path)
    parser.add_argument("--seconds", type=float, default=3)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth problem")
    parser.add_argument("--kogoma", default="target/release/kogoma")
    args = parser.parse_args()

    rows = [line.split("\t") for line in args.problems.read_text().splitlines()]
    problems = [row for row in rows if len(row) == 2 and "/" in row[1]][:: args.every]
    print(f"{'':10}{'Kogoma':>13}{'':18}{'shtsume':>13}")
    rate, lengths = 500_000.0, []
    for name, sfen in problems:
        ours, rate = ask_kogoma(args.kogoma, sfen, args.seconds, rate)
        theirs = ask_peer(args.shtsume, sfen, args.seconds)
        cells = (f"{len(it.moves):5} {it.seconds:5.2f} s {it.remark:17}" for it in (ours, theirs))
        difference = comparison(ours.moves, theirs.moves)
        for owner, it in ("Kogoma", ours), ("shtsume", theirs):
            if difference and leaves_a_piece(args.kogoma, sfen, it.moves):
                difference += f"; {owner} leaves a piece"
        print(f"{name:10}{''.join(cells)}{difference}", flush=True)
        lengths.append((len(ours.moves), len(theirs.moves)))

    both = [(a, b) for a, b in lengths if a and b]
    solved = [sum(map(bool, column)) for column in zip(*lengths, strict=True)]
    print(f"Of {len(problems)} problems, Kogoma solves {solved[0]} and shtsume {solved[1]}.")
    print(
        f"Of the {len(both)} that both solve, Kogoma's line is as long in",
        f"{sum(a == b for a, b in both)}, shorter in {sum(a < b for a, b in both)}",
        f"and longer in {sum(a > b for a, b in both)}.",
    )


if __name__ == "__main__":
    main()
