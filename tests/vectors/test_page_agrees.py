"""Python makes questions and answers them. web/game, run under Node, must answer the same."""

import json
import subprocess
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path
from random import Random
from urllib.parse import quote

import waffle
from grids import WIDE, made_link, random_link, random_puzzle, taken_up
from released_links import as_chats_deliver, sealed_2, version_1, version_2
from support import DAY, Player, idle_swap, later, put
from waffle.app.page import read_route, route_in
from waffle.app.shared import puzzles
from waffle.dealing.calendar import dated_puzzle
from waffle.formats.links import Link, puzzle_code, read_code, write_code
from waffle.formats.names import Dated
from waffle.formats.notes import LEVELS, has_bank, one_line
from waffle.formats.packing import Packer
from waffle.formats.saves import Save
from waffle.language.offered import OFFERED
from waffle.rules.game import Kind, Move, Status, replay
from waffle.rules.swaps import fewest_swaps, plan_swaps
from waffle.shapes.series import SERIES
from waffle.shapes.shape import SHAPES
from waffle_site import tools

PUZZLE = waffle.practice(4)


def page_says(kind, questions):
    command = [tools.node(), Path(__file__).with_name("page.mjs"), kind]
    done = subprocess.run(command, input=json.dumps(questions), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def standing(game):
    playing = game.status is Status.PLAYING
    return {"letters": game.letters, "left": game.swaps_left, "turn": game.turn, "playing": playing}


def some_game(seed):
    """A start, the swaps tried from it, legal or not, and the engine's board after each."""
    random = Random(seed)
    shape = random.choice([*SHAPES])
    puzzle = random_puzzle(random) if seed % 4 else waffle.practice(seed % 200, shape=shape)
    game, skill, tried, boards = replay(puzzle), random.random(), [], []
    start = standing(game)
    for _ in range(puzzle.limit + 8):
        plan = plan_swaps(game.letters, puzzle.answer) if random.random() < skill else ()
        loose = [tile for tile in puzzle.grid.tiles if game.letters[tile] != puzzle.answer[tile]]
        among = loose if loose and random.random() < 0.9 else range(-1, len(puzzle.grid.tiles) + 1)
        tried.append(plan[0] if plan else random.choices(among, k=2))
        with suppress(waffle.WaffleError):
            game = game.after(Move(Kind.SWAP, *tried[-1]))
        boards.append(standing(game) | {"colours": puzzle.colours(game.letters)})
        if game.status is Status.LOST and seed % 3 == 0:
            game = game.after(Move(Kind.GO_ON))
            start, tried, boards = standing(game), [], []
    return {"code": puzzle_code(puzzle), "start": start, "swaps": tried}, boards, game


def test_the_prediction_equals_the_engine_on_any_grid():
    asked, boards, games = zip(*map(some_game, range(2000)), strict=True)
    assert page_says("game", asked) == list(boards)
    endings = Counter((game.status, game.swaps_left < 0) for game in games)
    wanted = [(Status.WON, False), (Status.LOST, False), (Status.PLAYING, True)]
    assert all(endings[ending] > 20 for ending in wanted), endings


def engine_reads(code):
    try:
        puzzles, notes = read_code(code)
    except waffle.WaffleError as refusal:
        return str(refusal)
    boards = [
        {"grid": p.grid.drawing, "par": p.par, "letters": p.letters, "answer": p.answer}
        | ({"wasted": p.wasted} if p.wasted else {})
        for p in puzzles
    ]
    written = notes and notes._asdict() | {"words": [word._asdict() for word in notes.words]}
    return {"puzzles": boards, "notes": written}


def forged(random):
    """A code with a true checksum, and something else wrong with it."""
    fields = ["daily", "10", PUZZLE.letters, PUZZLE.answer, "Title", "Message", *[""] * 6]
    wrong = ["", "9", "010", "deluxe", PUZZLE.answer, "é" * 21, "\u202e", "x" * 201, "-1", "a\nb"]
    fields = fields[: random.choice([3, 4, 5, 12])]
    fields[random.randrange(len(fields))] = random.choice([*wrong, "constructor", "\ufeffdaily"])
    yield sealed_2(fields)
    noise = Packer()
    for _ in range(random.randint(0, 60)):
        noise.choice(random.choice([0, 0, 1, 2, 9, 15]), 16)
    yield "3" + noise.sealed()
    puzzle = random_puzzle(random)
    yield puzzle_code(replace(puzzle, par=puzzle.par + random.choice([-1, 1])))
    yield puzzle_code(replace(puzzle, letters=puzzle.answer))
    stray = str.maketrans(puzzle.answer[0], random.choice("7 \U00010400é"))
    letters, answer = puzzle.letters.translate(stray), puzzle.answer.translate(stray)
    yield puzzle_code(replace(puzzle, letters=letters, answer=answer))
    link = made_link([puzzle], random)
    title = random.choice(["x" * 41, " a\n b", "\u200f"])
    yield write_code(link._replace(notes=link.notes._replace(title=title)))
    tag = random.choice(["x", "fr-", "-fr", "12", "FR", "pt-BR", "a" * 36])
    yield write_code(link._replace(notes=link.notes._replace(language=tag)))
    yield "4" + write_code(link)[1:]
    yield "4" + puzzle_code(puzzle)[1:]


def test_the_page_reads_a_version_3_or_4_code_as_the_engine_does_and_leaves_it_any_other():
    random, deluxe = Random(5), waffle.practice(4, 7)
    old = [version_1(p.letters, p.answer) for p in (PUZZLE, deluxe)]
    old += [old[0].upper(), version_2(PUZZLE, "Chloé 九", "hi", "", "clue"), version_2(deluxe)]
    sound = [*old, puzzle_code(WIDE), *(write_code(random_link(random)) for _ in range(300))]
    codes = [*sound, "", "4", "5", "3" * 60_000, version_1(PUZZLE.answer, PUZZLE.answer)]
    codes += [version_1(waffle.practice(5).answer[::-1], waffle.practice(5).answer)]
    codes += [code for _ in range(150) for code in forged(random)]
    for code in sound[:12]:
        for at in range(0, len(code), 3):
            codes += [code[:at], put(code, at, random.choice(["", "a", "-", "_", "/", "\u0131"]))]
    answers = [engine_reads(code) for code in codes]
    for code, ours, theirs in zip(codes, answers, page_says("code", codes), strict=True):
        if isinstance(theirs, dict) and isinstance(ours, str):  # the page takes par on trust
            boards = theirs["puzzles"]
            assert any(b["par"] != fewest_swaps(b["letters"], b["answer"]) for b in boards), code
        else:
            assert theirs == (ours if code.startswith(("3", "4")) else None), code
    assert all(isinstance(answer, dict) for answer in answers[: len(sound)])
    assert sum(isinstance(answer, str) for answer in answers) > 1000


def test_both_clean_an_address_and_a_note_alike():
    routes = ["#/daily/2026-03-01/vs/2a_b", "#/made/3ab-cd/ef/board/2", "#/make/a_b", "#/guide"]
    routes = [each for route in routes for each in as_chats_deliver(route)]
    routes += ["", "#", "#//", "#/?x", "#/solver/AB%20C/gy?left=3", "#/solver/"]
    for route in ("#/made/3ab/board/2", "#/solver/AB/gy?left=3&step=1", "#/solver", "#/friends"):
        escaped = ["#" + quote(route[1:], safe=""), quote(route, safe=""), f"{route}%2F%2F"]
        assert {read_route(each) for each in escaped} == {read_route(route)}
        routes += escaped
    assert page_says("route", routes) == [
        [each.word, each.rest, each.language] for each in map(read_route, routes)
    ]
    random, marks = Random(6), "a é\n\t\x85\xa0\u200f\u202e\u200d\u0301\ufeff\u3000\ud800\U00020000"
    notes = ["".join(random.choices(marks, k=random.randint(0, 6))) for _ in range(2000)]
    assert page_says("note", notes) == [one_line(note, "title") for note in notes]


class Device(Player):
    """A player, with what the page would know of their games between visits."""

    def __init__(self, today):
        self.seen, self.swaps = {}, []
        super().__init__(today)

    def tell(self, kind, swaps=(), **fields):
        super().tell(kind, swaps, **fields)
        for effect in (effect for effect in self.effects if effect["type"] == "seen"):
            self.seen[effect["position"]["name"]] = effect["position"]
        return self

    def play_some(self, route, random, *, queued):
        if self.go(route, tapped=True).position["playing"]:
            plan = plan_swaps(self.letters, self.answer)
            is_dated = route[2:] in SERIES
            losing = (
                [idle_swap(self.letters, self.answer)] * 25 if is_dated and len(plan) > 5 else plan
            )
            swaps = random.choice([plan, plan[:1], losing[: self.position["left"]]])
            if not queued:
                self.swap(*swaps)
            elif all(swap["name"] != self.position["name"] for swap in self.swaps):
                self.swaps += self.queued(swaps)

    def question(self, address, tapped):
        today, dates = date.fromisoformat(self.today), {}
        for series in (each for each in SERIES.values() if f"#/{each.name}" == address):
            for back in (0, 1):
                dated = Dated(series, series.number_on(today) - back)
                named = puzzles.NamedPuzzle(dated.name, dated_puzzle(*dated))
                theme = named.theme.title if named.theme else ""
                dates[dated.name] = [puzzle_code(named.puzzle), puzzles.rating(named), theme]
        return {
            "address": address,
            "today": self.today,
            "furthest": self.today,
            "tapped": tapped,
            "lastPractice": json.loads(self.bookmarks or "{}").get("practice", ""),
            "swaps": self.swaps,
            "stored": [key.removeprefix("waffle:game:") for key in self.storage],
            "seen": self.seen,
            "dates": dates,
        }


def test_both_open_the_same_game_whatever_was_played_before_and_whenever():
    questions, answers, later_titles = [], [], []
    for seed in range(250):
        random = Random(seed)
        a_set = puzzles.link_route(made_link([random_puzzle(random) for _ in range(3)], random))
        bare = route_in(random.choice([*OFFERED]), "practice")
        practice = f"{bare}/{puzzle_code(taken_up(random))}"
        route = random.choice(
            [*(f"#/{name}" for name in SERIES), "#/daily", a_set, a_set, practice, practice]
        )
        device = Device(later("2027-01-08", random.randrange(3)))
        for queued in (False, False, True):
            if random.random() < 0.7:
                device.play_some(route, random, queued=queued)
            device.today = later(device.today, random.choice([0, 0, 1, 1, 2]))
        others = {a_set: [f"{a_set}/board/{n}" for n in (0, 2, 4)], practice: [practice[:-1]]}
        if route == practice and (device.swaps or device.storage):
            device.play_some(f"#/fr/practice/{puzzle_code(PUZZLE)}", random, queued=False)
            others[practice] += [bare] * 3
        address = random.choice([route, route, route, *others.get(route, [])])
        tapped = random.random() < 0.2
        questions.append(json.loads(json.dumps(device.question(address, tapped))))
        device.tell("go", device.swaps, route=address, tapped=tapped)
        fields = ("name", "route", "letters", "left")
        is_game = device.view["page"] == "play"
        answers.append({key: device.position[key] for key in fields} if is_game else device.content)
        if is_game:
            # A linked puzzle's rating is the one thing that has to wait for the engine.
            unrated = {"rating": ""} if "practice" in address else {}
            player = {"today": device.today, "language": ""}
            later_titles.append({"position": device.position | unrated, "player": player})
    titles = iter(page_says("titles", later_titles))
    for question, ours, theirs in zip(
        questions, answers, page_says("opening", questions), strict=True
    ):
        if isinstance(ours, dict):
            first, then = theirs.pop("titles"), next(titles)
            assert first["heading"] == then["heading"]
            assert first["detail"].startswith(then["detail"]), question
        assert theirs == ours, question
    names = {each["name"] for each in answers if isinstance(each, dict)}
    assert len(names) > 60


def test_the_page_words_a_games_titles_as_the_engine_does_in_lists():
    random, games = Random(2), []
    for series, number in product(SERIES.values(), (1, 2, 30)):
        games.append(puzzles.NamedPuzzle(Dated(series, number).name, dated_puzzle(series, number)))
    for language, puzzle in product(OFFERED, (PUZZLE, WIDE, waffle.practice(4, 7))):
        games.append(puzzles.practice_puzzle(puzzle, language))
    for count in (1, 3):
        link = made_link([random_puzzle(random) for _ in range(count)], random)
        games += puzzles.NamedPuzzle("", link.puzzles[0], link).boards
    positions = [puzzles.position(named, Save(replay(named.puzzle))) for named in games]
    said = page_says("titles", [{"position": position} for position in positions])
    assert [(*each.values(),) for each in said] == [*map(puzzles.titles, games)]


def test_the_titles_say_what_a_past_puzzle_counts_for_and_name_an_unexpected_language():
    def asked(route, today, language="", begun=None):
        player = Player(begun or today, route=route)
        position = (player.waste(1) if begun else player).position
        return {"position": position, "player": {"today": today, "language": language}}

    cases = {
        "Daily No. 69: From yesterday · Counts until midnight": asked("", "2026-03-11", begun=DAY),
        "Daily No. 69: 10 March 2026 · Not for your streak": asked("", "2026-03-12", begun=DAY),
        "Daily No. 1 (French): Tuesday 1 December 2026": asked("#/fr/daily", "2026-12-01", "fr"),
        "Deluxe No. 1 (English): Week of 5 January 2026": asked("#/deluxe", "2026-01-11", "de"),
        "Deluxe No. 1: From last week · Counts": asked(
            "#/deluxe", "2026-01-12", "en", "2026-01-11"
        ),
    }
    for wanted, said in zip(cases, page_says("titles", [*cases.values()]), strict=True):
        assert f"{said['heading']}: {said['detail']}".startswith(wanted)


def test_both_sides_bank_the_same_words_and_every_word_of_a_set_has_a_clue_or_is_banked():
    made, links = waffle.make_set("tide\nreef\nshell"), []
    for level, clued in product(LEVELS, range(4)):
        words = [w._replace(clue="Clue" * (n < clued)) for n, w in enumerate(made.notes.words)]
        notes = made.notes._replace(level=level, words=tuple(words))
        links.append(Link(made.puzzles, notes))
        assert not level or all(word.clue or word.spelling in notes.bank for word in words)
        is_whole = level in ("easy", "medium") or (level, clued) == ("hard", 0)
        assert all(has_bank(notes, board) for board in made.puzzles) == is_whole
    assert page_says("bank", [*map(write_code, links)]) == [link.notes.bank for link in links]
