import json

import pytest

import waffle
from made import CLUE, MESSAGE, TITLE, made_puzzle
from support import SITE, Player, route_in
from waffle.app.make import shelf
from waffle.cli import main
from waffle.dealing.generator import is_fair
from waffle.formats.links import read_code
from waffle.maker import language
from waffle.words.lexicon import answers, dictionary, is_answer

SPELLINGS = "because, friend, people, school, thought, through, beautiful, different, said, their"
MANY_WORDS = answers(7).words(answers(7).everything)[::23]
BLANK_RECIPE = {
    "rows": [],
    "style": "crossword",
    "shape": "",
    "level": "medium",
    "dropAccents": False,
    "dropArticles": False,
    "language": "",
    "title": "",
    "message": "",
    "byline": "",
    "fillerClues": {},
    "dealt": {"code": "", "seed": 0, "source": "", "kept": []},
}


class Maker(Player):
    """Keeps a recipe as the page does."""

    def __init__(self, text=None, **recipe):
        super().__init__(route="#/make")
        if text:
            self.recipe = self.send("add", recipe=BLANK_RECIPE, text=text).value["recipe"]
            self.build("preview", **recipe)

    def read(self, text, language="", usual="en", **overrules):
        fields = {"text": text, "overrules": overrules, "language": language, "usual": usual}
        return self.send("read", **fields).value

    def make(self, text, section=None, overrules=None, usual="en", **choices):
        fields = {"text": text, "overrules": overrules or {}, "section": section, "usual": usual}
        return self.send("make", recipe=BLANK_RECIPE | choices, **fields).value

    def build(self, kind, fields=None, **changes):
        self.recipe = self.recipe | changes
        if self.send(kind, recipe=self.recipe, **fields or {}).value:
            self.recipe, self.preview = self.value["recipe"], self.value["preview"]
        return self

    def again(self, without="", kept=()):
        return self.build(
            "again", {"without": without}, dealt=self.recipe["dealt"] | {"kept": [*kept]}
        )

    def keep(self, replaces="", **changes):
        return self.build("save", {"replaces": replaces, "text": ""}, **changes).content["made"]

    def with_row(self, n, **change):
        return [row | change if at == n else row for at, row in enumerate(self.recipe["rows"])]

    @property
    def boards(self):
        return self.preview["boards"]

    @property
    def puzzles(self):
        return read_code(self.recipe["dealt"]["code"]).puzzles

    @property
    def words(self):
        return [word for puzzle in self.puzzles for word in puzzle.words]


def link_of(made):
    return read_code(made["play"].removeprefix("#/made/"))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_page_gives_the_link_that_python_does_whatever_level_came_before(level):
    text = "# Sea\nharbour - Where boats shelter\ntide - The tide turns\nNew York\nR2D2"
    maker = Maker(text, level="hard")
    made = maker.keep(level=level, title="Sea", byline="Class 4")
    assert SITE + made["play"] == waffle.make_set(text, level=level, byline="Class 4").link(SITE)
    assert maker.boards["summary"] == "3 of your 4 words are in."
    assert [word for word, _ in maker.preview["leftOut"]] == ["R2D2"]
    assert ("1 word has no clue" in "".join(made["warnings"])) == (level == "hard")


def test_a_list_with_sections_offers_each_and_a_long_one_ticks_the_first_sixty():
    text = "".join(f"# Week {n}\n" + "\n".join(MANY_WORDS[n::4]) + "\n\n" for n in range(4))
    whole, week = (Maker().make(text, section) for section in (-1, 2))
    assert [each["index"] for each in Maker().read(text)["sections"]] == [0, 1, 2, 3, -1]
    assert Maker().make(text) is None
    assert (whole["kept"], sum(row["ticked"] for row in whole["recipe"]["rows"])) == ("", 60)
    assert (week["recipe"]["title"], bool(week["kept"])) == ("Week 2", True)
    assert [row["word"] for row in week["recipe"]["rows"]] == MANY_WORDS[2::4]


def links_from_page_and_command(capsys, text, arguments, **choices):
    maker = Maker()
    maker.make(text, **choices)
    main(["make", *arguments, "--url", SITE, "--json"])
    return SITE + maker.content["made"]["play"], json.loads(capsys.readouterr().out)["link"]


@pytest.mark.parametrize("text", ["apple", "happy, party", "Chloé", "# Sea\ntide - It turns\ngull"])
def test_a_list_gives_one_link_from_the_page_python_and_the_command(text, tmp_path, capsys):
    (tmp_path / "list.txt").write_text(text, "utf-8")
    links = links_from_page_and_command(capsys, text, ["--list", str(tmp_path / "list.txt")])
    assert {*links} == {waffle.make_set(text).link(SITE)}


def test_a_classic_waffle_is_the_same_from_the_page_python_and_the_command(capsys):
    links = links_from_page_and_command(capsys, "Chloé, happy", ["Chloé", "happy"], style="classic")
    boards = {read_code(link.partition("#/made/")[2]).puzzles for link in links}
    assert boards == {(waffle.make("Chloé happy"),)}


def test_a_list_with_no_usable_word_goes_to_the_editor_with_the_reasons():
    step = Maker().make("R2D2\nC3PO")
    assert (step["kept"], len(step["preview"]["leftOut"])) == ("", 2)
    assert "No word can be used" in step["preview"]["refusal"]


@pytest.mark.parametrize(("word", "has"), [("café", True), ("Søren", True), ("Straße", False)])
def test_dropping_accents_is_offered_where_there_are_some(word, has):
    assert Maker(word).preview["hasAccents"] is has


def test_notes_leave_the_boards_alone_a_level_rescrambles_and_a_word_lays_them_again():
    maker = Maker(SPELLINGS).again()
    first = maker.puzzles
    assert [p.answer for p in first] != [p.answer for p in Maker(SPELLINGS).puzzles]
    assert (
        maker.build("preview", title="Week 3", rows=maker.with_row(0, clue="As")).puzzles == first
    )
    easy = maker.build("preview", level="easy").puzzles
    assert [p.answer for p in easy] == [p.answer for p in first]
    assert max(p.par for p in easy) <= 6
    maker.build("preview", rows=maker.with_row(1, ticked=False))
    made = maker.keep(rows=maker.with_row(0, word="cause"))
    assert {"CAUSE", "BECAUSE", "FRIEND"} & {*maker.words} == {"CAUSE"}
    assert (made["heading"], dict(made["words"])["cause"]) == ("Week 3", "As")


@pytest.mark.parametrize(
    ("text", "recipe"),
    [
        (SPELLINGS, {"level": "hard"}),
        ("niño, mañana, São Paulo", {"dropAccents": True}),
        ("niño, mañana, São Paulo", {}),
        ("Chloé - Chloé is ten", {"style": "classic"}),
        ("APPLE", {"style": "classic"}),
        ("el perro, la niña, el gato", {"dropArticles": True}),
        ("kitap, inek", {"language": "tr"}),
    ],
)
def test_a_copy_of_a_link_saved_unchanged_is_the_same_puzzle(text, recipe):
    maker = Maker(text, **recipe).again()
    fillers = dict.fromkeys(maker.words, CLUE)
    made = maker.keep(title=TITLE, message=MESSAGE, byline="Gran", fillerClues=fillers)
    other = Maker()
    other.make(f" {SITE}{made['play']}/board/1).\n")
    assert other.go(other.effect("navigate")["route"]).content["linked"]["heading"] == TITLE
    assert (other.storage, other.content["made"]) == ({}, None)
    other.recipe = other.send("copy").content["made"]["recipe"]
    assert other.keep(made["id"]) == made
    assert other.go(made["play"]).content["hasKey"]


def test_words_with_one_layout_say_so():
    assert "No other good layout" in Maker("cat").again().refusal


def test_a_damaged_link_is_refused_as_one():
    play = Maker("cat, tap").keep()["play"]
    maker = Maker()
    assert (maker.read(SITE + play[:-3]), "damaged" in maker.refusal) == (None, True)
    assert "damaged" in Maker().go(play.replace("made", "make/copy")[:-3]).content


def test_an_edit_takes_its_puzzles_place_and_versions_are_told_apart():
    maker = Maker(SPELLINGS, title="Week 3")
    first = maker.keep()
    assert maker.keep() == first
    edited = maker.keep(first["id"], message="Well done")
    assert [row["id"] for row in maker.content["shelf"]] == [edited["id"]]
    maker.keep(message="Bravo")
    maker.keep(level="easy")
    maker.keep(rows=maker.with_row(9, word="there"))
    details = [row["detail"] for row in maker.content["shelf"]]
    assert len({*details}) == 4
    assert sum(detail.startswith("there, ") for detail in details) == 1
    assert sum(detail.endswith(edited["play"][-5:]) for detail in details) == 1
    assert [row["detail"] for row in maker.go("#/booklet").content["shelf"]] == details


def test_a_link_too_long_for_a_chat_has_a_warning():
    maker = Maker(", ".join(MANY_WORDS[:16]))
    assert maker.boards["warnings"] == []
    clue = " ".join(MANY_WORDS[20:45])
    made = maker.keep(rows=[row | {"clue": clue} for row in maker.recipe["rows"]])
    assert f"has {len(SITE + made['play']):,} characters" in made["warnings"][0]


def test_a_classic_waffle_marks_its_own_words_and_explains_the_rest():
    maker = Maker("Chloé, cat, кошка", style="classic")
    assert is_fair(maker.puzzles[0], ("CHLOE",))
    assert [each["word"] for each in maker.boards["words"] if each["own"]] == ["CHLOE"]
    assert maker.boards["summary"] == "1 of your 3 words is in."
    reasons = dict(maker.preview["leftOut"])
    assert ("3 letters" in reasons["cat"], "Latin" in reasons["кошка"]) == (True, True)
    assert maker.build("preview", shape="royale").boards["shape"] == "royale"
    assert "5 letters" in maker.build("preview", shape="deluxe").preview["refusal"]


def test_dealing_again_keeps_the_kept_and_drops_the_unwanted():
    maker = Maker("apple", style="classic")
    assert maker.puzzles == (waffle.make("apple"),)
    line = next(n for n, word in enumerate(maker.words) if word != "APPLE")
    kept = maker.words[line]
    for _ in range(5):
        unwanted = next(word for word in maker.words if word not in ("APPLE", kept))
        maker.again(unwanted, [kept, unwanted])
        assert (maker.words[line], maker.recipe["dealt"]["kept"]) == (kept, [kept])
        assert "APPLE" in maker.words
        assert unwanted not in maker.words
    assert "Keep fewer" in maker.again(kept=maker.words).refusal


def test_a_replacement_changes_one_word():
    maker = Maker("apple", style="classic")
    while not any(each["others"] for each in maker.boards["words"]):
        maker.again()
    before, offers = maker.words, [each["others"] for each in maker.boards["words"]]
    line, word = next((n, others[0]) for n, others in enumerate(offers) if others)
    maker.build("replace", {"line": line, "word": word})
    assert maker.words == [*before[:line], word, *before[line + 1 :]]
    assert is_fair(maker.puzzles[0])


def test_a_long_search_shows_progress_and_can_be_cancelled():
    maker = Maker().settle()
    text = ", ".join(MANY_WORDS[:60])
    fields = {"text": text, "overrules": {}, "recipe": BLANK_RECIPE, "section": None}
    first = maker.tell("make.make", usual="en", **fields).progress
    assert 0 <= first < maker.work().progress < 1
    assert (maker.go("#/make").settle().content["shelf"], maker.storage) == ([], {})


def test_a_first_release_draft_keeps_the_waffle_that_was_dealt_for_its_words():
    maker = Maker("Chloé", style="classic").again()
    puzzles, dealt = maker.puzzles, maker.recipe["dealt"]
    assert maker.build("preview", dealt=dealt | {"source": "1. Chloé, cat"}).puzzles == puzzles


def test_a_drafts_damaged_boards_are_made_afresh():
    maker = Maker("cat, tap")
    puzzles, dealt = maker.puzzles, maker.recipe["dealt"]
    assert maker.build("preview", dealt=dealt | {"code": dealt["code"][:-2]}).puzzles == puzzles


@pytest.mark.parametrize(("note", "most"), [("title", 40), ("message", 140), ("byline", 40)])
def test_a_note_may_reach_its_limit_but_not_pass_it(note, most):
    maker = Maker("cat, tap")
    assert not maker.keep(**{note: "𠮷" * (most + 1)})
    assert (f"the most is {most}" in maker.preview["refusal"], maker.storage) == (True, {})
    assert getattr(link_of(maker.keep(**{note: "𠮷" * most})).notes, note) == "𠮷" * most


def test_a_made_puzzle_survives_a_backup_and_can_be_removed():
    maker = Maker(SPELLINGS)
    made, other = maker.keep(title=TITLE), Maker()
    route = f"#/make/{made['id']}"
    assert "that you made here" in other.go(route).content
    assert other.take(maker.backup()) == "Added 1 made puzzle."
    assert other.go(route).content["made"] == made
    assert other.go("#/archive").content["games"] == []
    other.go(made["play"]).waste(1).go(route).send("remove", made=made["id"])
    assert other.content["shelf"] == []
    assert other.go(made["play"]).position["turn"] == 1


def test_the_key_is_only_for_the_maker_and_for_one_who_has_finished():
    maker = Maker("apple", style="classic")
    route = maker.keep()["play"]
    assert maker.go(route).content["hasKey"]
    for address in (route, "#/daily"):
        player = Player(route=address).waste(1)
        assert not player.content["hasKey"]
        assert player.win().content["hasKey"]


def test_the_notes_reach_a_player_unchanged():
    player = Player(route=made_puzzle().route)
    assert TITLE in player.win().ending["card"]["text"]
    assert player.ending["message"] == MESSAGE


@pytest.mark.parametrize("words", ["Chloé Saoirse", "Xiomara", "Søren Priya"])
def test_nudges_and_review_work_on_words_that_the_dictionary_lacks(words):
    named = made_puzzle(words, clue="")
    puzzle = named.puzzle
    unknown = [n for n, w in enumerate(puzzle.words) if not dictionary(len(w)).only(w)]
    assert unknown
    player, nudged = Player(route=named.route).waste(2), set()
    while not player.ending:
        assert " 0 words" not in player.press("nudge").remark
        nudged |= {int(tile) for tile in player.content["remark"]["marks"]}
        while player.content["nextNudge"]:
            player.press("nudge")
        assert player.remark.startswith("Move the")
        player.press("hint")
    assert player.letters == puzzle.answer
    assert any(set(puzzle.grid.lines[line]) <= nudged for line in unknown)
    assert player.ending["mistakes"] == 2
    for step in range(2):
        review = player.look("review", step).content["review"]
        assert review["exercise"]["diagram"]["grid"] == puzzle.grid.drawing


def test_the_shelf_shows_the_latest_of_a_day_first_and_names_a_byline():
    maker = Maker(SPELLINGS)
    for n in range(6):
        maker.keep(byline=f"Class {n}")
    details = [row["detail"] for row in maker.content["shelf"]]
    assert [detail.split(" · ")[3] for detail in details] == [
        f"Class {n}" for n in range(5, -1, -1)
    ]


@pytest.mark.parametrize(
    ("text", "level", "warning"),
    [
        ("tide\nharbour\nshell", "hard", "No word has a clue, so players see the word bank"),
        ("tide - It turns\nharbour\nshell", "hard", "2 words have no clue, so they go in"),
        (
            "volcano - It spits lava\nlava - Hot rock",
            "hard",
            "clue for “volcano” gives away “lava”",
        ),
        ("volcano - It spits lava\nlava - Hot rock", "medium", ""),
        ("volcano - It is lavish\nlava - Hot rock", "hard", ""),
    ],
)
def test_a_hard_puzzle_warns_of_missing_clues_and_of_one_that_gives_away_a_word(
    text, level, warning
):
    warnings = Maker(text, level=level).boards["warnings"]
    assert [warning in each for each in warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("text", "cautions"),
    [
        ("# Week 1\n1. knee - A joint\n2. ice cream\n   It is cold.", []),
        ("knee\nwrist\nisland\nGood luck!", ["Skipped “Good luck!”."]),
        ("Dear Parents,\nknee\nwrist\nThanks x", ["Skipped “Dear Parents” and 1 other line."]),
        (
            f"knee - {'A joint. ' * 30}\nwrist - A joint",
            ["The clue for “knee” is left out. It is over 200 characters."],
        ),
        (
            "perro,dog\nhospital,hospital\ngato,cat",
            ["“hospital” has no clue, because its clue is the same word."],
        ),
    ],
)
def test_a_pasted_list_says_at_once_what_it_skipped_or_left_out(text, cautions):
    assert Maker().read(text)["cautions"] == cautions


def entries_of(step):
    return [(row["word"], row["clue"]) for row in step["recipe"]["rows"]]


def test_the_table_shows_each_role_and_what_is_made_follows_the_overrules():
    text, maker = "English,Spanish\ndog,el perro\ncat,el gato", Maker()
    reading = maker.read(text)
    assert [row["role"] for row in reading["table"]["rows"]] == ["header", "word", "word"]
    assert (reading["table"]["roles"], reading["language"]) == (["word", "clue"], "en")
    exchanged = {"roles": ["clue", "word"]}
    after = maker.read(text, **exchanged)
    assert (reading["hasArticles"], after["hasArticles"], after["language"]) == (False, True, "es")
    assert not maker.read(text, "de", **exchanged)["hasArticles"]
    step = maker.make(text, overrules=exchanged, dropArticles=True, message="Olé")
    assert entries_of(step) == [("el perro", "dog"), ("el gato", "cat")]
    link = link_of(maker.content["made"])
    assert {*link.puzzles[0].words} == {"PERRO", "GATO"}
    assert (link.notes.language, link.notes.message) == ("es", "Olé")
    assert entries_of(maker.make(text, overrules={"header": False}))[0] == ("English", "Spanish")


def test_a_reading_with_no_words_keeps_its_table_and_makes_nothing():
    text, roles, maker = "perro,dog\ngato,cat", ["ignored", "clue"], Maker()
    assert maker.read(text, roles=roles)["table"]["roles"] == roles
    assert maker.make(text, overrules={"roles": roles}) is None
    assert "no words" in maker.refusal


def test_nothing_is_made_until_one_of_two_likely_readings_is_chosen():
    text, maker = "Hund-pes\nKatze-kočka\nHaus-dům\nBaum-strom", Maker()
    rivals = maker.read(text)["question"]["rivals"]
    assert [each["detail"].split(",")[0] for each in rivals] == ["Hund-pes", "Hund (pes)"]
    assert maker.make(text) is None
    assert entries_of(maker.make(text, overrules=rivals[1]["overrules"]))[0] == ("Hund", "pes")


def test_a_long_list_is_read_only_as_far_as_the_page_offers():
    weeks = "".join(f"Week {n}: cat, dog\n" for n in range(1, 40_000))
    reading = Maker().read(weeks)
    assert (len(reading["sections"]), len(reading["table"]["rows"])) == (200, 100)
    assert "Only the start" in reading["cautions"][-1]
    assert Maker().make(weeks, 199)["recipe"]["title"] == "Week 200"

    rows = "".join(f"{word} - {'It is long. ' * 15}\n" for word in MANY_WORDS[:10])
    year = Maker().read("".join(f"# Week {n}\n{rows}" for n in range(50)))
    assert (year["summary"], year["cautions"]) == ("This list has 50 sections.", [])


def test_a_classic_waffle_follows_its_language_through_every_change():
    maker = Maker()
    assert maker.read("perro, libro", usual="es")["language"] == "es"
    maker.recipe = maker.make("perro, ratón", usual="es", style="classic")["recipe"]
    first, made = maker.puzzles, maker.content["made"]
    assert read_code(made["play"].removeprefix("#/made/")).notes.language == "es"
    assert {row["word"] for row in made["recipe"]["rows"]} == {"perro", "ratón"}
    maker.recipe = made["recipe"]
    assert maker.build("preview", title="Hola").puzzles == first
    assert maker.build("preview", shape="deluxe").puzzles == first
    assert maker.preview["isForeign"]
    assert maker.again().puzzles != first
    line, other = next(
        (n, w["others"][0]) for n, w in enumerate(maker.boards["words"]) if w["others"]
    )
    assert maker.build("replace", {"line": line, "word": other}).puzzles[0].words[line] == other
    assert all(is_answer(word, "es") for word in maker.puzzles[0].words)
    maker.build("preview", rows=[{"word": "perro", "clue": "", "ticked": True}])
    words = {*maker.build("preview", language="de").puzzles[0].words} - {"PERRO"}
    assert all(is_answer(word, "de") for word in words)


def test_an_english_visit_reads_no_other_language_to_guess_or_to_list_its_shelf(monkeypatch):
    maker = Maker()
    maker.make("école, pomme", style="classic")
    asked = set()
    for module, name in [(shelf, "is_answer"), (language, "is_listed")]:
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda w, tag, real=real: asked.add(tag) or real(w, tag))
    visitor = Player(storage=maker.storage, route="#/make")
    assert len(visitor.content["shelf"]) == 1
    visitor.send("read", text="école, pomme, table", overrules={}, language="", usual="en")
    assert visitor.value["language"] == "fr"
    assert asked == {"en"}


def test_only_a_long_reading_shows_progress():
    def progress(text):
        fields = {"text": text, "overrules": {}, "language": "", "usual": "en"}
        return Maker().settle().tell("make.read", **fields).progress

    assert progress(SPELLINGS) is None
    assert 0 < progress("word\n" * 100_000) < 1


def test_an_edit_that_changes_the_boards_keeps_a_version_that_has_results():
    maker = Maker("knee, wrist, island", title="Week 3")
    first = maker.keep()
    result = route_in(Player(route=first["play"]).win().ending["card"]["text"])
    maker.ask("results", text=result)
    retitled = maker.keep(first["id"], title="Week 4")
    assert len(maker.content["shelf"]) == 1
    maker.keep(retitled["id"], rows=maker.with_row(0, word="gnome"))
    assert len(maker.content["shelf"]) == 2
    assert maker.go(first["results"]).content["count"] == 1


@pytest.mark.parametrize("slash", ["%2F", "%2f", "%252F"])
def test_a_pasted_link_with_escaped_slashes_is_still_a_link(slash):
    play, other = Maker(SPELLINGS).keep()["play"], Maker()
    other.make(SITE + play.replace("/", slash))
    assert other.effect("navigate")["route"] == play.replace("made", "make/copy")
