"""Gathers the English from the code into each language's sentences.po, keeping what is translated.

Run it through `python build.py sentences`.
"""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from waffle_site import catalogues, page
from waffle_site.paths import ENGINE, SOURCE, sources

KEYWORDS = {"t": None, "tn": (1, 2), "tc": ((1, "c"), 2)}
# Babel would stamp each file with the time, and so change it at every run.
BEGUN = datetime(2026, 12, 1)

Found = tuple[int, str | tuple[str, ...], list[str], str | None]  # line, English, notes, context


def code_files() -> Iterator[Path]:
    yield from sources(ENGINE, "**/*.py")
    yield from sources(SOURCE / "web", "**/*.js")


def found_in(path: Path) -> list[Found]:
    kind = "python" if path.suffix == ".py" else "javascript"
    options = {"jsx": False, "parse_template_string": True}
    return extract_from_file(kind, path, KEYWORDS, ["Translators:"], options, True)


def template() -> Catalog:
    """Every sentence, in English."""
    found = Catalog(project="Waffle", creation_date=BEGUN)

    def note(context: str, text: str) -> str:
        found.add(text, locations=[("index.html", None)], context=context or None)  # type: ignore[list-item]
        return text

    page.body_in(note)
    for path in code_files():
        place = [(path.relative_to(SOURCE).as_posix(), None)]
        for _, text, notes, context in found_in(path):
            found.add(text, locations=place, auto_comments=notes, context=context)  # type: ignore[arg-type]
    return found


def _begin(language: str) -> Catalog:
    return Catalog(
        language,
        header_comment="# Waffle's sentences. Model-labelled: no native speaker has reviewed them.",
        project="Waffle",
        version="1",
        msgid_bugs_address="none",
        revision_date=BEGUN,
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )


def main() -> None:
    english = template()
    for language in catalogues.TRANSLATED:
        path = catalogues.path_of(language)
        catalogue = catalogues.read(language) if path.exists() else _begin(language)
        catalogue.update(english)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        left = sum(bool(each.id) and not catalogues.is_translated(each) for each in catalogue)
        print(f"{path.relative_to(SOURCE)}: {len(catalogue)} sentences, {left} to translate")


if __name__ == "__main__":
    main()
