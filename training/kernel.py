"""Compiles the kernel for one game, and calls it."""

import ctypes
import subprocess
import tempfile
from ctypes import c_float, c_int, c_uint64, c_void_p
from pathlib import Path

from blueprint import Game, header

SOURCE = Path(__file__).parent / "kernel" / "exports.cu"
CUDA = ["nvcc", "-arch=native", "-maxrregcount=64", "-Xcompiler", "-fPIC"]
ONE_LANE = ["g++", "-xc++", "-fPIC", "-Wall", "-Wno-unknown-pragmas", "-Werror"]
# The fields of the kernel's Counts.
COUNTS = ["samples", "nodes", "searches", "depths", "games", "draws", "wins"]


class Job(ctypes.Structure):
    """The kernel's Job, with addresses as integers."""

    _fields_ = (
        ("games", c_void_p),
        ("net", c_void_p),
        ("rival", c_void_p),
        ("samples", c_void_p),
        ("capacity", c_uint64),
        ("counts", c_void_p),
        ("seed", c_uint64),
        ("nanoseconds", c_uint64),
        ("nodes", c_int),
        ("lambda_", c_float),
    )


class Kernel:
    """On a GPU its weights have 16 bits. Otherwise they have 32, and the warps run in turn."""

    def __init__(self, game: Game, width: int, on_gpu: bool) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "game.h").write_text(header(game, width))
            library = f"{folder}/kernel.so"
            flags = ["-std=c++17", "-O3", "-shared", "-I", folder, "-o", library]
            subprocess.run([*(CUDA if on_gpu else ONE_LANE), *flags, SOURCE], check=True)
            self.library = ctypes.CDLL(library)
        self.game_size: int = self.library.game_size()
        self.sample_size: int = self.library.sample_size()

    def call(self, function: str, *arguments: Job | int) -> None:
        """An integer may be an address."""
        passed = (ctypes.byref(it) if isinstance(it, Job) else c_void_p(it) for it in arguments)
        if error := self.library[function](*passed):
            raise RuntimeError(f"CUDA reported error {error} in {function}")
