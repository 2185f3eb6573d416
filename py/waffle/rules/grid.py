"""A grid: its rows, its columns, and which places hold tiles. The lines follow from that.

Tiles are numbered from 0 in reading order, skipping holes. Lines run across first, then down.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from waffle.rules.errors import WaffleError
from waffle.sentences import t

Line = tuple[int, ...]

TILE, HOLE, ROW_END = "o", ".", "/"
LONGEST_LINE = 15
LONGEST_SIDE = 16


def _runs(marks: str) -> list[range]:
    return [range(*run.span()) for run in re.finditer(f"{TILE}{{2,}}", marks)]


class Grid:
    """A value: grids with the same drawing are equal."""

    def __init__(self, drawing: str) -> None:
        """In a drawing such as "ooo/..o/..o", o is a tile, . is a hole and / ends a row."""
        rows = drawing.split(ROW_END)
        self.drawing, self.height, self.width = drawing, len(rows), len(rows[0])
        if max(self.height, self.width) > LONGEST_SIDE:
            raise WaffleError(f"A grid has at most {LONGEST_SIDE} rows and columns.")
        if any(len(row) != self.width or row.strip(TILE + HOLE) for row in rows):
            raise WaffleError("A grid's rows must be of one length, and hold only tiles and holes.")
        self.places = tuple(
            (r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == TILE
        )
        self.tiles = range(len(self.places))
        at = {place: tile for tile, place in enumerate(self.places)}
        columns = map("".join, zip(*rows, strict=True))
        across = [tuple(at[r, c] for c in run) for r, row in enumerate(rows) for run in _runs(row)]
        down = [tuple(at[r, c] for r in run) for c, col in enumerate(columns) for run in _runs(col)]
        self.lines: tuple[Line, ...] = (*across, *down)
        self.lines_across = len(across)
        self.word_lengths = tuple(sorted({len(line) for line in self.lines}))
        on: list[list[tuple[int, int]]] = [[] for _ in self.tiles]
        for n, line in enumerate(self.lines):
            for position, tile in enumerate(line):
                on[tile].append((n, position))
        # For each tile, its (line, position in that line) pairs: two on a crossing, else one.
        self.lines_at = tuple(map(tuple, on))
        self.crossings = frozenset(tile for tile in self.tiles if len(on[tile]) == 2)
        if not on or not all(on) or self.word_lengths[-1] > LONGEST_LINE:
            raise WaffleError(f"Every tile must be on a line of 2 to {LONGEST_LINE} tiles.")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Grid) and self.drawing == other.drawing

    def __hash__(self) -> int:
        return hash(self.drawing)

    def __repr__(self) -> str:
        return f"Grid({self.drawing!r})"

    def words(self, letters: str) -> tuple[str, ...]:
        return tuple("".join([letters[tile] for tile in line]) for line in self.lines)

    def rows(self, letters: str, hole: str = " ") -> list[str]:
        at = dict(zip(self.places, letters, strict=True))
        columns = range(self.width)
        return ["".join(at.get((r, c), hole) for c in columns) for r in range(self.height)]

    def line_name(self, line: int) -> str:
        """Its row or column, and where it starts if another line shares that."""
        is_across = line < self.lines_across
        axis = 0 if is_across else 1
        alike = self.lines[: self.lines_across] if is_across else self.lines[self.lines_across :]
        start = self.places[self.lines[line][0]]
        place = {"row": start[0] + 1, "column": start[1] + 1}
        if sum(self.places[other[0]][axis] == start[axis] for other in alike) == 1:
            return t("row {row}", **place) if is_across else t("column {column}", **place)
        if is_across:
            return t("row {row} from column {column}", **place)
        return t("column {column} from row {row}", **place)

    def tile_name(self, tile: int) -> str:
        row, column = self.places[tile]
        return t("row {row}, column {column}", row=row + 1, column=column + 1)


# Thousands of saves share a few grids, so each is worked out once.
grid_of = lru_cache(maxsize=64)(Grid)


def read_rows(rows: Sequence[str]) -> tuple[Grid, str]:
    """The grid and the letters of rows such as ["CAT", "..A", "..T"]."""
    drawing = ROW_END.join("".join(HOLE if mark == HOLE else TILE for mark in row) for row in rows)
    return grid_of(drawing), "".join(rows).replace(HOLE, "")
