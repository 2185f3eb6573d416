"""Reads word lists as people keep them, in two steps.

A reader turns the text into rows of cells (`tables`, `glossary`, `pairs`, `plain`). Then each is
given its role (`headers`, `columns`, `rows`). The result, a `WordList`, shows both steps, and
`Overrules` changes either.

    read_list(text, overrules=None) -> WordList
    reading_list(text, overrules=None, *, limit=MAX_BYTES) -> Job[WordList]

`limit` is how many characters to read, in whole lines: `PREVIEW` is enough to show the choice,
and `WordList.unread` then counts the lines that are left. A text that is not a list is refused.
So is one with no words, unless something was overruled: then it has rows but no sections.
"""

from waffle.maker.lists.choosing import choose
from waffle.maker.lists.entries import (
    Column,
    ColumnRole,
    Doubt,
    Entry,
    Overrules,
    ReaderName,
    Row,
    RowRole,
    Section,
    Skipped,
    WordList,
)
from waffle.maker.lists.options import read_as_told, report
from waffle.maker.lists.reading import PREVIEW, read_list, reading_list
from waffle.maker.lists.text import MAX_BYTES
from waffle.maker.words import LONGEST_CLUE, MAX_WORDS

__all__ = [
    "LONGEST_CLUE",
    "MAX_BYTES",
    "MAX_WORDS",
    "PREVIEW",
    "Column",
    "ColumnRole",
    "Doubt",
    "Entry",
    "Overrules",
    "ReaderName",
    "Row",
    "RowRole",
    "Section",
    "Skipped",
    "WordList",
    "choose",
    "read_as_told",
    "read_list",
    "reading_list",
    "report",
]
