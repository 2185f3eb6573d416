"""Works out which of a text's rows are letters and which are colours."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from waffle.notation.marks import (
    LONG_RUN,
    Row,
    as_colours,
    as_letters,
    colour_marks,
    hold_colours,
    letters_in,
    miscount,
    not_colours,
    row_widths,
)
from waffle.notation.pasted import refusal
from waffle.rules.errors import WaffleError
from waffle.rules.scoring import GREEN, GREY
from waffle.sentences import t, tn
from waffle.shapes.shape import SHAPE_BY_TILE_COUNT, SHAPES, TILE_COUNTS, Shape

MAX_STRAYS = 3  # different marks, in what is still taken for miscopied colours

Split = tuple[list[Row], list[Row]]  # the rows of letters, and the rows of colours


def _backwards(rows: list[Row]) -> list[Row]:
    return [[word[::-1] for word in reversed(row)] for row in reversed(rows)]


def _holes_before(words: Row) -> int:
    return len([*takewhile(lambda mark: not mark.isalpha(), "".join(words))])


def _cut(rows: list[Row], count: int) -> Split | None:
    """Split the rows after `count` letters, if a word ends there."""
    seen = 0
    for r, row in enumerate(rows):
        for w, word in enumerate(row, 1):
            seen += len(letters_in(word))
            if seen == count:
                # As many holes may follow the last letter as came before the first.
                holes = _holes_before(rows[0]) - _holes_before([word[::-1]])
                end = w + len([*takewhile(lambda hole: hole in ".-_#", row[w : w + max(0, holes)])])
                return [*rows[:r], row[:end]], [
                    rest for rest in (row[end:], *rows[r + 1 :]) if rest
                ]
    return None


def _cuts(rows: list[Row], count: int) -> tuple[Split | None, Split | None]:
    """With the letters first, and with the letters last."""
    last = _cut(_backwards(rows), count)
    return _cut(rows, count), last and (_backwards(last[0]), _backwards(last[1]))


def _side_by_side(rows: list[Row], shape: Shape) -> Iterator[Split]:
    """Each row has its own colours, to its right or to its left."""
    widths = row_widths(shape)
    if len(rows) != len(widths):
        return
    for cuts in zip(*map(_cuts, ([row] for row in rows), widths), strict=True):
        good = {
            n: cut
            for n, cut in enumerate(cuts)
            if cut and not not_colours(cut[1]) and len(colour_marks(cut[1])) >= widths[n]
        }
        if len(good) == len(rows):
            yield [cut[0][0] for cut in good.values()], [cut[1][0] for cut in good.values()]
        elif len(good) > len(rows) / 2:
            n = next(n for n in range(len(rows)) if n not in good)
            raise refusal(
                tn(
                    "Row {row} should have {count} letter and as many colours.",
                    "Row {row} should have {count} letters and as many colours.",
                    widths[n],
                    row=n + 1,
                )
            )


def _by_turns(rows: list[Row], shape: Shape) -> Iterator[Split]:
    """Rows of letters and rows of colours take turns."""
    pieces = rows if len(rows) > 1 else [[word] for row in rows for word in row]
    if len(pieces) == 2 * shape.grid.height:
        for letters, colours in (pieces[::2], pieces[1::2]), (pieces[1::2], pieces[::2]):
            if not not_colours(colours) and len(letters_in(*map("".join, letters))) == len(
                shape.grid.tiles
            ):
                yield letters, colours


def _in_blocks(rows: list[Row], shape: Shape) -> Iterator[Split]:
    """All the letters and then all the colours, or the other way round."""
    for letters, colours in filter(None, _cuts(rows, len(shape.grid.tiles))):
        # Among letters that are spaced apart, a few that could be colours prove nothing.
        spaced = all(len(word) == 1 for row in letters for word in row)
        if len(colour_marks(colours)) >= (LONG_RUN if spaced else 1) and not not_colours(colours):
            yield letters, colours


def _without_dash(row: Row) -> Row:
    """A dash that stands apart from a run of colours only parts them from the letters."""
    return row[1:] if row[0] == "-" and row[1:] and len(row[1]) > 1 else row


def _splits(rows: list[Row]) -> Iterator[tuple[Split, Shape]]:
    for layout in (_in_blocks, _side_by_side, _by_turns):
        for shape in SHAPE_BY_TILE_COUNT.values():
            for letters, colours in layout(rows, shape):
                if not hold_colours(letters):
                    yield (letters, colours), shape
                    yield (letters, [_without_dash(row) for row in colours]), shape


def _colours_alone(rows: list[Row], expected: Shape | None) -> str:
    """Holes and greys can look alike, so the same marks may suit two shapes."""
    readings = {}
    for shape in SHAPES.values():
        with suppress(WaffleError):
            readings[shape] = as_colours(rows, shape)
    if expected and (expected in readings or not readings):
        return as_colours(rows, expected)
    if not readings:
        count = len(colour_marks(rows))
        if count in SHAPE_BY_TILE_COUNT:
            return as_colours(rows, SHAPE_BY_TILE_COUNT[count])
        raise refusal(
            tn(
                "{count} colour and no letters; a board has {sizes} of each.",
                "{count} colours and no letters; a board has {sizes} of each.",
                count,
                sizes=TILE_COUNTS,
            )
        )
    # Someone who writes grey as a letter writes every grey so, and a board starts with its greens.
    greys = colour_marks(rows).count("X")
    plain = [each for each in readings.values() if greys and each.count(GREY) == greys]
    usual = [each for s, each in readings.items() if {each[n] for n in s.opening} == {GREEN}]
    likely = plain or usual or [*readings.values()]
    if len(likely) > 1:
        raise refusal(t("Those colours suit more than one shape of board. Give the letters too."))
    return likely[0]


def _fault(rows: list[Row]) -> WaffleError:
    """Why letters and colours together make no board: count the letters without the colours."""
    pieces = rows if len(rows) > 1 else [[word] for row in rows for word in row]
    marked = [n for n, piece in enumerate(pieces) if not_colours([piece])]
    if marked:
        before, after = pieces[: marked[0]], pieces[marked[-1] + 1 :]
        letters = pieces[marked[0] :] if len(before) > len(after) else pieces[: marked[-1] + 1]
        count = sum(len(letters_in(*piece)) for piece in letters)
        if not hold_colours(letters) and count not in SHAPE_BY_TILE_COUNT:
            return miscount(letters)
    return refusal(
        t("The letters and colours do not pair up. Give one board: letters, then colours.")
    )


def read_rows(rows: list[Row], expected: Shape | None) -> tuple[str | None, str | None]:
    """The letters and the colours. One of the two may be missing."""
    faults = []
    for (letters, colours), shape in _splits(rows):
        try:
            return as_letters(letters), as_colours(colours, shape)
        except WaffleError as fault:
            faults.append(fault)
    if faults:
        raise faults[0]
    if hold_colours(rows) and not not_colours(rows):
        return None, _colours_alone(rows, expected)
    for count, shape in SHAPE_BY_TILE_COUNT.items():
        for letters, colours in filter(None, _cuts(rows, count)):
            miscopied = len(set(not_colours(colours))) <= MAX_STRAYS and not hold_colours(letters)
            if miscopied and len(colour_marks(colours)) >= count:
                return as_letters(letters), as_colours(colours, shape)
    if hold_colours(rows):
        raise _fault(rows)
    return as_letters(rows), None
