"""Tells which kind of document a zip is, and opens it if it is of a size that we read."""

import warnings
from io import BytesIO
from zipfile import ZipFile

from waffle.files.excel import read_workbook
from waffle.files.opening import ARCHIVE, MEGABYTE, Opened, refusal_of
from waffle.files.word import read_document
from waffle.rules.errors import WaffleError
from waffle.sentences import t

# Unpacked. A document is far slower to read than a workbook of the same size.
MAX_WORKBOOK_MEGABYTES, MAX_DOCUMENT_MEGABYTES = 5, 3
DAMAGED = t(
    "This file is damaged, perhaps cut short. Open it and save it again, or paste the words."
)

_NEVER_READ = ("word/media/", "word/fonts/", "word/embeddings/", "xl/media/", "xl/embeddings/")
# By how the name of a file in the zip begins.
_OTHER_KINDS = {
    "ppt/": "PowerPoint (.pptx)",
    "xl/workbook.bin": "Excel (.xlsb)",
    "Index/": "Pages/Numbers/Keynote",
    "collection.anki": "Anki (.apkg)",
}
# By the end of its media type.
_OPEN_FORMATS = {
    b"opendocument.text": "OpenDocument (.odt)",
    b"opendocument.spreadsheet": "OpenDocument (.ods)",
    b"opendocument.presentation": "OpenDocument (.odp)",
    b"epub+zip": "EPUB",
}


def _other_kind(archive: ZipFile) -> str:
    names = archive.namelist()
    if "mimetype" in names:
        media_type = archive.open("mimetype").read(100)
        found = (kind for end, kind in _OPEN_FORMATS.items() if media_type.endswith(end))
    else:
        found = (kind for at, kind in _OTHER_KINDS.items() if any(n.startswith(at) for n in names))
    return next(found, ARCHIVE)


def _open(data: bytes, sheet: str | None) -> Opened:
    archive = ZipFile(BytesIO(data))
    is_workbook = "xl/workbook.xml" in archive.namelist()
    if not is_workbook and not any(n.startswith("word/document") for n in archive.namelist()):
        raise refusal_of(_other_kind(archive))
    read = (each for each in archive.infolist() if not each.filename.startswith(_NEVER_READ))
    limit = MAX_WORKBOOK_MEGABYTES if is_workbook else MAX_DOCUMENT_MEGABYTES
    if sum(each.file_size for each in read) > limit * MEGABYTE:
        raise WaffleError(
            t(
                "Unpacked, this file is over {most} MB without its pictures. "
                "Copy the part that you want, and paste that.",
                most=limit,
            )
        )
    return read_workbook(data, sheet) if is_workbook else Opened(read_document(data))


def open_zipped(data: bytes, sheet: str | None) -> Opened:
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that hold no words
            return _open(data, sheet)
    except (WaffleError, ImportError):
        raise
    except Exception as error:  # the libraries raise errors of every kind on a damaged file
        raise WaffleError(DAMAGED) from error
