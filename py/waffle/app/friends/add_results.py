"""Takes in friends' results from their links. Nothing here touches the player's own games."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypedDict

from waffle.app.friends import chat, week_links
from waffle.app.friends.everyone import circle_of
from waffle.app.protocol import News, Offer
from waffle.app.results.collecting import Collected
from waffle.app.session import Session
from waffle.app.shared import listing, puzzles
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.links import DAMAGED, write_code
from waffle.formats.names import FRIEND, ME, PREFIX, kind_of
from waffle.formats.people import Known, Person
from waffle.formats.results import NOT_BEGUN, read_result
from waffle.formats.saves import write_entry
from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle.record import friends
from waffle.record.circle import Circle, merit
from waffle.record.people import is_removed, joined
from waffle.rules.errors import WaffleError
from waffle.rules.game import replay
from waffle.sentences import all_of, t, tn
from waffle.shapes.series import dailies_in
from waffle.work import Job

MAX_FRIENDS = 200
MAX_CHARACTERS = 750_000  # for all friends together; a browser allows about five million
MAX_NAMED = 4
LINKS_A_SLICE = 100
TOO_MANY = t("Waffle keeps up to {most} friends. Remove some to add more.", most=MAX_FRIENDS)
EMPTY_WEEK = t("That week has no results in it yet.")
NO_ROOM = t("Friends' results have filled the room set aside for them. Remove some friends.")


def sender_of(named: NamedPuzzle) -> Person:
    """What the result in an address says. Its moves are replayed, so its score is theirs."""
    boards, dated = named.boards, named.dated
    shared = read_result(named.result_code or "", boards[0].name)
    day, games = shared.sent.toordinal() if shared.sent else 0, {}
    for board, log in zip(boards, shared.logs, strict=False):
        if result := (game := replay(board.puzzle, log)).result:
            known = friends.replayed(board.name, game, result, day, on_time=shared.on_time)
            games[friends.game_key(board.name)] = known
    if not games:
        raise WaffleError(DAMAGED)
    if not (sender := shared.sender):
        return friends.unnamed(games)
    for back, outcome in enumerate(shared.week, 1):
        # A link leaves out a date that is still open, and all before the sender's first game.
        told = outcome if any(shared.week[back - 1 :]) else NOT_BEGUN
        if told and dated and dated.number > back:
            games[f"{dated.series.name}:{dated.number - back}"] = Known(told, replayed=False)
    return week_links.account_of(sender, games, day)


def _is_own_unnamed(session: Session, named: NamedPuzzle, sender: Person) -> bool:
    """A link with no id is taken for one's own if its moves are."""
    game = named.save(session.record).game
    mine = game.result and friends.replayed(named.name, game, game.result, 0, on_time=True)
    return bool(mine and friends.unnamed({friends.game_key(named.name): mine}).id == sender.id)


@dataclass
class Tally:
    """What one paste has brought."""

    added: dict[str, int] = field(default_factory=dict)  # new results, by sender
    known: int = 0
    own: int = 0
    has_removed: bool = False  # some were from a friend who has since been removed
    unread: int = 0
    refusal: str = ""
    pupils: Collected = field(default_factory=Collected)
    puzzles: set[str] = field(default_factory=set)  # the routes of those that the results were for
    kinds: set[str] = field(default_factory=set)  # of game, among the results that are now here


def _news_to(own: Person, link: Person) -> Person:
    """Of a link under one of the player's own ids, only what their games here do not tell."""
    games = {}
    for key, known in link.games.items():
        here = own.games.get(key)
        is_better = not here or (known.outcome != here.outcome and merit(known) > merit(here))
        if is_better and known.outcome != NOT_BEGUN:
            games[key] = known
    return link._replace(games=games)


def _count(circle: Circle, links: list[Person], tally: Tally) -> None:
    """A sender's own link is one result. Their row of a shared week has one for each day."""
    who = links[0].id
    tally.kinds.update(kind_of(key) for link in links for key in link.games)
    is_own = circle.roots.get(who) == ME
    person = circle.me if is_own else circle.find(who)
    had = person.games if person else {}
    sent = [keys for link in links if (keys := [k for k, v in link.games.items() if v.replayed])]
    new = sum(
        not all(key in had and had[key].replayed for key in keys) for keys in {*map(tuple, sent)}
    )
    if is_own:
        tally.own += len(sent) - new
    else:
        tally.known += len(sent) - new
    rows = [link.games for link in links if not any(v.replayed for v in link.games.values())]
    days = {key for row in rows for key, known in row.items() if friends.was_played(known.outcome)}
    for key in days.difference(*sent):
        if key in had and friends.was_played(had[key].outcome):
            tally.known += 1
        else:
            new += 1
    if new:
        tally.added[who] = new


def _store(session: Session, circle: Circle, links: list[Person], tally: Tally) -> None:
    """Everything that came from one sender. The circle is as it was before the paste."""
    record, who = session.record, links[0].id
    before = friends.stored_person(record, who)
    live = [link for link in links if not is_removed(link, before.removed if before else 0)]
    tally.has_removed |= len(live) < len(links)
    if not live:
        return
    own_ids = {circle.own.id, *circle.own.also}
    news = [_news_to(circle.own, link) for link in live] if who in own_ids else live
    after = joined(before or Person(who, {}), *news)
    names = record.names(f"{FRIEND}:")
    grown = len(write_entry(after)) - (len(write_entry(before)) if before else 0)
    if who in own_ids and not (after.games or after.puzzles) and own_ids.issuperset(after.also):
        _count(circle, live, tally)
    elif not (before and before.games) and _is_full(session, names):
        tally.refusal = TOO_MANY
    elif grown > 0 and grown + record.size_of(names) > MAX_CHARACTERS:
        tally.refusal = NO_ROOM
    else:
        _count(circle, live, tally)
        if after != before:
            session.write(record.put(f"{FRIEND}:{who}", after))


def _is_full(session: Session, names: list[str]) -> bool:
    """Those who have been removed do not count."""
    people = (friends.stored_person(session.record, name.partition(":")[2]) for name in names)
    return len(names) >= MAX_FRIENDS and sum(bool(p and p.games) for p in people) >= MAX_FRIENDS


def _read(session: Session, link: str) -> tuple[NamedPuzzle | None, list[Person]] | None:
    """A result has a puzzle and its sender. A shared week has no one puzzle, and several people."""
    for route in chat.readings(link):
        with suppress(WaffleError):
            if route.word == week_links.WORD:
                return None, week_links.accounts_in(session, route)
            named = puzzles.puzzle_at(session.record, route, session.latest)
            return named, [sender_of(named)]
    return None


def adding(session: Session, links: list[str]) -> Job[Tally]:
    """Nothing is stored until the last slice, so a paste is added whole or not at all."""
    tally, by_sender = Tally(), dict[str, list[Person]]()
    made: dict[str, tuple[str, Person]] = {}  # by code: the first board, and someone who played
    for done, link in enumerate(links):
        if done and done % LINKS_A_SLICE == 0:
            yield done / len(links)
        if tally.pupils.takes(session, link, sender_of):
            continue
        if not (found := _read(session, link)):
            tally.unread += 1
            continue
        named, senders = found
        if named:
            tally.puzzles.add(named.whole_route)
            if _is_own_unnamed(session, named, senders[0]):
                tally.own += 1
                continue
            if named.link:
                made[write_code(named.link)] = named.boards[0].name, senders[0]
        for sender in senders:
            by_sender.setdefault(sender.id, []).append(sender)
    circle = circle_of(session)
    for code, (board, sender) in made.items():
        # A made puzzle is kept once, so that its results can be listed.
        if board not in circle.own_boards and code not in circle.puzzles:
            holder = Person(sender.id, {}, heard=sender.heard, puzzles=(f"{session.today} {code}",))
            by_sender[sender.id].append(holder)
    for each in by_sender.values():
        _store(session, circle, each, tally)
    tally.pupils.store(session)
    return tally


def _added(circle: Circle, added: dict[str, int]) -> Iterator[str]:
    labels = {who: circle.labels[person.id] for who in added if (person := circle.find(who))}
    theirs = sum(added[who] for who in labels)
    if theirs:
        yield tn(
            "Added {count} result from {names}.",
            "Added {count} results from {names}.",
            theirs,
            names=listing.some_of(sorted({*labels.values()}), MAX_NAMED),
        )
    if own := sum(added.values()) - theirs:
        yield tn("Added {count} result from you.", "Added {count} results from you.", own)


def _describe(session: Session, tally: Tally) -> Iterator[str]:
    yield tally.pupils.text
    yield from _added(circle_of(session), tally.added)
    if known := tally.known:
        yield tn("{count} result was here already.", "{count} results were here already.", known)
    if tally.own:
        yield tn("{count} link is your own.", "{count} links are your own.", tally.own)
    if tally.has_removed:
        yield t("Old results from someone you removed were left out.")
    if tally.unread:
        yield tn(
            "{count} link could not be read. It may be cut short, or for a puzzle that is not "
            "out yet.",
            "{count} links could not be read. They may be cut short, or for puzzles that are not "
            "out yet.",
            tally.unread,
        )
    yield tally.refusal


class Pasted(TypedDict):
    """With no `text`, there was only a link to open, which is the `offer`."""

    text: str
    offer: Offer | None


def add_pasted(session: Session, text: str, language: str = ENGLISH) -> Job[Pasted]:
    """`language` is that of the table on show."""
    links = chat.links_in(text)
    if not links.results and len(links.others) != 1:
        raise WaffleError(t("None of those links holds a result. Paste one alone to open it."))
    tally = yield from adding(session, links.results)
    said = " ".join(filter(None, _describe(session, tally))) or (
        EMPTY_WEEK if links.results else ""
    )
    offer = tally.pupils.offer or chat.onward(links, tally.puzzles)
    tables = [code for code in OFFERED if dailies_in(code).name in tally.kinds]
    if others := [code for code in tables if code != language]:
        # Translators: the languages are as their menu has them, such as "English and Français".
        where = t(
            "Each language has its own table, and these results are under {languages}.",
            languages=all_of(OFFERED[code].own_name for code in tables),
        )
        return {"text": f"{said} {where}", "offer": offer or chat.results_under(others[0])}
    return {"text": said, "offer": offer}


def add_opened(session: Session, text: str) -> Job[News]:
    """The game page shows the result itself, so only a refusal needs saying."""
    tally = yield from adding(session, chat.links_in(text).results)
    return {"text": tally.pupils.text or tally.refusal}


def adopt(session: Session, changed: Mapping[str, str | None]) -> None:
    """Take in what storage now holds.

    Two tabs can write in one instant, before either can see the other's write. Any of a friend's
    results that the later write left out are put back.
    """
    record, start = session.record, f"{PREFIX}{FRIEND}:"
    ids = [key.removeprefix(start) for key in changed if key.startswith(start)]
    known = [person for who in ids if (person := friends.stored_person(record, who))]
    record.adopt(changed)
    for ours in known:
        theirs = friends.stored_person(record, ours.id)
        if theirs and (both := joined(theirs, ours)) != joined(theirs):
            session.write(record.put(f"{FRIEND}:{ours.id}", both))
