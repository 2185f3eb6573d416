"""Turns a pasted list into rows for the maker to look over."""

import re

from waffle.app.make import list_table
from waffle.app.make.messages import WHOLE_LIST, ListRow, Reading, Recipe, SectionRow
from waffle.formats import addresses
from waffle.formats.links import LONGEST_CODE, read_code
from waffle.formats.names import MADE
from waffle.language.alphabets import plain_capitals
from waffle.language.articles import most_have_articles
from waffle.language.offered import lists_for
from waffle.maker.language import guess_language
from waffle.maker.lists import MAX_WORDS, PREVIEW, Entry, Overrules, WordList, reading_list
from waffle.maker.sets import suggested_title
from waffle.notation.link_marks import with_marks
from waffle.rules.errors import WaffleError
from waffle.sentences import t, tn
from waffle.work import Job, in_longer_slices

MAX_ROWS = 300
MAX_SECTIONS = 200
MAX_NOTES = 3
STEPS_A_SLICE = 8  # a list of the usual length is read in one, and so shows no progress
SHOWN_OF_A_LINE = 30  # characters
NOT_MADE = t("That link is not to a home-made puzzle, so it cannot be opened as a copy.")
NO_WORDS = t("Read this way, the list has no words.")
ONLY_THE_START = t("Only the start was read. To use a later part, paste that.")

_LINK = re.compile(rf"\s*<?\S*#/(?:{MADE}|make/copy)/(.+)", re.DOTALL)


def made_code(rest: str) -> str:
    """The code in what follows a made puzzle's "#/made/". It is refused if it is damaged."""
    code = addresses.read_parts(addresses.cleaned(rest)).which
    if not read_code(code).notes:
        raise WaffleError(NOT_MADE)
    return code


def linked_code(text: str) -> str:
    """Empty unless the text is a link to a made puzzle."""
    start = with_marks(text[: 2 * LONGEST_CODE])
    link = "#/" in start[:2000] and _LINK.fullmatch(start)
    return made_code(link[1]) if link else ""


def first_words(words: list[str], count: int = 3) -> str:
    return ", ".join(word[:20] for word in words[:count]) + "…" * (len(words) > count)


def word_count(count: int) -> str:
    return tn("{count} word", "{count} words", count)


def clue_count(count: int) -> str:
    return tn("{count} clue", "{count} clues", count)


def _sections(words: WordList) -> list[SectionRow]:
    parts: list[SectionRow] = [
        {
            "index": index,
            "heading": heading or t("No heading"),
            "detail": f"{word_count(len(entries))} · {first_words([w for w, _ in entries])}",
        }
        for index, (heading, entries) in enumerate(words.sections[:MAX_SECTIONS])
    ]
    total = sum(len(section.entries) for section in words.sections)
    whole: SectionRow = {
        "index": WHOLE_LIST,
        "heading": t("The whole list"),
        "detail": word_count(total),
    }
    if words.unread:
        return parts
    if total > MAX_WORDS:
        whole["detail"] += " · " + t("you choose up to {most}", most=MAX_WORDS)
    return [whole, *parts] if total <= MAX_WORDS else [*parts, whole]


def too_many(entries: list[Entry]) -> str:
    if len(entries) > MAX_ROWS:
        return t(
            "A set holds at most {most} words, so you choose from the first {first}.",
            most=MAX_WORDS,
            first=MAX_ROWS,
        )
    return t("A set holds at most {most} words, so you choose which.", most=MAX_WORDS)


def _cautions(words: WordList, entries: list[Entry]) -> list[str]:
    """What to look at before making the puzzle."""
    found = [*words.notes[:MAX_NOTES]]
    if unsaid := len(words.notes[MAX_NOTES:]):
        found.append(
            tn("{count} more clue is left out.", "{count} more clues are left out.", unsaid)
        )
    if skipped := words.skipped:
        first = list_table.shortened(skipped[0].text, SHOWN_OF_A_LINE)
        if others := len(skipped[1:]):
            found.append(
                tn(
                    "Skipped “{text}” and {count} other line.",
                    "Skipped “{text}” and {count} other lines.",
                    others,
                    text=first,
                )
            )
        else:
            found.append(t("Skipped “{text}”.", text=first))
    if len(words.sections) == 1 and len(entries) > MAX_WORDS:
        found.append(too_many(entries))
    if len(words.sections) > MAX_SECTIONS:
        found.append(t("Only the first {most} sections are offered.", most=MAX_SECTIONS))
    return [*found, ONLY_THE_START] if words.unread else found


def rows(entries: list[Entry], clues: dict[str, str]) -> list[ListRow]:
    """A word with no clue takes any that `clues` has for it."""
    clues = {plain_capitals(tiles): clue for tiles, clue in clues.items()}
    return [
        {"word": word, "clue": clue or clues.get(plain_capitals(word), ""), "ticked": n < MAX_WORDS}
        for n, (word, clue) in enumerate(entries[:MAX_ROWS])
    ]


def _all_entries(words: WordList) -> list[Entry]:
    return [*dict.fromkeys(entry for section in words.sections for entry in section.entries)]


def _is_enough(words: WordList) -> bool:
    """Whether the page has all that it would offer, however the list goes on."""
    is_last_full = any(len(last.entries) > MAX_ROWS for last in words.sections[-1:])
    return not words.unread or is_last_full or len(words.sections) > MAX_SECTIONS


def reading_enough(text: str, overrules: Overrules) -> Job[WordList]:
    limit = PREVIEW
    while True:
        job = reading_list(text, overrules, limit=limit)
        words = yield from in_longer_slices(job, STEPS_A_SLICE)
        if _is_enough(words):
            return words
        limit *= 4


def language_of(words: WordList, usual: str) -> str:
    typed = [word for word, _ in _all_entries(words)]
    return guess_language(typed, words.word_header, lists_for(usual))


def _headline(words: WordList, entries: list[Entry]) -> str:
    if not entries:
        return NO_WORDS
    if words.unread:
        return tn("At least {count} word.", "At least {count} words.", len(entries))
    if len(words.sections) > 1:
        return tn(
            "This list has {count} section.", "This list has {count} sections.", len(words.sections)
        )
    clues = sum(bool(clue) for _, clue in entries)
    found = word_count(len(entries))
    return f"{found} · {clue_count(clues)}" if clues else found


def reading(text: str, overrules: Overrules, language: str, usual: str) -> Job[Reading]:
    if linked_code(text):
        return {
            "summary": t("That is a link to a made puzzle. You can open a copy of it."),
            "cautions": [],
            "table": None,
            "question": None,
            "sections": [],
            "language": "",
            "hasArticles": False,
            "isLink": True,
        }
    words = yield from reading_enough(text, overrules)
    entries, guess = _all_entries(words), language_of(words, usual)
    typed = [word for word, _ in entries[:MAX_ROWS]]
    return {
        "summary": _headline(words, entries),
        "cautions": _cautions(words, entries),
        "table": list_table.table(words),
        "question": list_table.question(text, words),
        "sections": _sections(words) if len(words.sections) > 1 else [],
        "language": guess,
        "hasArticles": most_have_articles(typed, language or guess),
        "isLink": False,
    }


def chosen(words: WordList, index: int | None) -> tuple[str, list[Entry]] | None:
    """A section's title and entries, or None while a reading or a section has yet to be chosen."""
    if not words.sections:
        raise WaffleError(NO_WORDS)
    if words.doubt or (index is None and len(words.sections) > 1):
        return None
    if index is None or index == WHOLE_LIST:
        return suggested_title(words.title), _all_entries(words)
    if index >= len(words.sections):
        raise WaffleError(t("The list has changed, and no longer has that section."))
    heading, entries = words.sections[index]
    return suggested_title(heading), [*dict.fromkeys(entries)]


def with_more(recipe: Recipe, text: str) -> Job[Recipe]:
    if linked_code(text):
        raise WaffleError(t("That is a link, not words."))
    entries = _all_entries((yield from reading_enough(text, {}))) if text.strip() else []
    return {**recipe, "rows": recipe["rows"] + rows(entries, recipe["fillerClues"])}
