"""The solver page's requests.

The page owns the board and the address, since both must work before the engine has loaded.
"""

from waffle.app.page import Page
from waffle.app.solver.answer import Solved, answering
from waffle.app.solver.entry import Entry
from waffle.app.solver.pasting import BoardDraft, PastesRead, UnreadPaste, link_to, read_pastes
from waffle.work import Job, in_longer_slices

# The reader's slices are far shorter than a search's: one at a time, the trips would outweigh them.
PICTURE_SLICES = 8


class SolverPage(Page[None]):
    name = "solver"
    words = (name,)

    def open(self) -> None:
        """Any address will do: the page has a link's board read, as it has a paste."""

    def on_read(self, pastes: list[UnreadPaste], draft: BoardDraft) -> PastesRead:
        return read_pastes(pastes, draft)

    def on_picture(self, width: int, height: int) -> Job[str]:
        """A link to the board in the attached pixels."""
        # The reader is a part that arrives after the engine.
        from waffle.picture.reader import reading  # noqa: PLC0415

        job = reading(self.session.attachment, width, height)
        board, doubtful = yield from in_longer_slices(job, PICTURE_SLICES)
        return link_to(board, doubtful)

    def on_solve(self, entry: Entry, language: str) -> Job[Solved]:
        return answering(entry, language, self.session.record)

    def view(self) -> None:
        return None
