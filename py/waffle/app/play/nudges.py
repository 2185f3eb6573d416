"""Nudges, each of which says a little more about the same board, and what a hint did."""

from collections import Counter
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from waffle.app.protocol import Marks
from waffle.app.shared import wording
from waffle.coach.evidence import Evidence, earlier_boards
from waffle.coach.nudge import Nudge, nudge
from waffle.language.offered import in_language
from waffle.rules.game import Game, Kind, Status, replay
from waffle.rules.grid import Line
from waffle.rules.swaps import boards_along
from waffle.sentences import t, tn
from waffle.words.lexicon import is_answer

# Translators: this and the next two fit under the Nudge button, in about 26 letters.
FIRST_RUNG = t("Shows a line to look at")
CLUE_RUNG = t("Shows a clue")
TOP_RUNG = t("Shows a tile to move")


class Rung(NamedTuple):
    promise: str  # what the button says that it gives
    text: str
    marks: Marks
    # The page shows one of these under the text, as a line with its own direction.
    define: str = ""  # a word whose definition is the clue, with its language, as in fr/TABLE
    clue: str = ""  # as the puzzle's maker wrote it, in any script


def _look(evidence: Evidence, found: Nudge) -> str:
    grid = evidence.puzzle.grid
    line = grid.line_name(found.line)
    if found.words is None:
        left = len({*grid.lines[found.line]} & {*evidence.stage.loose()})
        # Translators: in a nudge, a line is such as "row 3" or "column 5".
        return tn(
            "Look at {line}: it has {count} letter still to place.",
            "Look at {line}: it has {count} letters still to place.",
            left,
            line=line,
        )
    if evidence.vocabulary.has_bank:
        return tn(
            "Look at {line}: only {count} of this board's words fits it.",
            "Look at {line}: just {count} of this board's words fit it.",
            found.words,
            line=line,
        )
    return tn(
        "Look at {line}: only {count} likely word fits it.",
        "Look at {line}: there are {count} likely words that fit it.",
        found.words,
        line=line,
    )


def _move(game: Game, found: Nudge) -> str:
    grid = game.puzzle.grid
    tile = {"letter": game.letters[found.tile], "place": grid.tile_name(found.tile)}
    if found.place is None:
        line = grid.line_name(found.line)
        # Translators: a place is such as "row 1, column 2".
        return t("Move the {letter} at {place} to its place in {line}.", line=line, **tile)
    target = grid.tile_name(found.place)
    return t("Move the {letter} at {place} to {other_place}.", other_place=target, **tile)


@lru_cache(maxsize=64)  # every board of a game on which a nudge was taken
def _rungs(game: Game, clues: tuple[str, ...], has_bank: bool, language: str) -> list[Rung]:
    puzzle, grid = game.puzzle, game.puzzle.grid
    evidence = Evidence(puzzle, earlier_boards(game), has_bank, language)
    found = nudge(evidence.see(*boards_along(puzzle.letters, game.path)))
    line, word, clue = grid.line_name(found.line), puzzle.words[found.line], clues[found.line]
    marks: Marks = dict.fromkeys(grid.lines[found.line], "line")
    rungs, vocabulary = [Rung(FIRST_RUNG, _look(evidence, found), marks)], evidence.vocabulary
    is_defined = vocabulary.is_known[found.line] and is_answer(word, vocabulary.language)
    define = in_language(vocabulary.language, word) if is_defined and not clue else ""
    if clue or define:
        rungs.append(Rung(CLUE_RUNG, t("Clue for {line}:", line=line), marks, define, clue))
    rungs.append(Rung(TOP_RUNG, _move(game, found), {**marks, found.tile: "move"}, define, clue))
    return [rung._replace(text=wording.unbroken(rung.text)) for rung in rungs]


def ladder(
    game: Game, clues: tuple[str, ...], has_bank: bool = False, language: str = ""
) -> tuple[Rung | None, str]:
    """The rung reached on this board, and what the next one gives; empty at the top.

    A line's ladder goes on from where it was left, so only its top rung, which names a new tile
    each time, is ever given twice.

    `clues` has one for each line of the grid, and "" for a line with none. `has_bank` says that
    the player is shown the puzzle's words.
    """
    if all(move.kind is not Kind.NUDGE for move in game.moves):
        return None, FIRST_RUNG
    climbed: Counter[Line] = Counter()

    def still_to_give(moves: int) -> tuple[Line, list[Rung]]:
        """On the board as it stood after so many moves."""
        rungs = _rungs(replay(game.puzzle, game.moves[:moves]), clues, has_bank, language)
        line = tuple(rungs[0].marks)
        return line, rungs[climbed[line] :] or rungs[-1:]

    made = 0
    for kind, run in groupby(move.kind for move in game.moves):
        asked = len([*run])
        if kind is Kind.NUDGE:
            line, rungs = still_to_give(made)
            climbed[line] += asked
            if made + asked == len(game.moves):
                return rungs[:asked][-1], rungs[asked].promise if asked < len(rungs) else ""
        made += asked
    return None, still_to_give(made)[1][0].promise if game.status is Status.PLAYING else ""


def hinted(game: Game) -> tuple[str, Marks]:
    """What the last move, which was a hint, turned green: one tile or two."""
    puzzle, letters = game.puzzle, game.letters
    placed = [tile for tile in sorted(game.moves[-1].swap) if letters[tile] == puzzle.answer[tile]]
    first = {"letter": letters[placed[0]], "place": puzzle.grid.tile_name(placed[0])}
    text = t("The hint placed the {letter} at {place}.", **first)
    if placed[1:]:
        text = t(
            "The hint placed the {letter} at {place} and the {other} at {other_place}.",
            other=letters[placed[1]],
            other_place=puzzle.grid.tile_name(placed[1]),
            **first,
        )
    return wording.unbroken(text), dict.fromkeys(placed, "placed")
