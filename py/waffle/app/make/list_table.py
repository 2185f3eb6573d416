"""Shows how a list was read: its cells with their roles, and any rival reading."""

from waffle.app.make.messages import ListQuestion, ListTable, RivalReading
from waffle.maker.lists import PREVIEW, Overrules, WordList, reading_list
from waffle.sentences import t
from waffle.work import finish

SHOWN_ROWS = 100
SHOWN_OF_A_CELL = 60  # characters
SHOWN_OF_A_RIVAL = 3  # entries


def shortened(text: str, most: int) -> str:
    return text[:most] + "…" * (len(text) > most)


def table(words: WordList) -> ListTable:
    is_cut = len(words.rows) > SHOWN_ROWS
    return {
        "reader": words.reader,
        "readers": [*words.readers],
        "roles": [column.role for column in words.columns],
        "rows": [
            {"role": row.role, "cells": [shortened(cell, SHOWN_OF_A_CELL) for cell in row.cells]}
            for row in words.rows[:SHOWN_ROWS]
        ],
        "more": t("Only the first {most} rows are shown.", most=SHOWN_ROWS) if is_cut else "",
    }


def _rival(text: str, label: str, overrules: Overrules) -> RivalReading:
    sections = finish(reading_list(text, overrules, limit=PREVIEW)).sections
    entries = [entry for section in sections for entry in section.entries]
    shown = [
        shortened(f"{word} ({clue})" if clue else word, SHOWN_OF_A_CELL)
        for word, clue in entries[:SHOWN_OF_A_RIVAL]
    ]
    detail = ", ".join(shown) + "…" * (len(entries) > len(shown))
    return {"heading": label, "detail": detail, "overrules": overrules}


def question(text: str, words: WordList) -> ListQuestion | None:
    if not (doubt := words.doubt):
        return None
    both = [(doubt.label, doubt.overrules), (doubt.rival_label, doubt.rival)]
    return {"text": doubt.question, "rivals": [_rival(text, *each) for each in both]}
