"""Results as friends see them, and the one rule that ranks everybody."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from zlib import crc32

from waffle.formats.moves import write_moves
from waffle.formats.names import FRIEND, KINDS, ME, Dated, kind_of, read_name
from waffle.formats.people import Known, Me, Person
from waffle.formats.results import MISSED, NOT_BEGUN, Outcome
from waffle.formats.saves import Save
from waffle.record.counting import counts, is_live, is_open
from waffle.record.record import Record
from waffle.rules.game import Game, Result
from waffle.sentences import t
from waffle.shapes.series import SERIES

# Translators: the player's own row in a table of names.
YOU = t("You")
# Translators: it stands for the name of someone who gave none.
UNNAMED = t("A friend")
RULE = t("A win is 1 point. Each star adds 1 more, unless it took a nudge, a hint or a second try.")


def points(outcome: Outcome) -> int:
    return outcome.won + (0 if outcome.helped else outcome.stars)


def place(score: int, scores: Iterable[int]) -> int:
    """From 1. Equal scores share a place."""
    return 1 + sum(other > score for other in scores)


def outcome_of(result: Result, *, on_time: bool) -> Outcome:
    return Outcome(result.won, result.stars, result.helped, on_time)


def own_outcome(name: str, save: Save | None) -> Outcome | None:
    if not (save and (result := save.game.result)):
        return None
    dated = read_name(name)
    on_time = not dated or (counts(dated, save) if result.won else is_live(dated, save))
    return outcome_of(result, on_time=on_time)


def was_played(outcome: Outcome | None) -> bool:
    """A summary tells of a missed day as a late loss."""
    return bool(outcome and (outcome.won or outcome.on_time))


def game_key(name: str) -> str:
    """What a friend's result for the game of this name is kept under."""
    dated = read_name(name)
    return f"{dated.series.name}:{dated.number}" if dated else name


def replayed(name: str, game: Game, result: Result, day: int, *, on_time: bool) -> Known:
    dated, log = read_name(name), write_moves(game.as_counted().moves)
    day = dated.series.date_of(dated.number).toordinal() if dated else day
    return Known(outcome_of(result, on_time=on_time), True, log, day)


def unnamed(games: dict[str, Known]) -> Person:
    """The sender of a link that has no id, whom only their moves tell from anyone else."""
    moves = "".join(key + known.log for key, known in sorted(games.items()))
    return Person(f"u{crc32(moves.encode()):08x}", games)


def me_in(record: Record) -> Me | None:
    best = record.best(ME)
    return best.entry if best and isinstance(best.entry, Me) else None


def stored_person(record: Record, who: str) -> Person | None:
    best = record.best(f"{FRIEND}:{who}")
    return best.entry if best and isinstance(best.entry, Person) else None


def old_rivals(record: Record) -> dict[str, Person]:
    """Version 2 kept one friend's game inside a save. They go by the name of that game."""
    found = {}
    for name in record.names_holding('"rival"'):
        if (save := record.get(name)) and save.rival and (result := save.rival.result):
            known = replayed(name, save.rival, result, 0, on_time=True)
            found[name] = unnamed({game_key(name): known})
    return found


class OwnGames(Mapping[str, Known]):
    """A record's games in the form of a friend's. Each is read only when it is asked for.

    A date that has gone by unplayed can be looked up too, though it is not listed.
    """

    def __init__(self, record: Record, today: date) -> None:
        self._record, self._today = record, today
        self._found: dict[str, Known | None] = {}
        self._firsts: dict[str, str] = {}  # the name of the first game of each series

    def _unplayed(self, dated: Dated, save: Save | None) -> Known | None:
        """None while it can still be played on time."""
        series, today = dated.series, self._today
        if dated.number > series.number_on(today) or is_open(dated, save, today):
            return None
        if series.name not in self._firsts:
            self._firsts[series.name] = min(self._record.names(f"{series.name}:"), default="~")
        return Known(NOT_BEGUN if dated.name < self._firsts[series.name] else MISSED, False)

    def _read(self, key: str) -> Known | None:
        kind, _, number = key.partition(":")
        dated = Dated(SERIES[kind], int(number)) if kind in SERIES else None
        if dated and not 0 < dated.number <= dated.series.number_on(date.max):
            return None
        name = dated.name if dated else key
        save = self._record.get(name)
        if save and save.game.result and (outcome := own_outcome(name, save)):
            day = save.ended.toordinal() if save.ended else 0
            return replayed(name, save.game, save.game.result, day, on_time=outcome.on_time)
        return self._unplayed(dated, save) if dated else None

    def __getitem__(self, key: str) -> Known:
        if key not in self._found:
            self._found[key] = self._read(key)
        if known := self._found[key]:
            return known
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        names = (name for name in self._record.names() if kind_of(name) in KINDS)
        return (game_key(n) for n in names if (save := self._record.get(n)) and save.game.result)

    def __len__(self) -> int:
        return sum(1 for _ in self)
