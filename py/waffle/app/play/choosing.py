"""Which puzzle an address opens, and which one to offer next."""

from waffle.app.page import NO_PAGE, Route, read_route
from waffle.app.protocol import Offer
from waffle.app.session import Session
from waffle.app.shared import playing, puzzles, wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.dealing.difficulty import deal_practice
from waffle.formats.names import PRACTICE, Dated
from waffle.language.languages import ENGLISH
from waffle.language.offered import in_language
from waffle.record.counting import is_open
from waffle.rules.errors import WaffleError
from waffle.sentences import PAGE_LANGUAGE, t
from waffle.shapes.series import SERIES, SPECIALS, Series, dailies_in
from waffle.shapes.shape import DAILY, SHAPES

PLAY = {
    # Translators: this and the seven after it are on buttons. Keep each within about 28 letters.
    "daily": t("Play today's Daily"),
    "deluxe": t("Play this week's Deluxe"),
    "royale": t("Play today's Royale"),
    "special": t("Play this week's Special"),
}
FINISH = {
    "daily": t("Finish yesterday's Daily"),
    "deluxe": t("Finish last week's Deluxe"),
    "royale": t("Finish yesterday's Royale"),
    "special": t("Finish last week's Special"),
}


def unfinished_before(session: Session, series: Series) -> Dated | None:
    """The puzzle before the current one, if it is half played and can still count."""
    before = session.current(series).shifted(-1)
    save = session.record.get(before.name)
    return before if save and save.begun and is_open(before, save, session.today) else None


def _current(session: Session, series: Series, *, tapped: bool) -> NamedPuzzle:
    current = session.current(series)
    if current.number < 1:
        clock = t("This device's date is {date}.", date=wording.day_name(session.today))
        raise WaffleError(f"{clock} {puzzles.beginning_of(series)}")
    is_asked_for = tapped or session.record.get(current.name)
    before = None if is_asked_for else unfinished_before(session, series)
    return puzzles.puzzle_on(session.record, before or current)


def deal(session: Session, shape_name: str, language: str) -> NamedPuzzle:
    """The board is stored only with its first move, so dealing discards nothing."""
    shape, level = DAILY, session.bookmarks["level"]
    if language == ENGLISH:  # the only one with words for the other shapes
        shape = SHAPES.get(shape_name, DAILY)
        session.bookmarks["shape"] = shape.name
    puzzle = deal_practice(session.entropy, shape, level, language=language)
    named = puzzles.practice_puzzle(puzzle, language)
    playing.bookmark_practice(session, named)
    return named


def _last_practice(session: Session, language: str) -> NamedPuzzle:
    route = read_route(playing.bookmarked_practice(session).get(language, ""))
    try:
        if route.word == PRACTICE:
            return puzzles.puzzle_at(session.record, route)
    except WaffleError:
        pass
    if not (games := session.record.latest(in_language(language, PRACTICE))):
        return deal(session, session.bookmarks["shape"], language)
    if all(save.order for _, save in games):  # version 1 stored a dealt board with no date
        games.sort(key=lambda game: -game[1].order)
    named = puzzles.saved_puzzle(*games[0])
    playing.bookmark_practice(session, named)
    return named


def puzzle_for(session: Session, route: Route) -> NamedPuzzle:
    if not route.rest:
        if route.word == PRACTICE:
            return _last_practice(session, route.language)
        if route.kind not in SERIES:
            raise WaffleError(NO_PAGE)
        return _current(session, SERIES[route.kind], tapped=route.tapped)
    return puzzles.puzzle_at(session.record, route, session.latest)


def _has_result(session: Session, dated: Dated) -> bool:
    save = session.record.get(dated.name)
    return bool(save and save.ended)


def finish_offer(dated: Dated) -> Offer:
    route = f"#/{dated.series.name}/{dated.series.date_of(dated.number)}"
    return {"text": FINISH[dated.series.word], "route": route}


def current_offer(series: Series) -> Offer:
    return {"text": PLAY[series.word], "route": f"#/{series.name}"}


def _next_unplayed(session: Session, dated: Dated) -> Offer | None:
    """The nearest later date with no result, or failing that the nearest earlier one."""
    current = session.current(dated.series).number
    for numbers in (range(dated.number + 1, current), range(min(dated.number, current) - 1, 0, -1)):
        for number in numbers:
            if not _has_result(session, Dated(dated.series, number)):
                day = dated.series.date_of(number)
                text = t("Play {date}", date=wording.day_name(day))
                return {"text": text, "route": f"#/{dated.series.name}/{day}"}
    return None


def what_next(session: Session, named: NamedPuzzle) -> Offer | None:
    """None means a new practice board."""
    dated = named.dated
    if not dated and not named.notes:
        return None
    boards = named.boards[named.board + 1 :] + named.boards[: named.board]
    for board in (board for board in boards if not board.save(session.record).ended):
        return {"text": t("Next board"), "route": board.route_with_friend}
    language = named.onward_language
    daily = dailies_in(language)
    english_only = (series for series in SERIES.values() if series.word != daily.word)
    all_series = [
        *dict.fromkeys([dated.series if dated else daily, daily, SPECIALS, *english_only])
    ]

    def labelled(offer: Offer, series: Series) -> Offer:
        is_foreign = language != PAGE_LANGUAGE and (language == ENGLISH or named.notes)
        if series.language != language or is_foreign:
            offer["text"] += f" ({wording.language_name(series.language)})"
        return offer

    for series in all_series:
        if before := unfinished_before(session, series):
            return labelled(finish_offer(before), series)
    for series in all_series:
        current = session.current(series)
        if current.number > 0 and not _has_result(session, current):
            return labelled(current_offer(series), series)
        if dated and dated.series is series and dated.number < current.number - 1:
            break  # someone working through the archive wants more of it
    return _next_unplayed(session, dated) if dated else None
