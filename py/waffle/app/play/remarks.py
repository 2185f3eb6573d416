"""The line under the board while a game is being played."""

from typing import TypedDict

from waffle.app.friends import rivals
from waffle.app.play import choosing
from waffle.app.play.controls import nudges
from waffle.app.play.nudges import hinted
from waffle.app.protocol import Marks, Offer
from waffle.app.results.collecting import table_route
from waffle.app.session import Session
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.names import Dated
from waffle.formats.pupils import answers_key
from waffle.formats.saves import Save
from waffle.record.counting import is_live, is_open
from waffle.record.pupils import made_with
from waffle.record.streaks import current_streak
from waffle.rules.game import Game, Kind
from waffle.sentences import t


class Remark(TypedDict):
    """A `clue` follows the text, or else the definition of the word under `define`."""

    text: str
    clue: str
    define: str
    marks: Marks
    offer: Offer | None


def _plain(text: str, offer: Offer | None = None) -> Remark:
    return {"text": text, "clue": "", "define": "", "marks": {}, "offer": offer}


def _about_the_date(session: Session, dated: Dated, save: Save) -> Remark | None:
    series, current = dated.series, session.current(dated.series)
    if dated == current:
        if not (before := choosing.unfinished_before(session, series)):
            return None
        streak = current_streak(session.record, series, session.today).length
        unfinished = (
            t("You have not finished yesterday's puzzle.")
            if series.days == 1
            else t("You have not finished last week's puzzle.")
        )
        stake = (
            t("Win it today to keep your streak of {length}.", length=streak)
            if streak
            else t("Win it today to start a streak.")
        )
        return _plain(f"{unfinished} {stake}", choosing.finish_offer(before))
    offer = choosing.current_offer(series) if current.number > 0 else None
    if dated.number > current.number:
        early = t("This is out already in other time zones. It counts for its own date.")
        return _plain(early if is_open(dated, save, session.today) else "", offer)
    if is_open(dated, save, session.today):
        if series.days == 1:
            return _plain(t("This is yesterday's puzzle. It counts until midnight."), offer)
        return _plain(t("This is last week's puzzle. It counts until midnight."), offer)
    if is_live(dated, save):
        return _plain(t("This game no longer counts for your streak."), offer)
    return _plain(t("A past puzzle. It does not count for your streak."), offer)


def _which_try(game: Game) -> str:
    return t("This is try {number}.", number=game.tries)


def _news(session: Session, named: NamedPuzzle, save: Save) -> Remark | None:
    game = save.game
    if rung := nudges(game, named)[0]:
        return {**_plain(rung.text), "clue": rung.clue, "define": rung.define, "marks": rung.marks}
    if game.moves and game.moves[-1].kind is Kind.HINT and save.played == session.today:
        text, marks = hinted(game)
        return {**_plain(text), "marks": marks}
    if game.result:
        doing = _which_try(game) if game.swaps_left > 0 else t("Take as many swaps as you like.")
        return _plain(" ".join([doing, t("Your first result stands.")]))
    if not game.moves and session.record.unreadable(named.name):
        return _plain(
            t("A save of this puzzle could not be read. It is kept, and goes into backups.")
        )
    key = answers_key([board.puzzle for board in named.boards])
    if named.result_code and made_with(session.record, key) and not rivals.is_damaged(named):
        results: Offer = {"text": t("See the results"), "route": table_route(key)}
        return _plain(t("This link has a result for your puzzle."), results)
    text, offer = rivals.challenge(session, named)
    return _plain(text, offer) if text else None


def remark(session: Session, named: NamedPuzzle, save: Save, ended: str = "") -> Remark:
    """Whatever the words, the way to today's puzzle, or to yesterday's, stays under them.

    `ended` is news of a streak that is over, which stays until the first move.
    """
    dated = None if session.embedded else named.dated
    about = dated and _about_the_date(session, dated, save)
    about = about or _plain(_which_try(save.game) if save.game.tries > 1 else "")
    news = _plain(ended) if ended and not save.game.moves else _news(session, named, save)
    return {**news, "offer": news["offer"] or about["offer"]} if news else about
