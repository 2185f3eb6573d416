"""Find a swap that wastes nothing: the task that Review and the drills both set."""

from abc import ABC, abstractmethod
from typing import TypedDict

from waffle.app.protocol import Diagram, Marks
from waffle.app.shared import puzzles, wording
from waffle.coach.fixes import Stage
from waffle.coach.review import Verdict, merit
from waffle.rules.swaps import Swap
from waffle.sentences import t, tc

Words = tuple[str, str]  # one short sentence, and anything more that there is to say


class ExerciseView(TypedDict):
    """`lead` is one short sentence, which `detail` follows. `key` explains the board's marks."""

    diagram: Diagram
    answered: bool
    lead: str
    detail: str
    key: str


class Exercise(ABC):
    played_key = t("Dashed: your swap.")

    def __init__(self, stage: Stage, question: Words, *, shows_answer: bool = True) -> None:
        self.stage, self.words, self.shows_answer = stage, question, shows_answer
        self.played: Swap | None = None  # a wasted swap, to be marked
        self.best: Swap | None = None  # once answered: the player's swap if right, or else ours
        self.is_right = False

    @property
    def answered(self) -> bool:
        return self.best is not None

    @abstractmethod
    def _on_show(self) -> None:
        """The player asked for the answer."""

    @abstractmethod
    def _on_wasted(self, swap: Swap) -> None:
        """The player's attempt would waste a swap."""

    def _after_right(self) -> str:
        return ""

    def _arrow_merit(self, best: Swap) -> str:
        return " ".join([t("See the arrow."), merit(self.stage, best)])

    def _explain(self, played: Swap, verdict: Verdict) -> None:
        self.played, self.best = played, verdict.best
        self.words = verdict.reason, verdict.colours or self._arrow_merit(verdict.best)

    def attempt(self, tiles: Swap | None) -> None:
        """With no tiles, the player asks to be shown."""
        if self.answered:
            return
        if tiles is None:
            self._on_show()
        elif {*tiles} <= {*self.stage.loose()}:
            self._try((tiles[0], tiles[1]))  # JSON brings a pair as a list

    def _try(self, swap: Swap) -> None:
        if self.stage.after(swap) == self.stage:
            self.words = t("Those two letters are the same. Try again."), self.words[1]
        elif self.stage.is_best(swap):
            self.best, self.is_right = swap, True
            praise = tc("the answer is correct", "Right.")
            self.words = f"{praise} {merit(self.stage, swap)}", self._after_right()
        else:
            self._on_wasted(swap)

    def view(self) -> ExerciseView:
        best, played = self.best, self.played
        puzzle, letters = self.stage.after(best) if best and self.is_right else self.stage
        marks: Marks = dict.fromkeys(best or (), "best")
        marks.update(dict.fromkeys(played or (), "played"))  # the arrow still shows both its ends
        wanted = puzzle.answer if (best or self.shows_answer) and letters != puzzle.answer else ""
        keys = {
            self.played_key: played,
            t("Arrow: your swap.") if self.is_right else t("Arrow: a right swap."): best,
            # These are explained once, when they first appear.
            t("Small letters show the answer."): wanted and self.shows_answer != self.answered,
        }
        return {
            "diagram": {
                **puzzles.tiles(puzzle, letters),
                "marks": marks,
                "arrow": best,
                "wanted": wanted,
            },
            "answered": self.answered,
            "lead": self.words[0],
            "detail": self.words[1],
            "key": " ".join(key for key, is_shown in keys.items() if is_shown),
        }

    def spoken(self) -> str:
        """For a screen reader, with words in place of the arrow."""
        said = " ".join(filter(None, self.words))
        if not self.best or self.is_right:
            return said
        puzzle, letters = self.stage
        first, second = (wording.tile_phrase(puzzle.grid, letters, tile) for tile in self.best)
        # Translators: each tile is such as "A at row 1, column 2".
        arrow = t("The arrow swaps {first} with {second}.", first=first, second=second)
        return f"{said} {arrow}"
