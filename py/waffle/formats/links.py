"""A puzzle, or a set of them, as a code for a link.

A made puzzle's message and clues come last, after a slash and under a checksum of their own. So a
QR code can leave them off and still open the same game.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from waffle.formats import old_codes
from waffle.formats.checks import checked_puzzle
from waffle.formats.notes import LEVELS, LONGEST, Notes, Word, tidy_notes
from waffle.formats.packing import CHECK_DIGITS, DIGITS, Packer, Unpacker
from waffle.language.languages import LONGEST_TAG, tidy_tag
from waffle.rules.errors import WaffleError
from waffle.rules.grid import HOLE, LONGEST_SIDE, ROW_END, TILE, grid_of
from waffle.rules.puzzle import MAX_STARS, Puzzle
from waffle.rules.swaps import fewest_swaps
from waffle.sentences import t

VERSION = "3"
WITH_LANGUAGE = "4"  # version 3 and then a language, so only a set that has one needs it
TAG_MARKS = f"-{DIGITS}"
LONGEST_CODE = 50_000
MAX_BOARDS = 60
DAMAGED = t("This link is damaged, perhaps cut short. Ask for it to be sent again.")
TOO_LONG = t("This link is far longer than any that Waffle makes. Ask for it to be sent again.")
NEWER = t("This link is damaged, or from a newer Waffle. Update this one, then try again.")


class Link(NamedTuple):
    puzzles: tuple[Puzzle, ...]  # more than one make a set
    notes: Notes | None = None  # a made puzzle always has them, even if they are empty


def _usual_ways(spelling: str) -> list[str]:
    """How a word is most often typed. One typed in any other way is written out."""
    return [spelling, spelling.lower(), spelling[0] + spelling[1:].lower()]


_WRITTEN_OUT = len(_usual_ways("A"))


def _pack_puzzle(out: Packer, puzzle: Puzzle, alphabet: dict[str, int]) -> None:
    grid = puzzle.grid
    out.choice(grid.height - 1, LONGEST_SIDE)
    out.choice(grid.width - 1, LONGEST_SIDE)
    for mark in grid.drawing.replace(ROW_END, ""):
        out.choice(mark == TILE, 2)
    out.number(puzzle.par)
    for has, wants in zip(puzzle.letters, puzzle.answer, strict=True):
        out.choice(alphabet[wants], len(alphabet))
        out.choice(has != wants, 2)
        if has != wants:
            out.choice(alphabet[has], len(alphabet))


def _unpack_puzzle(code: Unpacker, alphabet: str) -> Puzzle:
    height, width = code.choice(LONGEST_SIDE) + 1, code.choice(LONGEST_SIDE) + 1
    rows = [""] * height
    for row, _ in product(range(height), range(width)):
        rows[row] += TILE if code.choice(2) else HOLE
    grid, par, letters, answer = grid_of(ROW_END.join(rows)), code.number(), "", ""
    for _ in grid.tiles:
        answer += alphabet[code.choice(len(alphabet))]
        letters += alphabet[code.choice(len(alphabet))] if code.choice(2) else answer[-1]
    return checked_puzzle(grid, letters, answer, par)


def _pack_headings(out: Packer, notes: Notes) -> None:
    unusual = [word.typed for word in notes.words if word.typed not in _usual_ways(word.spelling)]
    out.choice(LEVELS.index(notes.level), len(LEVELS))
    alphabet = out.alphabet([notes.title, notes.byline, *unusual])
    out.text(notes.title, alphabet)
    out.text(notes.byline, alphabet)
    for spelling, typed, _ in notes.words:
        way = [*_usual_ways(spelling), typed].index(typed)
        out.choice(way, _WRITTEN_OUT + 1)
        if way == _WRITTEN_OUT:
            out.text(typed, alphabet)


def _unpack_notes(code: Unpacker, rest: Unpacker | None, puzzles: tuple[Puzzle, ...]) -> Notes:
    level, alphabet = LEVELS[code.choice(len(LEVELS))], code.alphabet()
    title, byline = (code.text(alphabet, LONGEST[kind]) for kind in ("title", "byline"))
    words, message = [], ""
    for spelling in (word for puzzle in puzzles for word in puzzle.words):
        way = code.choice(_WRITTEN_OUT + 1)
        is_usual = way < _WRITTEN_OUT
        typed = _usual_ways(spelling)[way] if is_usual else code.text(alphabet, LONGEST["word"])
        words.append(Word(spelling, typed, ""))
    if rest:
        alphabet = rest.alphabet()
        message = rest.text(alphabet, LONGEST["message"])
        words = [word._replace(clue=rest.text(alphabet, LONGEST["clue"])) for word in words]
        rest.finish()
    return tidy_notes(
        puzzles, title=title, message=message, byline=byline, level=level, words=words
    )


@lru_cache(maxsize=16)
def write_code(link: Link) -> str:
    out, (puzzles, notes) = Packer(), link
    out.choice(notes is not None, 2)
    if notes:
        out.number(len(puzzles) - 1)
    letters = out.alphabet(puzzle.answer for puzzle in puzzles)
    for puzzle in puzzles:
        _pack_puzzle(out, puzzle, letters)
    if notes:
        _pack_headings(out, notes)
    else:  # last, where a zero takes no room
        out.choice(puzzles[0].wasted, MAX_STARS + 1)
    version = VERSION
    if notes and notes.language:
        version = WITH_LANGUAGE
        out.text(notes.language, {mark: n for n, mark in enumerate(TAG_MARKS)})
    code = out.sealed()
    texts = [notes.message, *(word.clue for word in notes.words)] if notes else []
    if not any(texts):
        return version + code
    rest = Packer()
    alphabet = rest.alphabet(texts)
    for text in texts:
        rest.text(text, alphabet)
    return f"{version}{code}/{rest.sealed(code[:CHECK_DIGITS])}"


def puzzle_code(puzzle: Puzzle) -> str:
    """One board, with no notes."""
    return write_code(Link((puzzle,)))


def _with_language(link: Link, tag: str) -> Link:
    if not link.notes or not tidy_tag(tag):
        raise ValueError("not a set with a language")
    return link._replace(notes=link.notes._replace(language=tag))


def _decode(text: str) -> Link:
    if text.startswith("1"):
        return Link((old_codes.read_version_1(text),))
    if not text.startswith((VERSION, WITH_LANGUAGE)):
        puzzle, notes = old_codes.read_version_2(text)
        return Link((puzzle,), notes)
    first, _, second = text[1:].partition("/")
    code = Unpacker(first)
    rest = Unpacker(second, code.check) if second else None
    is_made = code.choice(2)
    count = code.number(MAX_BOARDS - 1) + 1 if is_made else 1
    alphabet = code.alphabet()
    puzzles = tuple(_unpack_puzzle(code, alphabet) for _ in range(count))
    if is_made:
        link = Link(puzzles, _unpack_notes(code, rest, puzzles))
    else:
        link = Link((replace(puzzles[0], wasted=code.choice(MAX_STARS + 1)),))
    if text.startswith(WITH_LANGUAGE):
        link = _with_language(link, code.text(TAG_MARKS, LONGEST_TAG))
    code.finish()
    return link


def refusal_of(code: str, newest: str = WITH_LANGUAGE) -> WaffleError:
    """Why a code could not be read, as far as its look can tell."""
    if len(code) > LONGEST_CODE:
        return WaffleError(TOO_LONG)
    return WaffleError(NEWER if newest < code[:1] <= "9" else DAMAGED)


@lru_cache(maxsize=16)
def read_code(code: str) -> Link:
    """A code of any version. One that misstates a par is refused."""
    try:
        if len(code) <= LONGEST_CODE:
            link = _decode(code)
            if all(fewest_swaps(p.letters, p.answer) == p.par for p in link.puzzles):
                return link
    except ValueError:
        pass
    raise refusal_of(code)
