"""The checksums, the site and the wheel."""

import hashlib
import os
import subprocess
import sys
import venv
import zipfile

import pytest
from conftest import DIST, ROOT, unpack


def test_every_archive_has_its_checksum():
    listed = dict(line.split()[::-1] for line in (DIST / "SHA256SUMS").read_text().splitlines())
    files = DIST.glob("kogoma*")
    assert listed
    assert listed == {it.name: hashlib.sha256(it.read_bytes()).hexdigest() for it in files}


@pytest.mark.parametrize("archive", sorted(DIST.glob("*-site.zip")), ids=lambda it: it.name)
def test_the_site_is_saved_and_then_plays_offline(archive, tmp_path):
    env = {**os.environ, "KOGOMA_SITE": str(unpack(archive, tmp_path))}
    subprocess.run([ROOT / ".ci/devices", "site"], env=env, check=True)


@pytest.mark.parametrize("wheel", sorted(DIST.glob("*.whl")), ids=lambda it: it.name)
def test_the_wheel_installs_and_has_its_notices(wheel, tmp_path):
    assert any(name.endswith("NOTICES.txt") for name in zipfile.ZipFile(wheel).namelist())
    venv.create(tmp_path, with_pip=True)
    python = tmp_path / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", wheel], check=True)
    script = "import kogoma; print(len(kogoma.Board('shogi').legal_moves))"
    env = {**os.environ, "KOGOMA_HOME": str(tmp_path / "home")}
    assert subprocess.check_output([python, "-c", script], cwd=tmp_path, env=env).strip() == b"30"
