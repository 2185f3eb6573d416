"""Reads a board as people type and paste it. docs/solver.md lists the forms.

`pasted` cleans the text, `layouts` finds the letters and colours in it, and `marks` reads each.
"""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from waffle.language.languages import ENGLISH, tidy_tag
from waffle.language.offered import OFFERED, alphabet_of, offered_for
from waffle.notation import pasted
from waffle.notation.layouts import read_rows
from waffle.notation.marks import LETTERS, NO_COLOUR, as_colours, capitals, rows_of
from waffle.notation.pasted import MAX_BYTES, refusal
from waffle.rules.errors import WaffleError
from waffle.rules.grid import Grid
from waffle.sentences import either, t
from waffle.shapes.shape import DAILY, SHAPE_BY_TILE_COUNT, TILE_COUNTS, Shape, shape_holding

__all__ = [
    "MAX_BYTES",
    "NO_COLOUR",
    "Board",
    "Paste",
    "check_language",
    "check_shape",
    "read_board",
    "read_colours",
    "read_game",
    "read_language",
    "read_letters",
    "read_paste",
    "read_word",
]

MAX_TITLE_LINES = 3  # above the board, and again below it

_PLAIN_LETTERS = re.compile("|".join(f"[{LETTERS}]{{{n}}}" for n in SHAPE_BY_TILE_COUNT))


@dataclass(frozen=True)
class Board:
    letters: str
    colours: str | None
    language: str = field(default=ENGLISH, repr=False)

    @property
    def shape(self) -> Shape:
        return shape_holding(len(self.letters))

    @property
    def grid(self) -> Grid:
        return self.shape.grid

    @property
    def marks(self) -> str:
        """One for each tile: its colour, or `NO_COLOUR`."""
        return self.colours or NO_COLOUR * len(self.letters)

    @property
    def uncoloured(self) -> list[int]:
        return [tile for tile, mark in enumerate(self.marks) if mark == NO_COLOUR]


def read_language(code: object) -> str:
    """Letter case and a region, as in fr-CA, make no difference."""
    tag = tidy_tag(code) if isinstance(code, str) else ""
    if not (language := tag and offered_for(tag)):
        raise WaffleError(f"The language must be {either(OFFERED)}, not {code!r:.20}.")
    return language


def check_shape(name: str, language: str) -> None:
    if language != ENGLISH and name != DAILY.name:
        raise WaffleError(t("The Deluxe, the Royale and the Special are in English only."))


def check_language(board: Board) -> None:
    """Refuse a board with a shape or a letter that its language lacks."""
    check_shape(board.shape.name, board.language)
    stray = next((c for c in board.letters if c not in alphabet_of(board.language)), None)
    if not stray:
        return
    name = OFFERED[board.language].own_name
    # Translators: each language is given by its own name, such as Deutsch.
    cause = t("“{letter}” is not a letter in {language}.", letter=stray, language=name)
    others = [
        f"{each.own_name} ({code})"
        for code, each in OFFERED.items()
        if {*board.letters} <= {*alphabet_of(code)} and board.shape is DAILY
    ]
    if others:
        cause += " " + t("Change the language to {languages}.", languages=either(others))
    raise WaffleError(cause)


class Paste(NamedTuple):
    """What a pasted text holds. It has letters, colours or both."""

    letters: str | None
    colours: str | None
    swaps_left: int | None


def _read_lines(lines: list[str], expected: Shape | None) -> tuple[str | None, str | None]:
    """Pass over as few lines as will do, and never one that may be part of the board."""
    above = len([*takewhile(pasted.could_be_title, lines[:MAX_TITLE_LINES])])
    below = len([*takewhile(pasted.could_be_footer, lines[::-1][:MAX_TITLE_LINES])])
    skips = [(a, b) for a in range(above + 1) for b in range(below + 1) if a + b < len(lines)]
    faults = []
    for top, bottom in sorted(skips, key=sum):
        end = len(lines) - bottom
        kept, skipped = lines[top:end], lines[:top] + lines[end:]
        if any(pasted.could_be_row(line, kept) for line in skipped):
            continue
        try:
            letters, colours = read_rows(rows_of(kept), expected)
        except WaffleError as fault:
            titles = sum(map(pasted.is_plainly_a_title, skipped))
            faults.append((titles, titles - len(skipped), fault))
            continue
        if letters or all(map(pasted.is_plainly_a_title, skipped)):
            return letters, colours
    # Each attempt failed for its own reason. Report the one that skipped the most obvious titles
    # and the fewest other lines, since it came nearest to reading the board as it was meant.
    raise pasted.other_kind_of_text(lines) or max(faults, key=lambda each: each[:2])[2]


def read_paste(text: str, expected: Shape | None = None) -> Paste:
    """A board or its colours alone. `expected` settles colours alone that suit two shapes."""
    lines, swaps_left = pasted.clean_lines(text)
    shared = pasted.shared_result(text)
    if not lines:
        raise shared or refusal(
            t("There is no board here: 0 letters; a board has {sizes}.", sizes=TILE_COUNTS)
        )
    try:
        letters, colours = _read_lines(lines, expected)
    except WaffleError:
        if shared and not any(map(pasted.could_be_letters, lines)):
            raise shared from None
        raise
    if shared and not letters:
        raise shared
    return Paste(letters, colours, swaps_left)


def read_game(text: str, language: str = ENGLISH) -> tuple[Board, int | None]:
    """A board, and the swaps left if the text gives them. Its letters may be any language's."""
    letters, colours, swaps_left = read_paste(text)
    if letters is None:
        raise refusal(t("That looks like colours alone. Give the letters too."))
    given = colours if colours and colours.strip(NO_COLOUR) else None
    return Board(letters, given, language), swaps_left


def read_board(text: str) -> Board:
    return read_game(text)[0]


def read_word(text: str) -> str:
    """The tiles of one word of 5 or 7 letters. Empty for anything else."""
    word = capitals(text) if isinstance(text, str) else ""
    return word if len(word) in (5, 7) and not word.strip(LETTERS) else ""


def read_letters(text: str) -> str:
    """A board's letters alone, in any of the forms."""
    if isinstance(text, str) and _PLAIN_LETTERS.fullmatch(text):
        return text
    board = read_board(text)
    if board.colours is not None:
        raise WaffleError("Give only the letters here; the colours are a separate argument.")
    return board.letters


def read_colours(text: str, shape: Shape) -> str:
    """A board's colours alone, in any of the forms."""
    if isinstance(text, str) and len(text) == len(shape.grid.tiles) and not text.strip("gyx?"):
        return text
    return as_colours(rows_of(pasted.clean_lines(text)[0]), shape)
