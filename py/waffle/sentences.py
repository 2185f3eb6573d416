"""Puts the engine's English into the page's language. docs/languages.md has the rules.

The language is fixed as the engine starts, by the catalogue that WAFFLE_SENTENCES names. With none,
as in the terminal, it is English.
"""

import json
import os
import re
from collections.abc import Iterable
from typing import Any


def _catalogue() -> dict[str, Any]:
    if not (path := os.environ.get("WAFFLE_SENTENCES")):
        return {"language": "en", "thousands": ",", "names": {}, "messages": {}}
    with open(path, "rb") as file:
        return dict(json.load(file))


_CATALOGUE = _catalogue()
PAGE_LANGUAGE: str = _CATALOGUE["language"]
LANGUAGE_NAMES: dict[str, str] = _CATALOGUE["names"]  # in the page's language, unless English
_MESSAGES: dict[str, Any] = _CATALOGUE["messages"]


def t(text: str, /, **values: object) -> str:
    """A whole sentence or label, with a {name} for each value."""
    return str(_MESSAGES.get(text, text)).format_map(values)


def tc(context: str, text: str, /, **values: object) -> str:
    """For English that has more than one sense. The context tells a translator which."""
    return str(_MESSAGES.get(f"{context}\x04{text}", text)).format_map(values)


def tn(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that goes with a count, which it may show as {count}."""
    text = one if count == 1 else many
    if forms := _MESSAGES.get(one):
        text = forms[_CATALOGUE["plurals"][min(abs(count), 100 + abs(count) % 100)]]
    return text.format_map({"count": number(count), **values})


def number(count: int) -> str:
    return f"{count:,}".replace(",", _CATALOGUE["thousands"])


def either(choices: Iterable[object]) -> str:
    """As in "a, b or c"."""
    *others, last = map(str, choices)
    if not others:
        return last
    if re.match("h?[oó]|8", last, re.IGNORECASE):  # Spanish changes its word here
        return tc(
            "before the sound of O", "{others} or {last}", others=", ".join(others), last=last
        )
    return t("{others} or {last}", others=", ".join(others), last=last)


def all_of(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    *others, last = map(str, items)
    if not others:
        return last
    if re.match("[ií]|h[ií](?![aeo])", last, re.IGNORECASE):  # Spanish changes its word here
        return tc(
            "before the sound of I", "{others} and {last}", others=", ".join(others), last=last
        )
    return t("{others} and {last}", others=", ".join(others), last=last)
