"""When dated puzzles come out."""

from datetime import date
from typing import NamedTuple

from waffle.language.offered import OFFERED, in_language, split_language


class Series(NamedTuple):
    """A run of dated puzzles, numbered from 1."""

    name: str  # such as daily or fr/daily
    first: date
    days: int  # how long one puzzle is current

    @property
    def language(self) -> str:
        return split_language(self.name)[0]

    @property
    def word(self) -> str:
        """Its name without its language."""
        return split_language(self.name)[1]

    def number_on(self, day: date) -> int:
        """Less than 1 before the series begins."""
        return (day - self.first).days // self.days + 1

    def days_into(self, number: int, day: date) -> int:
        """0 on a puzzle's own date, and negative before it."""
        return (day - self.first).days - (number - 1) * self.days

    def date_of(self, number: int) -> date:
        """Numbers beyond either end of the calendar give that end, so no clock can overflow."""
        ordinal = self.first.toordinal() + (number - 1) * self.days
        return date.fromordinal(max(1, min(ordinal, date.max.toordinal())))


SERIES = {
    series.name: series
    for series in (
        *(Series(in_language(c, "daily"), each.first_daily, days=1) for c, each in OFFERED.items()),
        Series("deluxe", date(2026, 1, 5), days=7),
        Series("royale", date(2026, 12, 1), days=1),
        Series("special", date(2026, 12, 26), days=7),
    )
}
DAILIES = SERIES["daily"]
SPECIALS = SERIES["special"]  # each has a grid of its own, so the table of shapes lacks them
SERIES_WORDS = tuple(dict.fromkeys(series.word for series in SERIES.values()))


def dailies_in(language: str) -> Series:
    """The other series are in English alone."""
    return SERIES[in_language(language, DAILIES.name)]
