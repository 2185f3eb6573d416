"""What crosses between the page and the engine. Each feature's own views are in its folder.

`python build.py generate` writes them all, and every request's fields and value, into
web/generated/protocol.d.ts.
"""

from typing import Literal, NotRequired, TypedDict

from waffle.rules.swaps import Swap

Mark = Literal["line", "move", "placed", "played", "best", "doubt", "caret"]
Marks = dict[int, Mark]
Progress = Literal["new", "begun", "won", "lost"]


class Tiles(TypedDict):
    """A board to paint, on a grid's drawing. A space is a tile with no letter or no colour yet."""

    grid: str
    letters: str
    colours: str


class Diagram(Tiles):
    """A board with the coach's marks. `wanted` is each tile's right letter, or empty."""

    marks: Marks
    arrow: Swap | None
    wanted: str


class Position(TypedDict):
    """All that the page needs to show a game and predict its swaps, with or without the engine.

    `code` is the masked puzzle, and `turn` counts the swaps of every try. `decided` is set once
    it has a result. `lingersOn` is the one later date on which this game opens in place of that
    date's own. The page words its titles, from its route, its `rating` and a Special's `theme`.
    """

    name: str
    route: str
    code: str
    rating: str
    theme: str
    letters: str
    left: int
    turn: int
    playing: bool
    decided: bool
    lingersOn: str | None


class QueuedSwap(TypedDict):
    """A swap that the page has predicted, with the board and the date that it was made on.

    Outside English it has its puzzle's `code`, so that storing it waits for no download.
    """

    code: NotRequired[str]
    name: str
    route: str
    letters: str
    turn: int
    tiles: Swap
    on: str


class Bookmarks(TypedDict):
    """Where the player left off on this device. It is in no backup.

    `practice` lists the route of the last such board in each language, and `level` is their
    difficulty, under its stored name. `told` lists the streaks whose end the player has been
    told of.
    """

    practice: str
    shape: str
    level: str
    archive: str
    month: str
    told: str


class Offer(TypedDict):
    text: str
    route: str


class News(TypedDict):
    """The value of a request that outlives a reload, which is shown wherever the player is."""

    text: str


class Envelope(TypedDict):
    """One request, or with no `fields`, a call for the next slice of one that has begun.

    `wanted` has the id of every request that is still open. `player` is the place on the device
    of whoever asks. `changed` is what storage now holds under keys of theirs that the engine may
    be wrong about, and `others` is the same for other players, by place. `undo` is set if the last
    reply's writes were not stored. `furthest` is the date in the easternmost time zone.
    """

    id: int
    type: str
    fields: dict[str, object] | None
    wanted: list[int]
    player: str
    changed: dict[str, str | None]
    others: dict[str, dict[str, str | None]]
    undo: bool
    swaps: list[QueuedSwap]
    bookmarks: str
    today: str
    furthest: str
    entropy: int


class Change(TypedDict):
    """A write to storage, which names the text that it replaces. No text removes the key."""

    key: str
    text: str | None
    replaces: str | None


class Say(TypedDict):
    type: Literal["say"]
    text: str


class Navigate(TypedDict):
    type: Literal["navigate"]
    route: str
    replace: bool


class Seen(TypedDict):
    """Keep this position, to play from before the engine's next start. `key` is its save's."""

    type: Literal["seen"]
    key: str
    position: Position


class Remember(TypedDict):
    type: Literal["remember"]
    bookmarks: Bookmarks


class Finished(TypedDict):
    """A game has just had its first outcome, so there is a record worth keeping."""

    type: Literal["finished"]
    streak: int


class Drafts(TypedDict):
    """A backup has brought these drafts of the maker's, by key. The page stores them."""

    type: Literal["drafts"]
    drafts: dict[str, str]


class Whose(TypedDict):
    """The backup in `text` must be imported again, once the player has said whose games it has."""

    type: Literal["whose"]
    name: str
    text: str


Effect = Say | Navigate | Seen | Remember | Finished | Drafts | Whose


class MeView(TypedDict):
    name: str
    sharesWeek: bool
    told: bool


class View(TypedDict):
    """`busy` asks for another pulse. `tabs` has how each series' current puzzle stands.

    `hasPlayed` is set once the player has finished a game, or begun several. `settledDate` is
    the last whose daily is over. `revision` changes with the date and the record.
    """

    page: str
    content: object
    section: str
    busy: bool
    revision: str
    tabs: dict[str, Progress]
    hasGames: bool
    hasPlayed: bool
    settledDate: str
    me: MeView | None


class Reply(TypedDict):
    """While there is `progress`, the request has more to do. It ends in a `value` or a `refusal`.

    The `writes` stand or fall together, with any `otherWrites` to other players' records. With
    `mustStore`, memory may not stand in for storage.
    """

    id: int
    progress: float | None
    value: object
    refusal: str
    writes: list[Change]
    otherWrites: dict[str, list[Change]]
    mustStore: bool
    view: View
    effects: list[Effect]
