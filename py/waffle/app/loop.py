"""The one loop: a request updates the session and the open page, and they give a reply."""

from collections.abc import Callable, Generator
from datetime import date
from functools import partial
from typing import Any

from waffle.app.features import PAGES, REQUESTS
from waffle.app.friends import add_results, own_links
from waffle.app.page import NO_PAGE, Page, Route, read_route
from waffle.app.problem.page import ProblemPage
from waffle.app.protocol import Envelope, Reply, View
from waffle.app.session import Session, read_bookmarks, read_clock
from waffle.app.shared import playing, puzzles
from waffle.app.statistics import carried_streak
from waffle.app.statistics.figures import Statistics, habit_in, statistics
from waffle.formats.names import FRIEND, KINDS, MADE, ME, PRACTICE, kind_of
from waffle.language.languages import ENGLISH
from waffle.language.offered import in_language, split_language
from waffle.notation.boards import check_shape
from waffle.parts import MissingPart
from waffle.rules.errors import WaffleError
from waffle.sentences import t
from waffle.shapes.series import DAILIES, SERIES, dailies_in
from waffle.work import Job

SAVES_A_SLICE = 60
POSITIONS_KEPT = 12
PAGE_CLOSED = t("That page is no longer open.")
CUT_OFF = t("This needs a download that did not arrive. Check your connection, then try again.")

PAGE_BY_WORD = {word: page for page in PAGES for word in page.words}


class Loop:
    """Its own `on_` methods answer the requests that need to know which page is open."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.page: Page[Any] = ProblemPage(self.session, Route(""), NO_PAGE)
        self._jobs: dict[int, Job[object]] = {}  # by the id of their request
        self._positions_due = True

    def _refusal(self, cause: WaffleError | MissingPart) -> str:
        """A missing part is a refusal only once the page has tried to fetch it."""
        if isinstance(cause, WaffleError):
            return str(cause)
        if self.session.is_cut_off:
            return CUT_OFF
        raise cause

    def _open(self, route: Route) -> None:
        try:
            if route.word not in PAGE_BY_WORD:
                raise WaffleError(NO_PAGE)
            if route.word in SERIES:
                check_shape(route.word, route.language)
            self.page = PAGE_BY_WORD[route.word](self.session, route)
        except (WaffleError, MissingPart) as cause:
            self.page = ProblemPage(self.session, route, self._refusal(cause))

    def on_start(self, address: str, embedded: bool, route: str, tapped: bool) -> None:
        """`embedded` is set in another site's frame, whose storage may be kept apart or wiped."""
        self.session.address, self.session.embedded = address, embedded
        self.on_go(route, tapped)

    def on_go(self, route: str, tapped: bool) -> None:
        """`tapped` is set if a link in the page asked for this address today."""
        self._open(read_route(route, tapped=tapped))

    def on_pulse(self) -> None:
        """Nothing but what every envelope brings, and time to read more of the record."""
        record = self.session.record
        if self.session.just_played:
            return
        if self._positions_due and record.all_read:
            self._positions_due = False
            for name, _ in puzzles.under_way(record)[:POSITIONS_KEPT]:
                puzzles.keep_position(self.session, name)
        record.read_some(SAVES_A_SLICE)

    def _language_on_show(self, in_use: str) -> str:
        """That of the daily or practice on show. Other kinds of game offer no choice."""
        language, word = split_language(self.page.kind_of_game())
        return language if word in (DAILIES.word, PRACTICE) else in_use

    def on_statistics(self, kind: str, language: str = ENGLISH) -> Statistics:
        """With no kind of game, that of the one on show. `language` is the one in use."""
        language = self._language_on_show(language)
        word = kind or self.page.kind_of_game()
        kinds = in_language(language, word), word, dailies_in(language).name
        kind = next(each for each in kinds if each in KINDS)
        judged_in = language if kind == MADE else split_language(kind)[0]
        try:
            return statistics(self.session, kind, habit_in(self.session.record, judged_in))
        except MissingPart:
            if not self.session.is_cut_off:
                raise
        return statistics(self.session, kind, habit=None)

    def _handler(self, kind: str) -> Callable[..., object]:
        if kind in REQUESTS:
            return partial(REQUESTS[kind], self.session)
        page, _, name = kind.rpartition(".")
        if page not in ("", self.page.name):
            raise WaffleError(PAGE_CLOSED)
        handler: Callable[..., object] = getattr(self.page if page else self, f"on_{name}")
        return handler

    def _answering(self, kind: str, fields: dict[str, object]) -> Job[object]:
        value = self._handler(kind)(**fields)
        return (yield from value) if isinstance(value, Generator) else value

    def _catch_up(self, envelope: Envelope) -> None:
        """Take in what has happened outside since the last reply."""
        session = self.session
        session.player, session.other_writes = envelope["player"], {}
        session.effects, session.writes, session.just_played = [], {}, set()
        session.must_store, session.entropy = False, envelope["entropy"]
        session.today, session.furthest = map(read_clock, (envelope["today"], envelope["furthest"]))
        session.bookmarks = read_bookmarks(envelope["bookmarks"])
        add_results.adopt(session, envelope["changed"])
        playing.replay_queue(session, envelope["swaps"])

    def _follow_the_date(self, before: date) -> None:
        if isinstance(self.page, ProblemPage):  # a puzzle that was not out may be now
            self._open(self.page.route)
        elif before != self.session.today:
            self.page.date_changed(before)

    def _run_a_slice(self, envelope: Envelope) -> tuple[float | None, object, str]:
        """The request's progress, or else its value or its refusal."""
        self._jobs = {n: job for n, job in self._jobs.items() if n in envelope["wanted"]}
        if (fields := envelope["fields"]) is not None:
            self._jobs[envelope["id"]] = self._answering(envelope["type"], fields)
        try:
            return next(self._jobs[envelope["id"]]), None, ""
        except StopIteration as end:
            return None, end.value, ""
        except (WaffleError, MissingPart) as cause:
            return None, None, self._refusal(cause)

    def _view(self) -> View:
        session, record = self.session, self.session.record
        out = [dated for dated in map(session.current, SERIES.values()) if dated.number > 0]
        games = [name for name in record.names() if kind_of(name) not in (FRIEND, ME)]
        changes = sum(each.changes for each in (record, *session.other_records.values()))
        return {
            "page": self.page.name,
            "content": self.page.view(),
            "section": self.page.section(),
            "busy": not record.all_read or self._positions_due,
            "revision": f"{session.today} {changes}",
            "tabs": {d.series.name: puzzles.progress_of(record.get(d.name)) for d in out},
            "hasGames": bool(games),
            "hasPlayed": len(games) > 3 or any(s.ended for _, s in record.games(*KINDS)),
            "settledDate": str(carried_streak.last_settled(session, self.page.route.language)),
            "me": own_links.me_view(session),
        }

    def __call__(self, envelope: Envelope, attachment: bytes, *, cut_off: bool) -> Reply:
        session = self.session
        session.is_cut_off = cut_off
        before = session.today, session.furthest, self._positions_due
        try:
            return self._reply(envelope, attachment)
        except MissingPart:
            session.today, session.furthest, self._positions_due = before
            raise

    def _reply(self, envelope: Envelope, attachment: bytes) -> Reply:
        session = self.session
        dates, session.attachment = (session.today, session.furthest), attachment
        self._catch_up(envelope)
        if envelope["type"] not in ("start", "go") and dates != (session.today, session.furthest):
            self._follow_the_date(dates[0])
        progress, value, refusal = self._run_a_slice(envelope)
        self._positions_due |= session.must_store  # an import may have brought games under way
        return {
            "id": envelope["id"],
            "progress": progress,
            "value": value,
            "refusal": refusal,
            "view": self._view(),
            "writes": [*session.writes.values()],
            "otherWrites": {at: [*each.values()] for at, each in session.other_writes.items()},
            "mustStore": session.must_store,
            "effects": session.effects,
        }
