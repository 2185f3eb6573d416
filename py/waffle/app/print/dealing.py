"""More puzzles for the printer: other scrambles for a class, and practice for a booklet.

Nothing here is stored.
"""

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from waffle.app.page import read_route
from waffle.app.session import Session
from waffle.app.shared import puzzles
from waffle.dealing.chance import Chance
from waffle.dealing.difficulty import deal_practice, difficulty
from waffle.formats.links import Link
from waffle.language.offered import lists_for
from waffle.maker.classic.stocks import everyday_fillers
from waffle.maker.crossword.levels import LEVELS, Level, scrambling
from waffle.rules.puzzle import Puzzle
from waffle.rules.scoring import GREEN, YELLOW
from waffle.shapes.shape import DAILY, SHAPES
from waffle.work import Job, finish

TRIES = 12


def _level_like(puzzle: Puzzle) -> Level:
    """For a puzzle that has no level of its own: as many loose tiles, yellows and swaps."""
    colours = puzzle.colours(puzzle.letters)
    loose = len(colours) - colours.count(GREEN)
    yellow = 100 * colours.count(YELLOW) // loose
    return Level(100, yellow, 100, most_loose=loose, highest_par=puzzle.par, gives_initials=False)


def _another(
    puzzle: Puzzle, level: str, listed: Sequence[str], taken: Sequence[str], language: str
) -> Puzzle:
    """A fair scramble of the same grid, with a par within one of this one's.

    It is one that nobody has yet or, where a small board has too few, one that fewest have.
    """
    recipe, uses = LEVELS.get(level) or _level_like(puzzle), Counter(taken)

    def drawback(other: Puzzle) -> tuple[int, int]:
        return uses[other.letters], abs(other.par - puzzle.par)

    best = puzzle
    for tried in range(TRIES):
        chance = Chance(f"class {puzzle.letters} {len(taken)} {tried}")
        other = finish(scrambling(puzzle.grid, puzzle.answer, recipe, listed, chance, language))
        if other and abs(other.par - puzzle.par) <= 1:
            best = min(best, other, key=drawback)
        if drawback(best) == (0, 0):
            break
    return best


def class_set(session: Session, route: str, count: int) -> Job[list[str]]:
    """The routes of every sheet but the puzzle's own. A puzzle always gives the same sheets."""
    named = puzzles.puzzle_at(session.record, read_route(route))
    boards, notes = named.link or Link((named.puzzle,))
    level, listed = notes.level if notes else "", [word for p in boards for word in p.words]
    language, sheets = lists_for(named.language), [boards]
    while len(sheets) < count:
        yield len(sheets) / count
        taken = ([sheet[n].letters for sheet in sheets] for n in range(len(boards)))
        pairs = zip(boards, taken, strict=True)
        sheets.append(
            tuple(_another(board, level, listed, used, language) for board, used in pairs)
        )
    return [puzzles.link_route(Link(sheet, notes), language) for sheet in sheets[1:]]


class PracticeSheet(TypedDict):
    route: str
    difficulty: str


def practice_sheets(
    session: Session, shape: str, wanted: str, count: int, language: str
) -> Job[list[PracticeSheet]]:
    """A booklet may go to a class, so its words are those that are fit for one.

    `wanted` is a difficulty, or empty for any.
    """
    chosen, sheets = SHAPES.get(shape, DAILY), list[PracticeSheet]()
    allowed = {length: everyday_fillers(length, language) for length in chosen.grid.word_lengths}
    for seed in range(session.entropy, session.entropy + count):
        yield len(sheets) / count
        puzzle = deal_practice(seed, chosen, wanted, allowed, language)
        route = puzzles.practice_puzzle(puzzle, language).route
        sheets.append({"route": route, "difficulty": difficulty(puzzle, language)})
    return sheets
