"""A game that was played under the wrong name goes to the person who played it."""

from typing import TypedDict

from waffle.app.page import read_route
from waffle.app.session import Session
from waffle.app.shared import listing, puzzles
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.names import KINDS
from waffle.record.record import Record
from waffle.rules.errors import WaffleError
from waffle.sentences import t

HAS_ONE = t("That player has their own game of this puzzle, so this one was not moved.")
NOBODY = t("That player is no longer on this device.")


class LastGame(TypedDict):
    title: str
    route: str


def _has_one_player(record: Record, named: NamedPuzzle) -> bool:
    """A game that was tried again may hold one person's result and another's moves."""
    games = [board.save(record).game for board in named.boards]
    return any(game.moves for game in games) and all(g.as_counted() is g for g in games)


def last_game(session: Session, route: str) -> LastGame | None:
    """The game at this route, or with none today's latest, if it could be someone else's."""
    record = session.record
    if route:
        named = puzzles.puzzle_at(record, read_route(route))
    elif today := [game for game in record.latest(*KINDS) if game[1].played == session.today]:
        named = puzzles.saved_puzzle(*today[0])
    else:
        return None
    if not _has_one_player(record, named):
        return None
    return {"title": listing.labels_of(named)[0], "route": named.whole_route}


def give_game(session: Session, route: str, to: str) -> None:
    """Every board of a set goes together. `to` is another player's place."""
    record, theirs = session.record, session.other_records.get(to)
    if theirs is None:
        raise WaffleError(NOBODY)
    names = [board.name for board in puzzles.puzzle_at(record, read_route(route)).boards]
    if any(map(theirs.get, names)):
        raise WaffleError(HAS_ONE)
    for name in names:
        for save in record.readable(name):
            session.write_for(to, theirs.take(name, save, None))
        session.write(*record.remove(name), must_store=True)
