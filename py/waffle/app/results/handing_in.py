"""The links that take a device's work on a made puzzle to its maker."""

from typing import TypedDict

from waffle.app.page import read_route
from waffle.app.players.naming import name_player
from waffle.app.results.collecting import table_route
from waffle.app.session import Session
from waffle.app.shared import puzzles, wording
from waffle.formats.addresses import CHALLENGE
from waffle.formats.links import Link
from waffle.formats.pupils import Pupil, answers_key, write_hand_in
from waffle.record.pupils import own_work, version_played
from waffle.record.record import Record
from waffle.rules.errors import WaffleError
from waffle.rules.game import Game
from waffle.sentences import t, tn

LONGEST_TO_SCAN = 900  # characters; more pupils than fit in that go into another code


class HandInCode(TypedDict):
    """`pupils` says whose work it holds, a line for each."""

    link: str
    pupils: list[str]


class HandIn(TypedDict):
    """There are no `codes` until the player has a name. `others` here have work to hand in too."""

    codes: list[HandInCode]
    others: int
    note: str


def _standing(name: str, games: list[Game]) -> str:
    won = sum(game.result.won for game in games if game.result)
    if games[1:]:
        return tn(
            "{name}: {won} of {count} board solved",
            "{name}: {won} of {count} boards solved",
            len(games),
            name=name,
            won=won,
        )
    if games[0].result:
        return t("{name}: solved", name=name) if won else t("{name}: not solved", name=name)
    swaps = len(games[0].swaps)
    return tn("{name}: {count} swap so far", "{name}: {count} swaps so far", swaps, name=name)


def _work_in(record: Record, link: Link) -> tuple[Pupil, str] | None:
    """With a line that describes it. None for a player with no name."""
    if not (pupil := own_work(record, link)).name:
        return None
    games = [board.save(record).game for board in puzzles.made_puzzle(record, link, 0).boards]
    return pupil, _standing(wording.isolated(pupil.name), games)


def _code(session: Session, key: str, works: list[tuple[Pupil, str]]) -> HandInCode:
    code = write_hand_in([pupil for pupil, _ in works], key)
    link = f"{session.address}{table_route(key)}{CHALLENGE}{code}"
    return {"link": link, "pupils": [line for _, line in works]}


def _codes(session: Session, key: str, works: list[tuple[Pupil, str]]) -> list[HandInCode]:
    groups = [works[:1]]
    for work in works[1:]:
        if len(_code(session, key, [*groups[-1], work])["link"]) > LONGEST_TO_SCAN:
            groups.append([])
        groups[-1].append(work)
    return [_code(session, key, group) for group in groups]


def hand_in(session: Session, route: str, everyone: bool, name: str) -> HandIn:
    """`name` is empty unless the player has just been asked for theirs."""
    if name:
        name_player(session, name)
    if not (link := puzzles.puzzle_at(session.record, read_route(route)).link):
        raise WaffleError(t("Only a puzzle that somebody made can be handed in."))
    key = answers_key(link.puzzles)
    if not (own := _work_in(session.record, link)):
        return {"codes": [], "others": 0, "note": ""}
    found = [
        _work_in(record, version)
        for record in session.other_records.values()
        if (version := version_played(record, key))
    ]
    others = [work for work in found if work]
    note = t("A player here who has no name is left out. They can hand in on their own turn.")
    return {
        "codes": _codes(session, key, [own, *others] if everyone else [own]),
        "others": len(others),
        "note": note if None in found else "",
    }
