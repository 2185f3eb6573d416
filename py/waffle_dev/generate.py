"""python build.py generate: writes the page's copies of what Python defines.

Those are the protocol's types, the limits and formats that both sides must know, and the table of
pages. A test fails if the committed copies differ.
"""

import json
from collections.abc import Callable, Generator
from inspect import cleandoc, signature
from string import ascii_uppercase
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from waffle import picture_file
from waffle.app import protocol
from waffle.app.backup import owners
from waffle.app.features import PAGES, REQUESTS
from waffle.app.loop import Loop
from waffle.app.play.page import PlayPage
from waffle.app.players import naming
from waffle.app.shared import wording
from waffle.app.solver.examples import example_in
from waffle.files.opening import MAX_FILE_BYTES
from waffle.formats import addresses, backup, checks, links, names, notes, packing
from waffle.language import languages
from waffle.language.alphabets import ALPHABETS
from waffle.language.offered import OFFERED, alphabet_of
from waffle.maker import lists
from waffle.notation.link_marks import ESCAPED_MARK
from waffle.record.counting import MAX_DAYS_EARLY
from waffle.rules import grid
from waffle.rules.puzzle import MAX_STARS
from waffle.shapes.series import SERIES
from waffle.shapes.shape import SHAPES
from waffle_site.paths import SOURCE

NOTICE = "// Written by `python build.py generate` from py/waffle. Do not edit.\n"
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", object: "unknown"}


class Declarations:
    """TypeScript for Python's types. Each TypedDict met on the way becomes an interface."""

    def __init__(self) -> None:
        self.kinds: dict[str, type] = {}
        self.interfaces: list[str] = []

    def _interface(self, kind: type) -> str:
        name = kind.__name__
        if name not in self.kinds:
            self.kinds[name] = kind
            doc = " ".join(cleandoc(kind.__doc__ or "").split())
            optional = getattr(kind, "__optional_keys__", ())
            fields = {
                key + "?" * (key in optional): self.type_of(value)
                for key, value in get_type_hints(kind).items()
            }
            self.interfaces.append((f"/** {doc} */\n" if doc else "") + _interface(name, fields))
        if self.kinds[name] is not kind:
            raise TypeError(f"Two messages are called {name}.")
        return name

    def type_of(self, kind: object) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(map(self.type_of, parts))
        if origin is list:
            return f"Array<{self.type_of(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if origin is dict:
            return f"Record<{', '.join(map(self.type_of, parts))}>"
        if kind in (None, NoneType):
            return "null"
        if isinstance(kind, type) and (kind in PLAIN or is_typeddict(kind)):
            return PLAIN.get(kind) or self._interface(kind)
        raise TypeError(f"{kind} cannot cross to the page.")


def _interface(name: str, fields: dict[str, str]) -> str:
    body = "".join(f"  {key}: {value};\n" for key, value in fields.items())
    return f"export interface {name} {{\n{body}}}\n"


def _handlers() -> dict[str, Callable[..., object]]:
    """By the type of request that each answers."""
    owners: dict[str, type] = {"": Loop, **{f"{page.name}.": page for page in PAGES}}
    methods = {
        start + name.removeprefix("on_"): method
        for start, owner in owners.items()
        for name, method in vars(owner).items()
        if name.startswith("on_")
    }
    return REQUESTS | methods


def _request(found: Declarations, handler: Callable[..., object]) -> str:
    """Its fields are the handler's arguments, after the page or the session."""
    hints, (_, *arguments) = get_type_hints(handler), signature(handler).parameters.values()
    fields = "; ".join(
        f"{each.name}{'?' * (each.default is not each.empty)}: {found.type_of(hints[each.name])}"
        for each in arguments
    )
    value = hints["return"]
    value = get_args(value)[-1] if get_origin(value) is Generator else value
    return f"{{ fields: {{ {fields} }}; value: {found.type_of(value)} }}"


def _protocol() -> str:
    found = Declarations()
    for message in (protocol.Envelope, protocol.Reply):
        found.type_of(message)
    requests = {f'"{kind}"': _request(found, each) for kind, each in _handlers().items()}
    views = {page.name: found.type_of(get_type_hints(page.view)["return"]) for page in PAGES}
    aliases = {"Effect": protocol.Effect, "Marks": protocol.Marks}
    named = [f"export type {name} = {found.type_of(kind)};\n" for name, kind in aliases.items()]
    tables = [_interface("Requests", requests), _interface("PageViews", views)]
    return "\n".join([NOTICE, *found.interfaces, *named, *tables])


def _constants() -> str:
    series = {name: {"first": str(each.first), "days": each.days} for name, each in SERIES.items()}
    shapes = {n: {"grid": each.grid.drawing, "par": each.usual.par} for n, each in SHAPES.items()}
    tables_by_name = {
        "SERIES": (series, "{first: string, days: number}"),
        "SHAPES": (shapes, "{grid: string, par: number}"),
        "PAGE_BY_WORD": ({word: page.name for page in PAGES for word in page.words}, "string"),
        "LANGUAGES": ({code: each.own_name for code, each in OFFERED.items()}, "string"),
        "OWN_LETTERS": ({c: alphabet_of(c).lstrip(ascii_uppercase) for c in OFFERED}, "string"),
        "EXAMPLES": ({code: example_in(code) for code in OFFERED}, "string"),
        "STATUSES": (wording.STATUSES, "string"),
    }
    values = {
        "MAX_STARS": MAX_STARS,
        "DAILY_GRID": SHAPES["daily"].grid.drawing,
        "GRIDS": {"longestLine": grid.LONGEST_LINE, "longestSide": grid.LONGEST_SIDE},
        "RIGHT_TO_LEFT_SCRIPTS": [n.title() for n, a in ALPHABETS.items() if a.is_right_to_left],
        "GAME_PREFIX": names.PREFIX,
        "LISTS": {
            "maxBytes": lists.MAX_BYTES,
            "maxWords": lists.MAX_WORDS,
            "maxFileBytes": MAX_FILE_BYTES,
        },
        "OLD_KEY": names.OLD_KEY.pattern,
        "ADDRESSES": {
            "escape": addresses.ESCAPE,
            "escapedMark": ESCAPED_MARK,
            "breaks": addresses.BREAKS,
            "added": addresses.ADDED,
            "upToTheLastLetter": addresses.UP_TO_THE_LAST_LETTER,
            "parts": addresses.PARTS,
            "board": addresses.BOARD,
            "with": addresses.WITH,
            "challenge": addresses.CHALLENGE,
        },
        "PACKING": {
            "digits": packing.DIGITS,
            "run": packing.RUN,
            "checkDigits": packing.CHECK_DIGITS,
            "largestNumber": packing.LARGEST_NUMBER,
            "largestAlphabet": packing.LARGEST_ALPHABET,
        },
        "LINKS": {
            "longest": links.LONGEST_CODE,
            "tag": languages.TAG,
            "tagMarks": links.TAG_MARKS,
            "longestTag": languages.LONGEST_TAG,
            "maxBoards": links.MAX_BOARDS,
            "maxMisplaced": checks.MAX_MISPLACED,
            "maxDaysEarly": MAX_DAYS_EARLY,
        },
        "NOTES": {
            "longest": notes.LONGEST,
            "levels": notes.LEVELS,
            "levelsWithBank": notes.LEVELS_WITH_BANK,
            "gaps": notes.GAPS,
            "hidden": notes.HIDDEN,
            "blank": notes.BLANK,
        },
        "MAX_PLAYERS": naming.MAX_PLAYERS,
        "BACKUP": {
            "drafts": backup.DRAFTS,
            "newPlayer": owners.NEW,
            "version": backup.VERSION,
            "mark": backup.CODE_MARK,
            "most": backup.MAX_CHARACTERS,
        },
        "PICTURES": {
            "most": picture_file.MAX_PIXELS,
            "read": picture_file.PIXELS_READ,
            "tooLarge": picture_file.TOO_LARGE,
        },
    }
    typed = [
        f"/** @type {{Record<string, {kind}>}} */\nexport const {name} = {json.dumps(value)};\n"
        for name, (value, kind) in tables_by_name.items()
    ]
    plain = [f"export const {name} = {json.dumps(value)};\n" for name, value in values.items()]
    return "\n".join([NOTICE, *typed, *plain])


def _pages() -> str:
    exports = (
        f'export {{ default as {p.name} }} from "../pages/{p.name}/page.js";\n'
        for p in PAGES
        if p is not PlayPage  # it alone is needed at once, so main.js has it
    )
    return "".join([NOTICE, *exports])


def generated() -> dict[str, str]:
    """Each file's text, by its path in the project."""
    return {
        "web/generated/protocol.d.ts": _protocol(),
        "web/generated/constants.js": _constants(),
        "web/generated/pages.js": _pages(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        (SOURCE / path).write_text(text, "utf-8", newline="\n")
        print(path)
