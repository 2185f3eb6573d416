"""Finds the grids of dictionary words that use exactly a board's letters and suit its colours.

A *loose* letter is one that is not green. An *open* line has no word yet, and its *candidates*
are the words that could still go there. The search writes a word into the open line with fewest
candidates, narrows the lines that cross it, and goes on until no line is open.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from waffle.language.languages import ENGLISH
from waffle.notation.boards import NO_COLOUR, Board
from waffle.rules.grid import Grid, Line
from waffle.rules.scoring import GREEN, GREY, YELLOW, score
from waffle.words.lexicon import Dictionary, WordSet, dictionary, members
from waffle.words.spelling import Spelling, spelling_of
from waffle.work import SLICE, Budget, Job

UNKNOWN, MOVED = NO_COLOUR, "-"  # besides the colours: any colour at all, and yellow or grey
NO_LIMIT = float("inf")

Fit = tuple[float, str]  # the summed rarity of a grid's words, and its letters


def wrong_colours(shown: str, given: str) -> tuple[int, ...]:
    """The tiles that were given a colour, and do not show it."""
    if shown == given:
        return ()
    return tuple(tile for tile, colour in enumerate(given) if colour not in (shown[tile], UNKNOWN))


def shows(grid: Grid, letters: str, answer: str, colours: str) -> bool:
    """Whether this answer would give the board every colour that is given."""
    shown = score(grid, letters, answer)
    return shown == colours or (UNKNOWN in colours and not wrong_colours(shown, colours))


class Clues(NamedTuple):
    """A board as the search sees it."""

    grid: Grid
    letters: str
    colours: str
    extra_words: tuple[str, ...] = ()  # taken as everyday words, whether listed or not
    language: str = ENGLISH
    dropped: str = ""  # the letters that words are written without; never with extra words

    @property
    def spelling(self) -> Spelling:
        return Spelling(self.language, self.dropped)

    def dictionaries(self) -> list[Dictionary]:
        """One for each line."""
        if self.dropped:
            return [self.spelling.dictionary(len(line)) for line in self.grid.lines]
        return [dictionary(len(line), self.extra_words, self.language) for line in self.grid.lines]

    def green_letters(self) -> list[str]:
        """One for each tile: empty unless it is green."""
        return [c if k == GREEN else "" for c, k in zip(self.letters, self.colours, strict=True)]

    def loose_letters(self) -> dict[str, int]:
        loose: dict[str, int] = {}
        for letter, colour in zip(self.letters, self.colours, strict=True):
            if colour != GREEN:
                loose[letter] = loose.get(letter, 0) + 1
        return loose


def clues_of(board: Board) -> Clues:
    spelling = spelling_of(board.letters, board.language)
    return Clues(board.grid, board.letters, board.marks, (), *spelling)


class Limits(NamedTuple):
    """Which grids are too rare to look for."""

    margin: float = NO_LIMIT  # how much rarer than the best so far a grid may be
    total: float = NO_LIMIT  # the most that its words' rarities may add up to
    word: float = NO_LIMIT  # each word must be commoner than this


ANY_GRID = Limits()


def spellable(words: Dictionary, letters: str, rarest: float = NO_LIMIT) -> WordSet:
    """The words commoner than `rarest` that have no letter but these."""
    allowed = words.everything if rarest == NO_LIMIT else words.commoner_than(rarest)
    for letter in words.fewer:
        if letter not in letters:
            allowed &= words.fewer[letter][1]
    return allowed


def narrowed(clues: Clues, line: Line, words: Dictionary, allowed: WordSet) -> WordSet:
    """Those of the allowed words that suit one line's own tiles."""
    grid, letters, colours, *_ = clues
    greens = unknown = ""
    for position, tile in enumerate(line):
        if colours[tile] == GREEN:
            allowed &= words.at[position][letters[tile]]
            greens += letters[tile]
        elif colours[tile] == UNKNOWN:
            unknown += letters[tile]
    # A tile is yellow in this line when the word has a copy of its letter to spare after the
    # greens and the earlier tiles have taken theirs.
    taken = greens
    for position, tile in enumerate(line):
        letter, colour = letters[tile], colours[tile]
        if colour in (GREEN, UNKNOWN):
            continue
        allowed &= words.not_at[position][letter]
        taken += letter
        if colour == GREY:
            allowed &= words.fewer[letter][taken.count(letter) + unknown.count(letter)]
        elif colour == YELLOW and tile not in grid.crossings:
            allowed &= words.at_least[letter][taken.count(letter)]
    return allowed


def line_candidates(clues: Clues, rarest: float = NO_LIMIT) -> list[WordSet]:
    """For each line, the words that its own tiles allow. This never drops a word that fits."""
    dictionaries = clues.dictionaries()
    allowed = {words: spellable(words, clues.letters, rarest) for words in set(dictionaries)}
    lines = zip(clues.grid.lines, dictionaries, strict=True)
    return [narrowed(clues, line, words, allowed[words]) for line, words in lines]


def words_fitting(clues: Clues, rarest: float = NO_LIMIT) -> list[list[str]]:
    """For each line, the words that suit its colours and can be spelt from the loose tiles."""
    loose, fitting = Counter(clues.loose_letters()), []
    lines = clues.grid.lines, clues.dictionaries(), line_candidates(clues, rarest)
    for line, words, candidates in zip(*lines, strict=True):
        gaps = [position for position, tile in enumerate(line) if clues.colours[tile] != GREEN]
        fitting.append(
            [word for word in words.words(candidates) if Counter(word[n] for n in gaps) <= loose]
        )
    return fitting


# A grid part filled: its tiles, "" where empty; its loose letters; each open line's candidates.
Draft = tuple[list[str], dict[str, int], dict[int, WordSet]]


class _Writer:
    def __init__(self, grid: Grid, words: list[Dictionary]) -> None:
        self.lines, self.words = grid.lines, words
        self.lines_at, self.read = grid.lines_at, [itemgetter(*line) for line in grid.lines]

    def write(self, draft: Draft, gaps: list[tuple[int, int]], word: str) -> Draft | None:
        """A new draft with a word's letters in the gaps, or None if that leaves no way on.

        A gap is a position in the word and its tile. Most words fail at once for want of a letter,
        so the rest of the draft is copied only after that is checked.
        """
        loose, used_up = draft[1].copy(), ""
        for position, _ in gaps:
            letter = word[position]
            left = loose.get(letter)
            if not left:
                return None
            loose[letter] = left - 1
            if left == 1:
                used_up += letter
        tiles, open_lines = draft[0].copy(), draft[2].copy()
        for position, tile in gaps:
            letter = tiles[tile] = word[position]
            for other, there in self.lines_at[tile]:
                if other in open_lines:
                    allowed = open_lines[other] = (
                        open_lines[other] & self.words[other].at[there][letter]
                    )
                    if not allowed:
                        return None
        if used_up:
            for other, allowed in open_lines.items():
                placed, fewer = self.read[other](tiles), self.words[other].fewer
                for letter in used_up:
                    allowed &= fewer[letter][placed.count(letter) + 1]
                if not allowed:
                    return None
                open_lines[other] = allowed
        return tiles, loose, open_lines


@lru_cache(maxsize=8)
def _writer(grid: Grid, extra_words: tuple[str, ...], spelling: Spelling) -> _Writer:
    return _Writer(grid, Clues(grid, "", "", extra_words, *spelling).dictionaries())


@lru_cache(maxsize=512)
def _no_rarer(words: Dictionary, quarters: int) -> WordSet:
    """Rarities are whole quarters, so there are few of these sets."""
    return words.commoner_than((quarters + 1) / 4)


def fill(clues: Clues, start: Draft, budget: Budget, limits: Limits = ANY_GRID) -> Job[list[Fit]]:
    """The ways to finish a draft, commonest first.

    The dealer rejects a board whose search runs out of steps. So a change to the count of steps in
    a search with no limits could change a date's puzzle.
    """
    writer, rarest = _writer(clues.grid, clues.extra_words, clues.spelling), limits.total
    stack = [(0.0, start)]
    fits: list[Fit] = []
    next_pause = budget.spent - budget.spent % SLICE + SLICE
    while stack:
        rarity, draft = stack.pop()
        tiles, _, open_lines = draft
        if rarity > rarest:
            continue
        if not open_lines:
            fits.append((rarity, "".join([letter or UNKNOWN for letter in tiles])))
            rarest = min(rarest, rarity + limits.margin)
            continue
        if budget.spent >= budget.stop_at:
            budget.cut_short = True
            break
        if rarest < NO_LIMIT:
            quarters = int(4 * (rarest - rarity))
            for line in open_lines:
                open_lines[line] &= _no_rarer(writer.words[line], quarters)
        _, line = min(zip(map(int.bit_count, open_lines.values()), open_lines, strict=True))
        words, children = writer.words[line], []
        gaps = [gap for gap in enumerate(writer.lines[line]) if not tiles[gap[1]]]
        for index in members(open_lines.pop(line)):  # commonest first
            budget.spent += 1
            if child := writer.write(draft, gaps, words.word(index)):
                children.append((rarity + words.rarity(index), child))
        stack += reversed(children)
        if budget.spent >= next_pause:
            next_pause = budget.spent + SLICE
            yield budget.spent / budget.steps
    return sorted(fit for fit in fits if fit[0] <= rarest)


def grids_suiting(
    clues: Clues, budget: Budget, limits: Limits = ANY_GRID, lines: Iterable[int] | None = None
) -> Job[list[Fit]]:
    """A superset of the grids that show these clues: a yellow crossing is not checked here.

    If only some lines are asked for, a tile on none of them comes back as UNKNOWN.
    """
    every_line = line_candidates(clues, limits.word)
    candidates = {n: every_line[n] for n in (range(len(every_line)) if lines is None else lines)}
    if not all(candidates.values()):
        return []
    start = clues.green_letters(), clues.loose_letters(), candidates
    return (yield from fill(clues, start, budget, limits))


def grids_showing(clues: Clues, budget: Budget) -> Job[list[Fit]]:
    """Every grid that gives the board exactly these colours, commonest first."""
    fits = yield from grids_suiting(clues, budget)
    return [fit for fit in fits if shows(clues.grid, clues.letters, fit[1], clues.colours)]
