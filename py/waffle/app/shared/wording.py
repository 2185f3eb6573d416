"""Phrases that several views share."""

import re
from datetime import date

from waffle.formats.names import Dated
from waffle.language.languages import LANGUAGES
from waffle.rules.game import Result, Status
from waffle.rules.grid import Grid
from waffle.rules.puzzle import MAX_STARS
from waffle.rules.swaps import Swap
from waffle.sentences import LANGUAGE_NAMES, PAGE_LANGUAGE, t, tn
from waffle.shapes.series import Series

# The page's styles know a colour by these names, which are never shown.
STATUSES = {"g": "green", "y": "yellow", "x": "grey"}
COLOUR_NAMES = {"g": t("green"), "y": t("yellow"), "x": t("grey")}
SERIES_TITLES = {
    "daily": t("Daily"),
    "deluxe": t("Deluxe"),
    "royale": t("Royale"),
    "special": t("Special"),
}

WEEKDAYS = (
    *(t("Monday"), t("Tuesday"), t("Wednesday"), t("Thursday")),
    *(t("Friday"), t("Saturday"), t("Sunday")),
)
MONTHS = (
    *(t("January"), t("February"), t("March"), t("April"), t("May"), t("June"), t("July")),
    *(t("August"), t("September"), t("October"), t("November"), t("December")),
)


def month_name(day: date) -> str:
    return t("{month} {year}", month=MONTHS[day.month - 1], year=day.year)


def day_name(day: date) -> str:
    return t("{day} {month} {year}", day=day.day, month=MONTHS[day.month - 1], year=day.year)


def language_name(language: str) -> str:
    return LANGUAGE_NAMES.get(language, LANGUAGES[language].name)


def with_language(name: str, language: str) -> str:
    """A puzzle's name, and its language if that is not the page's."""
    return name if language == PAGE_LANGUAGE else f"{name} ({language_name(language)})"


def series_title(series: Series) -> str:
    return with_language(SERIES_TITLES[series.word], series.language)


def isolated(name: str) -> str:
    """A name for the middle of a sentence. One that runs right to left must not turn the rest."""
    return f"\u2068{name}\u2069" if re.search("[\u0590-\u08ff\ufb1d-\ufefc]", name) else name


def puzzle_name(dated: Dated) -> str:
    series = dated.series
    name = t("{series} No. {number}", series=SERIES_TITLES[series.word], number=dated.number)
    return with_language(name, series.language)


def puzzle_date(dated: Dated) -> str:
    day = dated.series.date_of(dated.number)
    if dated.series.days > 1:
        return t("Week of {date}", date=day_name(day))
    return t("{weekday} {date}", weekday=WEEKDAYS[day.weekday()], date=day_name(day))


def unbroken(text: str) -> str:
    """Keeps each number on one line with the word before it, as in "column 8"."""
    return re.sub(r" (?=\d)", "\u00a0", text)


def tile_phrase(grid: Grid, letters: str, tile: int) -> str:
    # Translators: a place is such as "row 1, column 2".
    return t("{letter} at {place}", letter=letters[tile], place=grid.tile_name(tile))


def swap_phrase(grid: Grid, letters: str, swap: Swap) -> str:
    first, second = (tile_phrase(grid, letters, tile) for tile in swap)
    # Translators: a swap of two tiles, each such as "A at row 1, column 2".
    return t("{first} with {second}", first=first, second=second)


def help_used(result: Result) -> str:
    """In brackets after a space; empty for an unaided first try."""
    parts = [
        tn("{count} hint", "{count} hints", result.hints) if result.hints else "",
        tn("{count} nudge", "{count} nudges", result.nudges) if result.nudges else "",
        t("try {number}", number=result.tries) if result.tries > 1 else "",
    ]
    return f" ({', '.join(filter(None, parts))})" if any(parts) else ""


def summary(result: Result) -> str:
    if result.won:
        text = tn(
            "Solved in {count} swap: {stars} of {most} stars",
            "Solved in {count} swaps: {stars} of {most} stars",
            result.swaps,
            stars=result.stars,
            most=MAX_STARS,
        )
    elif result.status is Status.LOST:
        text = tn("Not solved in {count} swap", "Not solved in {count} swaps", result.swaps)
    else:
        text = t("Not solved: solution shown")
    return text + help_used(result)
