"""A net's file, as docs/engine.md describes it."""

import struct
import zlib

import numpy as np
from numpy.typing import NDArray

OUTPUT_ROWS = 2
# The integers that stand for 1 in an output row and in the others.
OUTPUT_UNIT, UNIT = 128, 255
HEAD = struct.Struct("<4sBQ")


def units(rows: int) -> NDArray[np.float32]:
    """A column that turns a net's weights into its integers."""
    return np.where(np.arange(rows) < OUTPUT_ROWS, OUTPUT_UNIT, UNIT).astype(np.float32)[:, None]


def encode(layout: int, weights: NDArray[np.float32]) -> bytes:
    rows, width = weights.shape
    body = bytearray(HEAD.pack(b"KGNN", 2, layout))
    for number in [width, *np.rint(weights * units(rows)).astype(int).ravel().tolist()]:
        rest = number << 1 ^ number >> 31
        while rest >= 0x80:
            body.append(rest & 0x7F | 0x80)
            rest >>= 7
        body.append(rest)
    return bytes(body) + struct.pack("<I", zlib.crc32(body))


def decode(file: bytes, width: int) -> NDArray[np.float32]:
    """A net of either format, with idle units added up to `width`."""
    digits = np.frombuffer(file[HEAD.size : -4], np.uint8).astype(np.int64)
    starts = np.flatnonzero(np.r_[True, digits[:-1] < 0x80])
    places = np.arange(len(digits)) - np.repeat(starts, np.diff(np.r_[starts, len(digits)]))
    zigzag = np.add.reduceat((digits & 0x7F) << 7 * places, starts)
    numbers = zigzag >> 1 ^ -(zigzag & 1)
    is_wide = HEAD.unpack_from(file)[1] == 2
    rows = numbers[1:].reshape(-1, numbers[0]) if is_wide else numbers.reshape(-1, 64)
    weights = np.zeros((len(rows), width), np.float32)
    weights[:, : rows.shape[1]] = rows / units(len(rows))
    return weights
