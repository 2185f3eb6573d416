"""A log of moves as text, for saves."""

import re
from functools import cache
from string import ascii_letters

from waffle.rules.errors import WaffleError
from waffle.rules.game import Kind, Move

_MARKS = {
    Kind.SWAP: "",
    Kind.HINT: "!",
    Kind.NUDGE: "?",
    Kind.RESET: "/",
    Kind.REVEAL: ".",
    Kind.GO_ON: "+",
}
_KINDS = {mark: kind for kind, mark in _MARKS.items()}
_TILE = re.compile("[a-zA-Z]|[0-9]{3}")  # the first 52 are letters
_MOVE = re.compile(rf"!?(?:{_TILE.pattern}){{2}}|[?/.+]")


def _write_move(move: Move) -> str:
    tiles = "".join(ascii_letters[tile : tile + 1] or f"{tile:03}" for tile in move.swap)
    return _MARKS[move.kind] + (tiles if move.kind in (Kind.SWAP, Kind.HINT) else "")


@cache
def _read_move(text: str) -> Move:
    tiles = (int(n) if n.isdigit() else ascii_letters.index(n) for n in _TILE.findall(text))
    return Move(_KINDS[_TILE.sub("", text)], *tiles)


def write_moves(moves: tuple[Move, ...]) -> str:
    return "".join(map(_write_move, moves))


def read_moves(log: object) -> tuple[Move, ...]:
    if not isinstance(log, str) or "".join(moves := _MOVE.findall(log)) != log:
        raise WaffleError("Its moves cannot be read.")
    return tuple(map(_read_move, moves))
