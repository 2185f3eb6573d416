"""The link that ends a shared week, and carries the table's results to someone else's."""

from waffle.app.friends import standings
from waffle.app.friends.everyone import circle_of
from waffle.app.friends.own_links import as_sender
from waffle.app.friends.standings import Standing
from waffle.app.page import Route, route_in
from waffle.app.session import Session
from waffle.formats.addresses import CHALLENGE
from waffle.formats.links import DAMAGED
from waffle.formats.names import Dated
from waffle.formats.people import Known, Person
from waffle.formats.results import Sender, Week, read_week, write_week
from waffle.language.offered import in_language
from waffle.record.counting import MAX_DAYS_EARLY
from waffle.record.friends import was_played
from waffle.rules.errors import WaffleError
from waffle.shapes.series import SERIES, Series

WORD = "friends"


def table_route(language: str, series: Series, number: int | None = None) -> str:
    """With no number, of the current week. An English series has a table under every language."""
    day = "" if number is None else f"/{series.date_of(number)}"
    return route_in(language, f"{WORD}/{series.word}{day}")


def week_link(session: Session, days: list[Dated], rows: list[Standing]) -> str:
    """Each id goes with its own results and name, so no merge or nickname made here travels."""
    circle, series, days = circle_of(session), days[0].series, [d for d in days if d.number > 0]
    keys, week = [f"{series.name}:{day.number}" for day in days], Week(days[0].number, [])
    for account in (each for row in rows for each in circle.accounts[row.who]):
        outcomes = standings.outcomes_of(account, keys)
        if any(outcomes) and (sender := as_sender(account, session.today)):
            week.rows.append((sender, outcomes))
    is_over = days[-1].number < session.current(series).number
    route = table_route(series.language, series, days[-1].number if is_over else None)
    return f"{session.address}{route}{CHALLENGE}{write_week(week, series.name)}"


def account_of(sender: Sender, games: dict[str, Known], heard: int) -> Person:
    also = tuple(f"{each:x}" for each in sender.also)
    return Person(f"{sender.id:x}", games, sender.name, sender.renamed, also=also, heard=heard)


def accounts_in(session: Session, route: Route) -> list[Person]:
    """Each is taken to have been heard from on the last date that they played."""
    table, _, code = route.rest.partition(CHALLENGE)
    if not (series := SERIES.get(in_language(route.language, table.partition("/")[0]))):
        raise WaffleError(DAMAGED)
    week, found = read_week(code, series.name), []
    last = series.number_on(session.latest) + MAX_DAYS_EARLY
    if not 0 < week.first <= last:
        raise WaffleError(DAMAGED)
    for sender, outcomes in week.rows:
        days = {n: each for n, each in enumerate(outcomes, week.first) if each and n <= last}
        games = {f"{series.name}:{n}": Known(each, replayed=False) for n, each in days.items()}
        played = [series.date_of(n).toordinal() for n, each in days.items() if was_played(each)]
        found.append(account_of(sender, games, max(played, default=0)))
    return found
