"""Makes moves and stores them, whichever page is open."""

from datetime import date

from waffle.app.page import read_route
from waffle.app.protocol import QueuedSwap
from waffle.app.session import Session, read_clock
from waffle.app.shared import puzzles
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.links import read_code
from waffle.formats.names import PRACTICE_KINDS, kind_of
from waffle.parts import MissingPart
from waffle.record.streaks import current_streak
from waffle.rules.errors import WaffleError
from waffle.rules.game import Game, Kind, Move, Status
from waffle.sentences import t, tn
from waffle.shapes.series import dailies_in


def bookmarked_practice(session: Session) -> dict[str, str]:
    """The route of the last practice board in each language."""
    return {read_route(route).language: route for route in session.bookmarks["practice"].split()}


def bookmark_practice(session: Session, named: NamedPuzzle) -> None:
    routes = bookmarked_practice(session)
    if routes.get(named.language) != named.route:
        session.bookmarks["practice"] = " ".join((routes | {named.language: named.route}).values())
        session.keep_bookmarks()


def play(session: Session, named: NamedPuzzle, moves: tuple[Move, ...], day: date) -> Game:
    record = session.record
    before = named.save(record)
    save = before.after(moves, day)
    session.write(record.put(named.name, save))
    puzzles.keep_position(session, named.name, is_rated=True)
    ended = bool(save.ended and not before.ended)
    if kind_of(named.name) in PRACTICE_KINDS:
        bookmark_practice(session, named)
        if ended:
            session.write(*record.trim_practice(spare=named.name))
    if ended:
        series = named.dated.series if named.dated else dailies_in(named.onward_language)
        streak = current_streak(record, series, session.today)
        session.effects.append({"type": "finished", "streak": streak.length})
    return save.game


def outcome(game: Game) -> str:
    """For a screen reader, after a move that may have ended the try."""
    endings = {
        Status.WON: tn("Solved in {count} swap.", "Solved in {count} swaps.", len(game.swaps)),
        Status.LOST: t("Out of swaps."),
        Status.REVEALED: t("The solution is on the board."),
    }
    left = tn("{count} swap left", "{count} swaps left", game.swaps_left)
    return endings.get(game.status, f"{left}." if game.swaps_left > 0 else "")


def _puzzle_of(session: Session, swap: QueuedSwap) -> NamedPuzzle:
    """Every request brings the queue, so a calendar that cannot be fetched would stop them all."""
    try:
        return puzzles.puzzle_at(session.record, read_route(swap["route"]))
    except MissingPart:
        if not swap.get("code"):
            raise
        return NamedPuzzle(swap["name"], read_code(swap["code"]).puzzles[0])


def replay_queue(session: Session, swaps: list[QueuedSwap]) -> None:
    """Make the page's swaps for real. One that was made already, or overtaken, matches no board."""
    for swap in sorted(swaps, key=lambda each: (each["name"], each["turn"])):
        try:
            named = _puzzle_of(session, swap)
            game = named.save(session.record).game
            if (game.turn, game.letters) == (swap["turn"], swap["letters"]):
                play(session, named, (Move(Kind.SWAP, *swap["tiles"]),), read_clock(swap["on"]))
                session.just_played.add(named.name)
        except WaffleError:
            continue


def play_again(session: Session, route: str) -> None:
    """Reset the game at a route that is about to be opened, if it is finished."""
    named = puzzles.puzzle_at(session.record, read_route(route))
    if named.save(session.record).game.status is not Status.PLAYING:
        play(session, named, (Move(Kind.RESET),), session.today)
