"""A class's work on one puzzle, as a table of pupils by words, and as a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

from waffle.app.results.collecting import UNNAMED
from waffle.app.results.marking import Marked, WordMark, by_word, mark
from waffle.formats.links import Link
from waffle.formats.pupils import Pupil
from waffle.rules.game import Kind, Status
from waffle.sentences import t, tc, tn

_NOT_TEXT = re.compile(r"[=+\-@\d\uff1d\uff0b\uff0d\uff20]")  # to Excel, at the start of a cell


class MarkCell(TypedDict):
    kind: Literal["clean", "costly", "unfinished", "blank"]
    text: str
    details: list[str]


class PupilRow(TypedDict):
    id: str
    name: str
    summary: str
    cells: list[MarkCell]


class ClassTable(TypedDict):
    """The costliest of the `words` is first. `totals` are the whole class's, word by word."""

    words: list[str]
    language: str
    totals: list[MarkCell]
    rows: list[PupilRow]


class Row(NamedTuple):
    id: str
    name: str
    boards: list[Marked | None]
    marks: list[WordMark | None]  # in the order of the table's words

    @property
    def finished(self) -> int:
        return sum(each.finished for each in self.marks if each)


class Marks(NamedTuple):
    words: list[str]
    rows: list[Row]


def words_of(link: Link) -> list[str]:
    """As the maker typed them, for each line of each board."""
    return [word.typed for word in link.notes.words] if link.notes else []


def marks_of(pupils: Iterable[Pupil], link: Link) -> Marks:
    """Pupils of one name are numbered."""
    rows, uses = [], Counter[str]()
    for pupil in sorted(pupils, key=lambda each: (each.name.casefold(), each.id)):
        name, boards = pupil.name or UNNAMED, mark(pupil, link)
        uses[name] += 1
        label = f"{name} ({uses[name]})" if uses[name] > 1 else name
        rows.append(Row(pupil.id, label, boards, by_word(boards, link)))
    words = words_of(link)
    costs = [sum(each.cost for row in rows if (each := row.marks[n])) for n in range(len(words))]
    order = sorted(range(len(words)), key=lambda n: (-costs[n], words[n].casefold()))
    ordered = [row._replace(marks=[row.marks[n] for n in order]) for row in rows]
    return Marks([words[n] for n in order], ordered)


def _cell(marks: list[WordMark], text: str) -> MarkCell:
    if not marks:
        return {"kind": "blank", "text": t("No moves"), "details": []}
    _, wasted, nudges, hints = map(sum, zip(*marks, strict=True))
    # Translators: of swaps, in a narrow cell of a table.
    details = [tn("{count} wasted", "{count} wasted", wasted)] if wasted else []
    details += [tn("{count} nudge", "{count} nudges", nudges)] if nudges else []
    details += [tn("{count} hint", "{count} hints", hints)] if hints else []
    if not all(each.finished for each in marks):
        return {"kind": "unfinished", "text": text, "details": details}
    return {"kind": "costly" if details else "clean", "text": text, "details": details}


def _pupil_row(row: Row) -> PupilRow:
    done, not_done = tc("a pupil's word", "Done"), tc("a pupil's word", "Not done")
    cells = [
        _cell([each], done if each.finished else not_done) if each else _cell([], "")
        for each in row.marks
    ]
    summary = tn(
        "{done} of {count} word", "{done} of {count} words", len(row.marks), done=row.finished
    )
    return {"id": row.id, "name": row.name, "summary": summary, "cells": cells}


def class_table(marks: Marks, link: Link) -> ClassTable:
    totals = []
    for n in range(len(marks.words)):
        begun = [each for row in marks.rows if (each := row.marks[n])]
        done = sum(each.finished for each in begun)
        # Translators: how many of the pupils finished a word.
        text = tn("{count} of {total} done", "{count} of {total} done", done, total=len(marks.rows))
        total = _cell(begun, text)
        totals.append(MarkCell(kind="clean", text=total["text"], details=total["details"]))
    language = link.notes.language if link.notes else ""
    return {
        "words": marks.words,
        "language": language,
        "totals": totals,
        "rows": [*map(_pupil_row, marks.rows)],
    }


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def _line(row: Row) -> list[str | int]:
    boards = [board for board in row.boards if board]
    steps = [step for board in boards for step in board.steps]
    charges = Counter(step.charge for step in steps)
    line: list[str | int] = [_as_text(row.name), row.finished]
    line += [charges["wasted"], charges["nudge"], charges["hint"]]
    line.append(sum(step.move.kind is Kind.RESET for step in steps))
    line.append(sum(board.game.status is Status.REVEALED for board in boards))
    for each in row.marks:
        line += [t("yes") if each.finished else t("no"), *each[1:]] if each else [""] * 4
    return line


def spreadsheet(marks: Marks, separator: str) -> str:
    """Excel reads it as UTF-8 only if it begins with a byte order mark."""
    header = [t("Pupil"), t("Words finished"), t("Swaps wasted"), t("Nudges"), t("Hints")]
    header += [t("Extra tries"), t("Solutions shown")]
    for word in map(_as_text, marks.words):
        header += [
            t("{word}: finished", word=word),
            # Translators: heads a column of the swaps that were wasted on a word.
            t("{word}: wasted", word=word),
            t("{word}: nudges", word=word),
            t("{word}: hints", word=word),
        ]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([header, *map(_line, marks.rows)])
    return f"\ufeff{text.getvalue()}"
