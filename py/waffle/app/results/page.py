"""The maker's page for a class: their puzzles by title, one's QR code, or one's results."""

import re
from typing import Literal, TypedDict

from waffle.app.make import shelf
from waffle.app.page import NO_PAGE, Page
from waffle.app.players.naming import name_in
from waffle.app.results import collecting, marking, swaps, table
from waffle.app.results.collecting import table_route
from waffle.app.shared import puzzles, wording
from waffle.formats.addresses import read_parts
from waffle.formats.links import Link
from waffle.formats.notes import LEVELS_WITH_BANK
from waffle.formats.pupils import KEY, Pupil, answers_key
from waffle.record.pupils import (
    joined_pupil,
    keys_with_work,
    made_with,
    maker_among,
    own_work,
    pupils_on,
    remove_pupil,
    version_played,
)
from waffle.rules.errors import WaffleError
from waffle.sentences import t, tn

SHOW = "show/"  # in an address, before a puzzle's id on the shelf
LONGEST_WHOLE = 230  # characters of a link; up to here a code is sparse enough with its notes
ELSEWHERE = t("A puzzle that is not on this device")
NOT_HERE = t("That puzzle is not among those that you made here.")
NOT_HERE_YET = t(
    "The work is kept, but its puzzle is not on this device. To see it, paste the puzzle's link "
    "under Make, or import a backup from the device that made it."
)
NONE_YET = t(
    "Nobody has handed in yet. A pupil taps Hand in, and you point this device's camera at their "
    "code, or open their link."
)


class ClassPuzzle(TypedDict):
    """It holds no answer. `show` and `results` are routes; one that is not here has no `show`."""

    heading: str
    detail: str
    show: str
    results: str


class Whiteboard(TypedDict):
    """`note` says what its link leaves out."""

    link: str
    note: str


class PupilView(TypedDict):
    """Another player on this device cannot be removed from the table."""

    name: str
    moves: list[swaps.PupilMove]
    canRemove: bool


class ResultsView(TypedDict):
    """`count` is of the pupils who can be removed. `show` is the whiteboard's route."""

    heading: str
    puzzles: list[ClassPuzzle]
    whiteboard: Whiteboard | None
    table: table.ClassTable | None
    count: int
    note: str
    rule: str
    show: str


def _show_route(shelf_name: str) -> str:
    return f"#/{collecting.WORD}/{SHOW}{shelf_name.partition(':')[2]}"


def _whiteboard(link: Link, site: str) -> Whiteboard:
    """Clues and a message make a code dense. They go only if the words are on show, or unclued."""
    route, notes = puzzles.link_route(link), link.notes
    bare = "/".join(route.split("/")[:3])
    if not notes or route == bare or len(site + route) <= LONGEST_WHOLE:
        return {"link": site + route, "note": ""}
    if not any(word.clue for word in notes.words):
        note = t("To be easy to scan, this code leaves out the message.")
    elif notes.level in LEVELS_WITH_BANK:
        note = t("To be easy to scan, this code has the word bank but no clues or message.")
    else:
        return {"link": site + route, "note": ""}
    return {"link": site + bare, "note": note}


class ResultsPage(Page[ResultsView]):
    """A hand-in's address opens its table. The work is stored by the request "opened"."""

    name = collecting.WORD
    words = (name,)

    def open(self) -> None:
        rest, self.key, self.shown = self.route.rest, "", None
        if rest.startswith(SHOW):
            if not (kept := self.session.record.kept(shelf.name_of(rest.removeprefix(SHOW)))):
                raise WaffleError(NOT_HERE)
            self.shown = kept.link
        elif read_parts(rest).result is not None:
            self.key, _ = collecting.handed_in(self.route)
            self.session.navigate(table_route(self.key))  # or a reload would undo a removal
        elif re.fullmatch(f"({KEY})?", rest):
            self.key = rest
        else:
            raise WaffleError(NO_PAGE)

    def _on_this_device(self, key: str) -> dict[str, Pupil]:
        """The maker's fellow players need pass no link."""
        found = {}
        for place, record in self.session.other_records.items():
            if link := version_played(record, key):
                pupil = own_work(record, link)
                who = pupil.id or f"player {place}"
                found[who] = pupil._replace(id=who)
        return found

    def _pupils(self, key: str) -> dict[str, Pupil]:
        found = pupils_on(self.session.record, key)
        for who, pupil in self._on_this_device(key).items():
            found[who] = joined_pupil(pupil, found.get(who, pupil))
        return found

    def _marks(self) -> tuple[table.Marks, Link]:
        record = self.session.record
        if not (links := made_with(record, self.key)):
            raise WaffleError(NOT_HERE)
        return table.marks_of(self._pupils(self.key).values(), links[0]), links[0]

    def on_pupil(self, who: str) -> PupilView | None:
        marks, link = self._marks()
        row = next((row for row in marks.rows if row.id == who), None)
        can_remove = who not in self._on_this_device(self.key)
        return row and {
            "name": row.name,
            "moves": swaps.moves_of(row, link),
            "canRemove": can_remove,
        }

    def on_spreadsheet(self, separator: Literal[",", ";"]) -> str:
        return table.spreadsheet(self._marks()[0], separator)

    def on_remove(self, who: str | None) -> None:
        """One pupil, or all."""
        record = self.session.record
        for each in [who] if who else pupils_on(record, self.key):
            self.session.write(*remove_pupil(record, self.key, each))
        self.session.say(t("Removed."))

    def _listed(self, key: str, heading: str, made: list[str], show: str) -> ClassPuzzle:
        count = len(self._pupils(key))
        results = tn("{count} result", "{count} results", count) if count else t("No results yet")
        detail = " · ".join([*made, results])
        return {"heading": heading, "detail": detail, "show": show, "results": table_route(key)}

    def _puzzles(self) -> list[ClassPuzzle]:
        record, found = self.session.record, []
        elsewhere = keys_with_work(record)
        for name, (link, made, _) in record.shelf():
            key = answers_key(link.puzzles)
            elsewhere.discard(key)
            facts = [shelf.LEVEL_NAMES.get(link.notes.level) or t("Classic")] if link.notes else []
            facts += [wording.day_name(made)] if made else []
            show = _show_route(name)
            found.append(self._listed(key, shelf.heading_of(link), facts, show))
        return found + [self._listed(key, ELSEWHERE, [], "") for key in sorted(elsewhere)]

    def view(self) -> ResultsView:
        view: ResultsView = {
            "heading": t("Your class"),
            "puzzles": [],
            "whiteboard": None,
            "table": None,
            "count": 0,
            "note": "",
            "rule": marking.RULE,
            "show": "",
        }
        if self.shown:
            whiteboard = _whiteboard(self.shown, self.session.address)
            return {**view, "heading": shelf.heading_of(self.shown), "whiteboard": whiteboard}
        if not self.key:
            note = t(
                "Show a class a puzzle that you made, and see how they did. No answers are here."
            )
            return {**view, "puzzles": self._puzzles(), "note": note}
        return self._results(view)

    def _results(self, view: ResultsView) -> ResultsView:
        record = self.session.record
        view = {**view, "heading": t("Results"), "count": len(pupils_on(record, self.key))}
        if (maker := maker_among(self.session.records, self.key)) is None:
            return {**view, "note": NOT_HERE_YET if view["count"] else NOT_HERE}
        if theirs := self.session.other_records.get(maker):
            note = t(
                "{name} made this puzzle. To see its results, tap the name at the top and choose "
                "{name}.",
                name=wording.isolated(name_in(theirs)),
            )
            return {**view, "note": note}
        marks, link = self._marks()
        name = next(name for name, kept in record.shelf() if kept.link == link)
        return {
            **view,
            "heading": t("Results: {title}", title=wording.isolated(shelf.heading_of(link))),
            "table": table.class_table(marks, link) if marks.rows else None,
            "note": "" if marks.rows else NONE_YET,
            "show": _show_route(name),
        }
