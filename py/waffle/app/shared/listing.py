"""Games and people as a list names them. None of it reads a word list, which may be a download."""

from collections.abc import Sequence

from waffle.app.shared import puzzles, wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.sentences import all_of


def labels_of(named: NamedPuzzle) -> list[str]:
    """A game's name, and then for a made puzzle any board number and byline."""
    if named.notes:
        return [*filter(None, puzzles.titles(named))]
    return [wording.puzzle_name(named.dated) if named.dated else puzzles.heading(named)]


def some_of(names: Sequence[str], most: int) -> str:
    """As in "Ana, Bo and Cy", or with too many to name, "Ana, Bo, Cy (+4)"."""
    shown = [*map(wording.isolated, names[:most])]
    return f"{', '.join(shown)} (+{len(names) - most})" if names[most:] else all_of(shown)
