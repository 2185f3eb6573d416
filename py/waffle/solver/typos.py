"""Finds the fixes to a board's letters that would make its colours fit a grid exactly.

A fix changes one letter, or exchanges two that were typed one after the other.
"""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from waffle.notation.boards import Board
from waffle.rules.scoring import GREEN
from waffle.rules.swaps import fewest_swaps, swapped
from waffle.solver.fitting import Clues, Draft, Fit, Limits, fill, narrowed, shows, spellable
from waffle.solver.ranking import (
    CLOSE,
    EXCHANGED_LETTERS,
    NEIGHBOURING_KEY,
    OTHER_WRONG_LETTER,
    Ranked,
    rank,
)
from waffle.solver.repairs import put
from waffle.words.spelling import alike
from waffle.work import Budget, Job

MAX_FIXES = 3
KEYBOARD = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")  # each row starts half a key further right
# One search tries this many letters for a tile. More means fewer searches, but each is wider.
LETTERS_AT_ONCE = 7


class Fix(NamedTuple):
    cost: float
    tiles: tuple[int, ...]  # the one that was mistyped, or the two that were exchanged
    letters: str  # the whole board, with this fix made
    grids: list[Ranked]  # of that board

    @property
    def is_exchange(self) -> bool:
        return len(self.tiles) == 2

    def is_common(self, typed: str) -> bool:
        """Whether it mends one of the slips that people make most."""
        meant = self.letters[self.tiles[0]]
        return self.is_exchange or bool(_near(typed[self.tiles[0]], meant))


def _neighbours() -> dict[str, str]:
    keys = {key: (r, c + r / 2) for r, row in enumerate(KEYBOARD) for c, key in enumerate(row)}
    return {
        key: "".join(
            k for k, (y, x) in keys.items() if k != key and max(abs(y - r), abs(x - c)) <= 1
        )
        for key, (r, c) in keys.items()
    }


NEIGHBOURS = _neighbours()


def _near(typed: str, letters: str) -> str:
    """Those that are easily typed so: the keys next to it, and itself with another accent."""
    return "".join(c for c in NEIGHBOURS.get(typed, "") if c in letters) + alike(typed, letters)


def exchanges_giving_par(board: Board, answer: str) -> list[Fix]:
    """The exchanges that leave the given colours fitting, and the board par swaps from the answer.

    Those that keep to the greens and yellows of a dealt puzzle come first.
    """
    fixes = []
    for pair in pairwise(board.grid.tiles):
        letters = swapped(board.letters, *pair)
        fits = shows(board.grid, letters, answer, board.marks)
        if fits and fewest_swaps(letters, answer) == board.shape.usual.par:
            grids = rank(replace(board, letters=letters), [(0, answer)], None)
            fixes.append(Fix(EXCHANGED_LETTERS + grids[0].cost, pair, letters, grids))
    return sorted(fixes)


class TypoSearch:
    """Collects the fixes that cost no more than `most`, which falls as better ones are found."""

    def __init__(self, clues: Clues, budget: Budget, swaps_left: int | None, most: float) -> None:
        self.clues, self.budget, self.swaps_left, self.most = clues, budget, swaps_left, most
        self.found: list[Fix] = []
        self.words, self.alphabet = clues.dictionaries(), clues.spelling.alphabet
        rarest = most - min(NEIGHBOURING_KEY, EXCHANGED_LETTERS) + 0.1
        self.common = {words: words.commoner_than(rarest) for words in set(self.words)}
        lines = zip(clues.grid.lines, self.words, strict=True)
        # Each line's candidates if the slip is not on it.
        self.trusted = [narrowed(clues, line, words, self.common[words]) for line, words in lines]
        # A slip must lie on every line that has none.
        self.stuck = {n for n, candidates in enumerate(self.trusted) if not candidates}

    def try_neighbouring_keys(self) -> Job[None]:
        for tile, typed in enumerate(self.clues.letters):
            yield from self._try(tile, _near(typed, self.alphabet), NEIGHBOURING_KEY)

    def try_other_letters(self) -> Job[None]:
        for tile, typed in enumerate(self.clues.letters):
            tried = typed + _near(typed, self.alphabet)
            others = "".join(c for c in self.alphabet if c not in tried)
            for start in range(0, len(others), LETTERS_AT_ONCE):
                choices = others[start : start + LETTERS_AT_ONCE]
                yield from self._try(tile, choices, OTHER_WRONG_LETTER)

    def try_exchanges(self) -> Job[None]:
        """A grid that also fits the board as typed is no sign of an exchange, and is left out."""
        grid, letters, colours, *_ = self.clues
        allowed = {
            words: spellable(words, letters) & common for words, common in self.common.items()
        }
        trusted = {n: fitting & allowed[self.words[n]] for n, fitting in enumerate(self.trusted)}
        for pair in pairwise(grid.tiles):
            touched = {n for tile in pair for n, _ in grid.lines_at[tile]}
            mended = self.clues._replace(letters=swapped(letters, *pair))
            if mended.letters == letters or not self.stuck <= touched:
                continue
            candidates = trusted | {
                n: narrowed(mended, grid.lines[n], self.words[n], allowed[self.words[n]])
                for n in touched
            }
            if not all(candidates.values()):
                continue
            start = mended.green_letters(), mended.loose_letters(), candidates
            limits = Limits(total=self.most - EXCHANGED_LETTERS)
            fits = [
                fit
                for fit in (yield from fill(mended, start, self.budget, limits))
                if shows(grid, mended.letters, fit[1], colours)
                and not shows(grid, letters, fit[1], colours)
            ]
            if fits:
                self._keep(EXCHANGED_LETTERS, pair, mended.letters, fits)

    def likeliest(self) -> list[Fix]:
        return sorted(fix for fix in self.found if fix.cost <= self.most)[:MAX_FIXES]

    def _keep(self, cost: float, tiles: tuple[int, ...], letters: str, fits: list[Fit]) -> None:
        grids = rank(Board(letters, self.clues.colours, self.clues.language), fits, self.swaps_left)
        self.found.append(Fix(cost + grids[0].cost, tiles, letters, grids))
        self.most = min(self.most, cost + grids[0].cost + CLOSE)

    def _try(self, tile: int, choices: str, cost: float) -> Job[None]:
        grid, letters, colours, *_ = self.clues
        start = self._draft(tile, choices) if cost <= self.most else None
        if start is None:
            return
        fits_with: dict[str, list[Fit]] = {}
        for fit in (
            yield from fill(self.clues, start, self.budget, Limits(total=self.most - cost))
        ):
            added = "".join((Counter(fit[1]) - Counter(put(letters, tile, ""))).elements())
            if len(added) == 1 and shows(grid, put(letters, tile, added), fit[1], colours):
                fits_with.setdefault(added, []).append(fit)
        for letter, fits in fits_with.items():
            self._keep(cost, (tile,), put(letters, tile, letter), fits)

    def _draft(self, tile: int, choices: str) -> Draft | None:
        """Take a tile's letter away, and put all the choices among the loose letters.

        One search then serves for them all. `_try` drops the grids that use more than one.
        """
        grid, letters, colours, *_ = clues = self.clues
        if not self.stuck <= {n for n, _ in grid.lines_at[tile]}:
            return None
        usable = put(letters, tile, choices)
        allowed = {
            words: spellable(words, usable) & common for words, common in self.common.items()
        }
        candidates = {n: fitting & allowed[self.words[n]] for n, fitting in enumerate(self.trusted)}
        for n, _ in grid.lines_at[tile]:
            words, candidates[n] = self.words[n], 0
            for letter in choices:
                mended = clues._replace(letters=put(letters, tile, letter))
                candidates[n] |= narrowed(mended, grid.lines[n], words, allowed[words])
        if not all(candidates.values()):
            return None
        tiles, loose = clues.green_letters(), clues.loose_letters()
        tiles[tile] = ""
        if colours[tile] != GREEN:
            loose[letters[tile]] -= 1
        for letter in choices:
            loose[letter] = loose.get(letter, 0) + 1
        return tiles, loose, candidates
