"""What the maker's page asks of the engine, and what it is told.

The page owns the draft, and sends what each request needs of it.
"""

from typing import TypedDict

from waffle.app.protocol import Tiles
from waffle.maker.lists import ColumnRole, Overrules, ReaderName, RowRole

CLASSIC, CROSSWORD = "classic", "crossword"
WHOLE_LIST = -1  # in place of a section's index


class ListRow(TypedDict):
    """A word and its clue as they were typed. One that is not ticked stays out of the puzzle."""

    word: str
    clue: str
    ticked: bool


class LastBoards(TypedDict):
    """The maker's `Deal` as a draft stores it. `code` is a link's."""

    code: str
    seed: int
    source: str
    kept: list[str]


class Recipe(TypedDict):
    """All that a puzzle is made from. Stored drafts have these keys.

    `fillerClues` are for the words that we add to a classic waffle, by their tiles. With no
    `language`, it is guessed.
    """

    rows: list[ListRow]
    style: str
    shape: str
    level: str
    dropAccents: bool
    dropArticles: bool
    language: str
    title: str
    message: str
    byline: str
    fillerClues: dict[str, str]
    dealt: LastBoards


class SectionRow(TypedDict):
    index: int
    heading: str
    detail: str


class CellRow(TypedDict):
    role: RowRole
    cells: list[str]


class ListTable(TypedDict):
    """The start of a list, as cells. `roles` are its columns'. `more` says if it goes on."""

    reader: ReaderName
    readers: list[ReaderName]
    roles: list[ColumnRole]
    rows: list[CellRow]
    more: str


class RivalReading(TypedDict):
    heading: str
    detail: str
    overrules: Overrules


class ListQuestion(TypedDict):
    """Readings that are about as likely as each other."""

    text: str
    rivals: list[RivalReading]


class Reading(TypedDict):
    """What a list was read as. `sections` is empty unless there is a choice."""

    summary: str
    cautions: list[str]
    table: ListTable | None
    question: ListQuestion | None
    sections: list[SectionRow]
    language: str
    hasArticles: bool
    isLink: bool


class BoardView(TypedDict):
    """`label` describes it for a screen reader."""

    start: Tiles
    answer: Tiles
    label: str


class GridWord(TypedDict):
    """A classic waffle's word. `own` is set if it is the maker's. `others` could replace it."""

    word: str
    line: str
    own: bool
    others: list[str]


class Boards(TypedDict):
    """What a recipe gives. `shape` and `words` are empty unless it is a classic waffle."""

    boards: list[BoardView]
    shape: str
    words: list[GridWord]
    summary: str
    warnings: list[str]


class DraftPreview(TypedDict):
    """There are `boards` or a `refusal`. `leftOut` has each unused word, as typed, and why."""

    boards: Boards | None
    refusal: str
    leftOut: list[tuple[str, str]]
    hasAccents: bool
    isForeign: bool
    language: str
    hasArticles: bool


class DraftUpdate(TypedDict):
    """Where a request leaves the draft. `kept` is its id if it is now on the shelf."""

    recipe: Recipe
    preview: DraftPreview | None
    notice: str
    kept: str


class MadeRow(TypedDict):
    id: str
    heading: str
    detail: str


class MadeView(MadeRow):
    """`play` and `results` are routes. `recipe` would make it again, so Edit starts there."""

    play: str
    results: str
    boards: list[BoardView]
    words: list[tuple[str, str]]
    warnings: list[str]
    recipe: Recipe


class Linked(TypedDict):
    """A puzzle that could be opened as a copy."""

    heading: str
    play: str


class MakeView(TypedDict):
    """`made` or `linked` is the puzzle that the address names. `languages` are tags."""

    made: MadeView | None
    linked: Linked | None
    shelf: list[MadeRow]
    languages: list[str]
