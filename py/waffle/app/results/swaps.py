"""One pupil's work, move by move."""

from typing import TypedDict

from waffle.app.protocol import Diagram
from waffle.app.results.marking import Marked, Step
from waffle.app.results.table import Row, words_of
from waffle.app.shared import puzzles, wording
from waffle.formats.links import Link
from waffle.rules.game import Kind
from waffle.rules.puzzle import Puzzle
from waffle.rules.swaps import Swap
from waffle.sentences import all_of, t

_PLAIN = {Kind.RESET: t("Started the board again."), Kind.REVEAL: t("Asked for the solution.")}


class PupilMove(TypedDict):
    place: str
    diagram: Diagram
    text: str


def _diagram(puzzle: Puzzle, letters: str, swap: Swap | None) -> Diagram:
    return {
        **puzzles.tiles(puzzle, letters),
        "marks": dict.fromkeys(swap or (), "move"),
        "arrow": swap,
        "wanted": "",
    }


def _described(step: Step, words: list[str]) -> str:
    if step.move.kind in _PLAIN:
        return _PLAIN[step.move.kind]
    charged = all_of(wording.isolated(words[n]) for n in step.lines) if step.lines else ""
    if step.charge == "nudge":
        # Translators: this and the next few tell a teacher what a pupil did.
        return t("Took a nudge, which pointed at {word}.", word=charged)
    first, second = (step.letters[tile] for tile in step.move.swap)
    if step.charge == "hint":
        return t(
            "Took a hint, which swapped {first} with {second} and helped with {words}.",
            first=first,
            second=second,
            words=charged,
        )
    told = [t("Swapped {first} with {second}.", first=first, second=second)]
    if step.charge == "wasted":
        # Translators: "it" is a swap.
        told.append(t("It was wasted, and is charged to {words}.", words=charged))
    return " ".join(told)


def _on_board(marked: Marked, words: list[str]) -> list[PupilMove]:
    game, moves = marked.game, list[PupilMove]()
    for n, step in enumerate(marked.steps, 1):
        swap = step.move.swap if step.move.kind in (Kind.SWAP, Kind.HINT) else None
        place = t("Move {number} of {total}", number=n, total=len(marked.steps))
        diagram = _diagram(game.puzzle, step.letters, swap)
        moves.append({"place": place, "diagram": diagram, "text": _described(step, words)})
    text = f"{wording.summary(game.result)}." if game.result else t("Handed in unfinished.")
    last = _diagram(game.puzzle, game.letters, None)
    return [*moves, {"place": t("The end"), "diagram": last, "text": text}]


def moves_of(row: Row, link: Link) -> list[PupilMove]:
    words, moves = words_of(link), list[PupilMove]()
    for n, (marked, puzzle) in enumerate(zip(row.boards, link.puzzles, strict=True), 1):
        board = [t("Board {number}", number=n)] if link.puzzles[1:] else []
        for move in _on_board(marked, words) if marked else []:
            moves.append({**move, "place": " · ".join([*board, move["place"]])})
        words = words[len(puzzle.words) :]
    return moves
