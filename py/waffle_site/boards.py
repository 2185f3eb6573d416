"""The boards in the HTML, which the engine scores as the site is built."""

from collections.abc import Mapping
from html import escape
from itertools import product

from waffle.app.shared.wording import STATUSES
from waffle.rules.grid import Grid
from waffle.rules.scoring import score, score_lines
from waffle.shapes.shape import DAILY
from waffle_site.markup import Translate

EXAMPLE = "example board"  # the context that translators see


def _english(_context: str, text: str) -> str:
    return text


class Boards:
    """A language brings examples of its own, as translations of the English ones."""

    def __init__(self, translate: Translate = _english) -> None:
        self._translate = translate

    def tile(self, letter: str, colour: str, place: str = "", extra: str = "") -> str:
        status = STATUSES[colour]
        label = ", ".join(filter(None, (letter, place, self._translate("", status))))
        attributes = f'role="img" aria-label="{escape(label)}" data-status="{status}"{extra}'
        return f'<span class="tile" {attributes}><span>{escape(letter)}</span></span>'

    def _place(self, row: int, column: int) -> str:
        return self._translate("", "row {row}, column {column}").format(row=row, column=column)

    def tiles(self, grid: Grid, letters: str, answer: str, extras: Mapping[int, str]) -> str:
        colours = score(grid, letters, answer)
        cells = {
            (y, x): self.tile(letters[n], colours[n], self._place(y + 1, x + 1), extras.get(n, ""))
            for n, (y, x) in enumerate(grid.places)
        }
        places = product(range(grid.height), range(grid.width))
        return "".join(cells.get(place, '<span class="hole"></span>') for place in places)

    def _example(self, *parts: str) -> list[str]:
        return self._translate(EXAMPLE, "|".join(parts)).split("|")

    def board(self, *example: str) -> str:
        """Its letters, its answer and perhaps a tile to outline."""
        letters, answer, *marked = self._example(*example)
        tiles = self.tiles(
            DAILY.grid, letters, answer, {int(n): ' data-mark="move"' for n in marked}
        )
        return f'<div class="board" translate="no">{tiles}</div>'

    def word(self, *example: str) -> str:
        letters, answer = self._example(*example)
        colours = score_lines(letters, answer, [range(len(letters))])
        tiles = "".join(map(self.tile, letters, colours))
        return f'<div class="board word" translate="no">{tiles}</div>'

    def key(self, colour: str) -> str:
        """One tile, to show what its colour looks like."""
        return f'<span translate="no">{self.tile("A", colour)}</span>'
