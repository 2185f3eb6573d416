"""Renaming, merging, separating and removing a friend."""

from typing import Literal

from waffle.app.friends.everyone import circle_of
from waffle.app.session import Session
from waffle.formats.names import FRIEND, ME
from waffle.formats.notes import one_line
from waffle.formats.people import Person
from waffle.record.circle import Circle
from waffle.record.people import joined
from waffle.rules.errors import WaffleError
from waffle.sentences import t

Edit = Literal["rename", "merge", "distinguish", "separate", "remove"]

ON_THIS_DEVICE = t("They play on this device, so they stay in your table.")


def _entry(circle: Circle, who: str) -> Person:
    """Another player on this device has none until they are edited."""
    return circle.stored.get(who, Person(who, {}))


def _separated(circle: Circle, who: str) -> list[Person]:
    """One account leaves its person, and takes along any that were merged into it."""
    root, person = circle.roots[who], _entry(circle, who)
    rest = {each for each, its in circle.roots.items() if its == root} - {who}
    holding = [
        each._replace(into="")
        for each in circle.accounts[root]
        if each.into == who and (each.id == root or not person.into)
    ]
    return [person._replace(into="", apart=tuple(sorted({*person.apart, *rest}))), *holding]


def _removed(circle: Circle, who: str, today: int) -> list[Person]:
    """What stays is the date, by which their old links are known."""
    if who in circle.on_device:
        raise WaffleError(ON_THIS_DEVICE)
    same = circle.accounts[who]
    day = max(today, *(each.heard for each in same))
    return [joined(each._replace(removed=day, nickname="")) for each in same]


def _edited(session: Session, edit: Edit, who: str, text: str) -> list[Person]:
    circle = circle_of(session)
    if edit == "separate":
        return _separated(circle, who) if circle.roots.get(who, who) != who else []
    if who not in circle.people:
        return []
    if edit == "remove":
        return _removed(circle, who, session.today.toordinal())
    person = _entry(circle, who)
    if edit == "rename":
        named = [e for e in circle.accounts[who] if e.nickname and not e.into and e.id != who]
        return [each._replace(nickname=one_line(text, "name")) for each in (person, *named)]
    if text == who or not (text == ME or text in circle.people):
        return []
    if edit == "merge":
        return [person._replace(into=text)]
    return [person._replace(apart=tuple(sorted({*person.apart, text})))]


def change_friend(session: Session, edit: Edit, who: str, text: str) -> None:
    """`text` is the new name, or the id of the person to merge them into or distinguish from."""
    for person in _edited(session, edit, who, text):
        entry = person._replace(edits=person.edits + 1)
        session.write(session.record.put(f"{FRIEND}:{person.id}", entry))
