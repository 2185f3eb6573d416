"""Stars and marks are drawn. The scripts are built with escapes, so those are read out too."""

import ast
import re

from support import ROOT
from waffle_site.paths import sources

EMOJI = re.compile("[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")
ESCAPE = re.compile(r"\\u\{(\w+)\}|\\u(\w{4})|\\([0-9a-f]{4,6})|&#x(\w+);")
# The readers of pasted text must know the squares that other games share.
SHOWN_BY_THE_ENGINE = ("app/**/*.py", "coach/*.py", "record/*.py")


def emoji_in(text):
    def character(escape):
        point = int(next(filter(None, escape.groups())), 16)
        return "\U0001f600" if 0xD83C <= point <= 0xD83E else chr(point)

    return EMOJI.findall(ESCAPE.sub(character, text))


def test_an_emoji_is_found_however_it_is_written():
    ways = ["\u2b50", r"\u2B50", r"\u{1F389}", r"\uD83C\uDF89", r"content:'\2705'", "&#x2728;"]
    assert all(map(emoji_in, ways))


def test_the_site_and_the_engine_show_none(files):
    texts = {
        path: data.decode()
        for path, data in files.items()
        if path.startswith(("index", "app", "dates")) and "woff" not in path
    }
    texts["themes"] = (ROOT / "wordlists/en/themes.txt").read_text("utf-8")
    for path in (
        p for pattern in SHOWN_BY_THE_ENGINE for p in sources(ROOT / "py/waffle", pattern)
    ):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        texts[str(path)] = " ".join(str(n.value) for n in nodes if isinstance(n, ast.Constant))
    assert {path: found for path, text in texts.items() if (found := emoji_in(text))} == {}
