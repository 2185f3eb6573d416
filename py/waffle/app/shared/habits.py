"""The mistakes in a player's recent games, for Review, the statistics and the drills.

Each language has its own, since judging a swap takes that language's words.
"""

from datetime import date
from functools import lru_cache
from itertools import islice
from math import comb
from typing import NamedTuple

from waffle.app.shared.puzzles import NamedPuzzle, saved_puzzle
from waffle.coach.evidence import earlier_boards
from waffle.coach.kinds import Slip
from waffle.coach.review import Mistake, mistakes
from waffle.formats.names import KINDS
from waffle.formats.saves import Save
from waffle.language.offered import lists_for
from waffle.record.record import Record
from waffle.rules.game import Game, Kind
from waffle.rules.puzzle import Puzzle
from waffle.sentences import t, tn

RECENT_GAMES = 20
FEWEST_TO_COMPARE = 6
LUCK = 0.05  # a change is called one only if luck alone would give it less often than this

mistakes_in = lru_cache(maxsize=2 * RECENT_GAMES)(mistakes)


def mistakes_of(game: Game, is_banked: bool, language: str) -> list[Mistake]:
    """Of its current try, judged by all that the player had seen."""
    return mistakes_in(game.puzzle, game.path, earlier_boards(game), is_banked, language)


class Played(NamedTuple):
    """A game, as it stood at its first outcome."""

    puzzle: Puzzle
    swaps: int  # the player's own, without hints
    mistakes: list[Mistake]
    is_uncovered: bool


def _own_swaps(save: Save) -> int:
    return sum(move.kind is Kind.SWAP for move in save.game.as_counted().swaps)


def _played(named: NamedPuzzle, save: Save) -> Played:
    game = save.game.as_counted()
    found = mistakes_of(game, named.has_bank, named.language)
    return Played(game.puzzle, _own_swaps(save), found, save.game.is_uncovered)


def _recent(record: Record, language: str) -> list[Played]:
    """The last finished first. Playing an old game again does not make it recent.

    A made puzzle in a language that Waffle has no words for goes with English.
    """
    finished = [(name, save) for name, save in record.latest(*KINDS) if save.game.result]
    finished.sort(key=lambda game: game[1].ended or date.min, reverse=True)
    games = ((saved_puzzle(name, save), save) for name, save in finished if _own_swaps(save))
    wanted = (game for game in games if lists_for(game[0].language) == language)
    return [_played(*game) for game in islice(wanted, RECENT_GAMES)]


def recent_mistakes(record: Record, language: str) -> list[tuple[Puzzle, Mistake]]:
    """Latest first. An unsolved game is passed over while its answer has not been seen."""
    games = (game for game in _recent(record, language) if game.is_uncovered)
    return [(game.puzzle, found) for game in games for found in game.mistakes]


class Tally(NamedTuple):
    times: int
    swaps: int

    def is_rarer_than(self, other: "Tally") -> bool:
        """Whether so few of the mistakes would seldom fall here if each swap were as risky."""
        both, swaps = self.times + other.times, self.swaps + other.swaps
        ways = (comb(self.swaps, n) * comb(other.swaps, both - n) for n in range(self.times + 1))
        return sum(ways) / comb(swaps, both) < LUCK  # Fisher's exact test, one-sided


def _tally(games: list[Played], kind: Slip) -> Tally:
    times = sum(found.kind is kind for game in games for found in game.mistakes)
    return Tally(times, sum(game.swaps for game in games))


def trend(record: Record, kind: Slip, language: str) -> tuple[str, str]:
    """Whether this mistake is getting rarer in real games, and the figures behind that."""
    games = _recent(record, language)
    if len(games) < FEWEST_TO_COMPARE:
        more = FEWEST_TO_COMPARE - len(games)
        advice = tn("Finish {count} more game to see.", "Finish {count} more games to see.", more)
        return t("It is too soon to say if this mistake is getting rarer."), advice
    if not _tally(games, kind).times:
        return tn(
            "You have not made this mistake in your last {count} game.",
            "You have not made this mistake in your last {count} games.",
            len(games),
        ), ""
    span = len(games) // 2
    latest, before = _tally(games[:span], kind), _tally(games[span:], kind)
    change = t("There is no clear change yet in how often you make this mistake.")
    if latest.is_rarer_than(before):
        change = t("This mistake is getting rarer in your games.")
    elif before.is_rarer_than(latest):
        change = t("This mistake is getting more common in your games.")
    # Translators: how many times the mistake was made, in 3 to 10 games.
    now = tn(
        "Your last {games} games: {times} in {count} swap.",
        "Your last {games} games: {times} in {count} swaps.",
        latest.swaps,
        games=span,
        times=latest.times,
    )
    then = tn(
        "The {games} before: {times} in {count} swap.",
        "The {games} before: {times} in {count} swaps.",
        before.swaps,
        games=len(games) - span,
        times=before.times,
    )
    return change, f"{now} {then}"
