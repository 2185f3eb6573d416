"""A list as it was read: a value that a page can show, and a person can overrule."""

from typing import Literal, NamedTuple, TypedDict

ReaderName = Literal["sheet", "markup", "separator", "glossary", "words"]
ColumnRole = Literal["word", "clue", "section", "ignored"]
RowRole = Literal["header", "word", "section", "ignored"]


class Overrules(TypedDict, total=False):
    """What a person has decided. Whatever is missing is guessed."""

    reader: ReaderName
    header: bool  # whether the first row of cells names the columns
    roles: list[ColumnRole]  # one for each column; they belong to one reader's columns


class Entry(NamedTuple):
    word: str  # as typed, and perhaps unusable
    clue: str  # as typed, so not yet masked; empty if there is none


class Section(NamedTuple):
    heading: str  # empty for words that stand under none
    entries: tuple[Entry, ...]


class Column(NamedTuple):
    header: str  # empty if it has none
    role: ColumnRole  # several columns may hold words, or name sections


class Row(NamedTuple):
    line: int  # of the text, from 1; a line of several words gives several rows
    cells: tuple[str, ...]  # perhaps fewer than the columns; a heading or a remark is one cell
    role: RowRole


class Skipped(NamedTuple):
    line: int
    text: str


class Doubt(NamedTuple):
    """Two readings are about as likely. To settle it, read again with either's overrules."""

    question: str
    label: str  # of the reading that was given
    overrules: Overrules
    rival_label: str
    rival: Overrules
    advice: str  # a sentence that names the command's options for each


class WordList(NamedTuple):
    title: str  # what a heading suggests, or nothing
    sections: tuple[Section, ...]  # every entry is in exactly one
    groups: tuple[Section, ...] = ()  # headings with subheadings, each with all that is under it
    reader: ReaderName = "words"
    readers: tuple[ReaderName, ...] = ()  # all that can read this text, with the one that did
    columns: tuple[Column, ...] = ()
    rows: tuple[Row, ...] = ()  # in the order of the text, without its blank lines
    notes: tuple[str, ...] = ()  # whole sentences, such as that a clue was too long to keep
    doubt: Doubt | None = None  # never once something is overruled
    unread: int = 0  # lines at the end that were not looked at, if only a part was asked for

    @property
    def word_header(self) -> str:
        """What the column of words is called, such as "svenska" or "DE"; or nothing."""
        return next((column.header for column in self.columns if column.role == "word"), "")

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """Every line that gave no word, clue, header or heading."""
        ignored = (row for row in self.rows if row.role == "ignored")
        return tuple(Skipped(row.line, ", ".join(filter(None, row.cells))) for row in ignored)
