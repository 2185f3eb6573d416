"""How a player stands on a set of boards."""

from typing import NamedTuple, TypedDict

from waffle.app.shared import wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.record.record import Record
from waffle.rules.game import Result
from waffle.rules.puzzle import MAX_STARS
from waffle.sentences import t, tn


class SetBoard(TypedDict):
    """`stars` is null unless it was won."""

    route: str
    label: str
    current: bool
    decided: bool
    stars: int | None
    helped: bool


class Progress(NamedTuple):
    results: list[Result | None]  # board by board

    @property
    def is_complete(self) -> bool:
        return all(self.results)

    @property
    def won(self) -> list[Result]:
        return [result for result in self.results if result and result.won]

    @property
    def stars(self) -> int:
        return sum(result.stars for result in self.won)

    @property
    def helped(self) -> bool:
        return any(result.helped for result in self.won)

    @property
    def headline(self) -> str:
        count = len(self.results)
        if self.stars == MAX_STARS * count and not self.helped:
            return t("A perfect set")
        if len(self.won) < count:
            return tn(
                "{won} of {count} board solved",
                "{won} of {count} boards solved",
                count,
                won=len(self.won),
            )
        if count == 2:
            return t("Both boards solved")
        return tn("{count} board solved", "All {count} boards solved", count)

    @property
    def summary(self) -> str:
        most = MAX_STARS * len(self.results)
        if self.helped:
            return t("{stars} of {most} stars, with help", stars=self.stars, most=most)
        return t("{stars} of {most} stars", stars=self.stars, most=most)


def about_board(number: int, text: str) -> str:
    """Says which board of a set some words are about."""
    return " ".join([t("Board {number}.", number=number), text])


def progress(record: Record, named: NamedPuzzle) -> Progress | None:
    """None for a puzzle that is not part of a set."""
    results = [board.save(record).game.result for board in named.boards]
    return Progress(results) if results[1:] else None


def set_boards(named: NamedPuzzle, standing: Progress) -> list[SetBoard]:
    return [
        {
            "route": board.route_with_friend,
            "label": about_board(n, wording.summary(result) if result else t("Not finished")),
            "current": board.name == named.name,
            "decided": bool(result),
            "stars": result.stars if result and result.won else None,
            "helped": bool(result and result.helped),
        }
        for n, (board, result) in enumerate(zip(named.boards, standing.results, strict=True), 1)
    ]
