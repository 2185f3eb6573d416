"""Chooses a section of a list, for Python and the command."""

import unicodedata
from collections.abc import Sequence

from waffle.maker.lists.entries import Section, WordList
from waffle.maker.words import over_the_limit, too_many
from waffle.rules.errors import WaffleError
from waffle.sentences import all_of

_MAX_NAMED = 60  # headings in one message: a year of weeks


def choose(words: WordList, section: str | None) -> Section:
    """The section with this whole heading, in any case, or with None the whole list."""
    if section is None:
        heading = words.title
        chosen = list(words.sections)
    else:
        chosen = _headed(words.groups, section) or _headed(words.sections, section)
        if not chosen:
            raise WaffleError(f"No section is headed \u201c{section}\u201d. {_headings(words)}")
        heading = chosen[0].heading
    entries = tuple(entry for each in chosen for entry in each.entries)
    if section is None and len(chosen) > 1 and too_many(entries, drop_accents=False):
        raise WaffleError(
            f"{over_the_limit(entries)} Choose one of its sections. {_headings(words)}"
        )
    return Section(heading, entries)


def _headed(sections: Sequence[Section], heading: str) -> list[Section]:
    wanted = _key(heading.rstrip(": "))
    return [each for each in sections if _key(each.heading.rstrip(": ")) == wanted]


def _key(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _headings(words: WordList) -> str:
    names = [f"\u201c{each.heading}\u201d" for each in words.sections if each.heading]
    if not names:
        return "The list has no headings."
    if len(names) > _MAX_NAMED:
        names[_MAX_NAMED:] = [f"{len(names) - _MAX_NAMED:,} more"]
    return f"The list has {all_of(names)}."
