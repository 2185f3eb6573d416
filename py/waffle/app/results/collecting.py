"""Takes in pupils' work, from a hand-in or from a result shared on one's own puzzle."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from waffle.app.friends import chat
from waffle.app.page import Route
from waffle.app.protocol import Offer
from waffle.app.session import Session
from waffle.app.shared import puzzles, wording
from waffle.formats.addresses import read_parts
from waffle.formats.names import MADE, PUPIL
from waffle.formats.people import Person
from waffle.formats.pupils import Pupil, answers_key, read_hand_in, work_of
from waffle.formats.results import read_result
from waffle.formats.saves import write_entry
from waffle.record.friends import stored_person
from waffle.record.pupils import (
    joined_pupil,
    made_with,
    maker_among,
    own_ids,
    pupil_name,
    stored_pupil,
)
from waffle.rules.errors import WaffleError
from waffle.rules.game import replay
from waffle.sentences import all_of, t, tn

WORD = "results"  # that begins the page's addresses
MAX_PUPILS = 300  # on one puzzle
MAX_CHARACTERS = 750_000  # for all pupils together; a browser allows about five million
MAX_NAMED = 8
UNNAMED = t("No name")
TOO_MANY = tn(
    "A puzzle keeps up to {count} pupil. Remove some under Results to add more.",
    "A puzzle keeps up to {count} pupils. Remove some under Results to add more.",
    MAX_PUPILS,
)
NO_ROOM = t("Pupils' work has filled the room set aside for it. Remove some older results.")

SenderOf = Callable[[puzzles.NamedPuzzle], Person]


def table_route(key: str) -> str:
    return f"#/{WORD}/{key}"


def handed_in(route: Route) -> tuple[str, list[Pupil]]:
    """The puzzle's key, and the work that an address holds."""
    parts = read_parts(route.rest)
    return parts.which, read_hand_in(parts.result or "", parts.which)


def _on_own_puzzle(session: Session, route: Route, sender_of: SenderOf) -> tuple[str, Pupil] | None:
    """Somebody else's shared result, if it is on any scramble of a puzzle that this player made."""
    named = puzzles.puzzle_at(session.record, route)
    key = answers_key([board.puzzle for board in named.boards])
    if not made_with(session.record, key):
        return None
    if (sender := sender_of(named)).id in own_ids(session.record):
        return None
    logs = read_result(named.result_code or "", named.boards[0].name).logs
    pairs = zip(named.boards, logs, strict=False)
    boards = tuple(work_of(replay(board.puzzle, log), board.has_bank) for board, log in pairs)
    return key, Pupil(sender.id, sender.name, sender.renamed, boards)


@dataclass
class Collected:
    """Work that has been read, to be stored all at once."""

    work: list[tuple[str, Pupil]] = field(default_factory=list)  # each with its puzzle's key
    text: str = ""  # what became of it

    @property
    def offer(self) -> Offer | None:
        keys = {key for key, _ in self.work}
        route = f"#/{WORD}" if len(keys) > 1 else table_route("".join(keys))
        return {"text": t("See the results"), "route": route} if keys else None

    def takes(self, session: Session, link: str, sender_of: SenderOf) -> bool:
        """Read any work in a link. It is true unless the table of friends has a use for it too."""
        for route in chat.readings(link):
            with suppress(WaffleError):
                if route.word == WORD:
                    key, pupils = handed_in(route)
                    self.work += [(key, pupil) for pupil in pupils]
                    return True
                if not (found := route.word == MADE and _on_own_puzzle(session, route, sender_of)):
                    return False
                self.work.append(found)
                return not stored_person(session.record, found[1].id)
        return False

    def store(self, session: Session) -> None:
        """Work goes to the player here who made its puzzle, whoever has the device."""
        refusal = ""
        added: dict[str, str] = {}  # names, by id
        for key, pupil in self.work:
            maker = maker_among(session.records, key)
            place = session.player if maker is None else maker
            record, name = session.records[place], pupil_name(key, pupil.id)
            before = stored_pupil(record, name)
            after = joined_pupil(before or pupil, pupil)
            if after == before:
                continue
            size = record.size_of(record.names(f"{PUPIL}:")) + len(write_entry(after))
            if not before and len(record.names(pupil_name(key))) >= MAX_PUPILS:
                refusal = TOO_MANY
            elif size > MAX_CHARACTERS:
                refusal = NO_ROOM
            else:
                session.write_for(place, record.put(name, after))
                added[pupil.id] = wording.isolated(after.name or UNNAMED)
        self.text = " ".join(filter(None, [_news([*added.values()]), refusal]))
        if self.work and not self.text:
            self.text = t("That work is in Results already.")


def _news(names: list[str]) -> str:
    if not names:
        return ""
    if len(names) <= MAX_NAMED:
        return t("Added to Results: {names}.", names=all_of(names))
    return tn("Added to Results: {count} pupil.", "Added to Results: {count} pupils.", len(names))
