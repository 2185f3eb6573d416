"""Review: each wasted swap in turn, first as an exercise and then with its reason."""

from typing import TypedDict

from waffle.app.page import route_in
from waffle.app.protocol import Offer
from waffle.app.shared import habits
from waffle.app.shared.exercise import Exercise, ExerciseView
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.coach.fixes import Stage
from waffle.coach.kinds import LESSONS
from waffle.coach.review import Mistake
from waffle.rules.game import Game, Kind, Move, Status
from waffle.rules.swaps import Swap
from waffle.sentences import t, tn


class ReviewView(TypedDict):
    """`drill` leads to the drill for this kind of mistake, once the heading names it."""

    heading: str
    at: int
    count: int
    exercise: ExerciseView
    drill: Offer | None


class _SecondGo(Exercise):
    """The player may try as often as they like."""

    played_key = t("Dashed: the wasted swap.")

    def __init__(self, game: Game, mistake: Mistake) -> None:
        if game.status is Status.WON and game.swaps_left >= 0:
            cost = tn(
                "The swap you made cost {count} star.",
                "The swap you made cost {count} stars.",
                mistake.cost,
            )
        else:
            cost = tn(
                "The swap you made cost {count} extra swap.",
                "The swap you made cost {count} extra swaps.",
                mistake.cost,
            )
        question = t("Find a better swap on this board."), cost
        super().__init__(Stage(game.puzzle, mistake.letters), question)
        self.mistake, self.played = mistake, mistake.played

    def _on_show(self) -> None:
        self._explain(self.mistake.played, self.mistake.verdict)

    def _on_wasted(self, swap: Swap) -> None:
        if {*swap} == {*self.mistake.played}:
            self.words = t("That is the swap you made. Try again."), self.words[1]
        else:
            self.words = t("That would waste a swap too. Try again."), self.words[1]

    def _after_right(self) -> str:
        _, _, reason, colours = self.mistake.verdict
        # Translators: the reason is in whole sentences, such as "Neither letter turned green."
        return t("In the game: {reason}", reason=" ".join([reason, colours]).strip())


class Review:
    def __init__(self, game: Game, at: int, named: NamedPuzzle) -> None:
        """The game must have a mistake in it."""
        self.game, self.named = game, named
        self.mistakes = habits.mistakes_of(game, named.has_bank, named.coached_language)
        self.at = max(0, min(at, len(self.mistakes) - 1))
        self.mistake = self.mistakes[self.at]
        self.exercise = _SecondGo(game, self.mistake)

    def retry(self) -> tuple[Move, ...]:
        """The moves that begin a new try from just before this mistake."""
        step, limit = self.mistake.step, self.game.puzzle.limit
        swaps = self.game.swaps[:step]
        go_on = [Move(Kind.GO_ON)] if step >= limit else []
        return (Move(Kind.RESET), *swaps[:limit], *go_on, *swaps[limit:])

    def view(self) -> ReviewView:
        kind, swap = self.mistake.kind, self.mistake.step + 1
        heading, drill = t("Swap {number} was wasted", number=swap), ""
        if self.exercise.answered:
            # Translators: the mistake is one of five names, such as "Wrong word".
            heading = t("Swap {number}: {mistake}", number=swap, mistake=LESSONS[kind].name)
            drill = route_in(self.named.onward_language, f"drill/{kind.value}")
        return {
            "heading": heading,
            "at": self.at,
            "count": len(self.mistakes),
            "exercise": self.exercise.view(),
            "drill": {"text": t("Drill this mistake"), "route": drill} if drill else None,
        }
