"""Reads the Specials' themes from wordlists/en/themes.txt."""

from datetime import date
from functools import cache
from typing import NamedTuple

from waffle.words.wordlists import read_list


class Theme(NamedTuple):
    title: str
    clues: dict[str, str]  # by word
    facts: dict[str, str]  # by word: its line in the ending


def read_themes(text: str) -> dict[date, Theme]:
    """A theme is a line with its date and title, then lines of "WORD | clue | fact"."""
    found: dict[date, Theme] = {}
    theme = None
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        try:
            if theme is None or line[0].isdigit():
                first, title = line.split(maxsplit=1)
                if (day := date.fromisoformat(first)) in found:
                    raise ValueError(f"{day} has a theme already")
                theme = found[day] = Theme(title, {}, {})
            else:
                word, clue, fact = map(str.strip, line.split("|"))
                theme.clues[word], theme.facts[word] = clue, fact
        except ValueError as error:
            raise ValueError(
                f'Line {number} of the themes must be "DATE Title" or "WORD | clue | fact": {error}'
            ) from error
    return found


@cache
def themes() -> dict[date, Theme]:
    """By the Saturday on which each first comes out."""
    return read_themes(read_list("themes.txt"))
