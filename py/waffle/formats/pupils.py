"""Pupils' work on a made puzzle: the code that hands it in, and its stored fields.

Neither holds a letter. With the swaps that would finish a board, its moves lead back from the
answer to whichever scramble the pupil was given, so the maker needs only the answer.
"""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple
from zlib import crc32

from waffle.formats.checks import MAX_MISPLACED, checked_puzzle
from waffle.formats.links import LONGEST_CODE, MAX_BOARDS, refusal_of
from waffle.formats.moves import read_moves, write_moves
from waffle.formats.names import PUPIL
from waffle.formats.notes import LONGEST, one_line
from waffle.formats.packing import Packer, Unpacker
from waffle.formats.people import Fields
from waffle.formats.results import IDS, MAX_MOVES, Log, pack_log, unpack_log
from waffle.rules.errors import WaffleError
from waffle.rules.game import Game, Kind, Move, replay
from waffle.rules.puzzle import Puzzle, puzzle_of
from waffle.rules.swaps import boards_along, plan_swaps
from waffle.sentences import number, t

VERSION = "1"
KEY = "[0-9a-f]{8}"
MAX_IN_A_CODE = 100  # pupils


class Work(NamedTuple):
    """On one board. It has no moves if it was not begun."""

    moves: Log = ()  # up to the first outcome
    rest: Log = ()  # swaps that would have solved it, from where the first try ended
    had_bank: bool = False  # which sways a nudge, and can differ between links to one puzzle


class Pupil(NamedTuple):
    id: str  # the player's own, as a friend's is written
    name: str
    renamed: int  # the later name has the higher
    boards: tuple[Work, ...]


def answers_key(puzzles: Sequence[Puzzle]) -> str:
    """It is the same for every scramble of a set, whatever its notes."""
    answers = " ".join(puzzle.grid.drawing + puzzle.answer for puzzle in puzzles)
    return f"{crc32(answers.encode()):08x}"


def _first_try(moves: Log) -> tuple[tuple[int, int], ...]:
    tried = takewhile(lambda move: move.kind is not Kind.RESET, moves)
    return tuple(move.swap for move in tried if move.kind in (Kind.SWAP, Kind.HINT))


def work_of(game: Game, had_bank: bool) -> Work:
    if not (moves := game.as_counted().moves):
        return Work()
    reached = boards_along(game.puzzle.letters, _first_try(moves))[-1]
    rest = plan_swaps(reached, game.puzzle.answer)
    return Work(moves, tuple(Move(Kind.SWAP, *swap) for swap in rest), had_bank)


def game_of(work: Work, board: Puzzle) -> Game | None:
    """`board` is any scramble of the grid. None if it was not begun, or the moves do not fit it."""
    swaps = _first_try(work.moves) + _first_try(work.rest)
    if not work.moves or any(max(swap) >= len(board.answer) for swap in swaps):
        return None
    letters = boards_along(board.answer, swaps[::-1])[-1]
    try:
        checked_puzzle(board.grid, letters, board.answer, board.par)
        return replay(puzzle_of(board.grid, letters, board.answer), work.moves).as_counted()
    except WaffleError:
        return None


def write_hand_in(pupils: Sequence[Pupil], key: str) -> str:
    """The code reads only with its puzzle's key."""
    if any(len(work.moves) > MAX_MOVES for pupil in pupils for work in pupil.boards):
        raise WaffleError(
            t("A board with over {most} moves cannot be handed in.", most=number(MAX_MOVES))
        )
    out = Packer()
    out.number(len(pupils))
    out.number(len(pupils[0].boards))
    alphabet = out.alphabet(pupil.name for pupil in pupils)
    for pupil in pupils:
        out.choice(int(pupil.id, 16), IDS)
        out.number(pupil.renamed)
        out.text(pupil.name, alphabet)
        for work in pupil.boards:
            pack_log(out, work.moves)
            pack_log(out, work.rest)
            out.choice(work.had_bank, 2)
    return VERSION + out.sealed(key)


def _checked(work: Work) -> Work:
    if len(work.moves) > MAX_MOVES or len(work.rest) > MAX_MISPLACED:
        raise WaffleError("It has too many moves.")
    return work


def _unpack_work(code: Unpacker) -> Work:
    return _checked(Work(unpack_log(code), unpack_log(code), bool(code.choice(2))))


def _decode(code: Unpacker) -> list[Pupil]:
    count, boards, alphabet = code.number(MAX_IN_A_CODE), code.number(MAX_BOARDS), code.alphabet()
    pupils = []
    for _ in range(count):
        who, renamed = code.choice(IDS), code.number()
        name = one_line(code.text(alphabet, LONGEST["name"]), "name")
        works = tuple(_unpack_work(code) for _ in range(boards))
        pupils.append(Pupil(f"{who:x}", name, renamed, works))
    code.finish()
    return pupils


def read_hand_in(code: str, key: str) -> list[Pupil]:
    try:
        if code.startswith(VERSION) and len(code) <= LONGEST_CODE:
            return _decode(Unpacker(code[1:], key))
    except ValueError:
        pass
    raise refusal_of(code, VERSION)


def write_work(work: Work) -> str:
    return f"{write_moves(work.moves)},{write_moves(work.rest)},{work.had_bank:d}"


def pupil_fields(pupil: Pupil) -> Fields:
    boards = ";".join(map(write_work, pupil.boards))
    return {"name": pupil.name, "renamed": pupil.renamed, "boards": boards}


def read_pupil(name: str, fields: Fields) -> Pupil:
    """Its name ends in the puzzle's key and the pupil's id."""
    if not (named := re.fullmatch(f"{PUPIL}:{KEY}:([^:]+)", name)):
        raise WaffleError("It is not a pupil's work.")
    boards = [board.split(",") for board in str(fields.get("boards")).split(";")]
    if type(renamed := fields.get("renamed", 0)) is not int or {*map(len, boards)} != {3}:
        raise WaffleError("It is not a pupil's work.")
    works = tuple(
        _checked(Work(read_moves(log), read_moves(rest), bank == "1")) for log, rest, bank in boards
    )
    return Pupil(named[1], one_line(fields.get("name", ""), "name"), renamed, works)
