"""A date's puzzle: from the frozen calendar if it is there, else dealt from the date."""

from datetime import date
from functools import cache, lru_cache
from zlib import crc32

from waffle.dealing.chance import Chance
from waffle.dealing.generator import Vocabulary, deal
from waffle.dealing.specials import special
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.sentences import t
from waffle.shapes.series import SERIES, SPECIALS, Series
from waffle.shapes.shape import SHAPES, Shape
from waffle.words.lexicon import WordSet, answers, members
from waffle.words.wordlists import read_list


def read_date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if day is None or day.isoformat() != text:
        raise WaffleError(
            t("“{text}” is not a date. Write a real one, such as 2026-03-01.", text=text[:20])
        )
    return day


@cache
def _calendar(shape: Shape) -> list[str]:
    return read_list(f"calendar-{shape.name}.txt").splitlines()


@cache
def _half(length: int, which: int) -> WordSet:
    """A word's half depends on the word alone, so editing the list moves no other word."""
    words = answers(length)
    return sum(
        1 << n for n in members(words.everything) if crc32(words.word(n).encode()) % 2 == which
    )


def _without(allowed: Vocabulary, used: Puzzle) -> Vocabulary:
    return {
        length: words & ~answers(length).set_of(w for w in used.words if len(w) == length)
        for length, words in allowed.items()
    }


@lru_cache(maxsize=256)
def _unused_before(shape: Shape, number: int) -> Vocabulary:
    """The words that a puzzle may use.

    No word repeats within a block, and the next block uses the other half, so a word rests for at
    least a block. Dealing walks back no further than the start of its own block.
    """
    block, nth = divmod(number - 1, shape.block)
    if nth == 0:
        return {length: _half(length, block % 2) for length in shape.grid.word_lengths}
    return _without(_unused_before(shape, number - 1), dated_puzzle(shape.series, number - 1))


def deal_dated(shape: Shape, number: int) -> Puzzle:
    day, allowed = shape.series.date_of(number), _unused_before(shape, number)
    if shape.avoids:
        other = SERIES[shape.avoids]
        allowed = _without(allowed, dated_puzzle(other, other.number_on(day)))
    return deal(shape, Chance(f"{shape.name} {day}"), allowed)


@lru_cache(maxsize=256)
def dated_puzzle(series: Series, number: int) -> Puzzle:
    if number < 1:
        raise WaffleError(f"The {series.name} puzzles begin on {series.first}.")
    if series == SPECIALS:
        return special(number)
    shape = SHAPES[series.name]
    if number > len(_calendar(shape)):
        return deal_dated(shape, number)
    _, letters, answer = _calendar(shape)[number - 1].split()
    return Puzzle(shape.grid, letters, answer, shape.usual.par)
