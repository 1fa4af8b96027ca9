"""Reading files within a limit, and writing them whole or not at all."""

import os

from ._native import read, read_net, write

__all__ = ["PathLike", "read", "read_net", "write"]

PathLike = str | os.PathLike[str]
