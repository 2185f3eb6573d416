"""Looks for a second answer to a made puzzle.

A *rival* is another grid that would give the starting board the same colours. Its words come from
the maker's list, and from our dictionary of the language where that has words of the length.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from waffle.language.languages import ENGLISH
from waffle.rules.grid import Line
from waffle.rules.puzzle import Puzzle
from waffle.rules.scoring import GREEN, GREY, score
from waffle.words.lexicon import dictionary, listed_lengths

STEPS = 4000  # words tried in one search

Written = dict[int, str]  # letters, by tile


class _Search:
    def __init__(self, puzzle: Puzzle, listed: Sequence[str], language: str) -> None:
        self.puzzle, self.listed, self.language = puzzle, listed, language
        self.colours = puzzle.colours(puzzle.letters)
        self.loose = Counter(
            c for c, colour in zip(puzzle.letters, self.colours, strict=True) if colour != GREEN
        )
        self.steps_left = STEPS

    def _in_dictionary(self, line: Line) -> list[str]:
        """A first sieve, which never drops a word that fits."""
        if len(line) not in listed_lengths(self.language):
            return []
        words, letters = dictionary(len(line), language=self.language), self.puzzle.letters
        allowed, greens = words.everything, [letters[t] for t in line if self.colours[t] == GREEN]
        for at, tile in zip(words.at, line, strict=True):
            same = at.get(letters[tile], 0)
            allowed &= same if self.colours[tile] == GREEN else ~same
        for letter in words.fewer:
            shown = [self.colours[tile] for tile in line if letters[tile] == letter]
            most = len(shown) - 1 if GREY in shown else greens.count(letter) + self.loose[letter]
            allowed &= words.fewer[letter][min(most, len(line)) + 1]
        return words.words(allowed)

    def _suits(self, line: Line, word: str) -> bool:
        """Whether the line's colours allow it. A crossing may owe its yellow to the other line."""
        letters, crossings = self.puzzle.letters, self.puzzle.grid.crossings
        needed = [c for tile, c in zip(line, word, strict=True) if self.colours[tile] != GREEN]
        if any(needed.count(letter) > self.loose[letter] for letter in needed):
            return False
        for tile, letter in zip(line, word, strict=True):
            has, colour = letters[tile], self.colours[tile]
            if (has == letter) != (colour == GREEN):
                return False
            if colour != GREEN and has in needed:
                needed.remove(has)
                if colour == GREY:
                    return False
            elif colour not in (GREEN, GREY) and tile not in crossings:
                return False
        return True

    def _fillings(
        self, lines: list[tuple[Line, list[str]]], written: Written, loose: Counter[str]
    ) -> Iterator[Written]:
        if not lines:
            yield written
            return
        (line, words), *later = lines
        for word in words:
            self.steps_left -= 1
            if self.steps_left < 0:
                return
            spelt = dict(zip(line, word, strict=True))
            if all(written.get(tile, letter) == letter for tile, letter in spelt.items()):
                taken = Counter(letter for tile, letter in spelt.items() if tile not in written)
                if taken <= loose:
                    yield from self._fillings(later, written | spelt, loose - taken)

    def doubtful_tiles(self) -> list[int]:
        grid, letters, answer = self.puzzle.grid, self.puzzle.letters, self.puzzle.answer
        lines = []
        for line in grid.lines:
            words = [*(w for w in self.listed if len(w) == len(line)), *self._in_dictionary(line)]
            lines.append((line, [word for word in dict.fromkeys(words) if self._suits(line, word)]))
        lines.sort(key=lambda pair: len(pair[1]))
        greens = {tile: letters[tile] for tile in grid.tiles if self.colours[tile] == GREEN}
        for written in self._fillings(lines, greens, self.loose):
            other = "".join(written[tile] for tile in grid.tiles)
            if other != answer and score(grid, letters, other) == self.colours:
                return [tile for tile in grid.tiles if other[tile] != answer[tile]]
        vaguest, _ = lines[-1]
        return [tile for tile in vaguest if tile not in greens] if self.steps_left < 0 else []


def doubtful_tiles(puzzle: Puzzle, listed: Sequence[str], language: str = ENGLISH) -> list[int]:
    """Nothing if it is proved that there is no rival. Otherwise, loose tiles that are in doubt.

    `listed` holds the puzzle's own words, among others.
    """
    return _Search(puzzle, listed, language).doubtful_tiles()
