"""waffle solve"""

import argparse
import json
import os
import re
import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

from waffle.app.solver.entry import read_swaps_left
from waffle.app.solver.report import Report, doubts, greyed_notes, report
from waffle.commands.terminal import drawn, paragraphs
from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle.notation.boards import MAX_BYTES, Board, read_game, read_language
from waffle.notation.pasted import link_in
from waffle.picture_file import has_picture_ending, is_picture, read_picture_file
from waffle.rules.errors import WaffleError
from waffle.rules.grid import grid_of
from waffle.solver.repairs import put
from waffle.solver.solving import slip_refusal, solving
from waffle.work import finish


class _Input(NamedTuple):
    board: Board
    swaps_left: int | None = None
    doubtful: tuple[int, ...] | None = None  # for a picture, the tiles that were hard to read


def _read_text(text: str) -> _Input:
    return _Input(*read_game(text, link_in(text)[0] or ENGLISH))


def _read_bytes(data: bytes) -> _Input:
    try:
        text = data.decode(json.detect_encoding(data), errors="surrogateescape")
    except UnicodeDecodeError:
        raise WaffleError("That file is damaged, or is not text.") from None
    return _read_text(text)


def _read_file(path: Path) -> _Input:
    try:
        with path.open("rb") as file:
            data = file.read(4 * MAX_BYTES)
    except OSError as error:
        raise WaffleError(f"Cannot read {path}: {error.strerror}.") from None
    if is_picture(path, data):
        board, doubtful = read_picture_file(path)
        return _Input(board, None, doubtful)
    return _read_bytes(data)


def _read_input(words: list[str]) -> _Input:
    if words in ([], ["-"]):
        if not words and sys.stdin.isatty():
            raise WaffleError("Give a board as arguments, as a file or on standard input.")
        data = sys.stdin.buffer.read(4 * MAX_BYTES)
        if is_picture(Path(), data):
            raise WaffleError("That is a picture. Give its file name: waffle solve picture.png")
        return _read_bytes(data)
    names_a_file = re.search(r"(?i)\w\.(txt|csv|tsv|md)$", words[0]) or has_picture_ending(words[0])
    if len(words) == 1 and (names_a_file or os.path.exists(words[0])):
        return _read_file(Path(words[0]))
    return _read_text(" ".join(words))


def _as_text(found: Report) -> str:
    answer = found["boards"][-1]
    steps = [
        f"{n:2}. {step['text']}{' (fixes both)' if step['double'] else ''}"
        for n, step in enumerate(found["steps"], 1)
    ]
    grids = [f"Grid {n}: {words}" for n, words in enumerate(found["grids"], 1)]
    sections = [
        found["notes"],
        drawn(grid_of(answer["grid"]), answer["letters"]),
        [f"Across: {', '.join(found['across'])}", f"Down:   {', '.join(found['down'])}"],
        [*steps, found["totals"]],
        [
            f"{line['name']:9} {line['now']}  {line['greens'].replace('·', '.')}  {line['answer']}"
            for line in found["lines"]
        ],
        [*grids, found["telling"]] if len(grids) > 1 else [],
    ]
    return paragraphs(sections)


def run(options: argparse.Namespace) -> None:
    language = None if options.language is None else read_language(options.language)
    board, written, doubtful = _read_input(options.board)
    board = replace(board, language=language or board.language)
    if doubtful is not None:
        if board.language != ENGLISH:
            raise WaffleError("Pictures are read in English only. Give the letters as text.")
        read = f"Read from the picture: {board.letters} {board.colours}\n"
        print(read, file=sys.stderr if options.json else sys.stdout, flush=True)
    left = options.swaps_left or ("" if written is None else str(written))
    swaps_left = read_swaps_left(left, board.shape)
    try:
        finding = finish(solving(board, swaps_left))
    except WaffleError as refusal:
        raise WaffleError(" ".join([str(refusal), *doubts(board, doubtful or ())])) from None
    finding = finding.trusting_letters() if options.json else finding
    found = report(finding, 0, swaps_left, doubtful or ())
    found["notes"] += greyed_notes(board, finding)
    if question := found["question"]:
        marks = put(finding.board.marks, question["tile"], "*")
        how = f"Solve again with g, y or x in place of the star: {board.letters} '{marks}'"
        found["notes"] += [question["text"], how]
    if options.json:
        # Scripts rely on the exit status: 0 if the letters as typed make some grid, and else 2.
        if not finding.fits_as_typed:
            raise slip_refusal(finding)
        print(json.dumps(asdict(finding.solution)))
        for note in found["notes"]:
            print(note, file=sys.stderr)
    else:
        print(_as_text(found))


def add_options(solve: argparse.ArgumentParser) -> None:
    solve.add_argument(
        "board",
        nargs="*",
        help="letters then colours, a text file or a screenshot; else standard input",
    )
    solve.add_argument(
        "--language",
        metavar="CODE",
        help=f"of the words: {', '.join(OFFERED)}; else a link's own, or English",
    )
    solve.add_argument("--json", action="store_true", help="print the solution as JSON")
    solve.add_argument("--swaps-left", default="", metavar="N", help="for a game under way")
