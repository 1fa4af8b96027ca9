"""Python treats a missing or damaged table as the other front ends do."""

import json
import warnings

import pytest

import kogoma
from kogoma import Board

LESSON = ("dobutsu", "k2/3/3/2K b RB", {})
ENDING = ("heian-8x8", "1k6/8/8/1KG5/8/8/8/8 b -", {"bare-king": "off"})


def probe(board):
    return kogoma.probe(board).plies


def analyse(board):
    analysis = kogoma.analyse(board, nodes=1)
    return analysis.score.plies if analysis.exact else None


def ask(board):
    rules = [f"{key}={value}" for key, value in board.rules.items()]
    game = {"variant": board.variant, "rules": rules, "start": board.sfen()}
    answer = kogoma.ask("probe", game=game)
    for warning in answer.get("warnings", []):
        warnings.warn(warning, RuntimeWarning, stacklevel=1)
    return answer["plies"]


@pytest.fixture
def prepare(tmp_path, monkeypatch, program):
    """Gives a board whose table is in that state, and the plies that the program found."""
    monkeypatch.setenv("KOGOMA_HOME", str(tmp_path))

    def board_with(question, state):
        variant, sfen, rules = question
        game = [sfen, "--variant", variant, *(f"--rule={k}={v}" for k, v in rules.items())]
        program("solve", *game)
        plies = json.loads(program("probe", *game, "--json"))["plies"]
        table = max(tmp_path.glob("*.kgt"), key=lambda path: path.stat().st_size)
        if state == "missing":
            table.unlink()
        elif state == "damaged":
            table.write_bytes(table.read_bytes()[:100])
        return Board(variant, sfen, rules=rules), plies

    return board_with


@pytest.mark.parametrize("state", ["present", "missing", "damaged"])
@pytest.mark.parametrize("question", [probe, analyse, ask])
def test_a_quick_table_is_solved_whenever_it_is_lacking(prepare, recwarn, question, state):
    board, plies = prepare(LESSON, state)
    assert question(board) == plies
    assert ["solved again" in str(it.message) for it in recwarn] == [True] * (state == "damaged")


@pytest.mark.parametrize("state", ["missing", "damaged"])
def test_without_a_slow_table_nothing_is_claimed_and_the_mend_is_named(prepare, recwarn, state):
    board, plies = prepare(ENDING, state)
    for question in (probe, ask):
        with pytest.raises(kogoma.TableError, match=r"kogoma solve .*KGvK"):
            question(board)
    assert analyse(board) is None
    assert ["KGvK" in str(it.message) for it in recwarn] == [True] * (state == "damaged")
    kogoma.solve("heian-8x8", "KGvK", rules=board.rules)
    assert probe(board) == analyse(board) == ask(board) == plies
