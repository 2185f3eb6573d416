"""What a pupil's moves show about each word."""

from functools import lru_cache
from typing import Literal, NamedTuple

from waffle.coach.evidence import Evidence, earlier_boards
from waffle.coach.nudge import nudge
from waffle.formats.links import Link
from waffle.formats.pupils import Pupil, Work, game_of
from waffle.rules.game import Game, Kind, Move, replay
from waffle.rules.puzzle import Puzzle
from waffle.rules.swaps import boards_along, fewest_swaps, swapped
from waffle.sentences import t

RULE = t(
    "A wasted swap is one that brought the board no nearer to solved. It is charged to every word "
    "that either of its tiles lay in, so one swap can count for several words. A nudge is charged "
    "to the word that it pointed at, and a hint to each word in which it placed a tile. Every try "
    "up to a board's first result counts. Words are ordered by their wasted swaps, nudges, hints "
    "and pupils who left them unfinished, added together. The moves show where swaps went, not "
    "what a pupil knows."
)

Charge = Literal["", "wasted", "nudge", "hint"]


class Step(NamedTuple):
    move: Move
    letters: str  # the board before it
    charge: Charge
    lines: tuple[int, ...]  # that it is charged to


class Marked(NamedTuple):
    """One board of one pupil's."""

    game: Game
    steps: tuple[Step, ...]


class WordMark(NamedTuple):
    finished: bool
    wasted: int
    nudges: int
    hints: int

    @property
    def cost(self) -> int:
        return (not self.finished) + self.wasted + self.nudges + self.hints


def _lines_through(puzzle: Puzzle, tiles: set[int]) -> tuple[int, ...]:
    return tuple(n for n, line in enumerate(puzzle.grid.lines) if tiles.intersection(line))


def _nudged(game: Game, is_banked: bool, language: str) -> int:
    evidence = Evidence(game.puzzle, earlier_boards(game), is_banked, language)
    return nudge(evidence.see(*boards_along(game.puzzle.letters, game.path))).line


@lru_cache(maxsize=2000)
def _marked(work: Work, board: Puzzle, language: str) -> Marked | None:
    if not (game := game_of(work, board)):
        return None
    puzzle, steps = game.puzzle, list[Step]()
    letters, needed = puzzle.letters, puzzle.par
    for at, move in enumerate(game.moves):
        step = Step(move, letters, "", ())
        if move.kind is Kind.RESET:
            letters, needed = puzzle.letters, puzzle.par
        elif move.kind is Kind.NUDGE and steps and steps[-1].move.kind is Kind.NUDGE:
            step = steps[-1]  # each further nudge says more about the same word
        elif move.kind is Kind.NUDGE:
            line = _nudged(replay(puzzle, game.moves[:at]), work.had_bank, language)
            step = step._replace(charge="nudge", lines=(line,))
        elif move.kind in (Kind.SWAP, Kind.HINT):
            letters, before = swapped(letters, *move.swap), needed
            needed = fewest_swaps(letters, puzzle.answer)
            if move.kind is Kind.HINT:
                placed = {tile for tile in move.swap if letters[tile] == puzzle.answer[tile]}
                step = step._replace(charge="hint", lines=_lines_through(puzzle, placed))
            elif needed >= before:
                step = step._replace(charge="wasted", lines=_lines_through(puzzle, {*move.swap}))
        steps.append(step)
    return Marked(game, tuple(steps))


def mark(pupil: Pupil, link: Link) -> list[Marked | None]:
    """Board by board; None for one with no moves."""
    notes, works = link.notes, [*pupil.boards, *[Work()] * len(link.puzzles)]
    language = notes.language if notes else ""
    pairs = zip(works, link.puzzles, strict=False)
    return [_marked(work, board, language) for work, board in pairs]


def by_word(boards: list[Marked | None], link: Link) -> list[WordMark | None]:
    """For each line of each board, in order."""
    found: list[WordMark | None] = []
    for marked, puzzle in zip(boards, link.puzzles, strict=True):
        if not marked:
            found += [None] * len(puzzle.words)
            continue
        spelt = puzzle.grid.words(marked.game.letters)
        for line, word in enumerate(puzzle.words):
            charges = [step.charge for step in marked.steps if line in step.lines]
            counts = (charges.count("wasted"), charges.count("nudge"), charges.count("hint"))
            found.append(WordMark(spelt[line] == word, *counts))
    return found
