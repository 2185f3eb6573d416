"""Finds the sentences in our own HTML, and puts translations in their place.

A sentence is all that an element holds, if any of it is the element's own words. A translator sees
its inner tags bare, as <a> or, for a second, <a2>; each gets its attributes back afterwards.
`data-context` tells a short label's sense, and `translate="no"` leaves an element alone.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape, unescape
from html.parser import HTMLParser

Translate = Callable[[str, str], str]  # takes a context, which may be empty, and the English

SPOKEN_ATTRIBUTES = ("aria-label", "title", "placeholder", "alt", "data-title")
VOID = {"br", "img", "input", "hr"}
WORDLESS = {"noscript", "svg"}  # a translated page always has scripts
TAG = re.compile(r"(</?[a-z]+\d*>)")


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str | None]
    start: str  # its opening tag, as written
    end: str = ""
    children: list["_Element | str"] = field(default_factory=list)

    @property
    def is_left_alone(self) -> bool:
        return self.tag in WORDLESS or self.attributes.get("translate") == "no"

    @property
    def html(self) -> str:
        inner = (c if isinstance(c, str) else c.html for c in self.children)
        return "".join([self.start, *inner, self.end])


class _Tree(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.open = [_Element("", {}, "")]
        self.feed(html)
        self.close()

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open[-1].children.append(_Element(tag, dict(attrs), self.get_starttag_text() or ""))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = _Element(tag, dict(attrs), self.get_starttag_text() or "")
        self.open[-1].children.append(element)
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        self.open.pop().end = f"</{tag}>"

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(escape(data, quote=False))


def _is_empty(part: _Element | str) -> bool:
    if isinstance(part, str):
        return not part.strip()
    if part.tag in VOID:
        return part.attributes.get("type") in ("checkbox", "radio")
    return part.tag in WORDLESS or not part.children


def _translate_sentence(parts: list[_Element | str], context: str, translate: Translate) -> str:
    tags: dict[str, str] = {}
    seen: Counter[str] = Counter()

    def bare(part: _Element | str) -> str:
        if isinstance(part, str):
            return unescape(part)
        _translate_attributes(part, translate)
        seen[part.tag] += 1
        name = part.tag + (str(seen[part.tag]) if seen[part.tag] > 1 else "")
        tags[f"<{name}>"], tags[f"</{name}>"] = part.start, part.end
        return "".join([f"<{name}>", *map(bare, part.children), part.end and f"</{name}>"])

    english = "".join(map(bare, parts))
    text = translate(context, " ".join(english.split()))
    pieces = (tags.get(piece) or escape(piece, quote=False) for piece in TAG.split(text))
    before, after = (" " * edge.isspace() for edge in (english[0], english[-1]))
    return "".join([before, *pieces, after])


def _translate_attributes(element: _Element, translate: Translate) -> None:
    def translated(found: re.Match[str]) -> str:
        return f' {found[1]}="{escape(translate("", unescape(found[2])))}"'

    pattern = f' ({"|".join(SPOKEN_ATTRIBUTES)})="([^"]+)"'
    element.start = re.sub(pattern, translated, element.start)


def _translate(element: _Element, translate: Translate) -> None:
    _translate_attributes(element, translate)
    if element.is_left_alone:
        return
    parts = element.children
    if not any(isinstance(part, str) and re.search("[A-Za-z]", part) for part in parts):
        for part in parts:
            if isinstance(part, _Element):
                _translate(part, translate)
        return
    # An icon, a tick box or an empty element at either end is no part of the sentence.
    worded = [n for n, part in enumerate(parts) if not _is_empty(part)]
    span = slice(worded[0], worded[-1] + 1)
    for part in parts[: span.start] + parts[span.stop :]:
        if isinstance(part, _Element):
            _translate_attributes(part, translate)
    context = element.attributes.get("data-context") or ""
    parts[span] = [_translate_sentence(parts[span], context, translate)]


def translated(html: str, translate: Translate) -> str:
    (root,) = _Tree(html).open
    _translate(root, translate)
    return root.html
