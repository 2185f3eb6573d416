"""A set of five boards for one kind of mistake, the player's own first. Nothing here is stored."""

from typing import TypedDict

from waffle.app.page import NO_PAGE, Page
from waffle.app.shared import habits, wording
from waffle.app.shared.exercise import Exercise, ExerciseView
from waffle.coach.drills import ABOUT_TILES, Drill, deal_drill, own_drills
from waffle.coach.evidence import Evidence
from waffle.coach.fixes import Stage
from waffle.coach.kinds import LESSONS, Slip
from waffle.coach.review import judge
from waffle.dealing.chance import Chance
from waffle.rules.errors import WaffleError
from waffle.rules.swaps import Swap
from waffle.sentences import t, tn

BOARDS_A_SET = 5


class DrillScore(TypedDict):
    """`trend` says whether the mistake is getting rarer in real games, and `figures` why."""

    text: str
    trend: str
    figures: str
    rule: str


class DrillView(TypedDict):
    """`onward` labels the way on from an answered board. The score ends the set."""

    heading: str
    detail: str
    exercise: ExerciseView
    onward: str
    score: DrillScore | None


class _OneGo(Exercise):
    """The first swap is the player's answer, right or wrong."""

    def __init__(self, drill: Drill, kind: Slip, language: str) -> None:
        is_hidden = drill.sure_line is not None
        task = (
            t("Make a swap you are sure of.")
            if is_hidden
            else t("Make a swap that wastes nothing.")
        )
        super().__init__(drill.stage, (task, LESSONS[kind].rule), shows_answer=not is_hidden)
        self.drill, self.language = drill, language

    def _on_show(self) -> None:
        (puzzle, _), self.best, line = self.drill
        self.words = self._arrow_merit(self.best), ""
        if line is not None:
            name = wording.unbroken(puzzle.grid.line_name(line))
            sure = t(
                "{word} is the only likely word for {line}.", word=puzzle.words[line], line=name
            )
            self.words = sure, self.words[0]

    def _on_wasted(self, swap: Swap) -> None:
        evidence = Evidence(self.stage.puzzle, language=self.language)
        verdict = judge(evidence.see(self.stage.letters), swap)
        # The arrow shows a swap that could be worked out, unless the reason speaks of another.
        if self.drill.sure_line is not None and verdict.kind not in ABOUT_TILES:
            verdict = verdict._replace(best=self.drill.best)
        self._explain(swap, verdict)
        self.words = " ".join([t("That wastes a swap."), self.words[0]]), self.words[1]


class DrillPage(Page[DrillView]):
    name = "drill"
    words = (name,)

    def open(self) -> None:
        kinds = {kind.value: kind for kind in Slip}
        if self.route.rest not in kinds:
            raise WaffleError(NO_PAGE)
        self.kind, self.language = kinds[self.route.rest], self.route.language
        verdicts = {
            Stage(puzzle, mistake.letters): mistake.verdict
            for puzzle, mistake in habits.recent_mistakes(self.session.record, self.language)
            if mistake.kind is self.kind
        }
        self.own = own_drills(verdicts, self.language)
        self._begin()

    def _begin(self) -> None:
        self.exercises: list[_OneGo] = []
        self.is_over = False
        self._add_board()

    def _add_board(self) -> None:
        own = next(self.own, None)
        self.is_own = own is not None
        chance = Chance(f"drill {self.session.entropy}")
        drill = own or deal_drill(self.kind, chance, self.language)
        self.exercises.append(_OneGo(drill, self.kind, self.language))

    def _detail(self) -> str:
        if self.is_over:
            return t("Drills do not change your results")
        place = {"number": len(self.exercises), "total": BOARDS_A_SET}
        if self.is_own:
            board = t("Board {number} of {total}, from one of your games", **place)
        else:
            board = t("Board {number} of {total}", **place)
        return wording.with_language(board, self.language)

    def _score(self) -> DrillScore:
        right = sum(exercise.is_right for exercise in self.exercises)
        trend, figures = habits.trend(self.session.record, self.kind, self.language)
        text = tn("{count} of {total} right", "{count} of {total} right", right, total=BOARDS_A_SET)
        return {"text": text, "trend": trend, "figures": figures, "rule": LESSONS[self.kind].rule}

    def _say_the_task(self) -> None:
        self.session.say(f"{self._detail()}. {self.exercises[-1].spoken()}")

    def on_attempt(self, tiles: Swap | None) -> None:
        self.exercises[-1].attempt(tiles)
        self.session.say(self.exercises[-1].spoken())

    def on_next(self) -> None:
        """To the next board, or the score. Asked twice, it does nothing the second time."""
        if self.is_over or not self.exercises[-1].answered:
            return
        if len(self.exercises) < BOARDS_A_SET:
            self._add_board()
            self._say_the_task()
        else:
            self.is_over, score = True, self._score()
            self.session.say(f"{score['text']}. {score['trend']} {score['figures']}".strip())

    def on_again(self) -> None:
        if self.is_over:
            self._begin()
            self._say_the_task()

    def view(self) -> DrillView:
        return {
            "heading": t("Drill: {mistake}", mistake=LESSONS[self.kind].name),
            "detail": self._detail(),
            "exercise": self.exercises[-1].view(),
            "onward": t("See your score") if len(self.exercises) == BOARDS_A_SET else t("Next"),
            "score": self._score() if self.is_over else None,
        }
