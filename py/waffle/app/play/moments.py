"""The few things worth one quiet line: a milestone, a best streak, a first perfect game, an end."""

from waffle.app.session import Session
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.names import KINDS, Dated
from waffle.formats.saves import Save
from waffle.record.counting import counts
from waffle.record.streaks import current_streak, runs
from waffle.sentences import number, t, tn
from waffle.shapes.series import DAILIES, Series

# By the days that a puzzle lasts, and then by the streak's length.
MILESTONES = {1: (7, 14, 30, 50, 365), 7: (4, 10, 26, 52)}
EVERY = 100  # and each multiple of this is a milestone
WORTH_A_WORD = 2  # a shorter streak is neither a record nor a loss


def _milestone(series: Series, length: int) -> str:
    if not length or (length % EVERY and length not in MILESTONES[series.days]):
        return ""
    if length * series.days == 7:
        return t("A whole week without a miss")
    if length == 365 // series.days:
        return t("A whole year without a miss")
    if series.days == 1:
        return tn("{count} day without a miss", "{count} days without a miss", length)
    return tn("{count} week without a miss", "{count} weeks without a miss", length)


def _of_the_streak(session: Session, dated: Dated) -> str:
    """Only for the win that is the latest of its run."""
    found = runs(session.record, dated.series)
    length = found.get(dated.number, 0)
    best_before = max((each for last, each in found.items() if last != dated.number), default=0)
    if milestone := _milestone(dated.series, length):
        return milestone
    return t("Your best streak yet") if length == best_before + 1 > WORTH_A_WORD else ""


def _is_first_perfect(session: Session, named: NamedPuzzle, save: Save) -> bool:
    """A set has one ending, so it is perfect only if every board is."""

    def is_perfect(each: Save) -> bool:
        return bool(each.game.result and each.game.result.perfect)

    boards = {board.name: board.save(session.record) for board in named.boards}
    others = (other for name, other in session.record.games(*KINDS) if name not in boards)
    return all(map(is_perfect, boards.values())) and not any(
        is_perfect(other) and str(other.ended) <= str(save.ended) for other in others
    )


def moment(session: Session, named: NamedPuzzle, save: Save) -> str:
    if not session.record.all_read or session.embedded:
        return ""
    dated = named.dated
    streak = _of_the_streak(session, dated) if dated and counts(dated, save) else ""
    return streak or (
        t("Your first perfect game") if _is_first_perfect(session, named, save) else ""
    )


def offers_carry(session: Session, named: NamedPuzzle, save: Save) -> bool:
    """Only beside a newcomer's first daily win."""
    record, dated = session.record, named.dated
    if not (dated and dated.series.word == DAILIES.word and record.all_read):
        return False
    if dated != session.current(dated.series) or not counts(dated, save):
        return False
    is_new = not record.carried(dated.series) and [*runs(record, dated.series).values()] == [1]
    return is_new and not session.embedded


def streak_that_ended(session: Session, series: Series) -> str:
    """Empty unless the latest streak is over and the player has yet to be told. It notes that."""
    record, bookmarks = session.record, session.bookmarks
    if session.embedded:
        return ""
    if not record.all_read or current_streak(record, series, session.today).length:
        return ""
    found = runs(record, series)
    last = max(found, default=0)
    mark, told = f"{series.name}:{last}", bookmarks["told"].split()
    if found.get(last, 0) < WORTH_A_WORD or mark in told:
        return ""
    others = (each for each in told if not each.startswith(f"{series.name}:"))
    bookmarks["told"] = " ".join([*others, mark])
    session.keep_bookmarks()
    length, best = found[last], max(found.values())
    if series.days == 1:
        news = tn(
            "Your streak of {count} day has ended.",
            "Your streak of {count} days has ended.",
            length,
        )
    else:
        news = tn(
            "Your streak of {count} week has ended.",
            "Your streak of {count} weeks has ended.",
            length,
        )
    if length == best:
        return " ".join([news, t("It was your longest streak.")])
    return " ".join([news, t("Your best is {length}.", length=number(best))])
