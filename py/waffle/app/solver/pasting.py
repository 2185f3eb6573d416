"""What a paste, a link or a picture does to the board that is being entered."""

import re
from itertools import zip_longest
from typing import Literal, TypedDict

from waffle.notation.boards import NO_COLOUR, Board, Paste, read_board, read_paste
from waffle.notation.marks import capitals
from waffle.notation.pasted import link_in, split_link
from waffle.rules.errors import WaffleError
from waffle.rules.scoring import GREY
from waffle.sentences import t
from waffle.shapes.shape import shape_holding, shape_named

ADDRESS = "#/solver/"
COLOURS_CLEARED = t("This is a new board, so the colours from before were cleared.")
LEFT_CLEARED = t("This is a new board, so the swaps left from before were cleared.")
BOTH_CLEARED = t("This is a new board, so the colours and swaps left from before were cleared.")


class BoardDraft(TypedDict):
    """A board as entered so far. `text` is the letters field and `left` the swaps left, as typed.

    `colours` may stop short. `doubts` has each tile that was hard to read, and the letter read.
    """

    shape: str
    text: str
    colours: str
    left: str
    doubts: list[tuple[int, str]]


class UnreadPaste(TypedDict):
    """Text to be read, with the draft on the screen just before and just after it was given.

    A picture that was never read has no text.
    """

    source: Literal["paste", "link", "field"]
    text: str
    before: BoardDraft
    after: BoardDraft


class Cleared(TypedDict):
    """`restored` is the new board with what was cleared put back."""

    message: str
    restored: BoardDraft


class PastesRead(TypedDict):
    """A link may name one of the grids that fit, and a step of its plan. Both count from 0.

    `language` is that of a pasted link, and else empty.
    """

    draft: BoardDraft
    refusal: str
    cleared: Cleared | None
    grid: int
    step: int | None
    language: str


def link_to(board: Board, doubtful: tuple[int, ...]) -> str:
    check = "-".join(str(tile + 1) for tile in doubtful)
    return f"{ADDRESS}{board.letters}/{board.colours}?check={check}"


def _places(text: str) -> str:
    return "".join(re.findall(r"[^\W\d]", capitals(text)))


def _with_edits(draft: BoardDraft, shown: BoardDraft, now: BoardDraft) -> BoardDraft:
    """Carry over whatever the player did to turn `shown` into `now`."""

    def merged(read: str, before: str, after: str, empty: str) -> str:
        tiles = zip_longest(read, before, after, fillvalue=empty)
        return "".join(own if old == new else new for own, old, new in tiles).rstrip(empty)

    edited = draft.copy()
    if now["text"] != shown["text"]:
        read, before, after = (_places(each["text"]) for each in (draft, shown, now))
        edited["text"] = merged(read, before, after, "_")
    edited["colours"] = merged(draft["colours"], shown["colours"], now["colours"], NO_COLOUR)
    for part in ("shape", "left"):
        if now[part] != shown[part]:
            edited[part] = now[part]
    return edited


def _read(pasted: UnreadPaste, shape: str) -> tuple[Paste, str, str]:
    """What it holds, and a link's language and options. In those, everything counts from 1."""
    text = pasted["text"]
    if not text:
        raise WaffleError(t("The picture was not read. Choose it again."))
    if pasted["source"] == "link":
        path, query = split_link(text)
        board = read_board(path)
        return Paste(board.letters, board.colours, None), "", query
    return read_paste(text, shape_named(shape)), *link_in(text)


def _cleared(old: BoardDraft, new: BoardDraft) -> Cleared | None:
    is_coloured = bool(old["colours"].strip(NO_COLOUR)) and old["shape"] == new["shape"]
    colours, left = is_coloured and not new["colours"], old["left"].strip() and not new["left"]
    if not (colours or left):
        return None
    restored = new.copy()
    restored["colours"] = old["colours"] if colours else new["colours"]
    restored["left"] = new["left"] or old["left"]
    message = BOTH_CLEARED if colours and left else COLOURS_CLEARED if colours else LEFT_CLEARED
    return {"message": message, "restored": restored}


def _applied(old: BoardDraft, pasted: UnreadPaste) -> PastesRead:
    """Letters that replace other letters make a new board. Anything else adds to the one there."""
    (letters, colours, swaps_left), language, query = _read(pasted, old["shape"])
    options = dict(re.findall(r"\b(left|grid|step)=([0-9]{1,2})\b", query))
    checks = "-".join(re.findall(r"\bcheck=([0-9-]+)", query)).split("-")
    doubts = [(n, letter) for n, letter in enumerate(letters or "") if str(n + 1) in checks]
    draft: BoardDraft = {
        "shape": shape_holding(len(letters or colours or "")).name,
        "text": letters or old["text"],
        "colours": colours if colours and colours.strip(GREY) else "",  # all grey counts as none
        "left": options.get("left", "") if swaps_left is None else str(swaps_left),
        "doubts": doubts if letters else old["doubts"],
    }
    is_new = letters and _places(old["text"]).rstrip("_") not in ("", letters)
    cleared = None if pasted["source"] == "link" else _cleared(old, draft)
    if cleared and (not is_new or pasted["source"] == "field"):
        draft, cleared = cleared["restored"], None
    return {
        "draft": draft,
        "refusal": "",
        "cleared": cleared,
        "grid": max(0, int(options.get("grid", 1)) - 1),
        "step": max(0, int(options["step"]) - 1) if "step" in options else None,
        "language": language,
    }


def read_pastes(pastes: list[UnreadPaste], now: BoardDraft) -> PastesRead:
    """Each in turn, under the edits made after it. One that is refused changes nothing."""
    draft = pastes[0]["before"]
    read: PastesRead = {
        "draft": draft,
        "refusal": "",
        "cleared": None,
        "grid": 0,
        "step": None,
        "language": "",
    }
    for pasted, later in zip(pastes, [*(each["before"] for each in pastes[1:]), now], strict=True):
        try:
            applied = _applied(read["draft"], pasted)
            if applied["draft"]["text"] == read["draft"]["text"]:
                applied["refusal"] = read["refusal"]  # the letters meant have still not come
            read = applied
        except WaffleError as refusal:
            read["refusal"] = str(refusal)
        read["draft"] = _with_edits(read["draft"], pasted["after"], later)
        if cleared := read["cleared"]:
            read["cleared"] = _cleared(cleared["restored"], read["draft"])
    return read
