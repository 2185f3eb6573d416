"""Opens a file of any kind that we read, and names any other.

Text in UTF-8 needs no library. The other readers are imported only when a file needs them, since
on the page they and their libraries are a separate download.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from waffle.rules.errors import WaffleError
from waffle.sentences import t, tc

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 20 * MEGABYTE  # a worksheet may be full of pictures
WAY_OUT = t("Save it as .docx, .xlsx or plain text, or copy the words and paste them.")
ARCHIVE = tc("kind of file", "compressed archive")

_PICTURE = tc("kind of file", "picture")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# How each kind of file begins.
_OTHER_KINDS = {
    rb"%PDF-": "PDF",
    rb"\{\\rtf": "RTF",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0": _PICTURE,
    rb"\0...ftyp(?:hei|mif|avif)": _PICTURE,
    rb"\0...ftyp|ID3[\2-\4]|OggS\0|RIFF....(?:WAVE|AVI)": tc("kind of file", "sound or video"),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": ARCHIVE,
}
# The files of Office before 2007 all begin alike, and differ in the name of a stream.
_STREAMS = {
    "EncryptedPackage": tc("kind of file", "Word or Excel with a password"),
    "WordDocument": "Word 97-2003 (.doc)",
    "PowerPoint Document": "PowerPoint 97-2003 (.ppt)",
    "Workbook": "Excel 97-2003 (.xls)",
}


class Opened(NamedTuple):
    text: str
    sheets: tuple[str, ...] = ()  # of a workbook, those that are on show and not empty
    sheet: str = ""  # the one that the text is from


def is_named(sheet: str, wanted: str | None) -> bool:
    return wanted is not None and sheet.casefold().split() == wanted.casefold().split()


def refusal_of(kind: str) -> WaffleError:
    # Translators: a kind is such as "PDF" or "picture".
    cause = t("Waffle cannot read this kind of file: {kind}.", kind=kind)
    return WaffleError(f"{cause} {WAY_OUT}")


def _other_kind(data: bytes) -> str:
    if data.startswith(_OLD_OFFICE):
        found = (kind for name, kind in _STREAMS.items() if name.encode("utf-16-le") in data)
        return next(found, "Office 97-2003")
    found = (kind for start, kind in _OTHER_KINDS.items() if re.match(start, data, re.DOTALL))
    return next(found, "")


def _through_a_library(data: bytes, sheet: str | None) -> Opened:
    if data.startswith(b"PK\3\4"):
        from waffle.files.office import open_zipped  # noqa: PLC0415

        return open_zipped(data, sheet)
    from waffle.files.decoding import decoded  # noqa: PLC0415

    return Opened(decoded(data))


def open_file(data: bytes, sheet: str | None = None) -> Opened:
    """A workbook gives the sheet of that name, in any case, and failing that its first."""
    if len(data) > MAX_FILE_BYTES:
        raise WaffleError(
            t(
                "This file is over {most} MB. Copy the words and paste them.",
                most=MAX_FILE_BYTES // MEGABYTE,
            )
        )
    if kind := _other_kind(data):
        raise refusal_of(kind)
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return Opened(data.decode().removeprefix("\ufeff"))
    try:
        return _through_a_library(data, sheet)
    except ModuleNotFoundError as error:
        raise WaffleError(
            f"Reading this file needs a library. Install it with: pip install {error.name}"
        ) from None
