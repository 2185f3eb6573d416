"""What the game page says about friends: a score to beat, a place, and what help would cost."""

from collections.abc import Sequence
from typing import NamedTuple

from waffle.app.friends import add_results, standings
from waffle.app.friends.everyone import circle_of
from waffle.app.protocol import Offer
from waffle.app.session import Session
from waffle.app.shared import wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.names import ME
from waffle.formats.people import Person
from waffle.formats.results import Outcome
from waffle.record.counting import is_open
from waffle.record.friends import UNNAMED, place, points
from waffle.rules.errors import WaffleError
from waffle.rules.game import Game
from waffle.rules.puzzle import stars_for
from waffle.sentences import t, tn

DAMAGED = t("Your friend's moves were damaged in the link, so there is no score to beat.")
HELPED_WIN = 1  # in points


class Rival(NamedTuple):
    label: str
    game: Game


def _sender(named: NamedPuzzle) -> Person | None:
    try:
        return add_results.sender_of(named)
    except WaffleError:
        return None


def is_damaged(named: NamedPuzzle) -> bool:
    return named.result_code is not None and not _sender(named)


def rival(session: Session, named: NamedPuzzle) -> Rival | None:
    """The friend whom the address names, or else the only one whose moves are here."""
    circle = circle_of(session)
    sender = _sender(named) if named.result_code else None
    asked = circle.find(sender.id if sender else named.friend)
    people = [asked] if asked else circle.people.values()
    games = {person.id: game for person in people if (game := standings.game_of(person, named))}
    if len(games) != 1:
        return None
    ((who, game),) = games.items()
    return Rival(circle.labels[who], game)


def challenge(session: Session, named: NamedPuzzle) -> tuple[str, Offer | None]:
    """What to say during play. Empty if no friend comes into it."""
    if is_damaged(named):
        return DAMAGED, None
    found = rival(session, named)
    if not (found and (result := found.game.result)):
        return "", None
    name = wording.isolated(found.label)
    if not result.won:
        return t("{name} did not solve this one. Can you?", name=name), None
    # Translators: the help is empty, or such as " (1 hint)".
    took = tn(
        "{name} solved it in {count} swap{help}.",
        "{name} solved it in {count} swaps{help}.",
        result.swaps,
        name=name,
        help=wording.help_used(result),
    )
    is_unbeatable = result.swaps == named.puzzle.par and not result.helped
    dare = t("Can you match that?") if is_unbeatable else t("Can you do better?")
    return f"{took} {dare}", None


def _score(ours: int, theirs: int, label: str) -> str:
    name = wording.isolated(label)
    if ours < theirs:
        return tn(
            "{name} wins, {count} point to {other}",
            "{name} wins, {count} points to {other}",
            theirs,
            name=name,
            other=ours,
        )
    if ours == theirs:
        if label == UNNAMED:
            return tn("A tie, on {count} point", "A tie, on {count} points", ours)
        return tn(
            "A tie with {name}, on {count} point",
            "A tie with {name}, on {count} points",
            ours,
            name=name,
        )
    if label == UNNAMED:
        return tn(
            "You beat a friend, {count} point to {other}",
            "You beat a friend, {count} points to {other}",
            ours,
            other=theirs,
        )
    return tn(
        "You beat {name}, {count} point to {other}",
        "You beat {name}, {count} points to {other}",
        ours,
        name=name,
        other=theirs,
    )


def verdict(mine: Sequence[Outcome | None], theirs: Sequence[Outcome | None], label: str) -> str:
    """Who won between two, and why if the stars alone would say otherwise."""
    ours, others = (sum(points(each) for each in side if each) for side in (mine, theirs))
    loser = theirs if ours > others else mine
    said = [_score(ours, others, label)]
    if ours != others and any(o and o.helped and o.stars for o in loser):
        said.append(t("Silver stars do not score"))
    return ". ".join(said)


def placing(session: Session, named: NamedPuzzle) -> Offer | None:
    """The ending's one line about friends."""
    rows = standings.on_puzzle(session, named)
    mine = next((row for row in rows if row.who == ME), None)
    if not (mine and all(mine.outcomes) and rows[1:]):
        return None
    if len(rows) == 2:
        other = next(row for row in rows if row is not mine)
        text = verdict(mine.outcomes, other.outcomes, other.label)
        is_late = [not all(o.on_time for o in row.outcomes if o) for row in (mine, other)]
        if is_late == [True, False]:
            text += ". " + t("Your game was too late for the week")
        elif is_late == [False, True]:
            text += ". " + t("Their game was too late for the week")
    elif sum(row.place == mine.place for row in rows) > 1:
        text = t("Joint place {place} of {all} among friends", place=mine.place, all=len(rows))
    else:
        text = t("Place {place} of {all} among friends", place=mine.place, all=len(rows))
    return {"text": text, "route": named.results_route}


def help_costs_a_place(session: Session, named: NamedPuzzle, game: Game) -> bool:
    """It goes by the stars that the meter shows, so it gives away nothing about the board."""
    at_stake, dated = stars_for(game.swaps_left - 1), named.dated
    leagues = [standings.on_puzzle(session, named)]
    save = session.record.get(named.name)
    if dated and is_open(dated, save, session.today):
        leagues.append(standings.in_week(session, standings.week_of(dated)))
    for rows in leagues:
        helped = HELPED_WIN + sum(row.points for row in rows if row.who == ME)
        others = [row.points for row in rows if row.who != ME]
        if place(helped, others) > place(helped + at_stake, others):
            return True
    return False
