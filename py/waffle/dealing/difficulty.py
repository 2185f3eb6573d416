"""Plain deduction, one line at a time with no guessing, and the difficulty that it implies."""

from waffle.dealing.chance import Chance
from waffle.dealing.generator import Vocabulary, deal
from waffle.language.languages import ENGLISH
from waffle.language.offered import alphabet_of
from waffle.rules.puzzle import Puzzle
from waffle.rules.scoring import GREEN
from waffle.shapes.shape import SHAPE_BY_GRID, Shape
from waffle.solver.fitting import Clues, words_fitting

DIFFICULTIES = ("easier", "medium", "harder")
FAMILIAR = 6  # the rating reasons with the words commoner than this rarity
TRIES = 60


def share_deduced(puzzle: Puzzle, language: str = ENGLISH) -> float:
    """The share of loose tiles on which every familiar word that fits one of their lines agrees."""
    colours = puzzle.colours(puzzle.letters)
    unusual = () if {*puzzle.letters} <= {*alphabet_of(language)} else puzzle.words
    fitting = words_fitting(
        Clues(puzzle.grid, puzzle.letters, colours, unusual, language), FAMILIAR
    )
    settled = [
        any(len({word[position] for word in fitting[line]}) == 1 for line, position in lines)
        for lines, colour in zip(puzzle.grid.lines_at, colours, strict=True)
        if colour != GREEN
    ]
    return sum(settled) / len(settled)


def difficulty(puzzle: Puzzle, language: str = ENGLISH) -> str:
    """Empty for a grid that Waffle does not deal, which has nothing to be compared with."""
    if not (shape := SHAPE_BY_GRID.get(puzzle.grid)):
        return ""
    share = share_deduced(puzzle, language)
    return DIFFICULTIES[sum(share < least for least in shape.usual.difficulties)]


def deal_practice(
    seed: int,
    shape: Shape,
    wanted: str = "",
    allowed: Vocabulary | None = None,
    language: str = ENGLISH,
) -> Puzzle:
    """With no difficulty wanted, whatever comes, as with the daily."""
    chance = Chance(f"practice {seed:x}")
    for _ in range(TRIES):
        puzzle = deal(shape, chance, allowed, language)
        if wanted not in DIFFICULTIES or difficulty(puzzle, language) == wanted:
            break
    return puzzle
