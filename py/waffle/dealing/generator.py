"""Deals puzzles: first a grid of answer words, then a fair scramble of it."""

from collections.abc import Mapping

from waffle.dealing.chance import Chance
from waffle.dealing.filling import Filler, Stock
from waffle.dealing.scrambling import scramble, scramble_from_ring, usual_movers
from waffle.language.languages import ENGLISH
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.rules.scoring import GREEN, YELLOW
from waffle.rules.swaps import fewest_swaps
from waffle.shapes.shape import SHAPE_BY_GRID, Shape
from waffle.solver.fitting import Clues, grids_showing
from waffle.words.lexicon import WordSet, answers
from waffle.work import Budget, finish

# Every loop here is bounded, so dealing always ends.
FILL_TRIES = 5000
STEPS_A_FILL = 300
DEAL_TRIES = 500
PROOF_STEPS = 20_000

Vocabulary = Mapping[int, WordSet]  # by length, the answers that may be used


def _fill_grid(filler: Filler) -> str:
    """A grid of different words.

    Each try is built round one word drawn evenly, which spreads the vocabulary. Giving up early and
    drawing again is much faster than exhausting an awkward word.
    """
    for _ in range(FILL_TRIES):
        draw, line = filler.chance.below(1 << 64), filler.chance.below(len(filler.stocks))
        open_lines = filler.open_around({})
        open_lines[line] &= 1 << draw % filler.stocks[line].lexicon.everything.bit_length()
        if grid := filler.complete({}, open_lines, iter(range(STEPS_A_FILL))):
            return grid
    raise WaffleError("The word list is too short to fill a grid.")


def has_one_grid(
    puzzle: Puzzle, extra_words: tuple[str, ...] = (), language: str = ENGLISH
) -> bool:
    """Whether it is proved that only one grid of words shows its starting colours."""
    clues = Clues(
        puzzle.grid, puzzle.letters, puzzle.colours(puzzle.letters), extra_words, language
    )
    budget = Budget(PROOF_STEPS)
    return len(finish(grids_showing(clues, budget))) == 1 and not budget.cut_short


def is_fair(puzzle: Puzzle, extra_words: tuple[str, ...] = (), language: str = ENGLISH) -> bool:
    """Whether it has the usual opening, exact par, and the only grid that shows its colours."""
    shape, colours = SHAPE_BY_GRID[puzzle.grid], puzzle.colours(puzzle.letters)
    return (
        all(colours[tile] == GREEN for tile in shape.opening)
        and colours.count(GREEN) in shape.usual.greens
        and colours.count(YELLOW) in shape.usual.yellows
        and fewest_swaps(puzzle.letters, puzzle.answer) == puzzle.par == shape.usual.par
        and has_one_grid(puzzle, extra_words, language)
    )


def deal(
    shape: Shape, chance: Chance, allowed: Vocabulary | None = None, language: str = ENGLISH
) -> Puzzle:
    """A fair puzzle. Some grids have no fair scramble, so each try starts with a new grid.

    A pattern of greens is drawn once and held. Drawn afresh for each try, the patterns that are
    easiest to scramble round would crowd out the others.
    """
    allowed = allowed or {n: answers(n, language).everything for n in shape.grid.word_lengths}
    filler = Filler(
        shape.grid, {n: Stock(answers(n, language), words) for n, words in allowed.items()}, chance
    )
    held = usual_movers(shape, chance) if shape.usual.extra_greens else None
    for _ in range(DEAL_TRIES):
        answer = _fill_grid(filler)
        if held:
            puzzle = scramble_from_ring(shape, answer, held, chance)
        else:  # slower, but released dates depend on it
            puzzle = scramble(shape, answer, answer, usual_movers(shape, chance), chance)
        if puzzle and is_fair(puzzle, language=language):
            return puzzle
    raise WaffleError("No fair puzzle could be dealt from the word list.")
