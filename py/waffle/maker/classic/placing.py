"""Finds the grid that holds the most of someone's words.

First it lists the layouts of those words that leave some word for every open line, which is cheap.
Then it tries to fill them, best first, so the first that fills is the answer.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from waffle.dealing.chance import Chance
from waffle.dealing.filling import Filler, Layout, OpenLines
from waffle.maker.classic.stocks import COMMON, rarities_in, stock_of
from waffle.shapes.shape import Shape
from waffle.words.lexicon import members
from waffle.work import SLICE, Budget, Job

STEPS = 300_000
STEPS_A_FILL = 1500
STEPS_TO_OPEN = 4  # what it costs to set a layout up for filling
# Shares of the steps that are left. No one stage can starve those after it.
SEARCH_SHARE, LISTING_SHARE, FIRST_WORD_SHARE, COUNT_SHARE = 0.6, 0.6, 0.2, 0.7

Ranks = tuple[int, ...]  # where in the list each placed word comes, ascending


class Placing(NamedTuple):
    layout: Layout  # the wanted and the kept words
    grid: str
    filler: Filler

    def refilled(self) -> str:
        """Another grid round the same words, if one is soon found."""
        open_lines, steps = self.filler.open_around(self.layout), iter(range(STEPS_A_FILL))
        return self.filler.complete(self.layout, open_lines, steps) or self.grid


class Placer:
    def __init__(self, filler: Filler, words: Sequence[str], kept: Layout, budget: Budget) -> None:
        self.filler, self.kept, self.budget = filler, kept, budget
        self.words = [word for word in words if word not in kept.values()]
        self.layouts: dict[Ranks, list[Layout]] = {(): [kept]} if kept else {}
        self._pause_at = budget.spent + SLICE
        # For each line: the rank of the word at each index, and the words from each rank onwards.
        self._rank_at: list[dict[int, int]] = []
        self._onwards: list[list[int]] = []
        for lexicon, *_ in filler.stocks:
            sets = [lexicon.only(word) if len(word) == lexicon.size else 0 for word in self.words]
            self._rank_at.append({only.bit_length() - 1: n for n, only in enumerate(sets)})
            self._onwards.append([sum(sets[n:]) for n in range(len(sets) + 1)])

    def _pause(self) -> Job[None]:
        self._pause_at = self.budget.spent + SLICE
        yield min(1.0, self.budget.spent / self.budget.steps)

    def _moves(self, open_lines: OpenLines, first_rank: int) -> list[tuple[int, int]]:
        """The rank and line of each way to add a word, earliest word first."""
        return sorted(
            (self._rank_at[line][index], line)
            for line, allowed in open_lines.items()
            for index in members(allowed & self._onwards[line][first_rank])
        )

    def _first_moves(self, open_lines: OpenLines) -> list[tuple[int, int]]:
        """An empty grid is the same when flipped about its diagonal, so start across."""
        grid = self.filler.grid
        flips = not self.kept and {(c, r) for r, c in grid.places} == set(grid.places)
        moves = self._moves(open_lines, 0)
        return [move for move in moves if not flips or move[1] < grid.lines_across]

    def _list_from(self, open_lines: OpenLines, move: tuple[int, int], stop_at: int) -> Job[None]:
        """Note the layouts that begin with this move. Words join in order, so none comes twice."""
        stack: list[tuple[Ranks, Layout, OpenLines, tuple[int, int]]]
        stack = [((), self.kept, open_lines, move)]
        while stack:
            ranks, layout, open_lines, (rank, line) = stack.pop()
            self.budget.spent += 1
            rest = self.filler.narrowed(open_lines, line, self.words[rank])
            if not all(rest.values()):
                continue
            ranks, layout = (*ranks, rank), layout | {line: self.words[rank]}
            self.layouts.setdefault(ranks, []).append(layout)
            self.budget.spent += STEPS_TO_OPEN
            if self.budget.spent >= stop_at:
                return
            stack += [(ranks, layout, rest, move) for move in self._moves(rest, rank + 1)[::-1]]
            if self.budget.spent >= self._pause_at:
                yield from self._pause()

    def _fill_one_of(self, choices: list[Ranks], stop_at: int) -> Job[Placing | None]:
        for ranks in choices:
            for layout in self.filler.chance.shuffled(self.layouts[ranks]):
                steps = iter(range(STEPS_A_FILL))
                grid = self.filler.complete(layout, self.filler.open_around(layout), steps)
                self.budget.spent += STEPS_TO_OPEN + next(steps, STEPS_A_FILL)
                if grid:
                    return Placing(layout, grid, self.filler)
                if self.budget.spent >= self._pause_at:
                    yield from self._pause()
            if self.budget.spent >= stop_at:
                break
        return None

    def _after(self, share: float, end: int) -> int:
        return self.budget.spent + int((end - self.budget.spent) * share)

    def best(self, *, with_first: bool = False) -> Job[Placing | None]:
        """The most words, and of those the earliest, that the budget's present stage finds."""
        open_lines, end = self.filler.open_around(self.kept), self.budget.stop_at
        listed_by = self._after(LISTING_SHARE, end)
        for move in self._first_moves(open_lines):
            if with_first and move[0]:
                break
            yield from self._list_from(open_lines, move, self._after(FIRST_WORD_SHARE, listed_by))
        for _, alike in groupby(sorted(self.layouts, key=len, reverse=True), len):
            if found := (
                yield from self._fill_one_of(sorted(alike), self._after(COUNT_SHARE, end))
            ):
                return found
        return None


class Search:
    """Looks for the best grid, among fillers of one rarity at a time."""

    def __init__(
        self, words: list[str], shape: Shape, chance: Chance, kept: Layout, language: str
    ) -> None:
        self.language = language
        self.shape, self.chance, self.kept, self.budget = shape, chance, kept, Budget(STEPS)
        self.own_words = tuple(dict.fromkeys([*words, *kept.values()]))
        self.words = [word for word in words if len(word) in shape.grid.word_lengths]
        # The first word is the point of the puzzle, so it goes in even where others would be more.
        self._needs_first = bool(self.words) and self.words[0] not in kept.values()

    @property
    def progress(self) -> float:
        return min(1.0, self.budget.spent / self.budget.steps)

    def _placer(self, words: list[str], rarity: float) -> Placer:
        lengths = self.shape.grid.word_lengths
        stocks = {n: stock_of(n, self.own_words, rarity, self.language) for n in lengths}
        self.budget.allow(SEARCH_SHARE)
        return Placer(Filler(self.shape.grid, stocks, self.chance), words, self.kept, self.budget)

    def plainest(self) -> Job[Placing | None]:
        """Rarer fillers come in only if the first word or the kept ones need them."""
        for with_first in (True, False) if self._needs_first else (False,):
            for rarity in rarities_in(self.language):
                yield self.progress
                if found := (
                    yield from self._placer(self.words, rarity).best(with_first=with_first)
                ):
                    return found
        return None

    def widened(self, best: Placing) -> Job[Placing]:
        """A grid with common fillers that are not answers, if that holds more words."""
        has_all = set(self.words) <= set(best.layout.values())
        if has_all or COMMON not in rarities_in(self.language):
            return best
        with_first = self._needs_first and self.words[0] in best.layout.values()
        found = yield from self._placer(self.words, COMMON).best(with_first=with_first)
        return found if found and len(found.layout) > len(best.layout) else best
