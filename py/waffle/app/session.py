"""What outlives any one page: the date, the record, and the effects waiting to be sent."""

import json
from datetime import date

from waffle.app.protocol import Bookmarks, Change, Effect
from waffle.dealing.calendar import read_date
from waffle.formats.checks import brackets_in
from waffle.formats.names import Dated
from waffle.record.record import Record, Write
from waffle.shapes.series import Series


def read_clock(text: str) -> date:
    """The page's date. A year of five digits stands at the calendar's last day."""
    return date.max if len(text) > len("9999-12-31") else read_date(text)


def read_bookmarks(text: str) -> Bookmarks:
    """Whatever is missing or damaged is empty."""
    try:
        stored = json.loads(text) if brackets_in(text) == 1 else {}
    except ValueError:
        stored = {}

    def field(name: str) -> str:
        value = stored.get(name) if isinstance(stored, dict) else None
        return value if isinstance(value, str) else ""

    return {
        "practice": field("practice"),
        "shape": field("shape"),
        "level": field("level"),
        "archive": field("archive"),
        "month": field("month"),
        "told": field("told"),
    }


class Session:
    def __init__(self, record: Record, address: str = "") -> None:
        self.record = record
        self.player = ""  # their place on this device
        # Those of the other players on this device, by their place on it.
        self.other_records: dict[str, Record] = {}
        self.address = address  # of the site, for links
        self.embedded = False  # in a frame, where no streak can be promised
        self.bookmarks = read_bookmarks("")
        # These come afresh with each request.
        self.today = self.furthest = date.min
        self.entropy = 0
        self.attachment = b""  # such as a picture's pixels, which are far too many for JSON
        self.is_cut_off = False  # a part that it needs could not be fetched
        self.just_played: set[str] = set()  # the games that its queued swaps were made in
        self.effects: list[Effect] = []
        self.writes: dict[str, Change] = {}  # by key
        self.other_writes: dict[str, dict[str, Change]] = {}  # by place, then by key
        self.must_store = False

    @property
    def latest(self) -> date:
        """The last date whose puzzles are out."""
        return max(self.today, self.furthest)

    @property
    def records(self) -> dict[str, Record]:
        """Every player's, by place, with this player's first."""
        return {self.player: self.record, **self.other_records}

    @property
    def written(self) -> list[Write]:
        return [Write(**change) for change in self.writes.values()]

    def aside(self, record: Record) -> "Session":
        """One for another record at the same moment. Its writes and effects are sent nowhere."""
        other = Session(record)
        other.today, other.furthest, other.entropy = self.today, self.furthest, self.entropy
        return other

    def current(self, series: Series) -> Dated:
        return Dated(series, series.number_on(self.today))

    def write(self, *writes: Write, must_store: bool = False) -> None:
        """With `must_store`, the request is refused if the browser's storage is full or blocked."""
        self.must_store |= must_store
        self.write_for(self.player, *writes)

    def write_for(self, place: str, *writes: Write) -> None:
        changes = self.writes if place == self.player else self.other_writes.setdefault(place, {})
        for key, text, replaces in writes:
            change = changes.setdefault(key, {"key": key, "text": text, "replaces": replaces})
            change["text"] = text

    def say(self, text: str) -> None:
        self.effects.append({"type": "say", "text": text})

    def navigate(self, route: str, *, replace: bool = True) -> None:
        self.effects.append({"type": "navigate", "route": route, "replace": replace})

    def keep_bookmarks(self) -> None:
        self.effects.append({"type": "remember", "bookmarks": self.bookmarks})
