"""Words that a made puzzle should not show unless its maker asked for them."""

from functools import cache

from waffle.language.languages import ENGLISH
from waffle.words.wordlists import read_list


@cache
def _listed_in(language: str, *names: str) -> list[str]:
    lines = "\n".join(read_list(name, language) for name in names).splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


def crude_stems() -> list[str]:
    """These offend even as part of a longer run of letters."""
    return _listed_in(ENGLISH, "blocked.txt", "blocked-stems.txt")


def unfit_for_a_classroom(language: str = ENGLISH) -> list[str]:
    """Whole words."""
    return _listed_in(language, "blocked-classroom.txt")
