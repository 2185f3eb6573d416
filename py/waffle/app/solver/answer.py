"""The answer to an entry, as the page shows it."""

from dataclasses import replace
from typing import TypedDict

from waffle.app.protocol import Marks
from waffle.app.shared import puzzles, wording
from waffle.app.solver.entry import Entry, board_of, read_swaps_left
from waffle.app.solver.report import Report, doubts, greyed_notes, grids_of, report
from waffle.record.record import Record
from waffle.rules.errors import WaffleError
from waffle.rules.game import Status
from waffle.rules.puzzle import Puzzle
from waffle.sentences import t, tn
from waffle.shapes.shape import shape_named
from waffle.solver.solving import Finding, Solution, solving
from waffle.work import Job


class FixOffer(TypedDict):
    """`letters` is the whole board with the fix made."""

    label: str
    letters: str


class PlayOffer(TypedDict):
    """The board as a practice game. If that game `isOver`, it must be reset before it opens."""

    label: str
    route: str
    note: str
    isOver: bool


class Candidate(TypedDict):
    """One of the grids that fit. `marks` are for the entry's tiles."""

    report: Report
    marks: Marks
    play: PlayOffer | None


class Solved(TypedDict):
    """With no `candidates`, `message` says why."""

    message: str
    leftMessage: str
    fixes: list[FixOffer]
    candidates: list[Candidate]


def _fixes(finding: Finding) -> list[FixOffer]:
    board, offers = finding.board, list[FixOffer]()
    is_one_place = len({fix.tiles for fix in finding.fixes}) == 1
    for fix in finding.fixes:
        first, last = fix.tiles[0], fix.tiles[-1]
        typed = board.letters[first]
        if not is_one_place:
            typed = wording.tile_phrase(board.grid, board.letters, first)
        # Translators: the tile is such as "A", or "A at row 1, column 2".
        label = t("Change {tile} to {letter}", tile=typed, letter=fix.letters[first])
        if fix.is_exchange:
            # Translators: the tile is such as "A", or "A at row 1, column 2".
            label = t(
                "Exchange {tile} with the {letter} after it", tile=typed, letter=board.letters[last]
            )
        offers.append({"label": label, "letters": fix.letters})
    return offers


def _as_it_stands(puzzle: Puzzle, swaps_left: int | None) -> tuple[Puzzle, str]:
    """With the swaps that the player has left, if a game can have those; and a note if not."""
    if swaps_left is None:
        return puzzle, ""
    if puzzle.par <= swaps_left <= puzzle.limit:
        return replace(puzzle, wasted=puzzle.limit - swaps_left), ""
    why = t("You have more than five swaps to spare.")
    if swaps_left < puzzle.par:
        why = t("You have too few swaps left to solve it.")
    start = tn(
        "Here it starts with {count} swap.", "Here it starts with {count} swaps.", puzzle.limit
    )
    return puzzle, f"{why} {start}"


def _play_offer(record: Record, puzzle: Puzzle, language: str, swaps_left: int | None) -> PlayOffer:
    puzzle, note = _as_it_stands(puzzle, swaps_left)
    named = puzzles.practice_puzzle(puzzle, language)
    game = named.save(record).game
    is_over = game.status is not Status.PLAYING
    label, notes = t("Play this board"), [note]
    if is_over:
        label = t("Play this board again")
        notes.append(t("You have finished it here before, and that result stands."))
    elif game.swaps:
        label = t("Carry on playing this board")
    return {
        "label": label,
        "route": named.route,
        "note": " ".join(notes).strip(),
        "isOver": is_over,
    }


def answering(entry: Entry, language: str, record: Record) -> Job[Solved]:
    """A bad count of swaps left is named beside the answer, and does not hold it up."""
    solved: Solved = {
        "message": "",
        "leftMessage": "",
        "fixes": [],
        "candidates": [],
    }
    doubtful, swaps_left, hard_to_read = tuple(entry["doubtful"]), None, []
    try:
        swaps_left = read_swaps_left(entry["left"], shape_named(entry["shape"]))
    except WaffleError as refusal:
        solved["leftMessage"] = str(refusal)
    try:
        board = board_of(entry, language)
        hard_to_read = doubts(board, doubtful)
        finding = yield from solving(board, swaps_left)
    except WaffleError as refusal:
        return {**solved, "message": " ".join([str(refusal), *hard_to_read])}

    def candidate(number: int, solution: Solution) -> Candidate:
        suspected = [tile for fix in finding.fixes for tile in fix.tiles]
        letters = (finding.mended or board).letters
        puzzle = Puzzle(board.grid, letters, solution.answer, len(solution.swaps))
        found = report(finding, number, swaps_left, doubtful)
        found["notes"] += greyed_notes(board, finding)
        marks: Marks = dict.fromkeys((*solution.corrections, *suspected), "doubt")
        if question := found["question"]:
            marks[question["tile"]] = "move"
        return {
            "report": found,
            "marks": marks,
            "play": _play_offer(record, puzzle, language, swaps_left) if solution.swaps else None,
        }

    candidates = [candidate(*each) for each in enumerate(grids_of(finding))]
    return {**solved, "fixes": _fixes(finding), "candidates": candidates}
