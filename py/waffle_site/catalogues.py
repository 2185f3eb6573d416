"""Turns each language's sentences.po into the two files that a browser fetches for it."""

import json
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.pofile import read_po
from babel.numbers import get_group_symbol

from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle_site import page
from waffle_site.paths import WORDLISTS

TRANSLATED = [language for language in OFFERED if language != ENGLISH]
# Every language's plurals repeat with each hundred after the first, so a table can stand for the
# rule. Larger counts are looked up by their last two digits.
COUNTS = range(200)


def path_of(language: str) -> Path:
    return WORDLISTS / language / "sentences.po"


def read(language: str) -> Catalog:
    with path_of(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return bool(message.id) and all(forms) and not message.fuzzy


def _key(context: str | None, english: str) -> str:
    return f"{context}\x04{english}" if context else english


def _messages(catalogue: Catalog, *endings: str) -> dict[str, object]:
    """Those that are used in some kinds of file. One that is not translated stays English."""
    return {
        _key(each.context, each.id if isinstance(each.id, str) else each.id[0]): each.string
        for each in catalogue
        if is_translated(each) and any(path.endswith(endings) for path, _ in each.locations)
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def files_for(language: str, catalogue: Catalog) -> dict[str, bytes]:
    """The script has what the first swap needs, and the other has what the engine does."""
    form_for = c2py(catalogue.plural_expr)
    about = {
        "language": language,
        "thousands": get_group_symbol(language),
        "names": {code: Locale(language).languages[code] for code in OFFERED},
        "plurals": [form_for(count) for count in COUNTS],
    }
    in_html = _messages(catalogue, ".html")
    body = page.body_in(lambda context, text: str(in_html.get(_key(context, text), text)))
    for_scripts = about | {"messages": _messages(catalogue, ".js")}
    texts = {
        "js": f"translatePage({_json(for_scripts)},{_json(body)})",
        "json": _json(about | {"messages": _messages(catalogue, ".js", ".py")}),
    }
    return {f"sentences-{language}.{ending}": text.encode() for ending, text in texts.items()}
