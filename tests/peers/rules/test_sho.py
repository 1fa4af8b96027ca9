"""Sho shogi's legal moves against Fairy-Stockfish's, along seeded random games."""

import json
import os
import random
import re
import subprocess

import pyffish
import pytest

KOGOMA = os.environ.get("KOGOMA", "target/release/kogoma")
START = "lnsgkgsnl/1r2e2b1/ppppppppp/9/9/9/PPPPPPPPP/1B2E2R1/LNSGKGSNL b - 1"
STARTS = [
    START,
    "4k4/2s3r2/9/3E5/9/5e3/9/1B4S2/4K4 b - 1",
    "2+e1k4/1r5g1/4p4/9/9/9/4P4/1G5R1/4K1+E2 b - 1",
]


@pytest.fixture(scope="module")
def show():
    # Fairy-Stockfish has no bare-king rule in this game.
    command = [KOGOMA, "show", "-", "--json", "--variant", "sho", "--rule", "bare-king=off"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:

        def ask(position):
            print(position, file=run.stdin, flush=True)
            return json.loads(run.stdout.readline())

        yield ask


def to_usi(uci):
    def square(match):
        return f"{9 - 'abcdefghi'.index(match[1])}{'ihgfedcba'[int(match[2]) - 1]}"

    return re.sub(r"([a-i])([1-9])", square, uci)


def peer_moves(sfen):
    board, turn = sfen.split()[:2]
    fen = f"{board} {'w' if turn == 'b' else 'b'} - - 0 1"
    return {to_usi(move) for move in pyffish.legal_moves("shoshogi", fen, [])}


@pytest.mark.parametrize("start", STARTS)
def test_the_legal_moves_agree(show, start):
    generator = random.Random(start)
    compared = with_a_prince = 0
    for _ in range(12):
        shown = show(start)
        for _ in range(300):
            assert set(shown["moves"]) == peer_moves(shown["sfen"]), shown["sfen"]
            compared += 1
            with_a_prince += "+e" in shown["sfen"].lower()
            if not shown["moves"]:
                break
            shown = show(f"{shown['sfen']} moves {generator.choice(shown['moves'])}")
    assert compared > 1000
    assert with_a_prince > 0
