"""What a solver's first answer can do without. docs/architecture.md tells how a part arrives."""

from typing import NamedTuple

from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED


class Part(NamedTuple):
    holds: tuple[str, ...]  # patterns for files in the engine's package
    on_demand: bool = False  # or else it follows the engine, and is stored for offline use
    libraries: tuple[str, ...] = ()  # pinned requirements, all pure Python
    lazy_modules: tuple[str, ...] = ()  # that it needs, but does not import as it is imported


# Those that follow the engine do so in this order.
PARTS = {
    "calendars": Part(("wordlists/en/calendar-*", "wordlists/en/themes.txt")),
    "sevens": Part(("wordlists/en/*-7.txt",)),
    "picture": Part(("picture/*",)),
    **{
        f"words-{language}": Part((f"wordlists/{language}/*",), on_demand=True)
        for language in OFFERED
        if language != ENGLISH
    },
    "files": Part(
        tuple(f"files/{name}.py" for name in ("decoding", "excel", "office", "rows", "word")),
        on_demand=True,
        libraries=(
            "chardet==7.8.0",
            "cobble==0.1.4",
            "et-xmlfile==2.0.0",
            "mammoth==1.13.1",
            "openpyxl==3.1.5",
        ),
        lazy_modules=(
            *("importlib.readers", "importlib.resources._adapters", "xml.parsers.expat"),
            *("xml.dom.expatbuilder", "xml.dom.pulldom", "xml.sax.expatreader"),
            "encodings.raw_unicode_escape",
            # Those that a list may be in, then those that chardet tries on any file.
            *(f"encodings.{name}" for name in ("cp1251", "cp1252", "utf_16", "utf_16_be")),
            *(
                f"encodings.{name}"
                for name in ("cp037", "hz", "iso2022_jp_2", "utf_32_be", "utf_7")
            ),
        ),
    ),
}
