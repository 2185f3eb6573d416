"""Everything a player has stored, read lazily so that years of history do not slow the start."""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from typing import NamedTuple

from waffle.formats.names import CARRIED, MINE, PRACTICE_KINDS, PREFIX, name_of, read_name
from waffle.formats.saves import Carried, Entry, Kept, Save, read_entry, write_entry
from waffle.record.counting import is_live, merit
from waffle.rules.errors import WaffleError
from waffle.rules.game import Status
from waffle.shapes.series import Series

PRACTICE_KEPT = 2000  # in all languages together


class Write(NamedTuple):
    key: str
    text: str | None  # None removes the key
    replaces: str | None


class Stored(NamedTuple):
    key: str
    text: str
    entry: Entry

    @property
    def rank(self) -> tuple[tuple[int, ...], str]:
        """The order is total, so a merge gives the same either way round."""
        return merit(name_of(self.key, self.text), self.entry), self.text


def standing(name: str, found: list[Stored]) -> list[Stored]:
    """Of the entries for one name, the best. An archive win does not hide a loss made on time."""
    ranked = sorted(found, key=lambda each: each.rank, reverse=True) if found[1:] else found
    dated = read_name(name) if found[1:] and isinstance(found[0].entry, Save) else None
    saves = [(each, each.entry) for each in ranked if isinstance(each.entry, Save)]
    on_time = [each for each, save in saves if dated and save.ended and is_live(dated, save)]
    return ranked[:1] + [each for each in on_time[:1] if each is not ranked[0]]


class Record:
    def __init__(self, texts: Mapping[str, str | None]) -> None:
        self._texts: dict[str, dict[str, str]] = {}  # by name, then by key
        self._entries: dict[str, Entry] = {}  # by key: those that have been read and are sound
        self._names: dict[str, str] = {}  # by key
        self._unread: set[str] = set()  # keys
        self.changes = 0  # rises with each, so that whatever is derived can be kept until then
        self.adopt(texts)

    def adopt(self, texts: Mapping[str, str | None]) -> None:
        """Take in what storage now holds under these keys."""
        for key, text in texts.items():
            self.changes += 1
            self._forget(key)
            if text is not None:
                name = self._names[key] = name_of(key, text)
                self._texts.setdefault(name, {})[key] = text
                self._unread.add(key)

    def _forget(self, key: str) -> None:
        if (name := self._names.pop(key, None)) is None:
            return
        self._entries.pop(key, None)
        self._unread.discard(key)
        del self._texts[name][key]
        if not self._texts[name]:
            del self._texts[name]

    def _entry(self, key: str) -> Entry | None:
        if key in self._unread:
            self._unread.remove(key)
            name = self._names[key]
            try:
                self._entries[key] = read_entry(name, self._texts[name][key])
            except WaffleError:
                return None
        return self._entries.get(key)

    @property
    def is_empty(self) -> bool:
        return not self._texts

    @property
    def all_read(self) -> bool:
        return not self._unread

    def read_some(self, most: int) -> None:
        for key in list(islice(self._unread, most)):
            self._entry(key)

    def readable(self, name: str) -> list[Stored]:
        slots = self._texts.get(name, {}).items()
        return [Stored(key, text, entry) for key, text in slots if (entry := self._entry(key))]

    def best(self, name: str) -> Stored | None:
        found = self.readable(name)
        return max(found, key=lambda each: each.rank) if found[1:] else next(iter(found), None)

    def get(self, name: str) -> Save | None:
        best = self.best(name)
        return best.entry if best and isinstance(best.entry, Save) else None

    def unreadable(self, name: str) -> list[str]:
        return [text for key, text in self._texts.get(name, {}).items() if not self._entry(key)]

    def texts(self) -> dict[str, str]:
        return {key: text for slots in self._texts.values() for key, text in slots.items()}

    def names(self, start: str = "") -> list[str]:
        return [name for name in self._texts if name.startswith(start)]

    def names_holding(self, mark: str) -> list[str]:
        """It looks at the texts without reading them, so it is quick."""
        return [name for name, slots in self._texts.items() if mark in "".join(slots.values())]

    def size_of(self, names: list[str]) -> int:
        return sum(len(text) for name in names for text in self._texts[name].values())

    def games(self, *kinds: str) -> Iterator[tuple[str, Save]]:
        names = [name for kind in kinds for name in self.names(f"{kind}:")]
        return ((name, save) for name in names if (save := self.get(name)))

    def latest(self, *kinds: str) -> list[tuple[str, Save]]:
        """The last played first."""
        return sorted(self.games(*kinds), key=lambda game: (game[1].recency, game[0]), reverse=True)

    def kept(self, name: str) -> Kept | None:
        best = self.best(name)
        return best.entry if best and isinstance(best.entry, Kept) else None

    def shelf(self) -> list[tuple[str, Kept]]:
        """What this player has made, the latest first."""
        found = [(name, kept) for name in self.names(f"{MINE}:") if (kept := self.kept(name))]
        return sorted(found, key=lambda each: (each[1].recency, each[0]), reverse=True)

    def carried(self, series: Series) -> list[Carried]:
        """The latest that the player said. Of those that note no day, none is the latest."""
        found = map(self.best, self.names(f"{CARRIED}:{series.name}:"))
        told = [each.entry for each in found if each and isinstance(each.entry, Carried)]
        told.sort(key=lambda each: (each.recency, each.last.number))
        return told[-1:] if told and told[-1].said else told

    def _free_keys(self, name: str) -> Iterator[str]:
        keys = (f"{PREFIX}{name}~{n}" if n else PREFIX + name for n in count())
        return (key for key in keys if key not in self._names)

    def _write(self, key: str, text: str | None) -> Write:
        write = Write(key, text, self._texts.get(self._names.get(key, ""), {}).get(key))
        self.adopt({key: text})
        self._entry(key)
        return write

    def put(self, name: str, entry: Entry) -> Write:
        best = self.best(name)
        return self._write(best.key if best else next(self._free_keys(name)), write_entry(entry))

    def take(self, name: str, theirs: Stored, over: Stored | None) -> Write:
        """Another device's entry: over one here, or else under its own key if that is free."""
        is_free = "~" not in theirs.key and theirs.key not in self._names
        key = over.key if over else theirs.key if is_free else next(self._free_keys(name))
        return self._write(key, theirs.text)

    def set_aside(self, name: str, texts: list[str]) -> list[Write]:
        """Keep unreadable text, for a later version that can read it."""
        slots = zip(texts, self._free_keys(name), strict=False)
        return [self._write(key, text) for text, key in slots]

    def remove(self, name: str) -> list[Write]:
        return [self._write(each.key, None) for each in self.readable(name)]

    def trim_practice(self, spare: str) -> list[Write]:
        """Drop the oldest finished practice games beyond the limit. Unfinished ones all stay."""
        if sum(len(self.names(f"{kind}:")) for kind in PRACTICE_KINDS) <= PRACTICE_KEPT:
            return []
        finished = [
            name
            for name, save in self.latest(*PRACTICE_KINDS)
            if save.game.status is not Status.PLAYING and name != spare
        ]
        return [write for name in finished[PRACTICE_KEPT - 1 :] for write in self.remove(name)]
