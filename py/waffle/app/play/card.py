"""A result as it is shared: some plain text, and what its picture shows."""

from typing import Literal, TypedDict

from waffle.app.friends.own_links import result_link
from waffle.app.play.sets import progress
from waffle.app.session import Session
from waffle.app.shared import puzzles, wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.coach.review import costs
from waffle.formats.names import MADE
from waffle.language.alphabets import is_right_to_left
from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle.rules.game import Game, Kind, Result
from waffle.rules.swaps import boards_along
from waffle.sentences import PAGE_LANGUAGE, t

Swap = Literal["good", "wasted", "hint"]
MARKS: dict[Swap, str] = {"good": "\u25cf", "wasted": "\u25cb", "hint": "\u25d0"}


class Card(TypedDict):
    """The counted result. It holds no letter of the puzzle; `colours` are where the swaps ended."""

    title: str
    detail: str
    grid: str
    isMirrored: bool
    colours: str
    summary: str
    stars: int
    helped: bool
    swaps: list[Swap]
    streak: str
    moment: str
    text: str


def card(
    session: Session, named: NamedPuzzle, game: Game, result: Result, lines: tuple[str, str]
) -> Card:
    """`game` is the one that counted. The `lines` are the streak, and any moment to mark."""
    streak, moment = lines
    heading, detail = puzzles.titles(named)
    title = f"Waffle {heading}"
    if named.dated and named.theme:
        title, detail = f"Waffle {wording.puzzle_name(named.dated)}", heading
    if not named.notes and named.language == PAGE_LANGUAGE != ENGLISH:
        title += f" ({OFFERED[named.language].own_name})"  # its reader's page may differ
    if notes := named.notes:
        plain = "".join(filter(str.isalpha, notes.title.upper()))
        spoils = any(w.spelling in plain or w.typed.upper() in plain for w in notes.words)
        title, detail = title if notes.title and not spoils else puzzles.LINK_TITLES[MADE], ""
    swaps: list[Swap] = [
        "hint" if move.kind is Kind.HINT else "wasted" if cost else "good"
        for move, cost in zip(game.swaps, costs(game.puzzle, game.path), strict=True)
    ]
    summary, stars, helped = wording.summary(result), result.stars, result.helped
    if whole := progress(session.record, named):
        # Translators: as in "Both boards solved: 9 of 10 stars".
        summary, swaps = t("{outcome}: {stars}", outcome=whole.headline, stars=whole.summary), []
        stars, helped = whole.stars // len(whole.results), whole.helped
    strip = "".join(MARKS[each] for each in swaps)
    return {
        "title": title,
        "detail": detail,
        "grid": game.puzzle.grid.drawing,
        "isMirrored": is_right_to_left(game.puzzle.letters),
        "colours": game.puzzle.colours(boards_along(game.puzzle.letters, game.path)[-1]),
        "summary": summary,
        "stars": stars,
        "helped": helped,
        "swaps": swaps,
        "streak": streak,
        "moment": moment,
        "text": "\n".join(
            filter(None, (title, summary, strip, streak, result_link(session, named)))
        ),
    }
