"""The dated puzzles that a build publishes. Dealing them is slow, so each month is dealt once."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from waffle.dealing.calendar import dated_puzzle
from waffle.dealing.difficulty import difficulty
from waffle.dealing.specials import theme_of
from waffle.formats.links import puzzle_code
from waffle.formats.names import Dated
from waffle.language.languages import ENGLISH
from waffle.rules.grid import grid_of
from waffle.rules.puzzle import Puzzle
from waffle.shapes.series import SERIES, SPECIALS, Series
from waffle_site import tools
from waffle_site.paths import ENGINE, WORDLISTS, sources

# Everything that can change a date's puzzle or its difficulty.
CODE = ("rules/*.py", "shapes/*.py", "words/*.py", "dealing/*.py", "solver/fitting.py", "work.py")
LISTS = ("*/answers-*.txt", "*/dictionary-*.txt", "*/calendar-*.txt")


class Dealt(NamedTuple):
    series: Series
    number: int
    puzzle: Puzzle
    difficulty: str


def _recipe() -> str:
    paths = [Path(__file__)]
    paths += [path for pattern in CODE for path in sources(ENGINE, pattern)]
    paths += [path for pattern in LISTS for path in sources(WORDLISTS, pattern)]
    return tools.digest(*map(Path.read_bytes, paths))


def _months(series: Series, last: date) -> list[list[int]]:
    """A series' puzzle numbers, a month to a list."""
    every = range(1, series.number_on(last) + 1)
    return [list(month) for _, month in groupby(every, lambda n: series.date_of(n).month)]


def _deal(series: Series, numbers: list[int], folder: Path) -> None:
    puzzles = (dated_puzzle(series, number) for number in numbers)
    rows = [
        (p.grid.drawing, p.letters, p.answer, p.par, difficulty(p, series.language))
        for p in puzzles
    ]
    (folder / "puzzles.json").write_text(json.dumps(rows), "utf-8")


def dealt_until(last: date, language: str = ENGLISH) -> Iterator[Dealt]:
    """Each series' puzzles, from its first to the one that is current on `last`."""
    recipe = _recipe()
    for series in (series for series in SERIES.values() if series.language == language):
        for numbers in _months(series, last):
            name = f"dates-{recipe}/{series.name}-{numbers[0]}-{numbers[-1]}"
            folder = tools.cached(name, partial(_deal, series, numbers))
            rows = json.loads((folder / "puzzles.json").read_bytes())
            for number, (grid, letters, answer, par, rating) in zip(numbers, rows, strict=True):
                yield Dealt(series, number, Puzzle(grid_of(grid), letters, answer, par), rating)


def files(language: str, last: date) -> dict[str, bytes]:
    """Each date's masked puzzle and rating, to play before the engine runs.

    A file holds one month of one series, so that a first swap waits for little. A Special has a
    file to itself, and its row ends with its theme.
    """
    tables: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for series, number, puzzle, rating in dealt_until(last, language):
        dated, file = Dated(series, number), f"{series.word}-{series.date_of(number):%Y-%m}.json"
        row = [puzzle_code(puzzle), rating]
        if series == SPECIALS:
            row[1:] = "", theme_of(number).title
            file = f"{series.name}-{series.date_of(number)}.json"
        tables[file][dated.name] = row
    return {name: json.dumps(rows, separators=(",", ":")).encode() for name, rows in tables.items()}
