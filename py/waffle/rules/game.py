"""A game is a puzzle and a log of moves. Everything else is found by replaying the log."""

from enum import Enum
from typing import NamedTuple

from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import MAX_STARS, Puzzle, stars_for
from waffle.sentences import t


class Kind(Enum):
    SWAP = "swap"
    HINT = "hint"
    NUDGE = "nudge"
    RESET = "reset"
    REVEAL = "reveal"
    GO_ON = "go on"  # after the last swap, with no limit and no change to the result


class Move(NamedTuple):
    kind: Kind
    first: int = 0
    second: int = 0

    @property
    def swap(self) -> tuple[int, int]:
        return self.first, self.second


class Status(Enum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    REVEALED = "revealed"


class Result(NamedTuple):
    """A puzzle's first outcome, with the help and the tries that it took to get there."""

    status: Status
    swaps: int
    stars: int
    hints: int
    nudges: int
    tries: int
    moves: int  # how much of the log led to it

    @property
    def helped(self) -> bool:
        return (self.hints, self.nudges, self.tries) != (0, 0, 1)

    @property
    def won(self) -> bool:
        return self.status is Status.WON

    @property
    def perfect(self) -> bool:
        return self.stars == MAX_STARS and not self.helped


class Game(NamedTuple):
    puzzle: Puzzle
    moves: tuple[Move, ...]
    letters: str
    swaps: tuple[Move, ...]  # of the current try, hints included
    status: Status  # of the current try
    tries: int
    result: Result | None
    turn: int  # swaps made in all tries together
    is_uncovered: bool  # the answer has been reached or shown, in any try

    @property
    def swaps_left(self) -> int:
        """Negative once a lost game has gone on."""
        return self.puzzle.limit - len(self.swaps)

    @property
    def was_solved(self) -> bool:
        """By its first outcome, or in the current try."""
        return self.status is Status.WON or bool(self.result and self.result.won)

    @property
    def path(self) -> tuple[tuple[int, int], ...]:
        return tuple(move.swap for move in self.swaps)

    def as_counted(self) -> "Game":
        """The game as it stood at its first outcome."""
        if self.result is None or self.result.moves == len(self.moves):
            return self
        return replay(self.puzzle, self.moves[: self.result.moves])

    def after(self, *moves: Move) -> "Game":
        return replay(self.puzzle, self.moves + moves)


def replay(puzzle: Puzzle, moves: tuple[Move, ...] = ()) -> Game:
    """Play a log from the start, refusing any move that the rules do not allow."""
    limit, answer = puzzle.limit, list(puzzle.answer)
    tiles, status, result = list(puzzle.letters), Status.PLAYING, None
    swaps: list[Move] = []
    uncovered = False
    hints, nudges, tries, turn = 0, 0, 1, 0
    for made, move in enumerate(moves, 1):
        kind, first, second = move
        if kind is Kind.RESET:
            tiles, status, swaps, tries = list(puzzle.letters), Status.PLAYING, [], tries + 1
        elif status is Status.LOST and kind in (Kind.GO_ON, Kind.REVEAL):
            status = Status.PLAYING if kind is Kind.GO_ON else Status.REVEALED
        elif status is not Status.PLAYING:
            raise WaffleError(t("The game is over."))
        elif kind is Kind.GO_ON:
            raise WaffleError(t("The swaps have not run out."))
        elif kind is Kind.NUDGE:
            nudges += 1
        elif kind is Kind.REVEAL:
            status = Status.REVEALED
        elif not (0 <= first < len(tiles) and 0 <= second < len(tiles)):
            raise WaffleError(t("That tile is not on the board."))
        elif tiles[first] == answer[first] or tiles[second] == answer[second]:
            raise WaffleError(t("Green tiles are locked."))
        elif tiles[first] == tiles[second]:
            raise WaffleError(t("Those letters are the same, so no swap was used."))
        else:
            tiles[first], tiles[second] = tiles[second], tiles[first]
            swaps.append(move)
            turn += 1
            hints += kind is Kind.HINT
            if tiles == answer:
                status = Status.WON
            elif len(swaps) == limit:
                status = Status.LOST
        uncovered = uncovered or status in (Status.WON, Status.REVEALED)
        if result is None and status is not Status.PLAYING:
            stars = stars_for(limit - len(swaps)) if status is Status.WON else 0
            result = Result(status, len(swaps), stars, hints, nudges, tries, made)
    return Game(puzzle, moves, "".join(tiles), tuple(swaps), status, tries, result, turn, uncovered)
