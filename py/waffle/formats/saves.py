"""One game as stored text."""

import json
from datetime import date
from typing import NamedTuple

from waffle.dealing.calendar import read_date
from waffle.formats.checks import brackets_in, checked_puzzle, version_1_puzzle, version_2_puzzle
from waffle.formats.links import Link, read_code, write_code
from waffle.formats.moves import read_moves, write_moves
from waffle.formats.names import CARRIED, FRIEND, MADE, ME, MINE, PUPIL, Dated, kind_of, read_name
from waffle.formats.old_codes import version_2_notes
from waffle.formats.people import Fields, Me, Person, me_fields, person_fields, read_me, read_person
from waffle.formats.pupils import Pupil, pupil_fields, read_pupil
from waffle.rules.errors import WaffleError
from waffle.rules.game import Game, Move, replay
from waffle.rules.grid import grid_of
from waffle.rules.puzzle import Puzzle
from waffle.shapes.series import SERIES
from waffle.shapes.shape import SHAPES

VERSION = 3
LONGEST = 150_000
LONGEST_CARRIED = 9999

_DATES = ("begun", "ended", "played")


class Save(NamedTuple):
    game: Game
    begun: date | None = None  # the local date of the first move
    ended: date | None = None  # of the first outcome
    played: date | None = None  # of the latest move
    link: Link | None = None  # the made puzzle or set that it belongs to
    rival: Game | None = None  # version 2 kept a friend's game here
    order: int = 0  # version 1 counted its practice games, latest highest

    def after(self, moves: tuple[Move, ...], today: date) -> "Save":
        game = self.game.after(*moves)
        ended = self.ended or (today if game.result else None)
        return self._replace(game=game, begun=self.begun or today, ended=ended, played=today)

    @property
    def recency(self) -> tuple[date, int]:
        return self.played or date.min, self.order


class Carried(NamedTuple):
    """What a player said their streak was on a date: so many wins, up to and including `last`."""

    last: Dated
    length: int
    said: date | None = None  # the first releases did not note it
    order: int = 0  # among all that the player has said, latest highest

    @property
    def recency(self) -> tuple[int, int]:
        return self.said.toordinal() if self.said else 0, self.order

    @property
    def name(self) -> str:
        return f"{CARRIED}:{self.last.name}"

    def covers(self, number: int) -> bool:
        return 0 <= self.last.number - number < self.length


class Kept(NamedTuple):
    """A puzzle or a set that this player made."""

    link: Link
    made: date | None
    order: int = 0  # among those made on that day, latest highest

    @property
    def recency(self) -> tuple[date, int]:
        return self.made or date.min, self.order


Entry = Save | Carried | Kept | Person | Me | Pupil


def _fields(entry: Entry) -> Fields:
    if isinstance(entry, Person):
        return person_fields(entry)
    if isinstance(entry, Me):
        return me_fields(entry)
    if isinstance(entry, Pupil):
        return pupil_fields(entry)
    if isinstance(entry, Carried):
        day = entry.said and entry.said.isoformat()
        return {"streak": entry.length, "played": day, "turn": entry.order}
    if isinstance(entry, Kept):
        day = entry.made and entry.made.isoformat()
        return {"link": write_code(entry.link), "played": day, "turn": entry.order}
    puzzle, dates = entry.game.puzzle, (entry.begun, entry.ended, entry.played)
    return {
        "grid": puzzle.grid.drawing,
        "par": puzzle.par,
        "wasted": puzzle.wasted,
        "letters": puzzle.letters,
        "answer": puzzle.answer,
        "moves": write_moves(entry.game.moves),
        **{key: day and day.isoformat() for key, day in zip(_DATES, dates, strict=True)},
        "link": entry.link and write_code(entry.link),
        "rival": entry.rival and write_moves(entry.rival.moves),
    }


def write_entry(entry: Entry) -> str:
    given = {key: value for key, value in _fields(entry).items() if value}
    return json.dumps({"v": VERSION, **given}, separators=(",", ":"))


def _read_fields(text: str) -> Fields:
    if len(text) > LONGEST or brackets_in(text) != 1:  # an entry is flat
        raise WaffleError("It is not a saved game.")
    try:
        fields = json.loads(text)
    except ValueError:
        fields = None
    if not isinstance(fields, dict) or type(fields.get("v")) is not int:
        raise WaffleError("It is not a saved game.")
    if not 1 <= fields["v"] <= VERSION:
        raise WaffleError("It is not a saved game that this version can read.")
    return fields


def _read_carried(name: str, fields: Fields) -> Carried:
    kind, _, day = name.removeprefix(f"{CARRIED}:").partition(":")
    length, said = fields.get("streak", 0), _read_day(fields, "played")
    least = 0 if said else 1
    if kind not in SERIES or type(length) is not int or not least <= length <= LONGEST_CARRIED:
        raise WaffleError("It is not a streak.")
    last = Dated(SERIES[kind], SERIES[kind].number_on(read_date(day)))
    return Carried(last, length, said, _read_order(fields))


def _read_day(fields: Fields, key: str) -> date | None:
    return read_date(str(fields[key])) if key in fields else None


def _read_order(fields: Fields) -> int:
    if type(order := fields.get("turn", 0)) is not int:
        raise WaffleError("Its place in the order is not a number.")
    return order


def _read_puzzle(fields: Fields) -> Puzzle:
    letters, answer, par = fields.get("letters"), fields.get("answer"), fields.get("par")
    if fields["v"] == 1:
        return version_1_puzzle(letters, answer)
    if fields["v"] == 2:
        return version_2_puzzle(fields.get("shape"), letters, answer, par)
    grid = grid_of(str(fields.get("grid")))
    return checked_puzzle(grid, letters, answer, par, fields.get("wasted", 0))


def _read_link(fields: Fields) -> Link:
    """Version 2 held a made puzzle's notes as fields of their own."""
    if fields["v"] == 2:
        puzzle, clues = _read_puzzle(fields), str(fields.get("clues", "")).split("\n")
        title, message = fields.get("title", ""), fields.get("message", "")
        return Link((puzzle,), version_2_notes(puzzle, title, message, clues))
    if not (link := read_code(str(fields.get("link")))).notes:
        raise WaffleError("Its link is not to a made puzzle.")
    return link


def _read_save(name: str, fields: Fields) -> Save:
    puzzle, dated = _read_puzzle(fields), read_name(name)
    if (shape := dated and SHAPES.get(dated.series.word)) and shape.grid != puzzle.grid:
        raise WaffleError("It is the wrong shape for its puzzle.")
    game = replay(puzzle, read_moves(fields.get("moves", "")))
    begun, ended, played = (_read_day(fields, key) for key in _DATES)
    if (not begun, not ended) != (not game.moves, not game.result):
        raise WaffleError("Its dates do not match its moves.")
    link, rival = _read_link(fields) if kind_of(name) == MADE else None, None
    if link and puzzle not in link.puzzles:
        raise WaffleError("Its link is to another puzzle.")
    if "rival" in fields and not (rival := replay(puzzle, read_moves(fields["rival"]))).result:
        raise WaffleError("Its friend's game is unfinished.")
    return Save(game, begun, ended, played or ended or begun, link, rival, _read_order(fields))


def read_entry(name: str, text: str) -> Entry:
    kind, fields = kind_of(name), _read_fields(text)
    if kind == FRIEND:
        return read_person(name.partition(":")[2], fields)
    if kind == PUPIL:
        return read_pupil(name, fields)
    if name == ME:
        return read_me(fields)
    if kind == MINE:
        return Kept(_read_link(fields), _read_day(fields, "played"), _read_order(fields))
    return (_read_carried if kind == CARRIED else _read_save)(name, fields)
