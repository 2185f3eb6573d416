"""The game page: its requests, and its view."""

from datetime import date
from typing import Literal, TypedDict

from waffle.app.friends import rivals
from waffle.app.friends.comparison import DuelView, duel
from waffle.app.page import Page, read_route
from waffle.app.play import choosing, controls, moments
from waffle.app.play.controls import Asked, Control
from waffle.app.play.ending import Ending, ending
from waffle.app.play.remarks import Remark, remark
from waffle.app.play.review import Review, ReviewView
from waffle.app.play.sets import about_board
from waffle.app.protocol import Position
from waffle.app.shared import playing, puzzles, wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.coach.review import costs
from waffle.formats.names import MADE, PRACTICE, kind_of
from waffle.formats.saves import Save
from waffle.language.offered import offered_for
from waffle.parts import MissingPart
from waffle.record.counting import is_live
from waffle.rules.game import Game, Move, Status
from waffle.rules.swaps import Swap
from waffle.sentences import t
from waffle.shapes.series import SERIES_WORDS
from waffle.words.lexicon import is_answer

Panel = Literal["review", "duel", "ending", "result", "game"]


class Question(TypedDict):
    """It stands for as long as the game has so many `moves`."""

    moves: int
    text: str
    yes: str


class PlayView(TypedDict):
    """`nextNudge` says what one would give. `otherTry` labels the way to the try not on show."""

    position: Position
    colours: str
    remark: Remark | None
    allowed: list[Control]
    nextNudge: str
    ending: Ending | None
    otherTry: str
    showingFirst: bool
    review: ReviewView | None
    duel: DuelView | None
    link: str
    hasKey: bool
    difficulty: str


class PlayPage(Page[PlayView]):
    name = "play"
    words = (*SERIES_WORDS, PRACTICE, MADE)

    def open(self) -> None:
        self._show(choosing.puzzle_for(self.session, self.route))
        if self.named.friend and self.save.game.is_uncovered:
            self._compare()
        if self.route.word == PRACTICE and not self.route.rest:
            self.session.navigate(self.named.route)  # so that the address names its puzzle

    def _with_lists(self, named: NamedPuzzle) -> NamedPuzzle:
        """A view cannot refuse, so any lists that the coach will need are fetched now.

        A made puzzle's link holds all that it needs, so it can be played without them.
        """
        try:
            if language := offered_for(named.language):
                for word in named.puzzle.words:
                    is_answer(word, language)
        except MissingPart:
            if not (named.notes and self.session.is_cut_off):
                raise
            return named._replace(lacks_lists=True)
        return named

    def _show(self, named: NamedPuzzle) -> None:
        self.named, self.streak_news = self._with_lists(named), ""
        self._settle()
        puzzles.keep_position(self.session, named.name, is_rated=True)

    def _settle(self) -> None:
        """Back to the game as it stands."""
        self.moves = self.save.game.moves  # what follows is about the game at this point
        self.showing_first = False
        self.review: Review | None = None
        self.duel_at: int | None = None

    def _compare(self) -> None:
        """Straight to the game that counted, beside a friend's."""
        self.showing_first, self.duel_at = self.save.game.status is Status.PLAYING, 0

    @property
    def save(self) -> Save:
        return self.named.save(self.session.record)

    def _shown(self) -> Game:
        """The game on show. A swap, another tab or an import may have moved it on."""
        game = self.save.game
        if game.moves != self.moves:
            self._settle()
        return game.as_counted() if self.showing_first else game

    def _play(self, *moves: Move) -> Game:
        return playing.play(self.session, self.named, moves, self.session.today)

    def _use(self, control: Asked) -> None:
        if control == "retry":
            if self.review:
                game = self._play(*self.review.retry())
                which = t("This is try {number}.", number=game.tries)
                self.session.say(f"{which} {playing.outcome(game)}")
            return
        game = self._play(controls.move_for(control, self.save.game))
        said = remark(self.session, self.named, self.save)["text"] if control == "hint" else ""
        if control != "nudge":  # the page reads a nudge out, once it has added the clue
            self.session.say(f"{said} {playing.outcome(game)}".strip())

    def on_press(self, control: Asked, name: str, confirmed: int | None = None) -> Question | None:
        """A button, pressed on the game with this name.

        A question is answered by pressing again, with its `moves` as `confirmed`.
        """
        self._shown()
        game = self.save.game
        is_allowed = (
            self.review if control == "retry" else control in controls.allowed(game, self.named)
        )
        if name != self.named.name or not is_allowed or confirmed not in (None, len(game.moves)):
            return None
        text = controls.question(control, game, self.session, self.named)
        if text and confirmed is None:
            return {"text": text, "yes": controls.LABELS[control], "moves": len(game.moves)}
        self._use(control)
        return None

    def on_deal(self, shape: str, difficulty: str) -> None:
        session, was_practice = self.session, self.route.word == PRACTICE
        session.bookmarks["level"] = difficulty
        self._show(choosing.deal(session, shape, self.named.onward_language))
        session.navigate(self.named.route, replace=was_practice)
        self.route = read_route(self.named.route)
        session.say(t("A new practice board."))

    def on_look(self, at: Panel, step: int = 0) -> None:
        """Look at a mistake, a swap beside a friend's, the ending again, or either try."""
        game = self._shown()
        self.review = self.duel_at = None
        if self.named.friend and at != "duel":  # or a reload would reopen the comparison
            self.session.navigate(self.named.route)
        uncovered = self.save.game.is_uncovered  # both of these would give the answer away
        if at in ("result", "game"):
            self.showing_first = at == "result" and game.result is not None
        elif at == "ending" or game.status is Status.PLAYING or not uncovered:
            return
        elif at == "duel":
            self.duel_at = step
        elif any(costs(game.puzzle, game.path)):
            self.review = Review(game, step, self.named)

    def _duel(self, game: Game) -> DuelView | None:
        if self.duel_at is None or not (rival := rivals.rival(self.session, self.named)):
            return None
        shown = duel(game.as_counted(), rival, self.duel_at)
        if shown and self.named.boards[1:]:
            shown["heading"] = about_board(self.named.board + 1, shown["heading"])
        return shown

    def on_step(self, by: int) -> None:
        """Through a comparison by so many swaps, so that quick taps add up."""
        if shown := self._duel(self._shown()):
            self.duel_at = shown["at"] + by

    def on_attempt(self, tiles: Swap | None) -> None:
        self._shown()
        if self.review:
            self.review.exercise.attempt(tiles)
            self.session.say(self.review.exercise.spoken())

    @property
    def _is_pinned(self) -> bool:
        """A frame that names a date shows that date for good."""
        return self.session.embedded and bool(self.route.rest)

    def date_changed(self, before: date) -> None:
        """What was the current puzzle gives way to the new one, unless it is still in use."""
        dated, save, session = self.named.dated, self.save, self.session
        if self._is_pinned:
            return
        if not dated or self.review or self.duel_at is not None or self.named.result_code:
            return
        game, current = save.game, session.current(dated.series)
        was_current = dated.series.number_on(before) == dated.number or is_live(dated, save)
        half_played = game.status is Status.PLAYING and (game.swaps if game.result else game.moves)
        in_hand = half_played or self.named.name in session.just_played
        if was_current and not in_hand and current != dated and current.number > 0:
            self._show(puzzles.puzzle_on(session.record, current))
            session.navigate(f"#/{dated.series.name}")
            session.say(t("{puzzle} is out.", puzzle=wording.puzzle_name(current)))

    def section(self) -> str:
        dated = self.named.dated
        if dated and dated != self.session.current(dated.series):
            return ""
        return f"#/{kind_of(self.named.name)}"

    def kind_of_game(self) -> str:
        return kind_of(self.named.name)

    def view(self) -> PlayView:
        session, named, game, save = self.session, self.named, self._shown(), self.save
        position = puzzles.position(named, save._replace(game=game))
        in_play, result = game.status is Status.PLAYING, game.result
        if named.dated and not self.streak_news and not (in_play and game.moves):
            self.streak_news = moments.streak_that_ended(session, named.dated.series)
        other_try = t("Back to your latest try") if self.showing_first else ""
        if result and (game.tries > result.tries or in_play or game.swaps_left < 0):
            other_try = t("See your first result")
        ended = ending(session, named, save, game, self.streak_news)
        if ended and self._is_pinned:
            ended["nextOn"] = None
        return {
            "position": position,
            "colours": game.puzzle.colours(position["letters"]),
            "remark": remark(session, named, save, self.streak_news) if in_play else None,
            "allowed": [] if self.showing_first else controls.allowed(game, named),
            "nextNudge": controls.nudges(game, named)[1] if in_play else "",
            "ending": ended,
            "otherTry": other_try,
            "showingFirst": self.showing_first,
            "review": self.review.view() if self.review else None,
            "duel": self._duel(game),
            "link": session.address + named.whole_route,
            "hasKey": puzzles.is_own(session.record, named)
            or all(board.save(session.record).game.result for board in named.boards),
            "difficulty": session.bookmarks["level"],
        }
