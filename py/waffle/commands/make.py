"""waffle make: a classic waffle from a few words, or a set of boards from a whole list."""

import argparse
import json
import os
import re
import sys

from waffle.commands.terminal import PORT, drawn, paragraphs
from waffle.files.opening import MAX_FILE_BYTES, is_named, open_file
from waffle.formats.notes import Word, tidy_notes
from waffle.language.languages import name_of
from waffle.maker.classic.making import make
from waffle.maker.crossword.levels import LEVELS, USUAL_LEVEL
from waffle.maker.language import checked_language, fillers_for, guess_language
from waffle.maker.sets import LeftOut, MadeSet, make_set, suggested_title
from waffle.maker.site import site_address
from waffle.rules.errors import WaffleError
from waffle.rules.grid import HOLE
from waffle.sentences import either

_FILE_ENDING = re.compile(r"(?i)\w\.(txt|csv|tsv|md|docx?|xlsx?|pdf|rtf)$")
_FOR_A_LIST = ("section", "level", "seed", "word_column", "clue_column")


def _read_file(name: str) -> bytes:
    """Just over the limit at most, so that a huge file is refused at once."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise WaffleError(f"Cannot read {name}: {error.strerror}.") from None


def _open_list(options: argparse.Namespace) -> tuple[str, str | None, str]:
    """The list's text, the section to take from it, and the title. A sheet is a section too."""
    text, sheets, sheet = open_file(_read_file(options.list), options.section)
    if sheet and is_named(sheet, options.section):
        return text, None, options.title or suggested_title(sheet)
    if len(sheets) > 1:
        others = either([repr(each) for each in sheets if each != sheet])
        print(f"Read the sheet {sheet!r}. --section can name {others}.", file=sys.stderr)
    return text, options.section, options.title


def _names_a_file(word: str) -> bool:
    """A plain word of a waffle's length stays a word, even beside a file of that name."""
    could_be_placed = word.isalpha() and len(word) in (5, 7)
    return bool(_FILE_ENDING.search(word)) or (os.path.isfile(word) and not could_be_placed)


def _classic(options: argparse.Namespace) -> MadeSet:
    if not options.words:
        raise WaffleError("Give some words, or a list with --list FILE.")
    if name := next(filter(_names_a_file, options.words), None):
        raise WaffleError(f"{name} looks like a file. To read its words, use --list {name}")
    if name := next((n for n in _FOR_A_LIST if getattr(options, n) is not None), None):
        flag = name.replace("_", "-")
        raise WaffleError(f"--{flag} goes with --list. Words on their own make a classic waffle.")
    tag = checked_language(options.language) if options.language else guess_language(options.words)
    try:
        language = fillers_for(tag)
    except WaffleError as refusal:
        raise WaffleError(f"Language: {name_of(tag)}. {refusal}") from None
    puzzle, placed, left_out = make(" ".join(options.words), language)
    notes = tidy_notes(
        [puzzle], title=options.title, message=options.message, byline=options.byline, language=tag
    )
    words = tuple(Word(word, word, "") for word in placed)
    return MadeSet((puzzle,), tuple(map(LeftOut._make, left_out)), words, notes)


def _from_list(options: argparse.Namespace) -> MadeSet:
    if options.words:
        raise WaffleError("Give words or --list, not both.")
    text, section, title = _open_list(options)
    return make_set(
        text,
        section=section,
        language=options.language,
        level=options.level or USUAL_LEVEL,
        seed=options.seed or 0,
        title=title,
        message=options.message,
        byline=options.byline,
        word_column=options.word_column,
        clue_column=options.clue_column,
    )


def _as_json(made: MadeSet, site: str) -> str:
    boards = [
        {
            "letters": puzzle.grid.rows(puzzle.letters, HOLE),
            "answer": puzzle.grid.rows(puzzle.answer, HOLE),
            "par": puzzle.par,
        }
        for puzzle in made.puzzles
    ]
    return json.dumps(
        {
            "link": made.link(site),
            "boards": boards,
            "words": [{"word": word.typed, "clue": word.clue} for word in made.words],
            "left_out": [each._asdict() for each in made.left_out],
        }
    )


def _as_text(made: MadeSet, site: str) -> str:
    notes = made.notes
    written = {
        "Your title": notes.title,
        "Your byline": notes.byline,
        "Your message": notes.message,
        "Language": name_of(notes.language),
    }
    boards = [drawn(puzzle.grid, puzzle.answer) for puzzle in made.puzzles]
    if notes.level:
        for n, (lines, puzzle) in enumerate(zip(boards, made.puzzles, strict=True), 1):
            par = "1 swap" if puzzle.par == 1 else f"{puzzle.par} swaps"
            lines.insert(0, f"Board {n} of {len(boards)}, {notes.level}, in {par}")
    left_out = [f"Left out: {word}. {why}" for word, why in made.left_out]
    sections = [
        [*made.reading],
        [f"{name}: {text}" for name, text in written.items() if text],
        *boards,
        [f"{word.typed}: {word.clue}" for word in made.words if word.clue],
        [f"Placed: {', '.join(word.typed for word in made.words)}", *left_out],
        [made.link(site)],
    ]
    return paragraphs(sections)


def _printable(text: str) -> str:
    """What a file had must not steer the terminal."""
    kept = "\n\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"  # Persian spells with joiners
    return "".join(c if c.isprintable() or c in kept else " " for c in text)


def run(options: argparse.Namespace) -> None:
    site = site_address(options.url)
    made = _classic(options) if options.list is None else _from_list(options)
    if options.json and made.reading:
        print(_printable("\n".join(made.reading)), file=sys.stderr)
    print(_printable((_as_json if options.json else _as_text)(made, site)))


def add_options(maker: argparse.ArgumentParser) -> None:
    add = maker.add_argument
    add(
        "words",
        nargs="*",
        metavar="WORD",
        help="for a classic waffle: five letters, or seven in English",
    )
    add("--list", metavar="FILE", help="use every word of this list; - is standard input")
    add("--section", metavar="NAME", help="the heading or the sheet to use")
    add("--language", metavar="CODE", help="of the words, such as fr or tr (default: a guess)")
    add("--word-column", metavar="C", help="the column of words: its number from 1, or its header")
    add("--clue-column", metavar="C", help="the column of clues; 0 means that there is none")
    add("--level", choices=[*LEVELS], help=f"for a list (default: {USUAL_LEVEL})")
    add("--seed", type=int, metavar="N", help="for a list: another number gives other boards")
    add("--title", default="", help="shown above the board (default: the list's heading)")
    add("--message", default="", help="shown on winning")
    add("--byline", default="", help="who it is from")
    add(
        "--url",
        default=f"http://localhost:{PORT}/",
        help="the Waffle site that the link opens (default: %(default)s, as `waffle serve` has it)",
    )
    add("--json", action="store_true", help="print the link, boards and words as JSON")
