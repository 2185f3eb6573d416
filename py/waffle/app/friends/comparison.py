"""The player's game beside a friend's, swap by swap."""

from typing import TypedDict

from waffle.app.friends.rivals import Rival, verdict
from waffle.app.protocol import Diagram
from waffle.app.shared import puzzles, wording
from waffle.coach.review import costs
from waffle.record.friends import YOU, outcome_of
from waffle.rules.game import Game, Kind, Result
from waffle.rules.swaps import boards_along
from waffle.sentences import t, tc


class Side(TypedDict):
    name: str
    diagram: Diagram
    score: str
    text: str


class DuelView(TypedDict):
    heading: str
    at: int
    count: int
    sides: tuple[Side, Side]


def _quality(game: Game, step: int) -> str:
    if game.swaps[step].kind is Kind.HINT:
        return tc("a swap", "a hint")
    is_wasted = costs(game.puzzle, game.path)[step] > 0
    return tc("a swap", "wasted") if is_wasted else tc("a swap", "good")


def _side(name: str, game: Game, result: Result, at: int) -> Side:
    step = min(at, len(game.path))
    letters = boards_along(game.puzzle.letters, game.path[:step])[-1]
    swap = game.path[step] if step < len(game.path) else None
    text = t("Solved") if result.won else t("Not solved")
    if swap:
        pair = t("{first} with {second}", first=letters[swap[0]], second=letters[swap[1]])
        text = f"{pair} · {_quality(game, step)}"
    diagram: Diagram = {
        **puzzles.tiles(game.puzzle, letters),
        "marks": dict.fromkeys(swap or (), "move"),
        "arrow": swap,
        "wanted": "",
    }
    return {"name": name, "diagram": diagram, "score": wording.summary(result), "text": text}


def duel(mine: Game, rival: Rival, at: int) -> DuelView | None:
    theirs = rival.game
    if not (mine.result and theirs.result):
        return None
    ours, others = (outcome_of(each, on_time=True) for each in (mine.result, theirs.result))
    count = max(len(mine.swaps), len(theirs.swaps))
    at = max(0, min(at, count))
    return {
        "heading": verdict([ours], [others], rival.label),
        "at": at,
        "count": count,
        "sides": (
            _side(YOU, mine, mine.result, at),
            _side(rival.label, theirs, theirs.result, at),
        ),
    }
