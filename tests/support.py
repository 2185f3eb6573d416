"""Boards and a scripted player, shared by the tests."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from waffle.bridge import Bridge
from waffle.formats.links import read_code
from waffle.rules.swaps import fewest_swaps, plan_swaps, swapped

ROOT = Path(__file__).resolve().parents[1]
CASES = ROOT.parent / "shared" / "cases"
FIXTURES = Path(__file__).parent / "fixtures"

LETTERS, COLOURS, ANSWER = "LRAEORWAIVALTEINDOUOO", "gyxgyyygxyygggxxyxyxg", "LOWEROOAVAULTENIRADIO"
TWINS, TWIN_COLOURS = "LAWLREDIOEUVAATNROIOO", "gxgxgyyyyxgyyxxxgxyxg"
DAY = "2026-03-10"
SITE = "https://example.org/w/"


def outside(name):
    if not (CASES / name).exists():
        pytest.skip(f"the outside cases are absent: shared/cases/{name}")
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


def published(size=None):
    return [case for case in outside("published_boards.jsonl") if size in (None, case["size"])]


def put(text, at, mark):
    return text[:at] + mark + text[at + 1 :]


def later(day, days):
    return str(date.fromisoformat(day) + timedelta(days))


def route_in(text):
    """Of the link that ends a text."""
    return "#" + text.rpartition("#")[2]


def idle_swap(letters, answer):
    """A wasted swap that turns nothing green, so it can be made again and again."""
    loose = [tile for tile in range(len(letters)) if letters[tile] != answer[tile]]
    return next(
        (a, b)
        for a in loose
        for b in loose
        if letters[a] not in (letters[b], answer[b]) and letters[b] != answer[a]
        if fewest_swaps(swapped(letters, a, b), answer) >= fewest_swaps(letters, answer)
    )


class Player:
    """Drives the real engine through its JSON edge, as the page does, with a dict for storage.

    `sam = ana.beside("Sam")` is another player on the same device. Each sees the other's record.
    """

    def __init__(self, today=DAY, storage=None, route="", embedded=False):
        self.embedded = embedded
        self.today, self.furthest, self.entropy, self.bookmarks = today, None, 0, ""
        self.storage = {} if storage is None else storage
        self.place, self.device = "", {"": self.storage}  # every player's storage, by place
        self.reload(route)

    def beside(self, name, route="", storage=None):
        """A new player on this device, in a tab of their own."""
        other = Player(self.today, storage)
        other.place, other.device = f"p{len(self.device)}", self.device
        other.entropy = self.entropy + 100_003 * len(self.device)
        self.device[other.place] = other.storage
        return other.reload(route).ask("name", text=name)

    def _news_of_others(self):
        now = {place: dict(saves) for place, saves in self.device.items() if place != self.place}
        was, self.told = self.told, now
        return {
            place: dict.fromkeys(was.get(place, {})) | now.get(place, {})
            for place in was | now
            if was.get(place) != now.get(place)
        }

    def reload(self, route="", swaps=(), held=""):
        self.bridge, self.job, self.told = Bridge(), None, {}
        fields = {"address": SITE, "embedded": self.embedded, "route": held or route}
        self.tell("start", swaps, changed=self.storage, tapped=False, **fields)
        return self._opened(route)

    def _opened(self, route):
        return self.ask("opened", text=route) if "/vs/" in route else self

    def _trip(self, request, kind, fields, swaps=(), changed=None, attachment=None, undo=False):
        self.entropy += 1
        envelope = {
            "id": request,
            "type": kind,
            "fields": fields,
            "wanted": [request, *([self.job] if self.job else [])],
            "player": self.place,
            "changed": changed or {},
            "others": self._news_of_others(),
            "undo": undo,
            "swaps": list(swaps),
            "bookmarks": self.bookmarks,
            "today": self.today,
            "furthest": self.furthest or self.today,
            "entropy": self.entropy,
        }
        reply = json.loads(self.bridge(json.dumps(envelope), attachment))
        assert reply["id"] == request
        self.view, self.effects, self.writes = reply["view"], reply["effects"], reply["writes"]
        self.progress, self.value, self.refusal = (
            reply[k] for k in ("progress", "value", "refusal")
        )
        if self.progress is not None:
            self.job = request
        elif self.job == request:
            self.job = None
        for change in self.writes:
            self._store(self.storage, **change)
        for place, changes in reply["otherWrites"].items():
            for change in changes:
                self._store(self.device.setdefault(place, {}), **change)
        for effect in (effect for effect in self.effects if effect["type"] == "remember"):
            self.bookmarks = json.dumps(effect["bookmarks"])
        return self

    @staticmethod
    def _store(storage, key, text, replaces):
        assert storage.get(key) == replaces
        if text is None:
            storage.pop(key, None)
        else:
            storage[key] = text

    def tell(self, kind, /, swaps=(), *, changed=None, attachment=None, undo=False, **fields):
        """One round trip. A long request is left unfinished, as the `job`."""
        return self._trip(self.entropy + 1, kind, fields, swaps, changed, attachment, undo)

    def carry(self, text, language="en"):
        """A streak from elsewhere, on the date that the page offers."""
        day = self.reload(f"#/{language}/daily").view["settledDate"]
        return self.tell("carry", text=text, on=day, language=language)

    def work(self):
        """The next slice of the job."""
        return self._trip(self.job, "", None)

    def ask(self, kind, /, **fields):
        """A request, to its end."""
        self.tell(kind, **fields)
        while self.progress is not None:
            self.work()
        return self

    def send(self, kind, **fields):
        """One of the open page's own requests."""
        return self.ask(f"{self.view['page']}.{kind}", **fields)

    @property
    def said(self):
        return self.refusal or self.value["text"]

    def settle(self):
        while self.view["busy"]:
            self.tell("pulse")
        return self

    def go(self, route, tapped=False):
        self.job = None
        return self._opened(route).tell("go", route=route, tapped=tapped)

    def on(self, day):
        self.today = day
        return self.tell("pulse")

    @property
    def content(self):
        return self.view["content"]

    @property
    def position(self):
        return self.content["position"]

    @property
    def ending(self):
        return self.content["ending"]

    @property
    def remark(self):
        return self.content["remark"]["text"]

    @property
    def letters(self):
        return self.position["letters"]

    @property
    def answer(self):
        return read_code(self.position["code"]).puzzles[0].answer

    def effect(self, kind):
        (found,) = (effect for effect in self.effects if effect["type"] == kind)
        return found

    def queued(self, swaps, on=None):
        """Swaps as the page would queue them, from the position on show."""
        letters, known = self.letters, {key: self.position[key] for key in ("name", "route")}
        queue = []
        for turn, tiles in enumerate(swaps, self.position["turn"]):
            queue.append(known | {"letters": letters, "turn": turn, "tiles": tiles})
            queue[-1]["on"], letters = on or self.today, swapped(letters, *tiles)
        return queue

    def swap(self, *swaps):
        return self.tell("pulse", self.queued(swaps))

    def press(self, control, answer=True):
        """With `answer`, any question is confirmed. Without, it is left as the `value`."""
        fields = {"control": control, "name": self.position["name"]}
        self.send("press", **fields)
        if answer and self.value:
            self.send("press", **fields, confirmed=self.value["moves"])
        return self

    def look(self, at, step=0):
        return self.send("look", at=at, step=step)

    def deal(self, shape="daily", difficulty=""):
        return self.send("deal", shape=shape, difficulty=difficulty)

    def waste(self, swaps):
        return self.swap(*[idle_swap(self.letters, self.answer)] * swaps)

    def win(self):
        return self.swap(*plan_swaps(self.letters, self.answer))

    def lose(self):
        return self.waste(self.position["left"])

    def statistics(self, kind="daily"):
        return self.tell("statistics", kind=kind).value

    def figures(self, kind="daily"):
        return dict(self.statistics(kind)["figures"])

    def backup(self):
        text = json.dumps({"waffle": 1, "saves": self.storage}, separators=(",", ":"))
        return text.replace(" ", "\\u0020")  # as the page writes it

    def take(self, text):
        """Import a backup, and give what the page would say."""
        return self.ask("import", text=text).said
