"""A daily streak from another Waffle, as one statement: "my streak was N on this date"."""

import re
from datetime import date

from waffle.app.protocol import News
from waffle.app.session import Session
from waffle.app.shared import wording
from waffle.dealing.calendar import read_date
from waffle.formats.names import Dated
from waffle.formats.saves import LONGEST_CARRIED, Carried
from waffle.language.languages import ENGLISH
from waffle.record.counting import counts, is_open
from waffle.record.streaks import current_streak
from waffle.rules.errors import WaffleError
from waffle.sentences import t, tn
from waffle.shapes.series import Series, dailies_in


def last_settled(session: Session, language: str) -> date:
    """The date that a statement is likely to be about. Those still to be won here add to it."""
    series = dailies_in(language)
    today = session.current(series)
    for dated in (today.shifted(-1), today):
        if is_open(dated, session.record.get(dated.name), session.today):
            return series.date_of(dated.number - 1)
    return session.today


def _before_the_run_here(session: Session, series: Series) -> Dated:
    """The date meant by a request that version 3 left waiting, which names none."""
    if earlier := session.record.carried(series):
        return earlier[-1].last
    last = session.current(series).shifted(-1)
    while counts(last, session.record.get(last.name)):
        last = last.shifted(-1)
    return last


def statement(carried: Carried) -> str:
    day = wording.day_name(carried.last.series.date_of(carried.last.number))
    return tn(
        "You said that your streak was {count} day on {date}.",
        "You said that your streak was {count} days on {date}.",
        carried.length,
        date=day,
    )


def carry_streak(
    session: Session, text: str, on: str | None = None, language: str = ENGLISH
) -> News:
    """The latest statement stands, so 0 takes a carried streak away."""
    record, today, series = session.record, session.today, dailies_in(language)
    given = re.fullmatch(r"(?i)\s*([0-9]{1,9}|[0-9][,.\s][0-9]{3})\s*(days?)?\s*", text)
    if not given or (length := int(re.sub(r"\D", "", given[1]))) > LONGEST_CARRIED:
        raise WaffleError(
            t("A streak is a whole number of days, up to {most}.", most=LONGEST_CARRIED)
        )
    if on == "":
        raise WaffleError(t("Choose the date on which your streak was that long."))
    if on:
        last = Dated(series, series.number_on(read_date(on)))
    else:
        last = _before_the_run_here(session, series)
    if last.number > series.number_on(today):
        raise WaffleError(t("That date is still to come."))
    earlier = record.carried(series)
    said = max([today, *(each.said for each in earlier if each.said)])  # a clock can go back
    carried = Carried(last, length, said, 1 + max((each.order for each in earlier), default=0))
    session.write(record.put(carried.name, carried), must_store=True)
    days = current_streak(record, series, today).length
    done = statement(carried) if length else t("Nothing is carried over.")
    now = tn("Your streak is now {count} day.", "Your streak is now {count} days.", days)
    return {"text": f"{done} {now}"}
