"""Deals a list's boards, and changes no more of the last ones than it must."""

from collections.abc import Sequence

from waffle.dealing.chance import Chance
from waffle.maker.crossword.levels import LEVELS, scrambling
from waffle.maker.crossword.progress import part_of
from waffle.maker.crossword.rivals import doubtful_tiles
from waffle.maker.crossword.splitting import splitting
from waffle.maker.deal import Change, Deal, DealAgain
from waffle.rules.errors import WaffleError
from waffle.rules.grid import Grid, read_rows
from waffle.rules.puzzle import Puzzle
from waffle.sentences import t
from waffle.work import Job

NO_OTHER_LAYOUT = t("No other good layout was found for these words.")
WHIM = 45  # seed 0 gives the best boards found, and any other gives boards nearly as good

Answer = tuple[Grid, str]  # a finished board


def laying_out_boards(spellings: Sequence[str], seed: int) -> Job[list[Answer]]:
    """The finished boards. They do not depend on the level, so it can change and leave them be."""
    layouts = yield from splitting(spellings, Chance(f"layout {seed}"), WHIM if seed else 0)
    return [read_rows(layout.rows) for layout in layouts]


def scrambling_boards(
    answers: Sequence[Answer], level: str, seed: int, language: str
) -> Job[tuple[Puzzle, ...]]:
    """A puzzle for each finished board, but for one whose tiles are all the same."""
    listed = [word for grid, answer in answers for word in grid.words(answer)]
    puzzles = []
    for n, (grid, answer) in enumerate(answers):
        chance = Chance(f"{level} {seed} {n}")
        job = scrambling(grid, answer, LEVELS[level], listed, chance, language)
        if puzzle := (yield from part_of(job, n, len(answers))):
            puzzles.append(puzzle)
    return tuple(puzzles)


def _is_fair_in(language: str, last: Deal, listed: list[str]) -> bool:
    return language == last.language or not any(
        doubtful_tiles(puzzle, listed, language) for puzzle in last.puzzles
    )


def dealing(
    spellings: list[str], level: str, language: str, last: Deal, change: Change
) -> Job[Deal]:
    held = [word for puzzle in last.puzzles for word in puzzle.words]
    is_same_list = sorted(held) == sorted(spellings)
    old = [(puzzle.grid, puzzle.answer) for puzzle in last.puzzles] if is_same_list else []
    if isinstance(change, DealAgain):
        for seed in last.next_seeds:
            answers = yield from part_of(laying_out_boards(spellings, seed), 0, 2)
            if answers != old:
                break
        else:
            raise WaffleError(NO_OTHER_LAYOUT)
    elif old and level == last.level and _is_fair_in(language, last, held):
        return last._replace(language=language)
    else:
        seed = last.seed
        answers = old or (yield from part_of(laying_out_boards(spellings, seed), 0, 2))
    puzzles = yield from part_of(scrambling_boards(answers, level, seed, language), 1, 2)
    return Deal(puzzles, level, seed, language=language)
