"""The languages that Waffle has words and sentences in. Each has a folder in wordlists/.

An address, a kind of game or a game's name begins with its language, as in fr/daily, unless that
is English.
"""

from datetime import date
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from waffle.language.alphabets import tile_for
from waffle.language.languages import ENGLISH, LANGUAGES, base_of


class Offered(NamedTuple):
    own_name: str
    first_daily: date


OFFERED = {
    ENGLISH: Offered("English", date(2026, 1, 1)),
    "es": Offered("Español", date(2026, 12, 1)),
    "fr": Offered("Français", date(2026, 12, 1)),
    "de": Offered("Deutsch", date(2026, 12, 1)),
}


@cache
def alphabet_of(language: str) -> str:
    """Every letter that a tile of its words may hold: A to Z, and then its own."""
    own = (tile_for(c, drop_accents=False, turkish=False) for c in LANGUAGES[language].letters)
    return ascii_uppercase + "".join(own)


def offered_for(tag: str) -> str | None:
    """Which of them a made puzzle's tag means. No tag is English."""
    base = base_of(tag).replace("und", "") or ENGLISH
    return base if base in OFFERED else None


def lists_for(tag: str) -> str:
    """Whose word lists serve a made puzzle. English does, where Waffle lacks its language."""
    return offered_for(tag) or ENGLISH


def in_language(language: str, path: str) -> str:
    return path if language == ENGLISH else f"{language}/{path}"


def split_language(path: str) -> tuple[str, str]:
    """Its language, and the rest of it."""
    first, _, rest = path.partition("/")
    return (first, rest) if first in OFFERED else (ENGLISH, path)
