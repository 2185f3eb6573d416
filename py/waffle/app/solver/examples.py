"""The boards behind "Try an example". The page has them before the engine has loaded."""

from waffle.dealing.difficulty import deal_practice
from waffle.language.languages import ENGLISH
from waffle.notation.pasted import EXAMPLE
from waffle.shapes.shape import DAILY


def example_in(language: str) -> str:
    """Its letters, a space and its colours."""
    if language == ENGLISH:
        return EXAMPLE.replace("/", "")
    puzzle = deal_practice(0, DAILY, language=language)
    return f"{puzzle.letters} {puzzle.colours(puzzle.letters)}"
