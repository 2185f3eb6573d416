"""People playing together, each device a browser profile of its own, passing only shared text."""

from PIL import Image
from playwright.sync_api import expect

import waffle
from driver import CLIPBOARD, PHONE
from friendly import Friend
from support import COLOURS, LETTERS, SITE, Player, later, route_in

MONDAY = "2026-03-09"
# The swaps that each wastes from Monday to Sunday. A dash is a day off.
FAMILY = {"Mum": "0222-22", "Dad": "2222222", "<b>Zoë": "4-00000", "שרה": "--2---4"}
CHILDREN = ("<b>Zoë", "שרה")  # who share the tablet


def week(tab):
    rows = "(rows) => rows.map((row) => [...row.cells].map((c) => c.firstChild.textContent))"
    return {name: "".join(cells) for name, *cells in tab("#week-rows tr").evaluate_all(rows)}


def paste(tab, text):
    tab.press("Paste from a chat")("#chat-text").fill(text)
    return tab.press("Add")


def turn_of(tab, name):
    if name in CHILDREN and tab("#name-in-use").text_content() != name:
        tab.pause()("#open-players").tap()
        tab.pause()("#player-list").get_by_text(name).tap()
        tab.shows("#name-in-use", name).idle()
    return tab


def test_a_family_of_four_plays_a_week_on_a_tablet_and_two_phones(visit):
    mum, dad, tablet = (visit(at=f"{MONDAY}T08:00Z", **PHONE, **CLIPBOARD) for _ in range(3))
    tabs = {"Mum": mum, "Dad": dad, **dict.fromkeys(CHILDREN, tablet)}
    mum.follow("Friends").press("Invite a friend").shows("#invite", "Copied")
    assert mum.clipboard().endswith(mum.url)
    tablet.menu("Settings").press("Add a player")("#first-name").fill(CHILDREN[0])
    tablet("#new-name").fill(CHILDREN[1])
    tablet.press("Add and play").shows("#name-in-use", CHILDREN[1]).close_dialogs()
    chat, named = [], set()
    for number in range(7):
        day = later(MONDAY, number)
        for name, tab in tabs.items():
            if (wasted := FAMILY[name][number]) == "-":
                continue
            turn_of(tab.wake_at(f"{day}T08:00Z").go("#/daily"), name)
            tab.has_letters(waffle.daily(day).letters)
            if chat and name == "Dad":  # he opens each link as it comes; the others paste on Sunday
                linked = route_in(chat[-1])
                tab.go(linked).shows("#detail", f" {int(linked.split('/')[2][-2:])} March")
                tab.go("#/daily").has_letters(waffle.daily(day).letters)
            tab.hurry(waffle.daily(day).answer, int(wasted)).sees("#result").press("Share")
            if name not in named:
                expect(tab("#name-text")).to_have_attribute("autocomplete", "nickname")
                tab("#name-text").fill("x" * 21)
                tab.shows("#name-fault", "20 characters")("#name-text").fill(name)
                tab("#name-done").tap()
                named.add(name)
            tab.page.wait_for_function(
                "(day) => navigator.clipboard.readText().then((text) => text.includes(day))",
                arg=day,
            )
            chat.append(f"[{day}, 08:15] {name}: {tab.clipboard()}")
            tab.page.evaluate("navigator.clipboard.writeText('')")
    sisters = {"<b>Zoë": "2\u20136666632", "שרה": "4\u2013\u2013\u201326"}
    expected = {"Mum": "6444\u20134426", "Dad": "444444428", **sisters}

    def table_of(name):
        return {
            name if row == "You" else row: days for row, days in week(tabs[name].idle()).items()
        }

    tablet.follow("Friends").sees("#week")
    assert table_of("שרה") == sisters
    secret = "The key is under the mat."
    whole = f"\n{secret}\n".join(reversed(chat)) + "\nchatter, chatter" * 60_000
    paste(mum.follow("Friends"), whole).shows("#chat-status", "your own").press("Close")
    shared = mum.press("Share the week").shows("#share-week", "Copied").clipboard()
    assert (shared.count("\n"), len(shared) < 500) == (6, True)
    dad.go(route_in(shared))
    for name in CHILDREN:
        paste(turn_of(tablet, name), shared).shows("#chat-status", "from Dad and Mum").press(
            "Close"
        )
        assert table_of(name) == expected
    assert table_of("Mum") == table_of("Dad") == expected
    mum.shows("#week-verdict", "<b>Zoë leads with 32 points.")
    assert "mat" not in str(mum.storage())
    with Image.open(mum.download("As a picture")) as picture:
        assert picture.width == 1080
    mum("#players button").first.tap()
    mum.shows("#duel-heading", "<b>Zoë wins, 6 points to 4").press("Back to your result")
    mum.follow("Joint place 2 of 4 among friends").press("Dad").shows(
        "#friend-games", "Daily No. 74"
    )
    mum("#friend-name").fill("Pa")
    mum.press("Rename", "Pa", "Remove")("#confirm-yes").tap()
    expect(mum("#week-rows tr")).to_have_count(3)
    mum.wake_at(f"{later(MONDAY, 8)}T08:00Z").go("#/friends").shows("#week-verdict", "Nobody")
    arrow = mum.centre("#week-back")
    mum.press("Earlier week").shows("#week-verdict", "won with 32 points")
    assert mum.shows("#week-heading", "Week of 9 March").centre("#week-back") == arrow


def test_links_count_before_the_engine_and_the_box_opens_any_other(visit, host):
    def link_from(name, wasted):
        friend = Player(MONDAY)
        friend.entropy = sum(map(ord, name))
        friend.tell("introduce", text=name, week=True, told=True).waste(wasted).win()
        return friend.ending["card"]["text"]

    host.hold_engine()
    answer = waffle.daily(MONDAY).answer
    tab = visit(route_in(link_from("Sam", 2)), at=f"{MONDAY}T08:00Z", ready=False, **PHONE)
    tab.follow("New here? Learn it in three swaps").follow("Skip to your puzzle")
    tab.shows("#message", "challenged you").go("#/friends")
    paste(tab, link_from("Ana", 0)).shows("#chat-status", "will be read once")
    tab.open("#/daily", ready=False)
    host.release_engine()
    tab.engine("ready").shows("#news", "Added 1 result from Ana").press("Dismiss")
    tab.press("Nudge").shows("#confirm", "cost you a place").press("Keep playing")
    tab.waste(15, answer).shows("#result-place", "Place 3 of 3 among friends")
    tab.go(route_in(link_from("Sam", 2))).shows("#no-compare", "would give it away")
    tab.press("Show solution", "Compare").shows("#duel-step", "1 of 15")
    for part in ("#duel-board-0", "#duel-board-1", "#duel-next", "#duel-share"):
        expect(tab(part)).to_be_in_viewport(ratio=1)
    for _ in range(12):
        tab.tap(tab.centre("#duel-next"))
    tab.shows("#duel-step", "13 of 15").has_letters(answer, "duel-board-1").back().sees("#result")
    tab.follow("Friends")
    paste(tab, "hello").shows("#chat-status", "no link to a puzzle").press("Close")
    tab.press("Paste from a chat")
    for name in ("Bo", "Cy", "Di"):
        tab.page.keyboard.insert_text(link_from(name, 2))
        tab.page.keyboard.press("ArrowLeft")  # into the link
    tab.press("Add").shows("#chat-status", "Added 3 results from Bo, Cy and Di.").press("Close")
    paste(tab, f"Try https://example.org/#%2Fsolver%2F{LETTERS}%2F{COLOURS}%3Fleft%3D11.")
    expect(tab.sees("#report")("#swaps-left")).to_have_value("11")
    tab.back()
    made = waffle.make_set("knee wrist island", title="Week 1").link("https://example.org/")
    result = Player(route=route_in(made)).win().ending["card"]["text"]
    paste(tab, result).follow("See who has played").shows("#friends-title", "Week 1")
    tab.shows("#players", "A friend")
    paste(tab, f"{made[:60]}\n> {made[60:]}\nThanks").shows("#heading", "Week 1").lacks("#pasting")


def test_a_chat_in_two_languages_leads_to_each_table_and_its_own_figures(visit):
    day = "2026-12-07"
    sam = Friend("Sam", day, route="#/fr/daily").win()
    french, english = sam.link, sam.go("#/daily").waste(2).win().link
    tab = visit("#/friends", at=f"{day}T12:00Z", **PHONE)
    paste(tab, f"Résolu\u00a0: {SITE}{french}\u00a0!\nAnd mine: {SITE}{english}.")
    tab.shows("#chat-status", "Added 2 results from Sam.").follow("See the results under Français")
    assert week(tab.shows("#friends-puzzle", "(French)"))["Sam"] == "66"
    tab.choose("Deluxe").sees("#friends-english").choose("Daily")
    tab.shows("#friends-puzzle", "(French)").lacks("#friends-english")
    tab.press("Statistics").shows("#stats-language", "Français")
    tab.press("Bring a streak from another Waffle")("#carry-days").fill("12")
    tab.press("Carry it over").shows("#carry-status", "now 12 days").close_dialogs()
    assert "waffle:game:carried:fr/daily:2026-12-06" in tab.saves()
    tab("#friends select[name=puzzles]").select_option("en")
    assert week(tab.shows("#players", "12 swaps"))["Sam"] == "44"
