"""tsshogi and cshogi read the shogi that Kogoma writes, and Kogoma reads what tsshogi writes."""

import csv
import json
import os
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

import cshogi
import pytest
from cshogi import CSA, KI2, KIF

KOGOMA = os.environ.get("KOGOMA", "target/release/kogoma")
HANDICAPS = [sfen for sfen in KIF.Parser.HANDYCAP_SFENS.values() if sfen]
# Crowds of like pieces, which need 左, 右, 直, 上, 引, 寄 and 打.
SET_UP = [
    "k8/9/3g1g3/2+b3+b2/9/1+R5+R1/3GG+P+P2/3+PS1S2/8K b 2N2s2n4l15p 1",
    "8k/2s1s4/2gg+p+p3/1+r3+r3/9/2+B3+B2/2N1N4/2SGSG3/K8 w 4L16P2n 1",
]
FORKED = """\
先手：甲
後手：乙
1 ７六歩(77) (0:03/00:00:03)
*角道を開ける
2 ３四歩(33) (0:05/00:00:05)
3 ２二角成(88) (1:10/00:01:13)
4 同　銀(31) (0:01/00:00:06)
5 投了
変化：4手
4 同　飛(82)
変化：3手
3 ２二角(88)
4 同　銀(31)
5 ４五角打
変化：1手
1 ２六歩(27)
"""


def kogoma(*words, given):
    done = subprocess.run([KOGOMA, *words], input=given, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def inspect(content, *options):
    return json.loads(kogoma("inspect", "--json", *options, given=content))


def unnumbered(sfen):
    """Without the move number, and with the hands in one order."""
    return cshogi.Board(sfen).sfen().rsplit(" ", 1)[0]


def line(found):
    return unnumbered(found["start"]), found["moves"], unnumbered(found["final"])


@dataclass
class Case:
    name: str
    content: bytes
    truth: dict


def random_game(start, seed):
    """Played and refereed by cshogi, with a liking for moves to a square that others reach too."""
    board, generator, moves = cshogi.Board(start), random.Random(seed), []
    while len(moves) < 150 and (legal := list(board.legal_moves)) and not board.is_draw():
        targets = [cshogi.move_to(move) for move in legal]
        weights = [targets.count(target) ** 2 for target in targets]
        weights = [1 if cshogi.move_is_drop(m) else w for m, w in zip(legal, weights, strict=True)]
        move = generator.choices(legal, weights)[0]
        moves.append(cshogi.move_to_usi(move))
        board.push(move)
    truth = {"start": start, "moves": moves, "final": board.sfen(), "leaves": 1}
    return Case(f"seed {seed}", f"position sfen {start} moves {' '.join(moves)}".encode(), truth)


def real_records():
    folder = os.environ.get("KOGOMA_RECORD_CORPUS")
    lines = Path(folder, "expected.tsv").read_text().splitlines() if folder else []
    for row in csv.DictReader(lines, delimiter="\t"):
        content = Path(folder, row["file"]).read_bytes()
        truth = inspect(content)
        # The peers refuse a record that ends in a foul, or play the foul.
        if truth["variant"] == "shogi" and not truth["foul"]:
            yield Case(row["file"], content, truth)


@pytest.fixture(scope="module")
def cases():
    starts = [cshogi.STARTING_SFEN] * 10 + HANDICAPS + SET_UP * 10
    games = [random_game(start, seed) for seed, start in enumerate(starts)]
    return [*games, Case("forked", FORKED.encode(), inspect(FORKED.encode())), *real_records()]


@pytest.mark.parametrize("format", ["kif", "ki2", "csa", "jkf", "usi"])
def test_tsshogi_reads_ours_and_we_read_its(cases, format):
    texts = [kogoma("convert", "--to", format, given=case.content).decode() for case in cases]
    asked = json.dumps([{"format": format, "text": text} for text in texts])
    script = Path(__file__).with_name("read.js")
    answers = json.loads(subprocess.check_output(["node", script], input=asked, text=True))
    for case, found in zip(cases, answers, strict=True):
        assert "error" not in found, (case.name, found["error"])
        assert line(found) == line(case.truth), case.name
        assert found["leaves"] == (1 if format in ("csa", "usi") else case.truth["leaves"])
        # A bare `startpos` does not tell its game.
        again = inspect(found["text"].encode(), *([] if found["moves"] else ["--variant", "shogi"]))
        assert line(again) == line(case.truth), case.name


def read_with_cshogi(path):
    if path.suffix == ".csa":
        (record,) = CSA.Parser.parse_file(str(path))
    else:
        record = (KIF if path.suffix == ".kif" else KI2).Parser.parse_file(str(path))
    board = cshogi.Board(record.sfen)
    for move in record.moves:
        board.push(move)
    moves = [cshogi.move_to_usi(move) for move in record.moves]
    return {"start": record.sfen, "moves": moves, "final": board.sfen()}


def is_within_cshogis_reach(truth, extension):
    if extension == "csa":
        return True
    # Its readers of KIF and KI2 know no diagrams, and no variations.
    if truth["start"] not in HANDICAPS or truth["leaves"] > 1:
        return False
    # It takes some moves with 引 for drops, even where it has written them itself.
    board = cshogi.Board(truth["start"])
    for usi in truth["moves"] if extension == "ki2" else []:
        written = KI2.move_to_ki2(board.move_from_usi(usi), board)
        if cshogi.move_to_usi(KI2.Parser.parse_move_str(written, board)[0]) != usi:
            return False
    return True


@pytest.mark.parametrize("extension", ["kif", "ki2", "csa"])
def test_cshogi_reads_our_files(cases, extension, tmp_path):
    path, compared = tmp_path / f"game.{extension}", 0
    for case in cases:
        if not is_within_cshogis_reach(case.truth, extension):
            continue
        kogoma("convert", "--output", path, given=case.content)
        # It insists on Shift_JIS, which cannot hold every real player's name.
        if extension == "csa" or "手合割".encode() not in path.read_bytes():
            assert line(read_with_cshogi(path)) == line(case.truth), case.name
            compared += 1
    assert compared > len(HANDICAPS)


def test_the_games_have_every_kind_of_move(cases):
    written = b"".join(kogoma("convert", "--to", "ki2", given=case.content) for case in cases)
    words = [*"左右直上引寄打同成", "不成", "左上", "馬左", "龍右"]
    assert [word for word in words if word.encode() not in written] == []
