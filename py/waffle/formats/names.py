"""The name that each stored thing goes under: its kind, a colon, and what sets it apart."""

import re
from typing import NamedTuple
from zlib import crc32

from waffle.dealing.calendar import read_date
from waffle.formats.links import Link, write_code
from waffle.language.offered import OFFERED, in_language
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.shapes.series import SERIES, Series
from waffle.shapes.shape import SHAPE_BY_TILE_COUNT

PREFIX = "waffle:game:"
# Besides the names of series, which mark dated games, these are the kinds:
PRACTICE = "practice"  # a game on a dealt, linked or entered board
MADE = "made"  # a game on a puzzle that somebody made
MINE = "mine"  # a puzzle or a set that this player made
CARRIED = "carried"  # a streak from another Waffle
FRIEND = "friend"  # what is known of one friend
PUPIL = "pupil"  # one pupil's work on a puzzle that this player made
ME = "me"  # the player's own name and id; it is a whole name, with nothing after it
PRACTICE_KINDS = tuple(in_language(language, PRACTICE) for language in OFFERED)
KINDS = (*SERIES, *PRACTICE_KINDS, MADE)  # of game

# Before version 3, a linked game's key came from its code, and so differed from link to link.
OLD_KEY = re.compile(rf"{PREFIX}({PRACTICE}|{MADE}):(?![0-9a-f]{{8}}-[0-9a-f]{{8}})")
_LETTERS, _ANSWER = (re.compile(rf'"{field}": ?"([A-Z]+)"') for field in ("letters", "answer"))


class Dated(NamedTuple):
    series: Series
    number: int

    @property
    def name(self) -> str:
        return f"{self.series.name}:{self.series.date_of(self.number)}"

    def shifted(self, by: int) -> "Dated":
        return Dated(self.series, self.number + by)


def _id(first: str, second: str) -> str:
    return f"{crc32(first.encode()):08x}-{crc32(second.encode()):08x}"


def game_name(kind: str, puzzle: Puzzle) -> str:
    """It comes from the puzzle alone, so every link to a puzzle opens one game."""
    rest = f"{puzzle.answer}{puzzle.grid.drawing}{puzzle.wasted or ''}"
    return f"{kind}:{_id(puzzle.letters, rest)}"


def shelf_name(link: Link) -> str:
    """It comes from the notes too, so each version of a made puzzle is kept."""
    code = write_code(link)
    return f"{MINE}:{_id(code, code[::-1])}"


def name_of(key: str, text: str) -> str:
    """Unreadable text keeps its key, so a game may live beside it, under `key~1` and so on.

    A game under an old key stays there, and answers to the name that its puzzle has now.
    """
    if (old := OLD_KEY.match(key)) and (letters := _LETTERS.search(text)):
        shape, answer = SHAPE_BY_TILE_COUNT.get(len(letters[1])), _ANSWER.search(text)
        if shape and answer:
            return game_name(old[1], Puzzle(shape.grid, letters[1], answer[1], 0))
    return key.removeprefix(PREFIX).partition("~")[0]


def kind_of(name: str) -> str:
    return name.partition(":")[0]


def read_name(name: str) -> Dated | None:
    """The series and number of a dated game's name; None for any other game's."""
    kind, _, rest = name.partition(":")
    if kind in (*PRACTICE_KINDS, MADE, MINE):
        return None
    if kind in SERIES:
        series, day = SERIES[kind], read_date(rest)
        if day >= series.first and series.date_of(number := series.number_on(day)) == day:
            return Dated(SERIES[kind], number)
    raise WaffleError("No puzzle has that name.")
