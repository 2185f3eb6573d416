"""Explanations for a board that no grid fits: wrong colours, or a word that is not listed."""

from collections import Counter
from functools import cache
from itertools import pairwise, permutations
from math import log2

from waffle.rules.scoring import GREEN, score
from waffle.solver.fitting import (
    MOVED,
    NO_LIMIT,
    UNKNOWN,
    Clues,
    Fit,
    Limits,
    fill,
    grids_suiting,
    line_candidates,
    narrowed,
    shows,
    spellable,
    wrong_colours,
)
from waffle.solver.ranking import MARGIN
from waffle.words.spelling import Spelling
from waffle.work import Budget, Job

# A line's spelling cost, less this, is comparable with a listed word's rarity.
SPELLING_ALLOWANCE = {5: 5, 7: 12}
# Above this many bits a letter, a line does not read as a word.
STRANGEST_SPELLING = 5.4


def put(text: str, tile: int, mark: str) -> str:
    return text[:tile] + mark + text[tile + 1 :]


def _within(clues: Clues, fits: list[Fit], most_wrong: int) -> list[Fit]:
    grid, letters, colours, *_ = clues
    return [
        fit
        for fit in fits
        if len(wrong_colours(score(grid, letters, fit[1]), colours)) <= most_wrong
    ]


def one_wrong_colour(clues: Clues, budget: Budget, rarest: float = NO_LIMIT) -> Job[list[Fit]]:
    """Forget each tile's colour in turn. That changes the candidates of its own lines only."""
    grid, dictionaries = clues.grid, clues.dictionaries()
    allowed = {words: spellable(words, clues.letters, rarest) for words in set(dictionaries)}
    trusted = dict(enumerate(line_candidates(clues, rarest)))
    fits: list[Fit] = []
    for tile in grid.tiles:
        doubted = clues._replace(colours=put(clues.colours, tile, UNKNOWN))
        candidates = trusted.copy()
        for n, _ in grid.lines_at[tile]:
            words = dictionaries[n]
            candidates[n] = narrowed(doubted, grid.lines[n], words, allowed[words])
        if all(candidates.values()):
            start = doubted.green_letters(), doubted.loose_letters(), candidates
            fits += yield from fill(doubted, start, budget, Limits(total=rarest))
    return _within(clues, fits, 1)


def several_wrong_colours(clues: Clues, budget: Budget) -> Job[list[Fit]]:
    """Trust only which tiles are green; failing that, all of those but one."""
    _, letters, colours, *_ = clues
    greens = "".join(colour if colour in (GREEN, UNKNOWN) else MOVED for colour in colours)
    # Someone who marked only the greens has every yellow wrong, and deserves an answer.
    most_wrong = len(letters) // 5 if "y" in colours else len(letters)
    fits = yield from grids_suiting(clues._replace(colours=greens), budget, Limits(MARGIN))
    if not _within(clues, fits, 2):
        for tile in range(len(letters)):
            doubted = yield from grids_suiting(
                clues._replace(colours=put(greens, tile, UNKNOWN)), budget, Limits(MARGIN)
            )
            fits += _within(clues, doubted, 3)
    return _within(clues, fits, most_wrong)


@cache
def _letter_pairs(size: int, spelling: Spelling) -> Counter[tuple[str, str]]:
    """How often each letter follows each other in common words. A space stands for either end."""
    words = spelling.dictionary(size)
    return Counter(pairwise(f" {' '.join(words.words(words.commoner_than(6)))} "))


def _spelling_cost(word: str, spelling: Spelling) -> float:
    pairs, followers = _letter_pairs(len(word), spelling), spelling.alphabet + " "
    return sum(
        log2((sum(pairs[first, other] for other in followers) + 3) / (pairs[first, second] + 0.1))
        for first, second in pairwise(f" {word} ")
    )


def one_unlisted_word(clues: Clues, budget: Budget) -> Job[list[Fit]]:
    """Fill every line but one, and spell that one from the letters left over."""
    grid, letters, colours, *_ = clues
    fits = []
    for unlisted in range(len(grid.lines)):
        others = [line for line in range(len(grid.lines)) if line != unlisted]
        partials = yield from grids_suiting(clues, budget, Limits(MARGIN // 2), others)
        for rarity, partial in partials:
            spare = (Counter(letters) - Counter(partial)).elements()
            for order in set(permutations(spare)):
                answer = partial.replace(UNKNOWN, "{}").format(*order)
                if not shows(grid, letters, answer, colours):
                    continue
                cost = _spelling_cost(word := grid.words(answer)[unlisted], clues.spelling)
                if cost <= STRANGEST_SPELLING * (len(word) + 1):
                    fits.append((rarity + cost - SPELLING_ALLOWANCE[len(word)], answer))
    return fits
