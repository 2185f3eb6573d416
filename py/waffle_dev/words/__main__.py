"""Rewrites the generated files in wordlists/. Run it through `python build.py words`."""

import shutil
from argparse import ArgumentParser
from collections.abc import Iterable
from datetime import date

from waffle.dealing.calendar import dated_puzzle
from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle.rules.errors import WaffleError
from waffle.shapes.series import SERIES, Series
from waffle.shapes.shape import SHAPES
from waffle.words.lexicon import listed_lengths
from waffle_dev.words import english, lists, specials
from waffle_dev.words.sources import RECIPES
from waffle_site.paths import WORDLISTS

FROZEN_THROUGH = date(2030, 12, 31)
LICENCES = WORDLISTS / "licences"
MORE_ANSWERS = (
    "Add answers whose first, third and fifth letters all end many other answers: "
    "only those can be a grid's bottom and right words."
)


def _write(language: str, name: str, lines: list[str]) -> None:
    path = WORDLISTS / language / name
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    print(f"{language}/{name}: {len(lines)} lines")


def _write_lists(
    language: str, size: int, answers: list[str], dictionary: Iterable[tuple[str, int]]
) -> None:
    _write(language, f"answers-{size}.txt", answers)
    _write(language, f"dictionary-{size}.txt", [f"{w} {rarity:02}" for w, rarity in dictionary])


def _freeze(series: Series) -> None:
    """Rows that are there already are kept."""
    numbers = range(1, series.number_on(FROZEN_THROUGH) + 1)
    puzzles = {series.date_of(number): dated_puzzle(series, number) for number in numbers}
    rows = [f"{day} {puzzle.letters} {puzzle.answer}" for day, puzzle in puzzles.items()]
    _write(series.language, f"calendar-{series.word}.txt", rows)


def _rebuild_english() -> None:
    specials.main()
    for size in listed_lengths(ENGLISH):
        _write_lists(ENGLISH, size, english.answers(size), english.dictionary(size))
    for name, source in {
        "scowl": english.scowl_root() / "usr/share/doc/scowl/copyright",
        "an-array-of-english-words": english.word_array_root() / "license",
    }.items():
        shutil.copyfile(source, LICENCES / f"{name}.txt")


def _rebuild_other(language: str) -> None:
    if not (answers := lists.answers(language)):
        raise WaffleError(f"Write wordlists/{language}/definitions-{lists.SIZE}.txt first.")
    _write_lists(language, lists.SIZE, answers, lists.dictionary(language))
    for source in RECIPES[language].sources:
        (LICENCES / f"{source.package}.txt").write_bytes(source.licence())


def _rebuild(language: str) -> None:
    """A calendar is extended from the lists as they were released. A new one follows the lists."""
    dealt = [each for each in SERIES.values() if each.language == language and each.word in SHAPES]
    new = [s for s in dealt if not (WORDLISTS / language / f"calendar-{s.word}.txt").exists()]
    for series in dealt:
        if series not in new:
            _freeze(series)
    if language == ENGLISH:
        _rebuild_english()
    else:
        _rebuild_other(language)
    for series in new:
        calendar = WORDLISTS / language / f"calendar-{series.word}.txt"
        calendar.touch()
        try:
            _freeze(series)
        except WaffleError as refusal:
            raise WaffleError(f"{refusal} {MORE_ANSWERS}") from None
        finally:
            if not calendar.stat().st_size:  # so that the next run still takes it to be new
                calendar.unlink()


def main() -> None:
    parser = ArgumentParser(prog="python build.py words", description="Rebuild the word lists.")
    parser.add_argument("language", nargs="?", choices=OFFERED, help="this language alone")
    parser.add_argument(
        "--candidates",
        action="store_true",
        help="only print its common words that are neither defined nor blocked",
    )
    options = parser.parse_args()
    chosen = [options.language] if options.language else list(OFFERED)
    if missing := sorted({*chosen} - {ENGLISH, *RECIPES}):
        parser.error(f"Add {missing[0]} to RECIPES in py/waffle_dev/words/sources.py.")
    if not options.candidates:
        try:
            for language in chosen:
                _rebuild(language)
        except WaffleError as refusal:
            parser.exit(1, f"{refusal}\n")
    elif options.language in RECIPES:
        print(*lists.candidates(options.language), sep="\n")
    else:
        parser.error(f"--candidates needs one of these languages: {', '.join(RECIPES)}.")


if __name__ == "__main__":
    main()
