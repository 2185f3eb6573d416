"""Scrambles a finished board to suit a level.

The tiles that are not green are dealt into rings, and each passes its letter on to the next. A
ring of n tiles takes n - 1 swaps to undo, so the number of rings sets the par. Repeated letters
can offer a shorter way, so the exact par is then worked out.
"""

from collections import Counter
from collections.abc import Sequence
from operator import eq
from typing import NamedTuple

from waffle.dealing.chance import Chance
from waffle.language.languages import ENGLISH
from waffle.maker.blocked import crude_stems
from waffle.maker.crossword.rivals import doubtful_tiles
from waffle.rules.grid import Grid
from waffle.rules.puzzle import Puzzle, puzzle_of
from waffle.rules.scoring import YELLOW, score
from waffle.rules.swaps import swapped
from waffle.work import Job

SCRAMBLES = 8  # made for each choice of greens
TRIES = 24  # choices of greens


class Level(NamedTuple):
    """The shares are in hundredths."""

    loose: int  # of all the tiles, at most
    yellow: int  # of the loose tiles, as near as may be
    swaps: int  # par, as a share of the loose tiles
    most_loose: int
    highest_par: int
    gives_initials: bool  # whether a word's first letter is the first to be green


USUAL_LEVEL = "medium"
LEVELS = {
    "easy": Level(loose=45, yellow=60, swaps=60, most_loose=11, highest_par=6, gives_initials=True),
    "medium": Level(68, 45, 67, most_loose=28, highest_par=16, gives_initials=False),
    "hard": Level(82, 40, 70, most_loose=36, highest_par=20, gives_initials=False),
}


def _greens(grid: Grid, count: int, given: list[int], level: Level, chance: Chance) -> set[int]:
    """Spread evenly over the words, so that each has a start, and none is done if that can be."""
    greens, order = set(given), list(chance.shuffled(grid.tiles))
    initials = {line[0] for line in grid.lines} if level.gives_initials else set()

    def drawback(tile: int) -> tuple[bool, int]:
        lines = [line for line, _ in grid.lines_at[tile]]
        share = max(100 * green_in[line] // len(grid.lines[line]) for line in lines)
        ends_a_word = any(green_in[line] + 1 == len(grid.lines[line]) for line in lines)
        return ends_a_word, share - 50 * (tile in initials)

    while len(greens) < count:
        green_in = [len(greens.intersection(line)) for line in grid.lines]
        greens.add(min((tile for tile in order if tile not in greens), key=drawback))
    return greens


def _passed_round(answer: str, loose: list[int], count: int, chance: Chance) -> str:
    """No ring holds a letter twice. A tile that finds no ring, or is alone in one, stays green."""
    rings: list[dict[str, int]] = [{} for _ in range(count)]
    copies = Counter(answer[tile] for tile in loose)
    for tile in sorted(chance.shuffled(loose), key=lambda tile: -copies[answer[tile]]):
        lacking = [ring for ring in rings if answer[tile] not in ring]
        if choices := [ring for ring in lacking if len(ring) < 2] or lacking:
            choices[chance.below(len(choices))][answer[tile]] = tile
    letters = list(answer)
    for ring in rings:
        tiles = list(chance.shuffled(ring.values()))
        for n, tile in enumerate(tiles):
            letters[tile] = answer[tiles[n - 1]]
    return "".join(letters)


def _scramble(grid: Grid, answer: str, loose: list[int], level: Level, chance: Chance) -> str:
    """Of a few, one that spells nothing crude, moves most tiles and has the level's yellows."""
    par = min(level.highest_par, (len(loose) * level.swaps + 50) // 100)
    rings = max(1, min(len(loose) - par, len(loose) // 2))

    def distance(letters: str) -> tuple[int, int, int]:
        lines = " ".join(grid.words(letters))
        crude = sum(stem in lines for stem in crude_stems())
        yellows = score(grid, letters, answer).count(YELLOW)
        unmoved = sum(letters[tile] == answer[tile] for tile in loose)
        return crude, unmoved, abs(100 * yellows - level.yellow * len(loose))

    return min(
        (_passed_round(answer, loose, rings, chance) for _ in range(SCRAMBLES)), key=distance
    )


def scrambling(
    grid: Grid,
    answer: str,
    level: Level,
    listed: Sequence[str],
    chance: Chance,
    language: str = ENGLISH,
) -> Job[Puzzle | None]:
    """A puzzle with no rival among the listed words and ours. None if every tile is the same.

    When a rival is found, a tile that tells the two apart becomes one of the greens. When a word
    starts solved, one more tile is let loose.
    """
    loose_count = max(2, min(level.most_loose, len(answer) * level.loose // 100))
    given: list[int] = []
    flawed = None  # fair, but with a word solved
    for tried in range(TRIES):
        yield tried / TRIES
        greens = _greens(grid, len(answer) - loose_count, given, level, chance)
        loose = [tile for tile in grid.tiles if tile not in greens]
        letters = _scramble(grid, answer, loose, level, chance)
        if letters == answer:
            continue
        puzzle = puzzle_of(grid, letters, answer)
        if doubtful := doubtful_tiles(puzzle, listed, language):
            given.append(doubtful[chance.below(len(doubtful))])
        elif any(map(eq, grid.words(letters), puzzle.words)):
            flawed, given = flawed or puzzle, []
            # A swap places two tiles at most, so any more would raise the par too far.
            loose_count = min(loose_count + 1, len(answer), 2 * level.highest_par)
        else:
            return puzzle
    if flawed:
        return flawed
    # With only two tiles loose, there is only one way to put them back.
    other = next((tile for tile in grid.tiles if answer[tile] != answer[0]), None)
    return None if other is None else puzzle_of(grid, swapped(answer, 0, other), answer)
