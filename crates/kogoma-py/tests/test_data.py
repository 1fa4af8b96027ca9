import numpy as np
import pyarrow.csv
import pyarrow.parquet
import pytest

import kogoma
from kogoma import Board

DOBUTSU = {"variant": "dobutsu"}
ENDING = {"variant": "heian-8x8", "rules": {"bare-king": "off"}}


@pytest.mark.parametrize(
    ("count", "game", "material", "best_moves"),
    # 140,000 rows need a second row group.
    [(0, DOBUTSU, None, False), (500, DOBUTSU, None, True), (140_000, ENDING, "KGvK", False)],
)
def test_arrow_reads_the_same_rows_from_parquet_and_csv(
    tmp_path, count, game, material, best_moves
):
    kogoma.solve(material=material, **game)
    for name in "a.parquet", "a.csv":
        settings = {"material": material, "seed": 2, "best_moves": best_moves}
        assert kogoma.export(tmp_path / name, count, **game, **settings) == count
    table = pyarrow.parquet.read_table(tmp_path / "a.parquet")
    assert table.to_pydict() == pyarrow.csv.read_csv(tmp_path / "a.csv").to_pydict()
    assert pyarrow.parquet.read_metadata(tmp_path / "a.parquet").metadata[b"kogoma.seed"] == b"2"

    rows = table.to_pydict()
    results, plies = kogoma.probe_many(rows["sfen"], **game)
    assert len(set(rows["sfen"])) == count
    assert [["draw", "win", "loss"][result] for result in results] == rows["result"]
    assert [None if n < 0 else n for n in plies] == rows["plies"]


def test_the_program_exports_the_same_bytes(tmp_path, program):
    kogoma.export(tmp_path / "a.parquet", 100)
    program("export", "--count", 100, "--output", tmp_path / "b.parquet")
    assert (tmp_path / "a.parquet").read_bytes() == (tmp_path / "b.parquet").read_bytes()


def test_tensors_show_the_board_from_the_movers_side():
    names = kogoma.planes("dobutsu")
    sente, gote = kogoma.tensors(["rk1/+P2/3/1KR b B2p", Board(sfen="rk1/3/2+p/1KR w 2Pb")])
    assert (sente.shape, sente.dtype) == ((len(names), 4, 3), np.float32)
    assert np.argwhere(sente[names.index("own +P")]).tolist() == [[1, 0]]
    assert np.argwhere(sente[names.index("enemy K")]).tolist() == [[0, 1]]
    assert (sente[names.index("enemy hand P")] == 2).all()
    assert sente.sum() == 5 + 3 * 12
    assert (sente[:-1] == gote[:-1]).all() and gote[-1].all()


def test_a_batch_takes_any_iterable_and_names_its_bad_position():
    positions = np.array(["startpos", "startpos moves 2c2b", "S/gle/-c-/-C-/ELG/-"])
    assert kogoma.probe_many(positions).plies.tolist() == [78, 75, 78]
    assert kogoma.tensors(iter([]), "shogi").shape == (0, 43, 9, 9)
    with pytest.raises(ValueError, match="position 20000: "):
        kogoma.tensors(["startpos"] * 20_000 + ["nonsense"])
    with pytest.raises(ValueError, match="position 1: it is of shogi"):
        kogoma.probe_many([Board(), Board("shogi")])
    with pytest.raises(TypeError):
        kogoma.tensors([3], "dobutsu")
