"""Fills in index.html from its parts.

A slot is `{{name}}`, or `{{name argument|argument}}` for those that take arguments.
"""

import json
import re
from collections.abc import Callable, Mapping
from datetime import date
from html import escape

from waffle.app.shared import puzzles
from waffle.coach.kinds import LESSONS
from waffle.dealing.calendar import dated_puzzle
from waffle.formats.names import Dated
from waffle.language.offered import OFFERED
from waffle.shapes.series import DAILIES, SERIES_WORDS
from waffle.shapes.shape import DAILY, SHAPES
from waffle_site.boards import Boards
from waffle_site.entries import GAME, SOLVER, Entry
from waffle_site.markup import Translate, translated
from waffle_site.paths import SOURCE, sources

WEB = SOURCE / "web"

Slots = Mapping[str, str | Callable[..., str]]


def fill(template: str, slots: Slots) -> str:
    def value(slot: re.Match[str]) -> str:
        found = slots[slot[1]]
        return found if isinstance(found, str) else found(*slot[2].strip().split("|"))

    return re.sub(r"\{\{(\w+)([^{}]*)\}\}", value, template)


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
    """Only the daily follows the player's language."""
    follows = {DAILIES.name: f' data-route="{DAILIES.name}"'}
    return "".join(f'<a href="#/{w}"{follows.get(w, "")}>{w.title()}</a>' for w in SERIES_WORDS)


def _languages() -> str:
    options = "".join(
        f'<option value="{code}" lang="{code}">{each.own_name}</option>'
        for code, each in OFFERED.items()
    )
    menu = f'<select name="puzzles" aria-label="Language of the puzzle" translate="no">{options}'
    return f'<span class="language scripted">{menu}</select></span>'


def _lessons() -> str:
    return "".join(
        f'<li><b><a href="#/drill/{kind.value}" data-route="drill/{kind.value}">{escape(name)}</a>.'
        f"</b> <span>{escape(rule)}</span></li>"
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
        "tiles": Boards().tiles(DAILY.grid, puzzle.letters, puzzle.answer, numbered),
    }


def _body(entry: Entry, boards: Boards, game: Slots) -> str:
    # The entry's own page comes first, for search engines and for a browser with no scripts.
    parts = {
        "pages": sorted(
            sources(WEB, "pages/*/*.html"),
            key=lambda p: (p.parent.name != entry.page, p.parent, p.name != "page.html"),
        ),
        "shared": sources(WEB, "ui/*.html"),
    }
    slots: Slots = {
        **game,
        "solver_title": escape(SOLVER.title),
        "board": boards.board,
        "word": boards.word,
        "tile": boards.key,
        "segments": _segments,
        "shapes": _shapes,
        "series": _series,
        "icon": _icon,
        "series_links": _series_links(),
        "languages": _languages(),
        "lessons": _lessons(),
    }
    filled = {
        name: "".join(fill(path.read_text("utf-8"), slots) for path in paths)
        for name, paths in parts.items()
    }
    return fill(_shell()[1], {**slots, **filled})


def _shell() -> list[str]:
    """What comes before the body, what it holds, and what comes after it."""
    return re.split("</?body>", (SOURCE / "index.html").read_text("utf-8"))


def body_in(translate: Translate) -> str:
    """What takes the English body's place. Its board waits for the player's own game."""
    no_game = dict.fromkeys(("heading", "detail", "tiles"), "")
    return translated(_body(GAME, Boards(translate), no_game), translate)


def render(entry: Entry, day: date, head: Slots, build: Mapping[str, object]) -> str:
    up = "../" * bool(entry.folder)
    slots: Slots = {
        **head,
        "entry": entry.page,
        "title": escape(entry.title),
        "description": escape(entry.description),
        "base": up and f'<base href="{up}">',
        "sentences": f"{up}{build['sentences']}",
        "build": json.dumps(build, separators=(",", ":")),
    }
    before, _, after = _shell()
    body = _body(entry, Boards(), _without_scripts(day))
    return f"{fill(before, slots)}<body>{body}</body>{after}"
