"""What `cargo xtask blueprint` says of the games, and the kernel's tables that follow from it."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TypedDict


class Piece(TypedDict):
    letter: str
    promoted: str | None
    steps: list[list[int]]
    slides: list[list[int]]
    royal: bool
    points: int
    one_per_file: bool
    board_row: int
    hand_row: int | None
    price: int
    always_promotes: bool


class Game(TypedDict):
    name: str
    files: int
    ranks: int
    start: str
    rules: dict[str, int]
    pieces: list[Piece]
    layout: int
    offsets: list[list[list[int]]]
    recipes: list[list[int]]


class Seed(TypedDict):
    linear: float
    centre: float
    spread: float
    decays: bool
    is_own: bool


class Blueprint(TypedDict):
    seeds: list[Seed]
    games: list[Game]


EMPTY, WALL = 0, 1
SLIDING = 16
PRICE_CLASSES = 7
NEIGHBOURS = [(right, down) for right in (-1, 0, 1) for down in (-1, 0, 1) if right or down]


def padded_rows(game: Game) -> int:
    """Matrix products are fastest on whole tiles."""
    return -(-len(game["recipes"]) // 64) * 64


class Grid:
    """The kernel's numbers for a game's cells and pieces."""

    def __init__(self, game: Game) -> None:
        self.stride = game["files"] + 1
        self.size = (game["ranks"] + 4) * self.stride + 1
        ranks, files = range(game["ranks"]), range(game["files"])
        self.cells = [(rank + 2) * self.stride + file + 1 for rank in ranks for file in files]
        self.codes = {piece["letter"]: code for code, piece in enumerate(game["pieces"], WALL + 1)}

    def board(self, sfen: str) -> list[int]:
        board, cells = [WALL] * self.size, iter(self.cells)
        for token in re.findall(r"\d+|\+?[A-Za-z]", sfen.split()[0]):
            for piece in [EMPTY] * int(token) if token.isdigit() else [self.codes[token]]:
                board[next(cells)] = piece
        return board


def header(game: Game, width: int) -> str:
    """The text of game.h."""
    grid, pieces = Grid(game), game["pieces"]
    commoners = [piece for piece in pieces if not piece["royal"]]
    pawn = next(piece for piece in pieces if piece["one_per_file"])
    constants = {
        **game["rules"],
        "FILES": game["files"],
        "RANKS": game["ranks"],
        "STRIDE": grid.stride,
        "CELLS": grid.size,
        "FIRST_CELL": grid.cells[0],
        "FLIP": grid.cells[0] + grid.cells[-1],
        "ZONE_END": grid.cells[game["rules"]["ZONE"] * game["files"]],
        "PIECES": WALL + 1 + len(pieces),
        "KING": grid.codes["K"],
        "PAWN": grid.codes[pawn["letter"]],
        "CROWNS": len(pieces) - len(commoners) > 2,
        "DIRECTIONS": len(directions(game)),
        "WIDTH": width,
        "PADDED_ROWS": padded_rows(game),
    }
    lines = [f"constexpr int {name} = {int(value)};" for name, value in constants.items()]
    lines += [*piece_tables(game, grid), *move_tables(game, grid), offset_table(game, grid)]
    return "\n".join([*lines, table("u8", "START", grid.board(game["start"])), ""])


def table(kind: str, name: str, values: Sequence[int] | Sequence[list[int]]) -> str:
    shape = f"[][{len(values[0])}]" if isinstance(values[0], list) else "[]"
    braced = str(values).lower().replace("[", "{").replace("]", "}")
    return f"TABLE {kind} {name}{shape} = {braced};"


def piece_tables(game: Game, grid: Grid) -> list[str]:
    pieces = game["pieces"]
    prices = sorted({piece["price"] for piece in pieces if not piece["royal"]})
    while len(prices) > PRICE_CLASSES:
        prices.remove(min(pairwise(prices), key=lambda pair: pair[1] / pair[0])[1])
    prices += [prices[-1]] * (PRICE_CLASSES - len(prices)) + [10_000]

    def price_class(piece: Piece) -> int:
        return min(range(len(prices)), key=lambda index: abs(prices[index] - piece["price"]))

    def captured(piece: Piece) -> int:
        return grid.codes[piece["letter"].lstrip("+").swapcase()]

    def price(piece: Piece) -> int:
        """A king is only ever taken while a crown prince is left."""
        return prices[-2] if piece["royal"] else piece["price"]

    columns: dict[str, Callable[[Piece], int]] = {
        "ROYAL": lambda piece: piece["royal"],
        "POINTS": lambda piece: piece["points"],
        "PROMOTED": lambda piece: grid.codes.get(piece["promoted"] or "", EMPTY),
        "ALWAYS_PROMOTES": lambda piece: piece["always_promotes"],
        "CAPTURED": captured,
        "PRICES": price,
        "PRICE_CLASS": price_class,
        "BOARD_ROW": lambda piece: piece["board_row"],
        "HAND_ROW": lambda piece: piece["hand_row"] or 0,
    }
    tables = [table("u16", name, [0, 0, *map(cell, pieces)]) for name, cell in columns.items()]
    return [*tables, table("u16", "CLASS_PRICES", prices)]


def ways(piece: Piece, offsets: list[list[int]]) -> list[tuple[int, int]]:
    """As files to the right and ranks down, on a board with sente at the bottom."""
    sign = 1 if piece["letter"].isupper() else -1
    return [(sign * right, -sign * forward) for right, forward in offsets]


def directions(game: Game) -> list[tuple[int, int]]:
    steps = {way for piece in game["pieces"] for way in ways(piece, piece["steps"])}
    return NEIGHBOURS + sorted(steps - set(NEIGHBOURS))


def move_tables(game: Game, grid: Grid) -> list[str]:
    every, on_board = directions(game), set(grid.cells)
    steps = [right + down * grid.stride for right, down in every]
    masks, movable, covers = [0, 0], [[0] * grid.size] * 2, [[0] * len(every)] * 2
    for piece in game["pieces"]:
        slides = {every.index(way) for way in ways(piece, piece["slides"])}
        first = {every.index(way) for way in ways(piece, piece["steps"])} | slides
        masks.append(sum(1 << way for way in first) + sum(1 << way + SLIDING for way in slides))
        cells = range(grid.size)
        movable.append([any(cell + steps[way] in on_board for way in first) for cell in cells])
        # The king's neighbours that the piece attacks, when it checks in each direction.
        reach = {steps[way] for way in first} | {2 * steps[way] for way in slides}
        around = list(enumerate(steps[: len(NEIGHBOURS)]))
        covers.append(
            [sum((check - step in reach) << way for way, step in around) for check in steps]
        )
    return [
        table("int8_t", "STEPS", steps),
        table("u32", "WAYS", masks),
        table("bool", "CAN_MOVE_FROM", movable),
        table("u8", "COVERS", covers),
    ]


def offset_table(game: Game, grid: Grid) -> str:
    offsets = [[0] * grid.size for _ in range(grid.size)]
    for king, rows in zip(grid.cells, game["offsets"], strict=True):
        for cell, (placed, near) in zip(grid.cells, rows, strict=True):
            offsets[king][cell] = placed | near << 8
    return table("u16", "OFFSETS", offsets)
