"""A month of dated puzzles, each with how it went, and the games under way."""

from datetime import date
from typing import TypedDict

from waffle.app.archive.under_way import GameRow, game_row
from waffle.app.page import Page
from waffle.app.protocol import Progress
from waffle.app.shared import puzzles, wording
from waffle.formats.names import Dated
from waffle.language.offered import in_language, split_language
from waffle.record.counting import counts
from waffle.sentences import t
from waffle.shapes.series import SERIES, Series, dailies_in

A_PAGEFUL = 30


class DayPuzzle(TypedDict):
    """`late` marks a win that came too late for the streak."""

    route: str
    label: str
    status: Progress
    stars: int
    helped: bool
    late: bool


class Day(TypedDict):
    day: int
    today: bool
    puzzle: DayPuzzle | None


class ArchiveView(TypedDict):
    """`series` is a word, with no language. `months` pairs each month with its name.

    `blanks` is the first day's place in its week.
    """

    series: str
    month: str
    months: list[tuple[str, str]]
    blanks: int
    days: list[Day]
    games: list[GameRow]
    hasMore: bool


def _month_of(day: date) -> str:
    return day.isoformat()[:7]


class ArchivePage(Page[ArchiveView]):
    """The series and month on show are bookmarks, so they outlive the page.

    They hold for one language's address. Any other opens on its own daily's latest month.
    """

    name = "archive"
    words = (name,)
    games_shown = A_PAGEFUL

    def _bookmarked(self) -> tuple[str, str]:
        """The series' word and the month."""
        language, word = split_language(self.session.bookmarks["archive"])
        month = self.session.bookmarks["month"]
        return (word, month) if language == self.route.language else ("", "")

    @property
    def series(self) -> Series:
        word, language = self._bookmarked()[0], self.route.language
        return SERIES.get(in_language(language, word)) or SERIES.get(word, dailies_in(language))

    def _months(self) -> dict[str, date]:
        """Each month that has a puzzle, with its first day."""
        series = self.series
        ends = series.first, series.date_of(max(1, self.session.current(self.series).number))
        first, last = (day.year * 12 + day.month - 1 for day in ends)
        days = (date(index // 12, index % 12 + 1, 1) for index in range(first, last + 1))
        return {_month_of(day): day for day in days}

    def on_show(self, series: str, month: str) -> None:
        bookmarks = self.session.bookmarks
        bookmarks["archive"] = in_language(self.route.language, series)
        # The latest month is not remembered, so that it moves on with the date.
        bookmarks["month"] = month if month < max(self._months()) else ""
        self.session.keep_bookmarks()

    def on_more(self) -> None:
        self.games_shown += A_PAGEFUL

    def kind_of_game(self) -> str:
        return self.series.name

    def _puzzle(self, day: date) -> DayPuzzle | None:
        series = self.series
        dated = Dated(self.series, series.number_on(day))
        if dated.number < 1 or series.date_of(dated.number) != day:
            return None
        save = self.session.record.get(dated.name)
        if day > self.session.today and not save:
            return None
        result = save.game.result if save else None
        words = wording.summary(result) if result else t("In progress") if save else t("Not played")
        which = t("{date}, No. {number}", date=wording.day_name(day), number=dated.number)
        late = bool(result and result.won and not counts(dated, save))
        return {
            "late": late,
            "route": f"#/{self.series.name}/{day}",
            "label": ". ".join([which, words] + [t("Won late")] * late),
            "status": puzzles.progress_of(save),
            "stars": result.stars if result else 0,
            "helped": bool(result and result.helped),
        }

    def view(self) -> ArchiveView:
        months = self._months()
        start = months.get(self._bookmarked()[1]) or months[max(months)]
        ordinals = range(start.toordinal(), min(start.toordinal() + 30, date.max.toordinal()) + 1)
        days = [day for day in map(date.fromordinal, ordinals) if day.month == start.month]
        games = puzzles.under_way(self.session.record)
        return {
            "games": [game_row(self.session.today, *game) for game in games[: self.games_shown]],
            "hasMore": len(games) > self.games_shown,
            "series": self.series.word,
            "month": _month_of(start),
            "months": [(month, wording.month_name(day)) for month, day in months.items()],
            "blanks": start.weekday(),
            "days": [
                {"day": day.day, "today": day == self.session.today, "puzzle": self._puzzle(day)}
                for day in days
            ],
        }
