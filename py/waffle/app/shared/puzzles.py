"""A puzzle with the name that it is stored under and its address. Its moves live in the record."""

from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from waffle.app.page import NO_PAGE, Route, route_in
from waffle.app.protocol import Position, Progress, Tiles
from waffle.app.session import Session
from waffle.app.shared import wording
from waffle.dealing.calendar import dated_puzzle, read_date
from waffle.dealing.difficulty import difficulty
from waffle.dealing.specials import theme_of
from waffle.dealing.themes import Theme
from waffle.formats import addresses
from waffle.formats.links import DAMAGED, Link, puzzle_code, read_code, write_code
from waffle.formats.names import KINDS, MADE, PRACTICE, Dated, game_name, read_name
from waffle.formats.notes import Notes, has_bank
from waffle.formats.results import Shared, write_result
from waffle.formats.saves import Save
from waffle.language.languages import ENGLISH
from waffle.language.offered import in_language, offered_for, split_language
from waffle.parts import MissingPart
from waffle.record.counting import is_open
from waffle.record.record import Record
from waffle.rules.errors import WaffleError
from waffle.rules.game import Status, replay
from waffle.rules.puzzle import Puzzle
from waffle.sentences import PAGE_LANGUAGE, t
from waffle.shapes.series import SERIES, SPECIALS, Series
from waffle.shapes.shape import SHAPE_BY_GRID
from waffle.words.lexicon import listed_lengths

NO_LANGUAGE = "zxx"  # as BCP 47 writes it
LINK_TITLES = {PRACTICE: t("Practice"), MADE: t("A home-made Waffle")}
RATINGS = {"easier": t("Easier"), "medium": t("Medium"), "harder": t("Harder")}


class NamedPuzzle(NamedTuple):
    name: str
    puzzle: Puzzle
    link: Link | None = None  # the made puzzle or set that it belongs to
    result_code: str | None = None  # a friend's, from the address
    friend: str = ""  # the id of one whose game the address asks to compare with
    lacks_lists: bool = False  # its language's word lists could not be fetched

    @property
    def dated(self) -> Dated | None:
        return read_name(self.name)

    @property
    def notes(self) -> Notes | None:
        return self.link.notes if self.link else None

    @property
    def theme(self) -> Theme | None:
        dated = self.dated
        return theme_of(dated.number) if dated and dated.series == SPECIALS else None

    @property
    def has_bank(self) -> bool:
        return has_bank(self.notes, self.puzzle)

    @property
    def language(self) -> str:
        """Of its words. A made puzzle's may be any tag, and is empty for English or unknown."""
        return self.notes.language if self.notes else split_language(self.name)[0]

    @property
    def coached_language(self) -> str:
        """Without its lists, it is coached like a puzzle in a language that Waffle lacks."""
        return NO_LANGUAGE if self.lacks_lists else self.language

    @property
    def onward_language(self) -> str:
        """Of the dailies, practice and drills that it leads to."""
        return offered_for(self.language) or PAGE_LANGUAGE

    @property
    def boards(self) -> list["NamedPuzzle"]:
        """Every board of its set, itself among them."""
        if not self.link:
            return [self]
        return [self._replace(name=game_name(MADE, p), puzzle=p) for p in self.link.puzzles]

    @property
    def board(self) -> int:
        return self.link.puzzles.index(self.puzzle) if self.link else 0

    @property
    def whole_route(self) -> str:
        """Of the puzzle, or of its whole set."""
        if self.dated:
            return f"#/{self.name.replace(':', '/')}"
        return link_route(self.link or Link((self.puzzle,)), self.language)

    @property
    def route(self) -> str:
        is_in_set = self.link and len(self.link.puzzles) > 1
        return self.whole_route + (f"{addresses.BOARD}{self.board + 1}" if is_in_set else "")

    @property
    def results_route(self) -> str:
        """Of the friends' table for it."""
        language, path = split_language(self.whole_route.removeprefix("#/"))
        return route_in(language, f"friends/{path}")

    @property
    def route_with_friend(self) -> str:
        return self.route + (addresses.CHALLENGE + self.result_code if self.result_code else "")

    def result_route(self, shared: Shared) -> str:
        code = write_result(shared, self.boards[0].name)
        return self.whole_route + (addresses.CHALLENGE + code if code else "")

    def save(self, record: Record) -> Save:
        return (record.get(self.name) or Save(replay(self.puzzle)))._replace(link=self.link)


def link_route(link: Link, language: str = ENGLISH) -> str:
    """A made puzzle's language is in its code."""
    code = write_code(link)
    return f"#/{MADE}/{code}" if link.notes else route_in(language, f"{PRACTICE}/{code}")


def saved_puzzle(name: str, save: Save) -> NamedPuzzle:
    return NamedPuzzle(name, save.game.puzzle, save.link)


def beginning_of(series: Series) -> str:
    return t("These puzzles begin on {date}.", date=wording.day_name(series.first))


def puzzle_on(record: Record, dated: Dated) -> NamedPuzzle:
    if dated.number < 1:
        raise WaffleError(beginning_of(dated.series))
    save = record.get(dated.name)
    return NamedPuzzle(dated.name, save.game.puzzle if save else dated_puzzle(*dated))


def practice_puzzle(puzzle: Puzzle, language: str = ENGLISH) -> NamedPuzzle:
    return NamedPuzzle(game_name(in_language(language, PRACTICE), puzzle), puzzle)


def _fullest(record: Record, link: Link) -> Link:
    """A QR code's link may lack the clues that an earlier link to the same game had."""
    code = write_code(link)
    saves = (record.get(game_name(MADE, puzzle)) for puzzle in link.puzzles)
    known = (save.link for save in saves if save and save.link)
    return next((each for each in known if write_code(each).startswith(f"{code}/")), link)


def made_puzzle(record: Record, link: Link, board: int | None = None) -> NamedPuzzle:
    """With no board named, the first that has no result; or the last, if all have."""
    boards = NamedPuzzle("", link.puzzles[0], _fullest(record, link)).boards
    if board is None:
        return next((each for each in boards if not each.save(record).ended), boards[-1])
    if not 0 <= board < len(boards):
        raise WaffleError(t("This set has no such board."))
    return boards[board]


def puzzle_at(record: Record, route: Route, latest: date = date.max) -> NamedPuzzle:
    """The puzzle that an address names outright, by a code or by a date up to the `latest`."""
    which, board, friend, result = addresses.read_parts(route.rest)
    if series := SERIES.get(route.kind):
        dated = Dated(series, series.number_on(read_date(which)))
        if (day := series.date_of(dated.number)) > latest and not record.get(dated.name):
            raise WaffleError(t("That puzzle is not out until {date}.", date=wording.day_name(day)))
        named = puzzle_on(record, dated)
    elif route.word in (PRACTICE, MADE):
        link = read_code(which)
        if bool(link.notes) != (route.word == MADE):
            raise WaffleError(DAMAGED)
        if link.notes:
            named = made_puzzle(record, link, board)
        else:
            named = practice_puzzle(link.puzzles[0], route.language)
    else:
        raise WaffleError(NO_PAGE)
    return named._replace(result_code=result, friend=friend)


def is_own(record: Record, named: NamedPuzzle) -> bool:
    """Whether this player made the puzzle."""
    return bool(named.link) and any(named.puzzle in kept.link.puzzles for _, kept in record.shelf())


def progress_of(save: Save | None) -> Progress:
    if save and (result := save.game.result):
        return "won" if result.won else "lost"
    return "begun" if save else "new"


def tiles(puzzle: Puzzle, letters: str) -> Tiles:
    return {"grid": puzzle.grid.drawing, "letters": letters, "colours": puzzle.colours(letters)}


@lru_cache(maxsize=8)
def _rating(puzzle: Puzzle, language: str) -> str:
    is_listed = {*puzzle.grid.word_lengths} <= {*listed_lengths(language)}
    return difficulty(puzzle, language) if is_listed else ""


def rating(named: NamedPuzzle) -> str:
    """It reads the words of the puzzle's language, which may first have to be fetched."""
    return "" if named.notes or named.theme else _rating(named.puzzle, named.language)


def heading(named: NamedPuzzle) -> str:
    """For lists, share text and paper. On the game's own page, web/game/titles.js words it."""
    if named.notes:
        return named.notes.title or LINK_TITLES[MADE]
    if named.theme:
        return named.theme.title
    if named.dated:
        return wording.puzzle_name(named.dated)
    return wording.with_language(LINK_TITLES[PRACTICE], named.language)


def titles(named: NamedPuzzle) -> tuple[str, str]:
    """Its heading, and the line under it, which may need its rating."""
    if named.notes:
        count = len(named.boards)
        board = t("Board {number} of {total}", number=named.board + 1, total=count)
        parts = [board if count > 1 else "", named.notes.byline]
    elif dated := named.dated:
        parts = [wording.puzzle_name(dated) if named.theme else "", wording.puzzle_date(dated)]
    else:
        shape = SHAPE_BY_GRID.get(named.puzzle.grid)
        # Translators: the board is shaped like the Daily, the Deluxe or the Royale.
        parts = [t("{series} shape", series=wording.SERIES_TITLES[shape.name])] if shape else []
    return heading(named), " · ".join(filter(None, [*parts, RATINGS.get(rating(named))]))


def _lingers_on(dated: Dated | None, save: Save) -> str | None:
    if not dated or not save.begun:
        return None
    day = dated.series.date_of(dated.number + 1)
    return day.isoformat() if is_open(dated, save, day) else None


def position(named: NamedPuzzle, save: Save, *, is_rated: bool = True) -> Position:
    game = save.game
    return {
        "name": named.name,
        "route": named.route_with_friend,
        "code": puzzle_code(named.puzzle),
        "rating": rating(named) if is_rated else "",
        "theme": named.theme.title if named.theme else "",
        "letters": game.puzzle.answer if game.status is Status.REVEALED else game.letters,
        "left": game.swaps_left,
        "turn": game.turn,
        "playing": game.status is Status.PLAYING,
        "decided": bool(game.result),
        "lingersOn": _lingers_on(named.dated, save),
    }


def keep_position(session: Session, name: str, *, is_rated: bool = False) -> None:
    """It is rated only if its words are here. The page keeps any rating that it has."""
    best = session.record.best(name)
    if best and isinstance(save := best.entry, Save):
        named = saved_puzzle(name, save)
        shown = position(named, save, is_rated=False)
        with suppress(MissingPart):
            shown["rating"] = rating(named) if is_rated else ""
        session.effects.append({"type": "seen", "position": shown, "key": best.key})


def under_way(record: Record) -> list[tuple[str, Save]]:
    """Every game with moves that can be played on, the last played first."""
    return [
        (name, save)
        for name, save in record.latest(*KINDS)
        if save.game.status is Status.PLAYING
        and (save.game.swaps if save.game.result else save.game.moves)
    ]
