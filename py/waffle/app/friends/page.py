"""The friends' page: a puzzle's results, a week's, and the people themselves."""

from contextlib import suppress
from typing import TypedDict

from waffle.app.friends import chat, standings
from waffle.app.friends.everyone import circle_of
from waffle.app.friends.tables import (
    PuzzleTable,
    WeekTable,
    puzzle_table,
    week_table,
)
from waffle.app.friends.week_links import table_route
from waffle.app.page import Page, Route, route_in
from waffle.app.protocol import Offer
from waffle.app.shared import listing, puzzles, wording
from waffle.app.shared.puzzles import NamedPuzzle
from waffle.formats.addresses import CHALLENGE, WITH
from waffle.formats.links import Link, read_code
from waffle.formats.names import KINDS, ME, Dated, read_name
from waffle.formats.people import Person
from waffle.formats.pupils import answers_key
from waffle.formats.results import MISSED, NOT_BEGUN
from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle.record import friends
from waffle.record.people import PUZZLES_KEPT
from waffle.record.pupils import made_with
from waffle.rules.errors import WaffleError
from waffle.sentences import t, tn
from waffle.shapes.series import DAILIES, SERIES, SERIES_WORDS, dailies_in

MAX_COMPARED = 7
INVITATION = t("Play today's Waffle and send me your result. Let's see who wins the week.")
NO_GAMES = t(
    "To compare swap by swap, finish a puzzle that they have sent you, or show its solution. "
    "Their swaps would give the answer away."
)


class FriendView(TypedDict):
    """`games` can be compared swap by swap, and `note` says why there are none."""

    id: str
    name: str
    games: list[Offer]
    note: str
    canRemove: bool


class Namesakes(TypedDict):
    """Asks whether `who` is the same person as `other`."""

    text: str
    who: str
    other: str


class FriendsView(TypedDict):
    """`earlier` and `later` are routes, or empty. `series` is a word, with no language.

    `elsewhere` leads to results that are not in this table: on made puzzles, or in other languages.
    `everyone` pairs each friend's id with their name, and `merges` each id that counts as
    someone else with an offer to undo that. There is an `invitation` only while the page is empty.
    """

    series: str
    puzzle: PuzzleTable | None
    week: WeekTable | None
    earlier: str
    later: str
    rule: str
    elsewhere: list[Offer]
    everyone: list[tuple[str, str]]
    merges: list[tuple[str, str]]
    question: Namesakes | None
    invitation: str


class FriendsPage(Page[FriendsView]):
    """After `friends` may come any game's own address, for the results on that game."""

    name = "friends"
    words = (name,)

    def open(self) -> None:
        self._named_puzzle()

    def _game_route(self, path: str) -> Route:
        """The Deluxe's table is the same in every language's address."""
        word, _, rest = path.partition("/")
        route = Route(word, rest, language=self.route.language)
        return Route(word, rest) if word in SERIES and route.kind not in SERIES else route

    def _asked(self) -> Route | None:
        """With nothing named: the first series that a friend plays, and None if they play none."""
        if self.route.rest:
            return self._game_route(self.route.rest.partition(CHALLENGE)[0])
        circle, routes = circle_of(self.session), [*map(self._game_route, SERIES_WORDS)]
        played = (route for route in routes if circle.has_results_in(SERIES[route.kind]))
        return next(played, routes[0] if circle.on_device & circle.friends.keys() else None)

    def _named_puzzle(self) -> NamedPuzzle | None:
        session, route = self.session, self._asked()
        if route is None:
            return None
        if route.rest or route.kind not in SERIES:
            return puzzles.puzzle_at(session.record, route, session.latest)
        current = session.current(SERIES[route.kind])
        return puzzles.puzzle_on(session.record, current) if current.number > 0 else None

    def _both_played(self, person: Person) -> list[NamedPuzzle]:
        """The boards that both have played, for which the friend's moves are kept. Latest first."""
        record, found = self.session.record, []
        for _, key in sorted(
            ((k.day, key) for key, k in person.games.items() if k.log), reverse=True
        ):
            kind, _, number = key.partition(":")
            name = Dated(SERIES[kind], int(number)).name if kind in SERIES else key
            if kind in KINDS and (save := record.get(name)):
                found.append(puzzles.saved_puzzle(name, save))
        return found

    def on_friend(self, who: str) -> FriendView | None:
        circle = circle_of(self.session)
        if not (person := circle.people.get(who)):
            return None
        games: dict[str, Offer] = {}
        for named in self._both_played(person):
            if named.save(self.session.record).game.is_uncovered:
                text = " · ".join(listing.labels_of(named))
                games[named.name] = {"text": text, "route": named.route + WITH + person.id}
        shown, name = [*games.values()][:MAX_COMPARED], circle.labels[person.id]
        return {
            "id": person.id,
            "name": name,
            "games": shown,
            "note": "" if shown else NO_GAMES,
            "canRemove": who not in circle.on_device,
        }

    def _step(self, dated: Dated | None, way: int) -> str:
        """The route of the week before or after, as far as anything is known."""
        if not dated:
            return ""
        series, current = dated.series, self.session.current(dated.series)
        span, language = standings.week_of(dated), self.route.language
        if way > 0:
            last = span[-1].shifted(len(span))
            if span[-1].number >= current.number:
                return ""
            return table_route(
                language, series, last.number if last.number < current.number else None
            )
        before, start = span[0].shifted(-1), f"{series.name}:"
        for person in circle_of(self.session).friends.values():
            for key in person.games:
                is_earlier = key.startswith(start) and 0 < int(key[len(start) :]) <= before.number
                if is_earlier and person.games[key].outcome not in (MISSED, NOT_BEGUN):
                    return table_route(language, series, before.number)
        return ""

    def _made(self) -> list[Offer]:
        """Other people's puzzles that came with results. The player's own are under Results."""
        record, found, links = self.session.record, [], list[Link]()
        for code in circle_of(self.session).puzzles[:PUZZLES_KEPT]:
            with suppress(WaffleError):
                link = read_code(code)
                is_new = all(link.puzzles != each.puzzles for each in links)
                if link.notes and is_new and not made_with(record, answers_key(link.puzzles)):
                    links.append(link)
        for link in links:
            named = puzzles.made_puzzle(record, link, 0)
            rows = standings.on_puzzle(self.session, named)
            if count := sum(row.who != ME for row in rows):
                title = wording.isolated(puzzles.heading(named))
                text = tn("{title}: {count} result", "{title}: {count} results", count, title=title)
                found.append(Offer(text=text, route=named.results_route))
        return found

    def _in_other_languages(self, rows: list[standings.Standing]) -> list[Offer]:
        """Only while no friend has played in the week on show."""
        if any(friends.was_played(each) for row in rows if row.who != ME for each in row.outcomes):
            return []
        circle, others = circle_of(self.session), (c for c in OFFERED if c != self.route.language)
        return [chat.results_under(c) for c in others if circle.has_results_in(dailies_in(c))]

    def _question(self) -> Namesakes | None:
        circle = circle_of(self.session)
        if not (pair := circle.namesakes()):
            return None
        other, who = pair
        name = wording.isolated(circle.labels[who])
        if other == ME:
            text = t("Is {name} you, on another device?", name=name)
        else:
            namesake = wording.isolated(circle.labels[other])
            text = t("Are {other} and {name} the same person?", other=namesake, name=name)
        return {"text": text, "who": who, "other": other}

    def _merges(self) -> list[tuple[str, str]]:
        circle = circle_of(self.session)
        settled = {circle.own.id, *circle.own.also}
        found = {
            each.id: _separation(each.name or friends.UNNAMED, circle.labels.get(root))
            for root in (ME, *circle.friends)
            for each in circle.accounts[root]
            if each.id != root and each.id not in settled
        }
        return sorted(found.items(), key=lambda each: each[::-1])

    def section(self) -> str:
        return route_in(self.route.language, self.name)

    def kind_of_game(self) -> str:
        return (self._asked() or self._game_route(DAILIES.word)).kind

    def view(self) -> FriendsView:
        session, named, circle = self.session, self._named_puzzle(), circle_of(self.session)
        dated, word = named and read_name(named.name), (self._asked() or Route("")).word
        week, rows, rule = None, [], friends.RULE
        if dated:
            days = standings.week_of(dated)
            rows = standings.in_week(session, days)
            week = week_table(session, days, rows)
            rule += " " + t("Only games played on time count for the week.")
        everyone, merges = [(who, circle.labels[who]) for who in circle.friends], self._merges()
        has_others = everyone or circle.accounts[ME][1:]
        is_empty = not has_others and (not named or word in SERIES)
        language, has_week = self.route.language, dated or not named
        daily = "" if language == ENGLISH else route_in(language, DAILIES.word)
        return {
            "series": word if word in SERIES else "",
            "puzzle": named and puzzle_table(session, named, rows),
            "week": week,
            "earlier": self._step(dated, -1),
            "later": self._step(dated, 1),
            "rule": rule,
            "elsewhere": self._in_other_languages(rows) + self._made() if has_week else [],
            "everyone": sorted(everyone, key=lambda each: each[1].casefold()),
            "merges": merges,
            "question": self._question(),
            "invitation": f"{INVITATION}\n{session.address}{daily}" if is_empty else "",
        }


def _separation(name: str, label: str | None) -> str:
    """`label` is that of the person whom they count as, or None for the player."""
    shown = wording.isolated(name)
    if name == label:
        return t("Split {name} into two people", name=shown)
    if label:
        return t("Separate {name} from {other}", name=shown, other=wording.isolated(label))
    return t("Separate {name} from you", name=shown)
