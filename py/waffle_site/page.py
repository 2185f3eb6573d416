"""Fills in index.html from its parts. Every board in them is scored by the engine.

A slot is `{{name}}`, or `{{name argument|argument}}` for those that take arguments.
"""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date
from html import escape
from itertools import product

from waffle.app.shared import puzzles
from waffle.app.shared.wording import COLOUR_NAMES
from waffle.coach.kinds import LESSONS
from waffle.dealing.calendar import dated_puzzle
from waffle.formats.names import Dated
from waffle.rules.grid import Grid
from waffle.rules.scoring import score, score_lines
from waffle.shapes.series import SERIES_WORDS
from waffle.shapes.shape import DAILY, SHAPES
from waffle_site.entries import SOLVER, Entry
from waffle_site.paths import SOURCE, sources

WEB = SOURCE / "web"

Slots = Mapping[str, str | Callable[..., str]]


def fill(template: str, slots: Slots) -> str:
    def value(slot: re.Match[str]) -> str:
        found = slots[slot[1]]
        return found if isinstance(found, str) else found(*slot[2].strip().split("|"))

    return re.sub(r"\{\{(\w+)([^{}]*)\}\}", value, template)


def _tile(letter: str, colour: str, place: str = "", extra: str = "") -> str:
    status = COLOUR_NAMES[colour]
    label = ", ".join(filter(None, (letter, place, status)))
    attributes = f'role="img" aria-label="{label}" data-status="{status}"{extra}'
    return f'<span class="tile" {attributes}><span>{letter}</span></span>'


def _tiles(grid: Grid, letters: str, answer: str, extras: Mapping[int, str]) -> str:
    colours = score(grid, letters, answer)
    cells = {
        place: _tile(letters[n], colours[n], grid.tile_name(n), extras.get(n, ""))
        for n, place in enumerate(grid.places)
    }
    places = product(range(grid.height), range(grid.width))
    return "".join(cells.get(place, '<span class="hole"></span>') for place in places)


def board(letters: str, answer: str, marked: str = "-1") -> str:
    tiles = _tiles(DAILY.grid, letters, answer, {int(marked): ' data-mark="move"'})
    return f'<div class="board" translate="no">{tiles}</div>'


def _word(letters: str, answer: str) -> str:
    tiles = "".join(map(_tile, letters, score_lines(letters, answer, [range(len(letters))])))
    return f'<div class="board word" translate="no">{tiles}</div>'


def _segments(name: str, label: str, *choices: str) -> str:
    """A group of radio buttons. Each choice is value=Label, and the first is chosen."""
    radios = (
        f'<label><input type="radio" name="{name}" value="{value}"{" checked" * (n == 0)}>'
        f"<span>{text}</span></label>"
        for n, (value, text) in enumerate(choice.split("=") for choice in choices)
    )
    return f'<fieldset class="segments" aria-label="{label}">{"".join(radios)}</fieldset>'


def _shapes(name: str, label: str) -> str:
    return _segments(name, label, *(f"{shape}={shape.title()}" for shape in SHAPES))


def _series(name: str, label: str, *others: str) -> str:
    return _segments(
        name, label, *(f"{series}={series.title()}" for series in SERIES_WORDS), *others
    )


def _icon(name: str) -> str:
    return f'<svg class="glyph" aria-hidden="true"><use href="#i-{name}"/></svg>'


def _series_links() -> str:
    return "".join(f'<a href="#/{name}">{name.title()}</a>' for name in SERIES_WORDS)


def _lessons() -> str:
    return "".join(
        f'<li><b><a href="#/drill/{kind.value}">{escape(name)}</a>.</b> {escape(rule)}</li>'
        for kind, (name, rule) in LESSONS.items()
    )


def _without_scripts(day: date) -> Slots:
    """The build day's board, which is all that a browser with no scripts can have."""
    dated = Dated(DAILY.series, max(1, DAILY.series.number_on(day)))
    puzzle = dated_puzzle(*dated)
    heading, detail = puzzles.titles(puzzles.NamedPuzzle(dated.name, puzzle))
    numbered = {n: f' data-cell="{n}" data-letter="{c}"' for n, c in enumerate(puzzle.letters)}
    return {
        "heading": escape(heading),
        "detail": escape(detail),
        "tiles": _tiles(DAILY.grid, puzzle.letters, puzzle.answer, numbered),
    }


def render(entry: Entry, day: date, head: Slots, build: Mapping[str, object]) -> str:
    # The entry's own page comes first, for search engines and for a browser with no scripts.
    parts = {
        "pages": sorted(
            sources(WEB, "pages/*/*.html"),
            key=lambda p: (p.parent.name != entry.page, p.parent, p.name != "page.html"),
        ),
        "shared": sources(WEB, "ui/*.html"),
    }
    slots: Slots = {
        **_without_scripts(day),
        **head,
        "entry": entry.page,
        "title": escape(entry.title),
        "solver_title": escape(SOLVER.title),
        "description": escape(entry.description),
        "base": '<base href="../">' * bool(entry.folder),
        "build": json.dumps(build, separators=(",", ":")),
        "board": board,
        "word": _word,
        "tile": lambda colour: _tile("A", colour, extra=' translate="no"'),
        "segments": _segments,
        "shapes": _shapes,
        "series": _series,
        "icon": _icon,
        "series_links": _series_links(),
        "lessons": _lessons(),
    }
    filled = {
        name: "".join(fill(path.read_text("utf-8"), slots) for path in paths)
        for name, paths in parts.items()
    }
    return fill((SOURCE / "index.html").read_text("utf-8"), {**slots, **filled})
