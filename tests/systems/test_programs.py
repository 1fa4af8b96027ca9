"""The programs of each archive, with Japanese and a space in every path."""

import contextlib
import hashlib
import json
import os
import re
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from conftest import ROOT

SMALL = "k2/3/3/2K b RP"


def pinned(file, pattern):
    """A figure that CI holds x86-64 Linux to."""
    return re.search(pattern, (ROOT / file).read_text(encoding="utf-8"))[1]


def fetch(url, body=None, **headers):
    opener = build_opener(ProxyHandler({}))
    opener.addheaders = list(headers.items())
    with opener.open(url, body and json.dumps(body).encode(), timeout=300) as answer:
        return answer.read().decode()


def address(server):
    return re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]


def wait_for(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.1)
    pytest.fail("it never happened")


def test_the_programs_need_no_library_to_be_installed(system):
    for program in system.folder.glob("kogoma*"):
        code = program.read_bytes()
        assert b"ld-linux" not in code[:4096], "it names a dynamic loader"
        assert not re.search(rb"(?i)(libgcc_s|libwinpthread|vcruntime)[\w-]*\.dll", code)


def test_dobutsus_table_has_the_same_bytes(system):
    system.text("solve")
    tables = Path(system.env["KOGOMA_HOME"]).glob("*.kgt")
    table = max(tables, key=lambda file: file.stat().st_size)
    proved = pinned(".ci/steps/tables", r"proved=(\w+)")
    assert hashlib.sha256(table.read_bytes()).hexdigest() == proved


@pytest.mark.parametrize("portable", [{}, {"KOGOMA_PORTABLE": "1"}], ids=["vector", "portable"])
def test_the_search_visits_the_same_nodes(system, portable):
    signature = pinned("crates/kogoma/tests/cli/engine.rs", r'\["signature"\], ([\d_]+)')
    bench = system.json("bench", "--depth", "6", env=system.env | portable)
    assert bench["signature"] == int(signature)


def test_the_engine_plays_a_whole_game_over_usi(system):
    moves = []
    with system.start(system.line(program="kogoma-usi")) as engine:

        def ask(lines, answer):
            print(lines, file=engine.stdin, flush=True)
            return next(line for line in engine.stdout if line.startswith(answer)).split()

        ask("usi", "usiok")
        ask("setoption name UCI_Variant value gorogoro\nisready", "readyok")
        for _ in range(400):
            position = f"position startpos moves {' '.join(moves)}"
            move = ask(f"{position}\ngo nodes {300 if len(moves) % 2 else 9000}", "bestmove")[1]
            if move == "resign":
                break
            moves.append(move)
    end = system.json("show", "--variant", "gorogoro", f"startpos moves {' '.join(moves)}")
    assert end["outcome"]["winner"] == "sente"


def test_the_server_gives_the_page_and_keeps_a_game_through_a_kill(system):
    line = system.line("serve", "--host", "127.0.0.1", "--port", "0", "--no-open")
    with system.start(line) as server:
        url = address(server)
        assert "<title>" in fetch(url)
        game = json.loads(fetch(f"{url}/api/v1/games", {"variant": "dobutsu"}))
        route, key = f"api/v1/games/{game['id']}", f"Bearer {game['sente']}"
        fetch(f"{url}/{route}/moves", {"ply": 1, "usi": "2c2b"}, Authorization=key)
    with system.start(line) as server:
        assert json.loads(fetch(f"{address(server)}/{route}"))["moves"] == ["2c2b"]


def test_a_running_study_can_be_read_but_not_played_twice(system):
    study = ["study", "--variant", "minishogi", "--games", "100000", "--nodes", "200"]
    study += ["--seed", "1", "--threads", "1", "--output", "実験 1"]
    with system.start(system.line(*study)) as running:
        shard = system.folder / "実験 1/shard-1-of-1.jsonl"
        wait_for(lambda: shard.exists() and shard.read_bytes().count(b"\n") > 2)
        assert "minishogi" in system.text("study", "report", "実験 1", "--partial")
        assert "another process is playing" in system.run(*study).stderr
        assert running.poll() is None


def test_a_table_is_replaced_while_another_process_has_it_open(system):
    home = system.folder / "小さい 表"
    env = system.env | {"KOGOMA_HOME": str(home)}
    system.text("solve", SMALL, env=env)
    (table,) = home.glob("*.kgt")
    whole = table.read_bytes()
    with system.start(system.line(program="kogoma-usi"), env=env) as engine:
        lines = f"setoption name UCI_Variant value dobutsu\nposition sfen {SMALL} 1\ngo depth 1"
        print(lines, file=engine.stdin, flush=True)
        assert "score mate" in next(line for line in engine.stdout if " score " in line)
        with table.open("r+b") as file:
            file.seek(-1, os.SEEK_END)
            file.write(bytes([whole[-1] ^ 1]))
        system.text("solve", SMALL, env=env)
        assert table.read_bytes() == whole
    wait_for(lambda: list(home.iterdir()) == [table])


def test_japanese_goes_through_arguments_files_and_pipes(system):
    (system.folder / "棋譜 1.txt").write_bytes("▲B2ひよこ △同ライオン\r\n".encode("cp932"))
    assert "ライオン" in system.text("review", "棋譜 1.txt", "--lang", "ja")
    assert "ない棋譜.kif" in system.run("review", "ない棋譜.kif").stderr


def test_a_console_shows_japanese_and_takes_it(system):
    pty = pytest.importorskip("pty")
    near, far = pty.openpty()
    os.set_blocking(near, False)
    shown = bytearray()

    def has(text):
        with contextlib.suppress(BlockingIOError):
            shown.extend(os.read(near, 1 << 16))
        return text in re.sub(r"\x1b\[[\d;?]*\w| ", "", shown.decode(errors="replace"))

    line = system.line("play", "--level", "1", "--seed", "1", "--lang", "ja")
    with system.start(line, stdin=far, stdout=far, stderr=far, env=system.env | {"TERM": "xterm"}):
        wait_for(lambda: has("先手"))
        time.sleep(2)
        os.write(near, "B2ひよこ\r".encode())
        wait_for(lambda: has("△"))


def test_a_double_click_opens_the_app_in_the_browser(system, tmp_path):
    if system.runner != ["wine"] and "linux" not in system.folder.name:
        pytest.skip("this system's browser cannot be replaced by a script")
    opened, browser = tmp_path / "opened", tmp_path / "xdg-open"
    browser.write_text(f'#!/bin/sh\necho "$1" >"{opened}"\n')
    browser.chmod(0o755)
    env = system.env | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    with system.start(system.line(), env=env) as server:
        url = address(server)
        assert wait_for(lambda: opened.exists() and opened.read_text()).startswith(url)
        assert "<title>" in fetch(url)
