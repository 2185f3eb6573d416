"""Reads rows of marks as a board's letters, or as its colours."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate

from waffle.language.offered import OFFERED, alphabet_of
from waffle.notation.pasted import GREEN_SQUARE, YELLOW_SQUARE, refusal, unlabelled
from waffle.rules.errors import WaffleError
from waffle.rules.scoring import GREEN, GREY, YELLOW
from waffle.sentences import t, tn
from waffle.shapes.shape import SHAPE_BY_TILE_COUNT, SHAPES, TILE_COUNTS, Shape

Row = list[str]  # the words between two line breaks or slashes

NO_COLOUR = "?"  # stands for a colour that is not given
LONG_RUN = 15  # so many colour marks together are never a board's letters
# Of every language. Whether they suit the board's own is asked once it has been read.
LETTERS = "".join(dict.fromkeys("".join(map(alphabet_of, OFFERED))))

_CAPITALS = {ord(letter.lower()[0]): letter for letter in LETTERS}
_NOT_LETTERS = re.compile(f"[^{LETTERS}]")
_ONLY_HOLES = "_#\u2b50"  # shared results put stars in the holes
_GREY_OR_HOLE = ".-\u2b1b\u2b1c\u25fb\u25fc\u25fd\u25fe\u25a0\u25a1"
_GREY_LETTERS = "XBW"
_LONE_GREY_LETTERS = "RE"  # common in words, so grey only where no other letter is
_COLOURS = {"G": GREEN, GREEN_SQUARE: GREEN, "Y": YELLOW, YELLOW_SQUARE: YELLOW}
_COLOURS |= dict.fromkeys(_GREY_LETTERS + _GREY_OR_HOLE, GREY)
_COLOURS[NO_COLOUR] = NO_COLOUR
_COLOUR_MARKS = frozenset([*_COLOURS, *_ONLY_HOLES])
_COLOUR_NAME = re.compile(r"\b(?:(GREEN)|(YELLOW)|GR[AE]Y|BLACK|WHITE)\b")
_RULE = re.compile("[-_]{8,20}|={3,}")  # dashes too many for a row of greys, too few for a board
_LONG_RUNS = [
    re.compile(f"[{re.escape(''.join(_COLOUR_MARKS - set(_GREY_LETTERS)))}{grey}]{{{LONG_RUN},}}")
    for grey in (_GREY_LETTERS, *_LONE_GREY_LETTERS)
]


def _stray(mark: str) -> WaffleError:
    if mark.isdigit():
        return refusal(t("“{mark}” is a digit, and digits could mean anything here.", mark=mark))
    if unicodedata.name(mark, "").startswith(("CYRILLIC", "GREEK")):
        return refusal(t("“{mark}” is a Cyrillic or Greek letter, however it looks.", mark=mark))
    shown = mark if mark.isprintable() else f"U+{ord(mark):04X}"
    return refusal(t("“{mark}” is not a letter or a colour that the solver knows.", mark=shown))


def capitals(text: str) -> str:
    """Not str.upper, which would turn ß into two letters."""
    return unicodedata.normalize("NFC", text).translate(_CAPITALS)


def rows_of(lines: list[str]) -> list[Row]:
    lines = [capitals(unlabelled(line)) for line in lines]
    rows = [row.split() for line in lines for row in re.split(r"[/\\]", line)]
    rows = [row for row in rows if row and not _RULE.fullmatch("".join(row))]
    for mark in "".join(word for row in rows for word in row):
        if not (mark in LETTERS or mark in _COLOUR_MARKS):
            raise _stray(mark)
    return rows


def letters_in(*words: str) -> str:
    return _NOT_LETTERS.sub("", "".join(words))


def _marks_by_row(rows: list[Row]) -> list[str]:
    """One mark a tile or hole, with colour names and a lone grey letter put as G, Y and X."""
    text = "\n".join(" ".join(row) for row in rows)
    text = _COLOUR_NAME.sub(lambda m: "G" if m[1] else "Y" if m[2] else "X", text)
    greys = set(text) & set(_GREY_LETTERS + _LONE_GREY_LETTERS)
    if len(greys) == 1:
        text = text.replace(greys.pop(), "X")
    return text.replace(" ", "").split()


def colour_marks(rows: list[Row]) -> str:
    return "".join(_marks_by_row(rows))


def not_colours(rows: list[Row]) -> list[str]:
    """The marks in these rows that cannot be colours."""
    return [mark for mark in colour_marks(rows) if mark not in _COLOUR_MARKS]


def hold_colours(rows: list[Row]) -> bool:
    """Whether some stretch of these rows can only be colours."""
    text = _COLOUR_NAME.sub("G", " ".join(" ".join(row) for row in rows)).replace(" ", "")
    telling = {"G", "Y", "X", NO_COLOUR, GREEN_SQUARE, YELLOW_SQUARE}
    return any(
        sum(mark in telling for mark in run) >= 4
        for long in _LONG_RUNS
        for run in long.findall(text)
    )


def row_widths(shape: Shape) -> list[int]:
    return [len(row) for row in shape.grid.rows("." * len(shape.grid.tiles), hole="")]


def _check_breaks(counts: list[int], widths: list[int], *, of_letters: bool) -> None:
    """Breaks must fall between the board's rows, unless there is one after every tile."""
    ends = set(accumulate(widths))
    for row, (count, end) in enumerate(zip(counts, accumulate(counts), strict=True), 1):
        if end in ends or max(counts) == 1:
            continue
        cause = (
            tn("Row {row} has {count} letter.", "Row {row} has {count} letters.", count, row=row)
            if of_letters
            else tn(
                "Row {row} has {count} colour.", "Row {row} has {count} colours.", count, row=row
            )
        )
        # Translators: the widths are such as "5, 3, 5, 3, 5".
        raise refusal(cause + " " + t("The rows have {widths}.", widths=_listed(widths)))


def _listed(counts: list[int]) -> str:
    return ", ".join(map(str, counts))


def miscount(rows: list[Row]) -> WaffleError:
    """The refusal for letters that fill no board, with the row at fault if there is one."""
    pieces = rows if len(rows) > 1 else [[word] for row in rows for word in row]
    counts = [count for piece in pieces if (count := len(letters_in(*piece)))]
    cause = tn(
        "{count} letter; a board has {sizes}.",
        "{count} letters; a board has {sizes}.",
        sum(counts),
        sizes=TILE_COUNTS,
    )
    for widths in map(row_widths, SHAPES.values()):
        pairs = enumerate(zip(counts, widths, strict=False), 1)
        odd = [
            # Translators: the numbers count letters.
            t("Row {row} has {count}, not {width}.", row=n, count=count, width=width)
            for n, (count, width) in pairs
            if count != width
        ]
        if len(counts) == len(widths) and len(odd) <= 2:
            return refusal(" ".join([cause, *odd]))
    if 3 < len(rows) < 12:
        # Translators: the widths are such as "5, 3, 5, 3, 5".
        cause += " " + t("No board has rows of {widths}.", widths=_listed(counts))
    return refusal(cause)


def as_letters(rows: list[Row]) -> str:
    parts = [letters for row in rows if (letters := letters_in(*row))]
    letters, counts = "".join(parts), [len(part) for part in parts]
    if len(letters) not in SHAPE_BY_TILE_COUNT:
        raise miscount(rows)
    runs = [len(run) for row in rows for word in row if (run := letters_in(word))]
    for sizes in (counts, runs):
        if set(sizes) == {len(sizes)}:
            raise refusal(t("Those are full rows. Leave the holes out, or put dots there."))
    if len(runs) > 1 and max(runs) in SHAPE_BY_TILE_COUNT:
        raise refusal(
            tn(
                "There is {count} letter beside a board's {size}.",
                "There are {count} letters beside a board's {size}.",
                len(letters) - max(runs),
                size=max(runs),
            )
        )
    _check_breaks(counts, row_widths(SHAPE_BY_TILE_COUNT[len(letters)]), of_letters=True)
    return letters


def _drawings(shape: Shape) -> Iterator[list[str]]:
    """The ways to write a shape's rows, with o for a tile and a space for a hole."""
    rows = shape.grid.rows("o" * len(shape.grid.tiles))
    yield rows
    yield [row.rstrip() for row in rows]
    yield [row.strip() for row in rows]
    yield [row.replace(" ", "") for row in rows]


def as_colours(rows: list[Row], shape: Shape) -> str:
    """Dots, dashes and plain squares are greys or holes: their count and places say which."""
    if strays := not_colours(rows):
        raise refusal(
            # Translators: g is green, y yellow and x grey in every language. Say so if it helps.
            t("“{mark}” is not a colour. Use g, y and x, or ? for none.", mark=strays[0])
        )
    parts = _marks_by_row(rows)
    joined = "-".join(parts).split("-")
    if any([*map(len, joined)] == [*map(len, drawing)] for drawing in _drawings(shape)):
        parts = joined  # the dashes only join the rows
    marks = "".join(parts)
    for drawing in _drawings(shape):
        places = "".join(drawing)
        if len(places) == len(marks) and " " in places:
            holes = {mark for mark, place in zip(marks, places, strict=True) if place == " "}
            tiles = [mark for mark, place in zip(marks, places, strict=True) if place != " "]
            mixed = "X" in holes and set(tiles) & set(".-")
            if (
                mixed
                or set(tiles) & set(_ONLY_HOLES)
                or {_COLOURS.get(h, GREY) for h in holes} != {GREY}
            ):
                raise refusal(t("The holes in those colours are not where a board has them."))
            _check_breaks([*map(len, parts)], [*map(len, drawing)], of_letters=False)
            return "".join(_COLOURS[mark] for mark in tiles)
    parts = ["".join(_COLOURS.get(mark, "") for mark in part) for part in parts]
    count, wanted = len("".join(parts)), len(shape.grid.tiles)
    if count != wanted:
        raise refusal(
            # Translators: the size is 21, 25 or 40.
            tn(
                "{count} colour for {size} letters; each tile needs one.",
                "{count} colours for {size} letters; each tile needs one.",
                count,
                size=wanted,
            )
        )
    _check_breaks([*map(len, parts)], row_widths(shape), of_letters=False)
    return "".join(parts)
