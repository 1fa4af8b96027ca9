"""pyffish replays the PGN that Kogoma writes, and Kogoma reads the moves that pyffish writes."""

import json
import os
import random
import re
import subprocess

import pyffish
import pytest

KOGOMA = os.environ.get("KOGOMA", "target/release/kogoma")
# Kogoma's names, and Fairy-Stockfish's.
GAMES = {
    "dobutsu": "dobutsu",
    "minishogi": "minishogi",
    "gorogoro": "gorogoro",
    "shogi": "shogi",
    "greenwood": "shogi",
    "sho": "shoshogi",
}
CHICKS_AND_ALL = str.maketrans("LGEClgec", "KRBPkrbp")


def kogoma(*words, given):
    return subprocess.run(
        [KOGOMA, *words], input=given, capture_output=True, text=True, check=True
    ).stdout


def san(game, fen, move):
    return pyffish.get_san(game, fen, move, False, pyffish.NOTATION_SAN)


def random_game(game, seed):
    """Played by pyffish, with a liking for promotions and for squares that several moves reach."""
    generator, fen, moves, seen = random.Random(seed), pyffish.start_fen(game), [], set()
    while len(moves) < 60 and (legal := pyffish.legal_moves(game, fen, [])):
        targets = [move[2:4] for move in legal if "@" not in move]
        weights = [
            1 if "@" in move else targets.count(move[2:4]) ** 2 + 9 * move.endswith("+")
            for move in legal
        ]
        move = generator.choices(legal, weights)[0]
        after = pyffish.get_fen(game, fen, [move])
        # pyffish lets a pawn drop mate, and sees no repetition in a single position.
        is_foul = move.startswith("P@") and not pyffish.legal_moves(game, after, [])
        if is_foul or board(after) in seen:
            break
        moves.append(san(game, fen, move))
        fen = after
        seen.add(board(fen))
    return moves, fen


def board(fen):
    return re.split(r"[\[ ]", fen)[0]


def replay(pgn):
    """The moves and the last FEN. Each move must be legal, and spelt as pyffish spells it."""
    tags = dict(re.findall(r'^\[(\w+) "(.*)"\]$', pgn, re.MULTILINE))
    game, fen = tags["Variant"].lower(), tags["FEN"]
    assert pyffish.validate_fen(fen, game) == pyffish.FEN_OK, fen
    *words, result = pgn.split("\n\n", 1)[1].split()
    assert result == tags["Result"]
    moves = [word for word in words if not word.endswith(".")]
    for word in moves:
        near = [move for move in pyffish.legal_moves(game, fen, []) if move[2:4] in word]
        fitting = [move for move in near if san(game, fen, move) == word]
        assert len(fitting) == 1, (word, fen)
        fen = pyffish.get_fen(game, fen, fitting)
    return moves, fen


@pytest.mark.parametrize("name", GAMES)
def test_pyffish_and_we_write_the_same_moves(name):
    game, written = GAMES[name], []
    for seed in range(8 if name == "dobutsu" else 2):
        moves, fen = random_game(game, seed)
        movetext = " ".join(
            f"{ply // 2 + 1}. {move}" if ply % 2 == 0 else move for ply, move in enumerate(moves)
        )
        theirs = f'[Variant "{game.capitalize()}"]\n\n{movetext} *\n'
        told = ["--variant", name] if name == "greenwood" else []
        final = json.loads(kogoma("inspect", "--json", *told, given=theirs))["final"]
        assert board(final) == board(fen).translate(CHICKS_AND_ALL if name == "dobutsu" else {}), (
            theirs
        )
        assert replay(kogoma("convert", "--to", "pgn", *told, given=theirs)) == (moves, fen), theirs
        written += moves
    assert any("=" in move for move in written)


@pytest.mark.parametrize(
    ("usi", "last"),
    [
        ("1k1/+P2/3/1K1 w R2bp 8 moves B*2b 3b2b", "1l1/1+C1/3/1L1"),
        ("2sgk/4p/5/P4/KGSBR w - 1 moves 1b1c 1e1c", "2sgk/5/4R/P4/KGSB1"),
        (
            "4k4/9/3+P1+S3/4G4/9/9/9/9/4K4 b 2Pg 1 moves 6c5c G*5b 4c5b",
            "4k4/4+S4/4+P4/4G4/9/9/9/9/4K4",
        ),
    ],
)
def test_pyffish_replays_from_a_diagram(usi, last):
    assert board(replay(kogoma("convert", "--to", "pgn", given=usi))[1]) == last
