"""The layout of a Pentacam CSV matrix export: one or two grids, then `key;value` blocks."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from eyevidence.evidence import Floats, UnusableInput, quote
from eyevidence.evidence.words import fold
from eyevidence.imaging.corneal_geometry import Grid
from eyevidence.knowledge.values import to_number
from eyevidence.readers.sheets import cell_name, split_rows

MAX_GRID_SIDE = 1001

# The first line: a corner cell, then the x coordinates from the left edge.
_LINE_START = re.compile(r'[;,\t| "]{0,20}?(?:FRONT)?"? ?([;,\t|]) ?"?[-−–]\d', re.IGNORECASE)
_FILLED = re.compile(r"\w")
_MIN_GRID_SIDE = 21


class Matrix(NamedTuple):
    """A grid, the row of the file that holds each of its rows, and the column of its corner."""

    grid: Grid
    file_rows: list[int]
    left: int

    def cell_at(self, x: float, y: float) -> str:
        row, column = np.abs(self.grid.y - y).argmin(), np.abs(self.grid.x - x).argmin()
        return cell_name(self.file_rows[row], self.left + 1 + int(column))

    def cells_within(self, radius: float) -> str:
        return f"{self.cell_at(-radius, radius)}:{self.cell_at(radius, -radius)}"


class Entry(NamedTuple):
    text: str
    cell: str


class Export(NamedTuple):
    """`matrices` are keyed by corner cell (`front`, `back` or empty), `footer` by folded key."""

    matrices: dict[str, Matrix]
    footer: dict[str, Entry]


def separator_of(text: str) -> str | None:
    """None unless the text starts like a matrix export."""
    for line in islice(filter(_FILLED.search, text[:20_000].splitlines()), 10):
        if (match := _LINE_START.match(line)) and line.count(match[1]) > _MIN_GRID_SIDE:
            return match[1]
    return None


def parse(text: str, separator: str) -> Export:
    lines = {index: row for index, row in enumerate(split_rows(text, separator)) if row}
    left = min(
        (next(at for at, c in enumerate(row) if c.strip()) for row in lines.values()), default=0
    )
    rows = ((index, [cell.strip() for cell in row[left:]]) for index, row in lines.items())
    matrices: dict[str, Matrix] = {}
    footer: dict[str, Entry] = {}
    for index, (key, *cells) in rows:
        filled = list(filter(None, cells))
        if key.lower() in ("front", "back", "") and len(filled) >= _MIN_GRID_SIDE:
            if key.lower() in matrices:
                raise UnusableInput(f"row {index + 1}: a second exam; export one per file")
            matrices[key.lower()] = _matrix(np.array(_numbers(filled, index)), rows, left)
        elif cells and cells[0] not in ("", "..."):
            footer.setdefault(fold(key), Entry(cells[0], cell_name(index, left + 1)))
    return Export(matrices, footer)


def _matrix(x: Floats, rows: Iterator[tuple[int, list[str]]], left: int) -> Matrix:
    """Takes as many rows as the grid has columns."""
    side = len(x)
    if side > MAX_GRID_SIDE:
        raise UnusableInput(f"too large: a grid is over {MAX_GRID_SIDE} cells wide")
    body = dict(islice(rows, side))
    if len(body) < side:
        raise UnusableInput("the export is truncated: a grid ends early")
    table = np.full((side, side + 1), np.nan)
    for line, (index, row) in zip(table, body.items(), strict=True):
        if any(row[side + 1 :]):
            raise UnusableInput(f"row {index + 1}: more cells than the grid is wide")
        numbers = _numbers(row[: side + 1], index)
        line[: len(numbers)] = numbers
    y, values = table[:, 0], table[:, 1:]
    if not ((np.diff(x) > 0).all() and (np.diff(y) < 0).all()) or np.isinf(table).any():
        raise UnusableInput(f"row {min(body)}: the grid is damaged, or its rows were re-ordered")
    return Matrix(Grid(x, y, values), list(body), left)


def _numbers(cells: list[str], row: int) -> list[float]:
    numbers = []
    for cell in cells:
        try:
            numbers.append(to_number(cell) if cell else np.nan)
        except ValueError:
            raise UnusableInput(f"row {row + 1}: {quote(cell)} in a grid is not a number") from None
    return numbers
