"""Reads one sheet of an Excel workbook."""

import re
from collections.abc import Iterator
from datetime import date, time
from io import BytesIO
from typing import Any

import openpyxl

from waffle.files.opening import Opened, is_named
from waffle.files.rows import tab_separated
from waffle.rules.errors import WaffleError
from waffle.sentences import number, t

MAX_CELLS = 200_000


def _shown(value: object, style: str) -> str:
    """Much as Excel shows it. A month is named, since 1/5 is two dates in two countries."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        parts = {"d": str(value.day), "m": f"{value:%B}", "y": str(value.year)}
        return " ".join(part for code, part in parts.items() if code in style.lower())
    if isinstance(value, time):
        return f"{value:%H:%M}"
    if isinstance(value, int | float):
        if not (digits := re.search(r"0(?:\.(0+))?", style)):
            return f"{value:.15g}"
        return format(value, f".{len(digits[1] or '')}{'%' if '%' in style else 'f'}")
    return "" if value is None else str(value).strip()


def _rows(sheet: Any) -> Iterator[list[str]]:
    """Only those that hold anything, and one empty row for each gap between them."""
    sheet.reset_dimensions()  # some programs misstate them
    count = width = seen = 0
    is_after_gap = False
    for cells in sheet.iter_rows():
        row = [_shown(cell.value, cell.number_format or "") for cell in cells]
        seen, count = seen + len(row), count + any(row)
        width = max([width, *(n for n, text in enumerate(row, 1) if text)])
        if max(seen, count * width) > MAX_CELLS:  # as the file has them, or as the text will
            raise WaffleError(
                t(
                    "The sheet “{name}” has over {most} cells. "
                    "Copy the part that you want, and paste that.",
                    name=sheet.title,
                    most=number(MAX_CELLS),
                )
            )
        if any(row):
            yield from [[], row] if is_after_gap else [row]
        is_after_gap = not any(row)


def read_workbook(data: bytes, wanted: str | None) -> Opened:
    book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    on_show = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    sheets = {sheet.title: sheet for sheet in on_show if any(_rows(sheet))}
    if not sheets:
        raise WaffleError(t("This workbook is empty."))
    name = next((each for each in sheets if is_named(each, wanted)), next(iter(sheets)))
    return Opened(tab_separated(_rows(sheets[name])), tuple(sheets), name)
