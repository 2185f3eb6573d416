"""The friends' standings as the page shows them."""

from typing import Literal, TypedDict

from waffle.app.friends import standings
from waffle.app.friends.everyone import circle_of
from waffle.app.friends.standings import Standing
from waffle.app.friends.week_links import week_link
from waffle.app.session import Session
from waffle.app.shared import listing, puzzles, wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.addresses import WITH
from waffle.formats.names import ME, Dated
from waffle.formats.results import NOT_BEGUN, Outcome
from waffle.record.friends import me_in, points
from waffle.rules.puzzle import MAX_STARS
from waffle.sentences import either, t, tn

BEST_DAY = 1 + MAX_STARS  # in points
MAX_LEADERS_NAMED, MAX_ABSENT_NAMED = 3, 6
DAYS_KEY = t("Points from Monday on. A dash is a missed day, and ? is not known.")
WEEKLY_KEY = t("Points for the week's puzzle. A dash means missed, and ? is not known.")


class Player(TypedDict):
    """One person on one puzzle. `compare` is the route that sets their game beside one's own."""

    id: str
    name: str
    place: int
    points: int
    stars: int | None
    helped: bool
    text: str
    compare: str


class PuzzleTable(TypedDict):
    """`waiting` names those who have not been heard from."""

    heading: str
    route: str
    players: list[Player]
    waiting: str


class Cell(TypedDict):
    kind: Literal["won", "helped", "lost", "missed", "unheard", "ahead"]
    text: str
    label: str


class WeekRow(TypedDict):
    id: str
    name: str
    cells: list[Cell]
    points: int
    leads: bool


class WeekTable(TypedDict):
    """`days` pairs each initial with its whole name; a weekly puzzle has none.

    `text` is the table to share.
    """

    heading: str
    title: str
    verdict: str
    days: list[tuple[str, str]]
    rows: list[WeekRow]
    text: str
    ownName: str


def compare_route(session: Session, named: NamedPuzzle, who: str) -> str:
    """Empty until the player has seen the answer, which the friend's swaps would give away."""
    person = circle_of(session).people.get(who)
    for board in named.boards:
        if board.save(session.record).game.is_uncovered and standings.game_of(person, board):
            return board.route + WITH + who
    return ""


def _on_one_board(session: Session, named: NamedPuzzle, who: str, outcome: Outcome) -> str:
    circle = circle_of(session)
    game = standings.game_of(circle.people.get(who, circle.me), named)
    result = game and game.result
    swaps = named.puzzle.limit - outcome.stars
    labels = [tn("{count} swap", "{count} swaps", swaps) if outcome.won else t("Not solved")]
    if result:
        labels[0] += wording.help_used(result)
    elif outcome.helped:
        labels.append(t("With help"))
    if not outcome.on_time:
        labels.append(t("Played late"))
    return " · ".join(labels)


def _player(session: Session, named: NamedPuzzle, row: Standing) -> Player:
    known = [outcome for outcome in row.outcomes if outcome]
    stars, helped = sum(each.stars for each in known), any(each.helped for each in known)
    count = len(row.outcomes)
    if count == 1:
        text = _on_one_board(session, named, row.who, known[0])
    else:
        solved = sum(each.won for each in known)
        labels = [
            t("Solved: {solved} of {all}", solved=solved, all=count),
            t("Stars: {stars} of {most}", stars=stars, most=MAX_STARS * count),
        ]
        text = " · ".join(labels + [t("With help")] * helped)
    return {
        "id": row.who,
        "name": row.label,
        "place": row.place,
        "points": row.points,
        "stars": stars if count == 1 and known[0].won else None,
        "helped": helped,
        "text": text,
        "compare": compare_route(session, named, row.who),
    }


def _waiting(absent: list[str]) -> str:
    if len(absent) > MAX_ABSENT_NAMED:
        return tn("No result from {count} friend.", "No result from {count} friends.", len(absent))
    # Translators: the names are such as "Ana, Bo or Cy".
    return t("No result from {names}.", names=either(absent)) if absent else ""


def puzzle_table(session: Session, named: NamedPuzzle, expected: list[Standing]) -> PuzzleTable:
    rows, dated = standings.on_puzzle(session, named), named.dated
    heading = puzzles.heading(named)
    if dated and dated == session.current(dated.series):
        if dated.series.days == 1:
            heading = t("Today: {puzzle}", puzzle=heading)
        else:
            heading = t("This week: {puzzle}", puzzle=heading)
    heard = {ME, *(row.who for row in rows)}
    absent = [wording.isolated(row.label) for row in expected if row.who not in heard]
    return {
        "heading": heading,
        "route": named.whole_route,
        "players": [_player(session, named, row) for row in rows],
        "waiting": _waiting(absent),
    }


def _cell(outcome: Outcome | None, *, is_ahead: bool, is_own: bool) -> Cell:
    if outcome == NOT_BEGUN or (not outcome and (is_ahead or is_own)):
        return {"kind": "ahead", "text": "", "label": t("Not played")}
    if not outcome:
        return {"kind": "unheard", "text": "?", "label": t("Not known")}
    if not outcome.on_time:
        return {
            "kind": "missed",
            "text": "\u2013",
            "label": t("Won late") if outcome.won else t("Missed"),
        }
    if not outcome.won:
        return {"kind": "lost", "text": "0", "label": t("Not solved")}
    score = tn("{count} point", "{count} points", points(outcome))
    label = " · ".join([score] + [t("With help")] * outcome.helped)
    kind: Literal["won", "helped"] = "helped" if outcome.helped else "won"
    return {"kind": kind, "text": str(points(outcome)), "label": label}


def _unheard(days: list[Dated], row: Standing) -> int:
    return sum(not each and day.number > 0 for day, each in zip(days, row.outcomes, strict=True))


def _awaited(days: list[Dated], rows: list[Standing]) -> list[Standing]:
    """Those whose unheard days could change who comes first."""
    found = []
    for row in rows:
        unheard = _unheard(days, row)
        has_rival = row.place > 1 or any(each.place == 1 for each in rows if each is not row)
        if unheard and has_rival and row.points + unheard * BEST_DAY >= rows[0].points:
            found.append(row)
    return found


def _names(rows: list[Standing]) -> str:
    return listing.some_of([row.label for row in rows], MAX_LEADERS_NAMED)


def _lead(leaders: list[Standing]) -> str:
    total, names = leaders[0].points, _names(leaders)
    if leaders[1:]:
        return tn(
            "Level on {count} point: {names}.",
            "Level on {count} points: {names}.",
            total,
            names=names,
        )
    if leaders[0].who == ME:
        return tn("You lead with {count} point.", "You lead with {count} points.", total)
    return tn(
        "{name} leads with {count} point.", "{name} leads with {count} points.", total, name=names
    )


def _win(leaders: list[Standing], *, is_complete: bool) -> str:
    """A friend may have scored more on days that have not been heard about."""
    total, names = leaders[0].points, _names(leaders)
    if leaders[1:]:
        return tn(
            "Tied on {count} point: {names}.",
            "Tied on {count} points: {names}.",
            total,
            names=names,
        )
    if leaders[0].who == ME:
        return tn("You won with {count} point.", "You won with {count} points.", total)
    if is_complete:
        return tn(
            "{name} won with {count} point.", "{name} won with {count} points.", total, name=names
        )
    return tn(
        "{name} won with at least {count} point.",
        "{name} won with at least {count} points.",
        total,
        name=names,
    )


def _verdict(days: list[Dated], rows: list[Standing], *, is_over: bool) -> str:
    leaders = [row for row in rows if row.place == 1]
    if is_over and (awaited := _awaited(days, rows)):
        if [row.who for row in awaited] == [ME]:
            return t("No winner yet. Your unfinished game could change the result.")
        others = _names([row for row in awaited if row.who != ME])
        return t("No winner yet. Missing results from {names} could change who wins.", names=others)
    if not rows[0].points:
        return t("Nobody scored.") if is_over else t("Nobody has scored yet.")
    return _win(leaders, is_complete=not _unheard(days, rows[0])) if is_over else _lead(leaders)


def _score(row: WeekRow) -> str:
    """A blank day before a played one keeps its place, so that the days can be counted."""
    days = "".join(cell["text"] or " " for cell in row["cells"]).rstrip()
    marks = " ".join(days.replace(" ", "?"))
    if marks and len(row["cells"]) > 1:
        return f"{row['points']} ({marks})"
    return marks or t("Not played")


def week_table(session: Session, days: list[Dated], rows: list[Standing]) -> WeekTable:
    series, current = days[0].series, session.current(days[0].series).number
    is_over, me = days[-1].number < current, me_in(session.record)
    dates = t("Week of {date}", date=wording.day_name(series.date_of(days[0].number)))
    # Translators: such as "Waffle Daily: Week of 7 December 2026".
    title = t("Waffle {series}: {week}", series=wording.series_title(series), week=dates)
    # Translators: the sender's own row in a table that they share, if they have given no name.
    own_name = (me and me.name) or t("Me")
    shown: list[WeekRow] = [
        {
            "id": row.who,
            "name": row.label,
            "cells": [
                _cell(outcome, is_ahead=not 0 < day.number <= current, is_own=row.who == ME)
                for day, outcome in zip(days, row.outcomes, strict=True)
            ],
            "points": row.points,
            "leads": row.place == 1 and row.points > 0,
        }
        for row in rows
    ]
    lines = [
        f"{row.place}. {wording.isolated(own_name if row.who == ME else row.label)}: {_score(each)}"
        for row, each in zip(rows, shown, strict=True)
    ]
    key, link = DAYS_KEY if days[1:] else WEEKLY_KEY, week_link(session, days, rows)
    return {
        "heading": dates if is_over else t("This week"),
        "verdict": _verdict(days, rows, is_over=is_over),
        "days": [(name[0].upper(), name) for name in wording.WEEKDAYS] if days[1:] else [],
        "rows": shown,
        "text": "\n".join([title, *lines, key, link]),
        "title": title,
        "ownName": own_name,
    }
