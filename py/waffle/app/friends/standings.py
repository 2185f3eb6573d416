"""Where everyone stands: on one puzzle or set, and over a week."""

from datetime import timedelta
from typing import NamedTuple

from waffle.app.friends.everyone import circle_of
from waffle.app.session import Session
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.moves import read_moves
from waffle.formats.names import ME, Dated
from waffle.formats.people import Person
from waffle.formats.results import NOT_BEGUN, Outcome
from waffle.record.friends import YOU, game_key, place, points, was_played
from waffle.rules.errors import WaffleError
from waffle.rules.game import Game, replay
from waffle.shapes.series import DAILIES

DAYS_A_WEEK = 7
WEEKS_REMEMBERED = 4  # a friend unheard of for longer leaves the table until they are heard again


class Standing(NamedTuple):
    who: str  # a friend's id, or ME
    label: str
    outcomes: list[Outcome | None]  # by board, or by day; None where nothing is known
    points: int
    place: int = 0


def _ranked(rows: list[Standing]) -> list[Standing]:
    scores = [row.points for row in rows]
    placed = (row._replace(place=place(row.points, scores)) for row in rows)
    return sorted(placed, key=lambda row: (row.place, row.who != ME, row.label.casefold(), row.who))


def outcomes_of(person: Person, keys: list[str]) -> list[Outcome | None]:
    return [(known := person.games.get(key)) and known.outcome for key in keys]


def on_puzzle(session: Session, named: NamedPuzzle) -> list[Standing]:
    """Those who have a result on a puzzle, or on any board of a set."""
    circle, keys, rows = circle_of(session), [game_key(board.name) for board in named.boards], []
    for who, person in {ME: circle.me, **circle.people}.items():
        if any(k.replayed or was_played(k.outcome) for k in map(person.games.get, keys) if k):
            outcomes = outcomes_of(person, keys)
            total = sum(points(each) for each in outcomes if each)
            rows.append(Standing(who, circle.labels.get(who, YOU), outcomes, total))
    return _ranked(rows)


def week_of(dated: Dated) -> list[Dated]:
    """Monday to Sunday, or the one puzzle of a weekly series."""
    if dated.series.days > 1:
        return [dated]
    day = dated.series.date_of(dated.number)
    monday = dated.series.number_on(day - timedelta(day.weekday()))
    return [Dated(dated.series, monday + n) for n in range(DAYS_A_WEEK)]


def in_week(session: Session, days: list[Dated]) -> list[Standing]:
    """Only games played on time score. Everyone on this device is in a daily's table."""
    series, circle, rows = days[0].series, circle_of(session), []
    lately = range(days[0].number - len(days) * WEEKS_REMEMBERED, days[-1].number + 1)
    recent = [f"{series.name}:{number}" for number in lately]
    always = circle.on_device if series.word == DAILIES.word else {ME}
    for who, person in {ME: circle.me, **circle.friends}.items():
        heard = (known for known in map(person.games.get, reversed(recent)) if known)
        if who in always or any(known.outcome != NOT_BEGUN for known in heard):
            outcomes = outcomes_of(person, recent[-len(days) :])
            total = sum(points(each) for each in outcomes if each and each.on_time)
            rows.append(Standing(who, circle.labels.get(who, YOU), outcomes, total))
    return _ranked(rows)


def game_of(person: Person | None, named: NamedPuzzle) -> Game | None:
    """A friend's game on a board, if its moves are here."""
    known = person and person.games.get(game_key(named.name))
    try:
        game = replay(named.puzzle, read_moves(known.log)) if known else None
    except WaffleError:
        return None
    return game if game and game.result else None
