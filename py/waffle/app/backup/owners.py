"""Which of this device's players a record in a backup belongs to."""

from collections.abc import Collection
from itertools import count

from waffle.app.players.naming import MAX_PLAYERS, name_in
from waffle.app.session import Session
from waffle.record.friends import me_in
from waffle.record.record import Record
from waffle.rules.errors import WaffleError
from waffle.sentences import t

NEW = "+"  # in place of a place: someone who is not here yet
TOO_MANY = t(
    "A device holds up to {most} players, and this would make more. Nothing was changed.",
    most=MAX_PLAYERS,
)


def _ids(record: Record) -> set[int]:
    me = me_in(record)
    return {me.id, *me.also} if me else set()


def _name(record: Record) -> str:
    return name_in(record).casefold()


def could_be_one(first: Record, second: Record) -> bool:
    return bool(_ids(first) & _ids(second)) or len({_name(first), _name(second)} - {""}) < 2


def _by_id(session: Session, incoming: Record) -> str | None:
    found = (place for place, here in session.records.items() if _ids(here) & _ids(incoming))
    return next(found, None)


def _by_name(session: Session, incoming: Record, taken: Collection[str | None]) -> str | None:
    name = _name(incoming)
    found = [at for at, here in session.records.items() if _name(here) == name and at not in taken]
    return found[0] if name and len(found) == 1 else None


def owner_of_one(session: Session, incoming: Record) -> str | None:
    """None if it is unclear."""
    if incoming.is_empty or (not session.other_records and could_be_one(session.record, incoming)):
        return session.player
    place = _by_id(session, incoming)
    return _by_name(session, incoming, ()) if place is None else place


def owners_of_several(session: Session, incoming: list[Record]) -> list[str]:
    """Anyone who is not known here by id or by name is new, so no two people are ever mixed."""
    places = [_by_id(session, record) for record in incoming]
    for n, record in enumerate(incoming):
        if places[n] is None:
            places[n] = _by_name(session, record, places)
    return [NEW if place is None else place for place in places]


def make_room(session: Session, owners: list[str]) -> list[str]:
    """Give a place to each new player. On an unused device, the first takes the empty one."""
    is_unused = session.record.is_empty and not session.other_records
    free = [session.player] if is_unused and session.player not in owners else []
    needed = owners.count(NEW) - len(free)
    if needed > 0 and len(session.records) + needed > MAX_PLAYERS:
        raise WaffleError(TOO_MANY)
    places = (f"{session.entropy % 36**4 + n:x}" for n in count())
    while len(free) < owners.count(NEW):
        if (place := next(places)) not in session.records:
            session.other_records[place] = Record({})
            free.append(place)
    return [free.pop(0) if owner == NEW else owner for owner in owners]
