"""Rewrites the generated files in wordlists/. Run it through `python build.py words`."""

import shutil
from datetime import date

from waffle.dealing.calendar import dated_puzzle
from waffle.shapes.shape import SHAPES
from waffle_dev.words import lists, specials
from waffle_site.paths import ENGLISH_LISTS, WORDLISTS

FROZEN_THROUGH = date(2030, 12, 31)


def _write(name: str, lines: list[str]) -> None:
    (ENGLISH_LISTS / name).write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    print(f"{name}: {len(lines)} lines")


def main() -> None:
    # The calendar comes first, so that it is extended from the lists as they were released.
    for shape in SHAPES.values():
        numbers = range(1, shape.series.number_on(FROZEN_THROUGH) + 1)
        rows = [
            (shape.series.date_of(number), dated_puzzle(shape.series, number)) for number in numbers
        ]
        _write(f"calendar-{shape.name}.txt", [f"{day} {p.letters} {p.answer}" for day, p in rows])
    specials.main()
    for size in (5, 7):
        _write(f"answers-{size}.txt", lists.answers(size))
        _write(
            f"dictionary-{size}.txt", [f"{w} {rarity:02}" for w, rarity in lists.dictionary(size)]
        )
    for name, source in {
        "scowl": lists.scowl_root() / "usr/share/doc/scowl/copyright",
        "an-array-of-english-words": lists.word_array_root() / "license",
    }.items():
        shutil.copyfile(source, WORDLISTS / "licences" / f"{name}.txt")


if __name__ == "__main__":
    main()
