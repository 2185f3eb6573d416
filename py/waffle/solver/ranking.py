"""How unlikely an explanation of a board is, as a cost.

One more point means half as likely, so costs add up: 10 points is about one chance in a thousand.
A word's rarity is on the same scale. The figures are rough estimates, tuned on published boards.
"""

from collections.abc import Iterable
from typing import NamedTuple

from waffle.notation.boards import Board
from waffle.rules.puzzle import MAX_STARS, how_far_outside
from waffle.rules.scoring import GREEN, YELLOW, score
from waffle.rules.swaps import Swap, plan_swaps
from waffle.solver.fitting import Fit, wrong_colours
from waffle.words.spelling import spelling_of

WRONG_COLOUR = 10
NEIGHBOURING_KEY = 10
EXCHANGED_LETTERS = 10
OTHER_WRONG_LETTER = 13
OFF_PAR = 8
UNDER_WAY = 4  # a board that looks fresh, yet is under par
REPEATED_WORD = 6
DROPPED_ACCENTS = 3  # once for the whole board
EACH_ODD_GREEN = 3
EACH_ODD_YELLOW = 1
MAX_ODD_GREENS = 5

# A rival within this cost of the best is worth a mention. Beyond it, the best is by far the best.
CLOSE = 4
# A rival within this cost, about one chance in a hundred, is worth asking for a colour.
WORTH_ASKING = 7
# Grids this much costlier than the best are not worth showing.
MARGIN = 20
MAX_SHOWN = 6


class Ranked(NamedTuple):
    cost: float
    answer: str
    swaps: tuple[Swap, ...]
    corrections: tuple[int, ...]  # tiles whose given colour this answer does not show


def is_well_coloured(board: Board) -> bool:
    """Whether it has colours enough to show up a slip: on three tiles in four."""
    return 4 * len(board.uncoloured) <= len(board.letters)


def has_few_greens(board: Board, colours: str) -> bool:
    """Whether these colours could be those of a board with no swap made."""
    return colours.count(GREEN) <= board.shape.usual.greens[-1] + 2


def _par_cost(board: Board, shown: str, needed: int, swaps_left: int | None) -> int:
    usual = board.shape.usual
    if swaps_left is not None:
        return OFF_PAR * (
            needed < usual.par - (usual.par + MAX_STARS - swaps_left) or needed > usual.par
        )
    if needed >= usual.par:
        return OFF_PAR * (needed > usual.par)
    if not is_well_coloured(board):
        return OFF_PAR * has_few_greens(board, shown)  # with many, those have had their cost
    return UNDER_WAY * has_few_greens(board, board.marks)


def _odd_colours_cost(board: Board, shown: str) -> int:
    """For a board given with few colours or none: how unlike a dealt puzzle's these would be."""
    usual = board.shape.usual
    odd_greens = how_far_outside(shown.count(GREEN), usual.greens)
    if odd_greens > MAX_ODD_GREENS:  # so many do not come by chance: the game is well under way
        return 2 * EACH_ODD_GREEN + MAX_ODD_GREENS - odd_greens
    odd_yellows = min(3, how_far_outside(shown.count(YELLOW), usual.yellows))
    return EACH_ODD_GREEN * min(2, odd_greens) + EACH_ODD_YELLOW * odd_yellows


def rank(board: Board, fits: Iterable[Fit], swaps_left: int | None) -> list[Ranked]:
    """The likeliest few grids. Planning the swaps is slow, so only contenders get that."""
    grid, letters, colours = board.grid, board.letters, board.marks
    is_coloured, spelling = is_well_coloured(board), spelling_of(letters, board.language)
    ranked: list[Ranked] = []
    hopefuls = []
    for rarity, answer in set(fits):
        shown = score(grid, letters, answer)
        words = grid.words(answer)
        word_cost = rarity + REPEATED_WORD * (len(words) - len(set(words)))
        word_cost += min(DROPPED_ACCENTS, spelling.cost_as_written(words))
        wrong = wrong_colours(shown, colours)
        colour_cost = WRONG_COLOUR * len(wrong)
        if not is_coloured:
            colour_cost += _odd_colours_cost(board, shown)
        hopefuls.append((word_cost + colour_cost, answer, shown, wrong))
    for cost, answer, shown, wrong in sorted(hopefuls):
        if len(ranked) == MAX_SHOWN and cost > ranked[-1].cost:
            break
        swaps = plan_swaps(letters, answer)
        par_cost = _par_cost(board, shown, len(swaps), swaps_left)
        ranked.append(Ranked(cost + par_cost, answer, swaps, wrong))
        ranked = sorted(ranked)[:MAX_SHOWN]
    return [each for each in ranked if each.cost <= ranked[0].cost + MARGIN]
