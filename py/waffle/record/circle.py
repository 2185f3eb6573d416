"""Who is who: the ids that links and this device's players go by, gathered into people."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property, lru_cache
from itertools import chain, combinations, count

from waffle.formats.names import FRIEND, MADE, ME, game_name, kind_of
from waffle.formats.people import Known, Person
from waffle.record.friends import UNNAMED, YOU, OwnGames, me_in, old_rivals, stored_person
from waffle.record.people import joined
from waffle.record.pupils import with_scrambles
from waffle.record.record import Record
from waffle.shapes.series import Series


def merit(known: Known) -> tuple[object, ...]:
    """Between one person's devices the better result stands, as it does in an import."""
    won, stars, helped, on_time = known.outcome
    return on_time, won, not helped, stars, known.replayed, known.log


class _Best(Mapping[str, Known]):
    """The games of several devices, as one person's."""

    def __init__(self, accounts: list[Person]) -> None:
        self._parts = [each.games for each in accounts]

    def __getitem__(self, key: str) -> Known:
        if found := [known for part in self._parts if (known := part.get(key))]:
            return max(found, key=merit)
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        seen = set()
        for key in chain(*self._parts):
            if key not in seen:
                seen.add(key)
                yield key

    def __len__(self) -> int:
        return sum(1 for _ in self)


@lru_cache(maxsize=64)
def _player(record: Record, _changes: int, today: date, place: str) -> Person:
    """A player on this device, as their own links would tell of them."""
    games = OwnGames(record, today)
    if not (me := me_in(record)):
        return Person(f"p{place.encode().hex()}", games)
    also = tuple(f"{each:x}" for each in me.also)
    return Person(f"{me.id:x}", games, me.name, me.renamed, also=also)


def _stored(record: Record) -> dict[str, Person]:
    found = {person.id: person for person in old_rivals(record).values()}
    for name in record.names(f"{FRIEND}:"):
        if person := stored_person(record, name.partition(":")[2]):
            found[person.id] = joined(person, found[person.id]) if person.id in found else person
    return found


def _grouped(ids: Iterable[str], pairs: Iterable[tuple[str, str]]) -> dict[str, frozenset[str]]:
    """For each id, all those that the pairs join it to."""
    groups = {who: frozenset([who]) for who in ids}
    for pair in pairs:
        both = frozenset(pair).union(*(groups.get(who, ()) for who in pair))
        groups |= dict.fromkeys(both, both)
    return groups


def _as_one(accounts: list[Person]) -> Person:
    """Under the first one's id, with the latest name of any."""
    first = accounts[0]
    if not accounts[1:]:
        return first
    _, renamed, name = max((bool(each.name), each.renamed, each.name) for each in accounts)
    nicknames = (each.nickname for each in accounts if each.nickname and not each.into)
    nickname = next(nicknames, first.nickname)
    return Person(first.id, _Best(accounts), name, renamed, nickname)


class Circle:
    """Everyone whose results are here. An account is what is known under one id."""

    def __init__(self, record: Record, others: Mapping[str, Record], today: date) -> None:
        self._record, self._others, self.stored = record, others, _stored(record)
        self.own = _player(record, record.changes, today, ME)
        players = [_player(each, each.changes, today, place) for place, each in others.items()]
        accounts = [self.own, *players, *self.stored.values()]
        groups = _grouped((each.id for each in accounts), self._pairs(accounts))
        gathered: dict[frozenset[str], list[Person]] = {}
        for each in sorted(accounts, key=self._seniority):
            gathered.setdefault(groups[each.id], []).append(each)
        self.roots: dict[str, str] = {}  # for any id, that of its person, or ME
        self.accounts: dict[str, list[Person]] = {}  # by the id of their person, or ME
        here = {each.id for each in (self.own, *players)}
        for ids, same in gathered.items():
            if ids & here or any(each.games for each in same):
                root = ME if ME in ids else same[0].id
                self.accounts[root] = same
                self.roots |= dict.fromkeys(ids, root)
        self.on_device = {self.roots[who] for who in here}
        self.people = {who: _as_one(same) for who, same in self.accounts.items()}
        self.me = self.people.pop(ME)
        # Those who have played only this player's own puzzles are people, but not friends.
        self.friends = {who: each for who, each in self.people.items() if not self._is_pupil(each)}
        self.labels = _labels(self.people, self.friends)

    def _seniority(self, account: Person) -> tuple[bool, str]:
        """Someone who was merged into another goes by that other's id."""
        return bool(self.stored.get(account.id, account).into), account.id

    def _are_apart(self, one: str, other: str) -> bool:
        orders = (one, other), (other, one)
        return any(a in self.stored and b in self.stored[a].apart for a, b in orders)

    def _pairs(self, accounts: list[Person]) -> Iterator[tuple[str, str]]:
        """Ids that are one person's: on this player's word, or else on that person's own."""
        yield self.own.id, ME
        ids = {ME, *(each.id for each in accounts)}
        for each in accounts:
            if each.into in ids:
                yield each.id, each.into
            yield from ((each.id, who) for who in each.also if not self._are_apart(each.id, who))

    @cached_property
    def own_boards(self) -> set[str]:
        """The names of the games on the puzzles that this player made."""
        links = with_scrambles(self._record, [kept.link for _, kept in self._record.shelf()])
        return {game_name(MADE, puzzle) for link in links for puzzle in link.puzzles}

    @cached_property
    def puzzles(self) -> list[str]:
        """The codes of the made puzzles that came with results, the latest first."""
        dated = sorted(puzzle for each in self.stored.values() for puzzle in each.puzzles)
        return [*dict.fromkeys(puzzle.partition(" ")[2] for puzzle in reversed(dated))]

    @cached_property
    def _kinds_sent(self) -> set[str]:
        return {kind_of(key) for each in self.stored.values() for key in each.games}

    def has_results_in(self, series: Series) -> bool:
        """Whether any have come in a link, or from another player on this device."""
        saves = (save for record in self._others.values() for _, save in record.games(series.name))
        return series.name in self._kinds_sent or any(save.ended for save in saves)

    def _is_pupil(self, person: Person) -> bool:
        is_own = (kind_of(key) == MADE and key in self.own_boards for key in person.games)
        return next(is_own, False) and all(is_own)

    def find(self, who: str) -> Person | None:
        return self.people.get(self.roots.get(who, ""))

    def namesakes(self) -> tuple[str, str] | None:
        """Two people of one name whom nobody has told apart. The first may be ME."""
        by_name = {self.own.name.casefold(): [ME]}
        for who, each in sorted(self.friends.items()):
            by_name.setdefault((each.nickname or each.name).casefold(), []).append(who)
        for pair in (p for name, same in by_name.items() if name for p in combinations(same, 2)):
            ones, others = ({root, *(each.id for each in self.accounts[root])} for root in pair)
            is_settled = any(self._are_apart(one, other) for one in ones for other in others)
            if not (is_settled or self.on_device.issuperset(pair)):
                return pair
        return None


def _labels(people: dict[str, Person], friends: dict[str, Person]) -> dict[str, str]:
    """People of one name are numbered, in an order that does not depend on who came first."""
    order = sorted(people, key=lambda who: (who not in friends, who))
    names = {who: people[who].nickname or people[who].name or UNNAMED for who in order}
    taken = {YOU}
    for who, name in names.items():
        numbered = (f"{name} ({n})" for n in count(2))
        names[who] = next(label for label in chain([name], numbered) if label not in taken)
        taken.add(names[who])
    return names
