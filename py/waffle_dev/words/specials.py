"""Freezes a board for each theme that has none yet. A row that is written never changes."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path

from waffle.dealing.chance import Chance
from waffle.dealing.special_scrambling import scramble_special
from waffle.dealing.specials import CALENDAR
from waffle.dealing.themes import Theme, themes
from waffle.maker.crossword.layout import laying_out
from waffle.rules.grid import HOLE, ROW_END, Grid, read_rows
from waffle.rules.puzzle import Puzzle
from waffle.shapes.series import SPECIALS
from waffle.words.wordlists import read_list
from waffle.work import finish
from waffle_site.paths import ENGLISH_LISTS

EFFORT = 6000  # sketches kept at each step: for most themes, every one that there is
MAX_COLUMNS, MAX_ROWS = 10, 11
SCRAMBLES = 100


def is_one_piece(grid: Grid) -> bool:
    reached = set(grid.lines[0])
    for _ in grid.lines:
        reached.update(*(line for line in grid.lines if not reached.isdisjoint(line)))
    return len(reached) == len(grid.tiles)


def _board(day: date, theme: Theme) -> tuple[Grid, str]:
    words = list(theme.clues)
    layout = finish(laying_out(words, Chance(f"special board {day}"), EFFORT))
    if layout is None:
        raise ValueError(f"The words of {day} do not fit on one board.")
    grid, answer = read_rows(layout.rows)
    if not is_one_piece(grid):
        raise ValueError(f"The words of {day} do not join up. Change one.")
    if grid.width > MAX_COLUMNS or grid.height > MAX_ROWS:
        raise ValueError(f"The board of {day} is {grid.width} by {grid.height}. Shorten a word.")
    return grid, answer


def reads_badly(puzzle: Puzzle) -> bool:
    """Whether its scrambled letters happen to spell something that may offend."""
    lines = "".join(map(read_list, ("offensive.txt", "blocked-stems.txt"))).splitlines()
    stems = [stem for line in lines for stem in line.partition("#")[0].split()]
    return any(stem in line for line in puzzle.grid.words(puzzle.letters) for stem in stems)


def _row(day: date, theme: Theme, last_par: int) -> str:
    grid, answer = _board(day, theme)
    chance = Chance(f"special {day}")
    scrambles = (scramble_special(grid, answer, chance) for _ in range(SCRAMBLES))
    decent = (puzzle for puzzle in scrambles if not reads_badly(puzzle))
    first = next(decent)
    # A small board may have only one par within reach.
    puzzle = (
        first if first.par != last_par else next((p for p in decent if p.par != last_par), first)
    )
    scrambled, solved = (ROW_END.join(grid.rows(each, HOLE)) for each in (puzzle.letters, answer))
    return f"{day} {scrambled} {solved} {puzzle.par}"


def extend_calendar(path: Path, wanted: Mapping[date, Theme]) -> None:
    """Append a row for each new theme, once the frozen rows are seen to match theirs."""
    rows = path.read_text("utf-8").splitlines() if path.exists() else []
    if len(wanted) < len(rows):
        raise ValueError(f"There are {len(rows)} frozen boards, but only {len(wanted)} themes.")
    for number, (day, theme) in enumerate(wanted.items(), 1):
        if day != SPECIALS.date_of(number):
            raise ValueError(f"The theme of {day} stands where {SPECIALS.date_of(number)} is due.")
        if number <= len(rows):
            grid, answer = read_rows(rows[number - 1].split()[2].split(ROW_END))
            if set(grid.words(answer)) != set(theme.clues):
                raise ValueError(f"The board of {day} is frozen, so its words cannot change.")
        else:
            rows.append(_row(day, theme, last_par=int(rows[-1].split()[-1]) if rows else 0))
            with path.open("a", encoding="utf-8", newline="\n") as calendar:
                print(rows[-1], file=calendar)
    print(f"{path.name}: {len(rows)} lines")


def main() -> None:
    extend_calendar(ENGLISH_LISTS / CALENDAR, themes())


if __name__ == "__main__":
    main()
