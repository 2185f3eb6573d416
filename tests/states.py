"""A tour of every page and dialog, for the tests of how they look and read."""

import json

import waffle
from support import SITE, TWIN_COLOURS, TWINS, Player, later, route_in
from waffle.app.page import route_in as route_in_language

XMAS = "2026-12-25"
MADE = (
    waffle.make_set("KNEE - A JOINT\nWRIST\nISLAND", title="WEEK 1").link(SITE).removeprefix(SITE)
)
ROUTES = {
    "#/deluxe": "#board [data-cell='39']",
    "#/royale": "#board [data-cell='24']",
    "#/practice": "#board [data-letter]",
    "#/archive": "#game-list a",
    f"#/solver/{TWINS}/{TWIN_COLOURS}": "#report",
    "#/drill/wrong-copy": "#drill-board [data-letter]",
    "#/make": "#make",
    "#/friends": "#week-rows tr",
    MADE: "#bank li",
    "#/lesson": "#lesson-board",
    "#/guide": "#guide",
    "#/nowhere": "#problem",
}
ENGLISH_ONLY = ("#/deluxe", "#/royale", "#/solver", "#/made")
# Tiles and a week's days are as large as the screen allows; links in a sentence follow its text.
FAULTS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const width = document.documentElement.clientWidth;
  const faults = document.documentElement.scrollWidth > width ? ["the page spills"] : [];
  if (scope.scrollWidth > scope.clientWidth) faults.push("its content spills");
  const review = scope.querySelector("#review");
  if (review?.scrollWidth > review?.clientWidth) faults.push("Review spills");
  for (const control of scope.querySelectorAll("a, button, input, select, summary, textarea")) {
    if (!control.checkVisibility()) continue;
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    const least = control.matches(".tile, .day") ? 24 : 44;
    const isSmall = Math.min(box.width, box.height) < least - 0.5;
    const inSentence = getComputedStyle(control).display === "inline";
    const isOff = box.left < 0 || box.right > width;
    if (isOff || (isSmall && !inSentence)) faults.push(control.outerHTML);
  }
  return faults;
}"""


def with_history(visit, language="en", **options):
    daily = route_in_language(language, "daily")
    player = Player(later(XMAS, -7), route=daily)
    for days in range(7):
        player.on(later(XMAS, days - 7)).press("hint" if days % 2 else "reset").waste(2).win()
    friend = Player(XMAS, route=daily).waste(4).win()
    player.on(XMAS).go(route_in(friend.ending["card"]["text"])).waste(2).win()
    tab = visit(at=f"{XMAS}T12:00Z", reduced_motion="reduce", ready=False, **options)
    settings = {"waffle:settings": json.dumps({"puzzles": language})}
    return tab.store(player.go("#/deluxe").waste(1).storage | settings).reload()


def each_state(tab, language="en"):
    """Every route, dialog and panel in turn, ending where it began."""
    for route, landmark in ROUTES.items():
        is_english = route.startswith(ENGLISH_ONLY)
        tab.go(route if is_english else route_in_language(language, route[2:])).sees(landmark)
        yield route
    tab.follow("Play").sees("#result")
    yield "ending"
    for buttons, landmark, close in [
        (["Review"], "#review", "Close review"),
        (["Review", "Show me"], "#board .arrow", "Close review"),
        (["Compare"], "#duel", "Back to your result"),
        (["This game", "Share as a picture"], "#card", "Close"),
        (["Share"], "#naming", "Close"),
        (["Statistics", "Bring a streak from another Waffle"], "#carry", "Close"),
        (["Statistics"], "#habit", "Close"),
        (["This game"], "#options", "Close"),
        (["Menu"], "#menu", "Close"),
        (["Menu", "Settings"], "#settings", "Close"),
        (["Menu", "Settings", "Move to another device"], "#transfer", "Close"),
    ]:
        tab.press(*buttons).sees(landmark)
        yield landmark
        tab.press(close)
    for opener, dialog in (("Paste from a chat", "#pasting"), ("A friend", "#friend")):
        tab.go(route_in_language(language, "friends")).sees("#week-rows tr").pause()
        tab("#friends").locator(tab.named("button", opener)).click()
        tab.sees(dialog)
        yield dialog
        tab.press("Close")
    tab.follow("Play").follow("Deluxe").shows("#count", "24")
    tab.press("This game", "Show solution").sees("#confirm")
    yield "question"
    tab.press("Keep playing")
