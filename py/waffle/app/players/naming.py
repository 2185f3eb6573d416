"""Gives a player a name, and with it an id, so that the device's other players can list them."""

from itertools import count

from waffle.app.friends import own_links
from waffle.app.session import Session
from waffle.record.friends import me_in
from waffle.record.record import Record
from waffle.sentences import t

MAX_PLAYERS = 50


def name_in(record: Record) -> str:
    me = me_in(record)
    return me.name if me else ""


def name_player(session: Session, text: str) -> None:
    me = me_in(session.record)
    own_links.introduce(session, text, week=not me or me.shares_week, told=bool(me and me.told))


def name_the_nameless(session: Session) -> None:
    """Where there are several players, each needs something to be picked by."""
    for place, record in session.records.items():
        if session.other_records and not record.is_empty and not name_in(record):
            taken = {*map(name_in, session.records.values())}
            theirs = session.aside(record)
            theirs.entropy = hash((session.entropy, len(taken)))
            names = (t("Player {number}", number=n) for n in count(1))
            name_player(theirs, next(name for name in names if name not in taken))
            session.write_for(place, *theirs.written)
