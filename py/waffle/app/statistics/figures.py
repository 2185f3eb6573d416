"""The statistics dialog as data. Everything is derived from the saves."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import TypedDict

from waffle.app.page import route_in
from waffle.app.session import Session
from waffle.app.shared import habits
from waffle.app.statistics.carried_streak import last_settled, statement
from waffle.coach.kinds import LESSONS
from waffle.formats.names import MADE, read_name
from waffle.formats.saves import Save
from waffle.language.offered import split_language
from waffle.record.counting import is_live
from waffle.record.record import PRACTICE_KEPT, Record, standing
from waffle.record.streaks import Streak, current_streak, runs
from waffle.rules.game import Result
from waffle.rules.puzzle import MAX_STARS
from waffle.sentences import number, t, tc, tn
from waffle.shapes.series import SERIES, Series

SPAN = 10  # the trend compares the latest so many games with those before
PRACTICE_NOTE = t(
    "The latest {most} practice games that you finished are kept, of any shape or language.",
    most=number(PRACTICE_KEPT),
)


class Bar(TypedDict):
    """A row is headed by its stars, or with none given, by its label."""

    stars: int | None
    label: str
    count: int


class Habit(TypedDict):
    name: str
    text: str
    route: str


class Statistics(TypedDict):
    """`kind` is a word, with no language. Made puzzles, which may be in any, have no `language`.

    `settledDate` is the one to offer for a carried streak.
    """

    kind: str
    language: str
    figures: list[tuple[str, str]]
    bars: list[Bar]
    recent: list[int]
    trend: str
    habit: Habit | None
    note: str
    settledDate: str


def _results(record: Record, kind: str) -> tuple[list[Result], list[Result]]:
    """Oldest first: those that are counted, and those of dated puzzles that were begun late."""
    found = []
    for name in record.names(f"{kind}:"):
        for _, _, save in standing(name, record.readable(name)):
            if isinstance(save, Save) and (result := save.game.result):
                is_late = bool((dated := read_name(name)) and not is_live(dated, save))
                found.append((save.ended or date.min, save.order, name, is_late, result))
    found.sort()
    return [r for *_, late, r in found if not late], [r for *_, late, r in found if late]


def _average(results: list[Result]) -> float:
    return round(sum(result.stars for result in results) / len(results), 1)


def _decimal(average: float) -> str:
    whole, tenths = divmod(round(10 * average), 10)
    # Translators: a number such as 4.5, with your language's decimal mark.
    return t("{whole}.{tenths}", whole=whole, tenths=tenths)


def _trend(results: list[Result]) -> str:
    span = min(SPAN, len(results) // 2)
    if span < 3:
        return t("A trend shows after 6 games without help.")
    latest, before = _average(results[-span:]), _average(results[-2 * span : -span])
    values = {"games": span, "latest": _decimal(latest), "before": _decimal(before)}
    if latest > before:
        return t(
            "Your last {games} average {latest} stars, up from {before} in the {games} before.",
            **values,
        )
    if latest < before:
        return t(
            "Your last {games} average {latest} stars, down from {before} in the {games} before.",
            **values,
        )
    return t("Your last {games} average {latest} stars, as did the {games} before.", **values)


def _bars(scored: list[Result], helped: int) -> list[Bar]:
    wins = Counter(result.stars for result in scored if result.won)
    bars: list[Bar] = [
        {"stars": stars, "label": "", "count": wins[stars]} for stars in range(MAX_STARS, -1, -1)
    ]
    bars.append({"stars": None, "label": t("With help"), "count": helped})
    bars.append(
        {"stars": None, "label": tc("statistics", "Lost"), "count": len(scored) - wins.total()}
    )
    return bars


def habit_in(record: Record, language: str) -> Habit | None:
    """It alone needs the language's words, and only if there are games to judge."""
    kinds = Counter(mistake.kind for _, mistake in habits.recent_mistakes(record, language))
    if max(kinds.values(), default=0) < 2:  # once is no habit
        return None
    ((kind, count),) = kinds.most_common(1)
    times = tn("{count} time in your recent games.", "{count} times in your recent games.", count)
    text = f"{times} {LESSONS[kind].rule}"
    route = route_in(language, f"drill/{kind.value}")
    return {"name": LESSONS[kind].name, "text": text, "route": route}


def _notes_on(record: Record, series: Series, late: list[Result], streak: Streak) -> Iterator[str]:
    if series.days == 1:
        yield t("These count the puzzles that you began on their own day.")
    else:
        yield t("These count the puzzles that you began in their own week.")
    if late:
        won, played = number(sum(result.won for result in late)), number(len(late))
        yield t("From the archive, you have also won {won} of {played}.", won=won, played=played)
    if streak.hangs:
        yield t("The streak depends on a puzzle that is still to be won.")
    yield from (statement(each) for each in record.carried(series) if each.length)


def statistics(session: Session, kind: str, habit: Habit | None) -> Statistics:
    """Of one kind of game: a series, practice or made puzzles."""
    record, today = session.record, session.today
    results, late = _results(record, kind)
    wins = sum(result.won for result in results)
    scored = [result for result in results if not (result.won and result.helped)]
    helped = len(results) - len(scored)
    share = 100 * wins // max(1, len(results))  # rounded down: 100% means no losses
    figures = [
        (tc("statistics", "Played"), number(len(results))),
        (tc("statistics", "Won"), t("{percent}%", percent=share)),
        (t("Average stars"), _decimal(_average(scored)) if scored else "\N{EN DASH}"),
        (tc("statistics", "Perfect"), number(sum(result.perfect for result in results))),
    ]
    if series := SERIES.get(kind):
        streak = current_streak(record, series, today)
        best = max([streak.length, *runs(record, series).values()])
        figures += [(t("Streak"), str(streak.length)), (t("Best streak"), str(best))]
        notes = [*_notes_on(record, series, late, streak)]
    elif kind == MADE:
        notes = [t("Boards from puzzles that people made, of every shape.")]
    else:
        notes = [PRACTICE_NOTE]
    if helped:
        notes.append(
            t("A win with help or extra tries counts as a win, and is not in the average.")
        )
    if unreadable := sum(len(record.unreadable(name)) for name in record.names()):
        notes.append(
            tn(
                "{count} save could not be read: kept, but not counted.",
                "{count} saves could not be read: kept, but not counted.",
                unreadable,
            )
        )
    language, word = split_language(kind)
    return {
        "kind": word,
        "language": "" if kind == MADE else language,
        "figures": figures,
        "bars": _bars(scored, helped),
        "recent": [result.stars for result in scored[-2 * SPAN :]],
        "trend": _trend(scored),
        "habit": habit,
        "note": " ".join(notes),
        "settledDate": str(last_settled(session, language)),
    }
