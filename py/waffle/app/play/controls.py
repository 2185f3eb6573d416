"""The moves that buttons make, and what each must ask first."""

from typing import Literal

from waffle.app.friends import rivals
from waffle.app.play.nudges import Rung, ladder
from waffle.app.session import Session
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.record.counting import is_open
from waffle.record.streaks import current_streak
from waffle.rules.game import Game, Kind, Move, Status
from waffle.rules.swaps import fewest_swaps, plan_swaps
from waffle.sentences import t, tn

Control = Literal["nudge", "hint", "reset", "reveal", "goOn"]
Asked = Control | Literal["retry"]  # Review's new try from just before a mistake

LABELS: dict[Asked, str] = {
    "nudge": t("Nudge"),
    "hint": t("Hint"),
    "reset": t("Reset"),
    "reveal": t("Show solution"),
    "retry": t("Retry"),
}
_KINDS = {"nudge": Kind.NUDGE, "reset": Kind.RESET, "reveal": Kind.REVEAL, "goOn": Kind.GO_ON}


def nudges(game: Game, named: NamedPuzzle) -> tuple[Rung | None, str]:
    """The nudge on show, and what the next gives. A maker's clues are free, so none is a nudge."""
    clues = named.theme.clues if named.theme else {}
    by_line = tuple(clues.get(word, "") for word in named.puzzle.words)
    return ladder(game, by_line, named.has_bank, named.coached_language)


def allowed(game: Game, named: NamedPuzzle) -> list[Control]:
    found: list[Control] = ["reset"] if game.swaps or game.status is not Status.PLAYING else []
    if game.status is Status.LOST:
        return [*found, "reveal", "goOn"]
    if game.status is Status.PLAYING:
        found += ["hint", "reveal"]
        if nudges(game, named)[1]:
            found.append("nudge")
    return found


def move_for(control: Control, game: Game) -> Move:
    if control == "hint":
        return Move(Kind.HINT, *plan_swaps(game.letters, game.puzzle.answer)[0])
    return Move(_KINDS[control])


def _streak_at_stake(session: Session, named: NamedPuzzle) -> str:
    dated = None if session.embedded else named.dated
    if not dated or not is_open(dated, session.record.get(named.name), session.today):
        return ""
    length = current_streak(session.record, dated.series, session.today).length
    if not length:
        return ""
    if dated.series.days == 1:
        return tn(
            "It breaks your streak of {count} day.",
            "It breaks your streak of {count} days.",
            length,
        )
    return tn(
        "It breaks your streak of {count} week.", "It breaks your streak of {count} weeks.", length
    )


def _about_a_later_try(control: Asked, game: Game) -> list[str]:
    is_later = game.swaps and game.turn > game.as_counted().turn
    is_lost_by_it = control in ("reset", "retry", "reveal")
    if not (is_later and is_lost_by_it and game.status in (Status.PLAYING, Status.LOST)):
        return []
    return [
        t("Show the solution?") if control == "reveal" else t("Start again?"),
        tn(
            "You will lose this try's {count} swap.",
            "You will lose this try's {count} swaps.",
            len(game.swaps),
        ),
        t("Your first result stands."),
    ]


def _about_the_first_result(
    control: Asked, game: Game, session: Session, named: NamedPuzzle
) -> list[str]:
    if control == "reveal":
        return [t("This ends the puzzle unsolved, for good."), _streak_at_stake(session, named)]
    last_swap = control == "hint" and game.swaps_left == 1
    if last_swap and fewest_swaps(game.letters, game.puzzle.answer) > 1:
        loses = t("A hint would use your last swap and leave the puzzle unsolved, for good.")
        return [loses, _streak_at_stake(session, named)]
    is_unaided = game.tries == 1 and all(move.kind is Kind.SWAP for move in game.moves)
    warning = ""
    if is_unaided and rivals.help_costs_a_place(session, named, game):
        warning = t(
            "A win would then score only 1 point, which could cost you a place among friends."
        )
    if control == "reset":
        return [t("Start again with all your swaps? Your result will show the extra try."), warning]
    take = t("Take a hint?") if control == "hint" else t("Take a nudge?")
    return [take, warning] if warning else []


def question(control: Asked, game: Game, session: Session, named: NamedPuzzle) -> str:
    """Empty unless the puzzle's first result is at stake, or the swaps of a later try are."""
    if game.result:
        return " ".join(_about_a_later_try(control, game))
    return " ".join(_about_the_first_result(control, game, session, named)).strip()
