"""The boards that the benchmarks run on, and the slips that are made in them."""

import json
import unicodedata
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import waffle
from waffle.dealing.calendar import dated_puzzle
from waffle.rules.puzzle import Puzzle
from waffle.rules.swaps import swapped
from waffle.shapes.series import dailies_in
from waffle.shapes.shape import SHAPES, Shape
from waffle.words.lexicon import ALPHABET

PUBLISHED = ("published_boards.jsonl", "royale_boards.jsonl")
FRENCH = "french_boards.jsonl"
STAND_INS = 100
# Written out here, so that a fault in the solver's own keyboard cannot hide itself.
NEXT_TO = dict(
    pair.split(":")
    for pair in """
    Q:WA W:QEAS E:WRSD R:ETDF T:RYFG Y:TUGH U:YIHJ I:UOJK O:IPKL P:OL A:QWSZ S:WEADZX D:ERSFXC
    F:RTDGCV G:TYFHVB H:YUGJBN J:UIHKNM K:IOJLM L:OPK Z:ASX X:SDZC C:DFXV V:FGCB B:GHVN N:HJBM M:JKN
    """.split()  # noqa: SIM905
)
ANY_OTHER = {letter: ALPHABET.replace(letter, "") for letter in ALPHABET}


class Case(NamedTuple):
    letters: str
    colours: str
    answer: str
    min_swaps: int
    language: str = "en"


def _case(puzzle: Puzzle, language: str = "en") -> Case:
    return Case(puzzle.letters, puzzle.colours(puzzle.letters), puzzle.answer, puzzle.par, language)


def dealt(shape: Shape, count: int) -> list[Case]:
    return [_case(waffle.practice(seed, shape=shape.name)) for seed in range(count)]


def dailies(language: str, count: int) -> list[Case]:
    return [_case(dated_puzzle(dailies_in(language), n + 1), language) for n in range(count)]


def recorded(file: Path, language: str = "en") -> list[Case]:
    """None if the file is absent."""
    rows = map(json.loads, file.read_text("utf-8").splitlines() if file.exists() else [])
    return [Case(r["letters"], r["colours"], r["answer"], r["min_swaps"], language) for r in rows]


def without_accents(case: Case) -> Case:
    """As a site that drops them would show it."""
    letters, answer = (
        "".join(unicodedata.normalize("NFD", letter)[0] for letter in text)
        for text in (case.letters, case.answer)
    )
    return case._replace(letters=letters, answer=answer, colours=waffle.score(letters, answer))


def boards(folder: Path) -> dict[Shape, list[Case]]:
    """Each shape's published boards if the folder has any, else some of our own."""
    published = [case for name in PUBLISHED for case in recorded(folder / name)]
    found = {}
    for shape in SHAPES.values():
        found[shape] = [case for case in published if len(case.letters) == len(shape.grid.tiles)]
        if not found[shape]:
            print(f"No published {shape.name} in {folder}: using dealt boards, which are easier.")
            found[shape] = dealt(shape, STAND_INS)
    return found


def _put(text: str, tile: int, mark: str) -> str:
    return text[:tile] + mark + text[tile + 1 :]


def wrong_colours(case: Case) -> list[tuple[int, str]]:
    """Each tile, with the board's colours when that tile has each of the two wrong ones."""
    return [
        (tile, _put(case.colours, tile, wrong))
        for tile, colour in enumerate(case.colours)
        for wrong in "gyx".replace(colour, "")
    ]


def slip(case: Case, keys: dict[str, str], random: Random) -> tuple[int, str]:
    """A tile, and the board's letters with that one mistyped."""
    tile = random.randrange(len(case.letters))
    return tile, _put(case.letters, tile, random.choice(keys[case.letters[tile]]))


def exchanges(case: Case) -> list[tuple[tuple[int, int], str]]:
    """Each two neighbours, with the letters typed so, if the colours then no longer fit."""
    typed = {pair: swapped(case.letters, *pair) for pair in pairwise(range(len(case.letters)))}
    return [
        (pair, letters)
        for pair, letters in typed.items()
        if waffle.score(letters, case.answer) != case.colours
    ]


def dropped_and_doubled(case: Case, random: Random) -> str:
    """The board's letters with one left out and another typed twice, so that the count is right."""
    while True:
        dropped, doubled = random.sample(range(len(case.letters)), 2)
        copies = {dropped: 0, doubled: 2}
        typed = "".join(letter * copies.get(n, 1) for n, letter in enumerate(case.letters))
        if typed != case.letters:
            return typed
