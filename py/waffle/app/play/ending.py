"""What follows a try: how it went, what to share, and what to play next."""

from typing import TypedDict

from waffle.app.friends import rivals
from waffle.app.play import choosing, moments
from waffle.app.play.card import Card, card
from waffle.app.play.sets import SetBoard, progress, set_boards
from waffle.app.protocol import Offer
from waffle.app.session import Session
from waffle.app.shared import wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.coach.review import costs
from waffle.formats.saves import Save
from waffle.language.offered import in_language, offered_for
from waffle.record.counting import counts, is_live
from waffle.record.streaks import Streak, current_streak
from waffle.rules.game import Game, Kind, Result, Status
from waffle.sentences import t, tc, tn
from waffle.words.lexicon import is_answer

# Translators: the headlines for a win with no stars, and so on up to four.
PRAISE = (t("Just in time"), t("Got there"), t("Good"), t("Well done"), t("Very good"))


class Meaning(TypedDict):
    """With no `text` of its own, a word may have one of our definitions, under `define`.

    That is the word with its language, as in fr/TABLE.
    """

    word: str
    text: str
    define: str


class Ending(TypedDict):
    """`stars` is null where none were at stake or won, and `words` is empty until they are seen.

    `nextOn` is the date of the next puzzle. With no `offer`, what comes next is practice.
    `boards` are those of its set, and a set has a `card` to share once they all have a result.
    `place` is where the player stands among friends.
    """

    headline: str
    summary: str
    stars: int | None
    helped: bool
    perfect: bool
    streak: str
    moment: str
    offersCarry: bool
    nextOn: str | None
    message: str
    byline: str
    boards: list[SetBoard]
    words: list[Meaning]
    mistakes: int
    place: Offer | None
    canCompare: bool
    offer: Offer | None
    card: Card | None


def _praise(result: Result) -> str:
    if result.tries > 1:
        if result.hints or result.nudges:
            return t("Solved with help on try {number}", number=result.tries)
        return t("Solved on try {number}", number=result.tries)
    if result.helped:
        return t("Solved with help")
    return tc("a game's headline", "Perfect") if result.perfect else PRAISE[result.stars]


def _how_it_was_won(game: Game, result: Result) -> str:
    """It praises only the player's own swaps, and only on a first try."""
    count, used, par = result.swaps, wording.help_used(result), game.puzzle.par
    if all(move.kind is not Kind.SWAP for move in game.swaps):
        return t("Hints made every swap")
    if count > par:
        # Translators: {help} is empty, or such as " (2 hints)". So too in the next two.
        return tn(
            "{count} swap{help}, where {par} would do",
            "{count} swaps{help}, where {par} would do",
            count,
            help=used,
            par=par,
        )
    if result.tries > 1:
        return tn("{count} swap", "{count} swaps", count) + used
    if result.hints:
        return tn(
            "{count} swap{help}, none of yours wasted",
            "{count} swaps{help}, none of yours wasted",
            count,
            help=used,
        )
    return tn(
        "{count} swap{help}, not wasted",
        "{count} swaps{help}, none of them wasted",
        count,
        help=used,
    )


def _words_for(game: Game, result: Result) -> tuple[str, str]:
    """The headline and the line under it."""
    if game.status is Status.WON and len(game.moves) == result.moves:
        return _praise(result), _how_it_was_won(game, result)
    headline = {
        Status.WON: tn("Solved in {count} swap", "Solved in {count} swaps", len(game.swaps)),
        Status.LOST: t("Out of swaps"),
        Status.REVEALED: t("The solution"),
    }[game.status]
    if game.turn == game.as_counted().turn and game.tries == result.tries:
        return headline, wording.summary(result)
    if not result.won:
        return headline, t("Your first result stands: not solved")
    return headline, tn(
        "Your first result stands: {count} star",
        "Your first result stands: {count} stars",
        result.stars,
    )


def _streak(session: Session, named: NamedPuzzle, save: Save) -> Streak | None:
    """Only for a game that has a bearing on the streak as it is now."""
    dated = named.dated
    if not dated or not is_live(dated, save) or not session.record.all_read or session.embedded:
        return None
    if dated.number < session.current(dated.series).number - 1:
        return None
    return current_streak(session.record, dated.series, session.today)


def _streak_line(named: NamedPuzzle, streak: Streak | None) -> str:
    if not (named.dated and streak and streak.length):
        return ""
    is_daily, length = named.dated.series.days == 1, streak.length
    if streak.hangs and is_daily:
        return tn(
            "Win yesterday's too, for a streak of {count} day",
            "Win yesterday's too, for a streak of {count} days",
            length + 1,
        )
    if streak.hangs:
        return tn(
            "Win last week's too, for a streak of {count} week",
            "Win last week's too, for a streak of {count} weeks",
            length + 1,
        )
    if is_daily:
        return tn("Streak: {count} day", "Streak: {count} days", length)
    return tn("Streak: {count} week", "Streak: {count} weeks", length)


def _meaning(named: NamedPuzzle, word: str) -> Meaning:
    _, typed, clue = named.notes.word(word) if named.notes else (word, word, "")
    clue = named.theme.facts.get(word, "") if named.theme else clue
    language = offered_for(named.coached_language)
    if clue or not language or not is_answer(word, language):
        return {"word": typed, "text": clue, "define": ""}
    return {"word": typed, "text": "", "define": in_language(language, word)}


def ending(
    session: Session, named: NamedPuzzle, save: Save, game: Game, ended: str
) -> Ending | None:
    """`game` is the one on show: the latest try, or the one that counted.

    `ended` is news of a streak that is over.
    """
    result, dated = game.result, named.dated
    if result is None or game.status is Status.PLAYING:
        return None
    headline, summary = _words_for(game, result)
    starred = result.won and len(game.moves) == result.moves
    streak, seen = _streak(session, named, save), save.game.is_uncovered
    mistakes, next_on = sum(map(bool, costs(game.puzzle, game.path))), None
    if dated and dated == session.current(dated.series):
        next_on = dated.series.date_of(dated.number + 1).isoformat()
    is_won, whole = game.status is Status.WON, progress(session.record, named)
    is_over = not whole or whole.is_complete
    if whole:
        is_won = all(board.save(session.record).game.was_solved for board in named.boards)
    if whole and is_over and game.status is not Status.LOST:
        # Translators: the result is such as "10 swaps, none of them wasted".
        this_board = t("This board: {result}", result=summary)
        headline, summary, starred = whole.headline, f"{whole.summary}. {this_board}", False
    moment = moments.moment(session, named, save) if is_over else ""
    is_shared = dated and streak and counts(dated, save) and not streak.hangs
    shared_streak = _streak_line(named, streak) if is_shared else ""
    return {
        "headline": headline,
        "summary": f"{summary}." + f" {rivals.DAMAGED}" * rivals.is_damaged(named),
        "stars": result.stars if starred else None,
        "helped": result.helped,
        "perfect": starred and result.perfect,
        "streak": _streak_line(named, streak) or ended,
        "moment": moment,
        "offersCarry": moments.offers_carry(session, named, save),
        "nextOn": next_on,
        "message": named.notes.message if named.notes and is_won else "",
        "byline": named.notes.byline if named.notes else "",
        "boards": set_boards(named, whole) if whole else [],
        "words": [_meaning(named, word) for word in game.puzzle.words] if seen else [],
        "mistakes": mistakes if seen else 0,
        "place": rivals.placing(session, named),
        "canCompare": bool(rivals.rival(session, named)),
        "offer": choosing.what_next(session, named),
        "card": card(session, named, save.game.as_counted(), result, (shared_streak, moment))
        if is_over
        else None,
    }
