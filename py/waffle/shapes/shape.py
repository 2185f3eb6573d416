"""The boards that Waffle deals. Only dealing, the calendar and the solver need to know them."""

from dataclasses import dataclass
from typing import NamedTuple

from waffle.rules.errors import WaffleError
from waffle.rules.grid import Grid, read_rows
from waffle.sentences import either, tn
from waffle.shapes.series import SERIES, Series


class Usual(NamedTuple):
    """What a dealt puzzle of a shape is like. One from a link or the solver may differ."""

    par: int
    greens: range
    yellows: range
    # The share of loose tiles that plain deduction settles, at or above which a puzzle is rated
    # easier, and medium. They cut dealt puzzles roughly into thirds.
    difficulties: tuple[float, float]
    # The patterns of greens beyond the opening, equally likely. If none are given, any tiles do.
    extra_greens: tuple[tuple[int, ...], ...] = ()


@dataclass(frozen=True, eq=False)
class Shape:
    name: str
    grid: Grid
    opening: frozenset[int]  # the tiles that always start green
    usual: Usual
    block: int  # how many dates draw on one half of the answers before the other takes over
    avoids: str | None  # a shape whose words for the same date are never used

    @property
    def series(self) -> Series:
        return SERIES[self.name]


def _shape(name: str, rows: str, usual: Usual, block: int, avoids: str | None = None) -> Shape:
    """In the rows, o is a tile, G is a tile that always starts green, and . is a hole."""
    grid, marks = read_rows(rows.split())
    opening = frozenset(tile for tile, mark in enumerate(marks) if mark == "G")
    return Shape(name, grid, opening, usual, block, avoids)


DAILY = _shape(
    "daily",
    """
    GoooG
    o.o.o
    ooGoo
    o.o.o
    GoooG
    """,
    Usual(par=10, greens=range(5, 8), yellows=range(5, 9), difficulties=(0.74, 0.57)),
    block=60,
)
DELUXE = _shape(
    "deluxe",
    """
    ooGoGoo
    o.o.o.o
    GoGoGoG
    o.o.o.o
    GoGoGoG
    o.o.o.o
    ooGoGoo
    """,
    Usual(par=20, greens=range(12, 15), yellows=range(8, 14), difficulties=(0.89, 0.78)),
    block=9,
)
ROYALE = _shape(
    "royale",
    """
    ...o...
    .GoooG.
    .o.o.o.
    ooooooo
    .o.o.o.
    .GoooG.
    ...o...
    """,
    Usual(
        par=15,
        greens=range(5, 8),
        yellows=range(6, 9),
        difficulties=(0.66, 0.46),
        extra_greens=((12,), (0, 24), (0, 12, 24)),
    ),
    block=30,
    avoids="daily",
)
SHAPES = {shape.name: shape for shape in (DAILY, DELUXE, ROYALE)}
SHAPE_BY_GRID = {shape.grid: shape for shape in SHAPES.values()}
SHAPE_BY_TILE_COUNT = dict(sorted((len(each.grid.tiles), each) for each in SHAPES.values()))
TILE_COUNTS = either(SHAPE_BY_TILE_COUNT)


def shape_named(name: object) -> Shape:
    if not isinstance(name, str) or name not in SHAPES:
        raise WaffleError(f"The shape must be {either(SHAPES)}, not {str(name)[:20]!r}.")
    return SHAPES[name]


def shape_holding(count: int) -> Shape:
    """The shape that so many letters fill. Only the readers of outside input need to ask."""
    if count not in SHAPE_BY_TILE_COUNT:
        raise WaffleError(
            tn(
                "{count} letter; a board has {sizes}.",
                "{count} letters; a board has {sizes}.",
                count,
                sizes=TILE_COUNTS,
            )
        )
    return SHAPE_BY_TILE_COUNT[count]
