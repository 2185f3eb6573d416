"""The solver's entry: what its tiles show, which is what is solved."""

import re
from typing import TypedDict

from waffle.app.shared.wording import SERIES_TITLES
from waffle.notation.boards import Board, read_letters
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import MAX_STARS
from waffle.sentences import t
from waffle.shapes.shape import SHAPE_BY_TILE_COUNT, Shape, shape_named


class Entry(TypedDict):
    """What is on the screen. An empty tile's letter is a space. `left` is the swaps left, as typed.

    A colour that is not given is ?. `doubtful` has the tiles that were hard to read.
    """

    shape: str
    letters: str
    colours: str
    left: str
    doubtful: list[int]


def board_of(entry: Entry, language: str) -> Board:
    shape, letters = shape_named(entry["shape"]), entry["letters"]
    if " " not in letters:
        return Board(read_letters(letters), entry["colours"], language)
    typed, gap = len(letters.replace(" ", "")), letters.index(" ")
    if not typed:
        raise WaffleError(t("There are no letters yet. Type or paste them."))
    place = shape.grid.tile_name(gap)
    # Translators: the size is 21, 25 or 40.
    cause = t(
        "{typed} of {size} letters. The first empty tile is at {place}.",
        typed=typed,
        size=len(letters),
        place=place,
    )
    if typed == gap and (smaller := SHAPE_BY_TILE_COUNT.get(typed)):
        cause += " " + t(
            "If that is all of them, choose the shape {shape}.", shape=SERIES_TITLES[smaller.name]
        )
    raise WaffleError(cause)


def read_swaps_left(text: str, shape: Shape) -> int | None:
    limit = shape.usual.par + MAX_STARS
    if not text.strip():
        return None
    if not re.fullmatch("[0-9]{1,2}", text.strip()) or int(text) > limit:
        raise WaffleError(t("Swaps left must be a whole number from 0 to {limit}.", limit=limit))
    return int(text)
