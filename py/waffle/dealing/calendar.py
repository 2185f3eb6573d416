"""A date's puzzle: from the frozen calendar if it is there, else dealt from the date."""

from collections.abc import Collection
from datetime import date
from functools import cache, lru_cache
from zlib import crc32

from waffle.dealing.chance import Chance
from waffle.dealing.generator import Vocabulary, deal
from waffle.dealing.specials import special
from waffle.language.languages import ENGLISH
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.sentences import t
from waffle.shapes.series import SERIES, SPECIALS, Series
from waffle.shapes.shape import SHAPES
from waffle.words.lexicon import WordSet, answers, members
from waffle.words.wordlists import read_list

MAX_DEALT_IN_TURN = 3650  # dates beyond a calendar, when each needs all those before it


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
def _calendar(series: Series) -> list[str]:
    return read_list(f"calendar-{series.word}.txt", series.language).splitlines()


def is_dealt_in_turn(series: Series) -> bool:
    """Whether a date's puzzle depends on all those before it, and not only on those of its block.

    Only English has enough answers to fill a block from half of them.
    """
    return series.language != ENGLISH


@cache
def _half(length: int, which: int) -> WordSet:
    """A word's half depends on the word alone, so editing the list moves no other word."""
    words = answers(length)
    return sum(
        1 << n for n in members(words.everything) if crc32(words.word(n).encode()) % 2 == which
    )


def _without(allowed: Vocabulary, used: Collection[str], language: str = ENGLISH) -> Vocabulary:
    return {
        length: words & ~answers(length, language).set_of(w for w in used if len(w) == length)
        for length, words in allowed.items()
    }


@lru_cache(maxsize=256)
def _unused_in_block(series: Series, number: int) -> Vocabulary:
    """The words that an English puzzle may use.

    No word repeats within a block, and the next block uses the other half, so a word rests for at
    least a block. Dealing walks back no further than the start of its own block.
    """
    shape = SHAPES[series.word]
    block, nth = divmod(number - 1, shape.block)
    if nth == 0:
        return {length: _half(length, block % 2) for length in shape.grid.word_lengths}
    return _without(_unused_in_block(series, number - 1), dated_puzzle(series, number - 1).words)


def _rested(series: Series, number: int) -> Vocabulary:
    """Every answer that has rested for as long as a block."""
    shape, language = SHAPES[series.word], series.language
    recent = range(max(1, number - shape.block), number)
    used = [word for earlier in recent for word in dated_puzzle(series, earlier).words]
    every = {length: answers(length, language).everything for length in shape.grid.word_lengths}
    return _without(every, used, language)


def deal_dated(series: Series, number: int) -> Puzzle:
    shape, day = SHAPES[series.word], series.date_of(number)
    allowed = (_rested if is_dealt_in_turn(series) else _unused_in_block)(series, number)
    if shape.avoids:
        other = SERIES[shape.avoids]
        allowed = _without(allowed, dated_puzzle(other, other.number_on(day)).words)
    return deal(shape, Chance(f"{series.name} {day}"), allowed, series.language)


@cache
def _dealt_since_calendar(series: Series) -> list[Puzzle]:
    """It grows as later dates are asked for."""
    return []


def _deal_in_turn(series: Series, number: int) -> Puzzle:
    frozen, dealt = len(_calendar(series)), _dealt_since_calendar(series)
    if number > frozen + MAX_DEALT_IN_TURN:
        last = series.date_of(frozen + MAX_DEALT_IN_TURN)
        raise WaffleError(
            t("This version of Waffle has no puzzle in that language after {date}.", date=str(last))
        )
    for following in range(frozen + len(dealt) + 1, number + 1):
        dealt.append(deal_dated(series, following))
    return dealt[number - frozen - 1]


@lru_cache(maxsize=256)
def dated_puzzle(series: Series, number: int) -> Puzzle:
    if number < 1:
        raise WaffleError(f"The {series.name} puzzles begin on {series.first}.")
    if series == SPECIALS:
        return special(number)
    shape = SHAPES[series.word]
    if number > len(_calendar(series)):
        return (_deal_in_turn if is_dealt_in_turn(series) else deal_dated)(series, number)
    _, letters, answer = _calendar(series)[number - 1].split()
    return Puzzle(shape.grid, letters, answer, shape.usual.par)
