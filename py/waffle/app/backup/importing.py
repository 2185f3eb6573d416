"""Takes in a backup from another device."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import cast

from waffle.app.backup import owners
from waffle.app.friends import add_results, chat
from waffle.app.players.naming import name_in, name_player, name_the_nameless
from waffle.app.protocol import News, QueuedSwap
from waffle.app.session import Session
from waffle.app.shared import playing, wording
from waffle.formats.backup import Backup, Player, read_backup
from waffle.formats.checks import brackets_in
from waffle.formats.names import CARRIED, FRIEND, ME, MINE, PUPIL, kind_of
from waffle.record.merging import Merged, merge
from waffle.record.record import Record
from waffle.sentences import all_of, t, tn
from waffle.work import Job

SAVES_A_SLICE = 200
NOTHING_NEW = t("Everything in that backup is already here.")
UNCLEAR = t("Nothing has been added yet, as it is unclear whose games those are.")


def _read_swap(text: str) -> QueuedSwap | None:
    try:
        swap = json.loads(text) if brackets_in(text) == 2 else None
    except ValueError:
        return None
    match swap:
        case {
            "name": str(),
            "route": str(),
            "letters": str(),
            "on": str(),
            "turn": int(),
            "tiles": [int(), int()],
        }:
            return cast(QueuedSwap, swap) | {"code": ""}  # an import can wait for the calendar
    return None


def _things(names: list[str]) -> str:
    counts = Counter(map(kind_of, names))
    streaks, friends, pupils, made, me = (
        counts.pop(kind, 0) for kind in (CARRIED, FRIEND, PUPIL, MINE, ME)
    )
    games = counts.total()
    things = [
        streaks and tn("{count} carried streak", "{count} carried streaks", streaks),
        friends and tn("{count} friend", "{count} friends", friends),
        games and tn("{count} game", "{count} games", games),
        pupils and tn("{count} hand-in", "{count} hand-ins", pupils),
        made and tn("{count} made puzzle", "{count} made puzzles", made),
        me and t("your name"),
    ]
    return all_of(filter(None, things))


def _describe(merged: Merged) -> Iterator[str]:
    if merged.added:
        # Translators: a list such as "2 games and your name". It may follow a colon.
        yield t("Added {things}.", things=_things(merged.added))
    people = [name for name in merged.improved if kind_of(name) in (FRIEND, ME, PUPIL)]
    if games := [name for name in merged.improved if name not in people]:
        yield t("Better or further there, and so updated: {things}.", things=_things(games))
    if people:
        # Translators: a list such as "1 friend and your name". It may follow a colon.
        yield t("Updated {things}.", things=_things(people))
    if merged.evened:
        yield t("Equally good on both, and now the same: {things}.", things=_things(merged.evened))
    for dated in merged.held_back:
        yield t(
            "Left out {puzzle}: it would end your streak, and you can still win it here.",
            puzzle=wording.puzzle_name(dated),
        )
    if merged.unreadable:
        yield tn(
            "{count} save could not be read, and will be kept for a later version.",
            "{count} saves could not be read, and will be kept for a later version.",
            merged.unreadable,
        )


def _caught_up(session: Session, player: Player) -> Job[Record]:
    """A player's record, as their own device would have had it once its engine had run."""
    there = session.aside(Record(player.saves))
    for done in range(0, len(player.saves), SAVES_A_SLICE):
        if done:
            yield done / len(player.saves)
        there.record.read_some(SAVES_A_SLICE)
    if player.name:
        there.entropy = hash((session.entropy, *map(ord, player.name)))  # an id of their own
        name_player(there, player.name)
    playing.replay_queue(there, [swap for swap in map(_read_swap, player.swaps) if swap])
    yield from add_results.adding(there, chat.links_in(player.results).results)
    return there.record


def _records_in(session: Session, backup: Backup) -> Job[list[Record]]:
    records = []
    for player in backup.players:
        records.append(record := (yield from _caught_up(session, player)))
        for waiting in player.imports:
            brought = yield from _records_in(session, waiting)
            if len(brought) == 1 and owners.could_be_one(record, brought[0]):
                merge(record, brought[0], session.today)
            else:
                records += brought
    return [record for record in records if not record.is_empty] or records[:1]


def _add(session: Session, incoming: list[Record], places: list[str]) -> list[str]:
    """Merge each record into its place, and say what came of it."""
    is_shared = bool(session.other_records)
    new = [place for place in places if is_shared and session.records[place].is_empty]
    news = []
    for record, place in zip(incoming, places, strict=True):
        merged = merge(session.records[place], record, session.today)
        session.write_for(place, *merged.writes)
        news.append((place, " ".join(_describe(merged))))
    name_the_nameless(session)
    names = {place: name_in(record) for place, record in session.records.items()}
    said = [
        f"{names[place]}: {text}" if is_shared else text
        for place, text in news
        if text and place not in new
    ]
    if not new:
        return said
    arrivals = tn(
        "Added {count} player: {names}.",
        "Added {count} players: {names}.",
        len(new),
        names=all_of(names[place] for place in new),
    )
    return [arrivals, *said]


def import_backup(session: Session, text: str, whose: str | None = None) -> Job[News]:
    """`whose` is the player's answer to a Whose effect: a place, or owners.NEW."""
    backup = read_backup(text)
    incoming = yield from _records_in(session, backup)
    if len(incoming) > 1:
        chosen = owners.owners_of_several(session, incoming)
    elif whose is not None and whose in (*session.records, owners.NEW):
        chosen = [whose]
    elif (owner := owners.owner_of_one(session, incoming[0])) is not None:
        chosen = [owner]
    else:
        session.effects.append({"type": "whose", "name": name_in(incoming[0]), "text": text})
        return {"text": UNCLEAR}
    said = _add(session, incoming, owners.make_room(session, chosen))
    session.must_store = True
    if backup.drafts:
        session.effects.append({"type": "drafts", "drafts": backup.drafts})
        drafts = len(backup.drafts)
        said.append(
            # Translators: Make is the tab of that name.
            tn("It holds {count} draft: see Make.", "It holds {count} drafts: see Make.", drafts)
        )
    return {"text": " ".join(said) or NOTHING_NEW}
