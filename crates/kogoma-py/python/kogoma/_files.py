"""Reading files within a limit, and writing them whole or not at all."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PathLike = str | os.PathLike[str]


def read(path: PathLike, limit: int) -> bytes:
    with Path(path).open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise ValueError(f"{os.fspath(path)} is longer than the limit of {limit} bytes")
    return content


@contextmanager
def drafted(path: PathLike) -> Iterator[Path]:
    """Gives another name to write to, which replaces `path` if nothing is raised."""
    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"cannot write {os.fspath(path)}: its folder does not exist")
    if target.exists() and not target.stat().st_mode & 0o222:
        raise PermissionError(f"cannot write {os.fspath(path)}: it is read-only")
    draft = target.with_name(f".kogoma-{uuid.uuid4().hex}")
    try:
        yield draft
        with draft.open("ab") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, or no permissions to set.
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write(path: PathLike, content: bytes) -> None:
    with drafted(path) as draft:
        draft.write_bytes(content)
