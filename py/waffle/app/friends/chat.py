"""The links that the page has picked out of a conversation: which are results, and where to go."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from waffle.app.page import Route, read_route, route_in
from waffle.app.protocol import Offer
from waffle.formats.addresses import read_parts
from waffle.formats.links import read_code
from waffle.formats.names import MADE
from waffle.language.offered import OFFERED
from waffle.rules.errors import WaffleError
from waffle.sentences import t

MAX_LINES = 60  # that one link may have been broken into


class Links(NamedTuple):
    """Each once. A result keeps the lines that followed it, which may or may not be its rest."""

    results: list[str]
    others: list[str]  # routes


def readings(link: str) -> Iterator[Route]:
    """An email may have broken a link, so it is read with one more of its lines each time."""
    lines = link.splitlines()[:MAX_LINES]
    return (read_route("".join(lines[:count])) for count in range(1, len(lines) + 1))


def _mended(link: str) -> str:
    """The longest reading whose checksum holds; or for a link with no code, its first line."""
    whole, *longer = readings(link)
    for route in longer:
        with suppress(WaffleError):
            read_code(read_parts(route.rest).which)
            whole = route
    return f"#/{whole.kind}/{whole.rest}".rstrip("/")


def links_in(text: str) -> Links:
    """The text has each link from its # onwards."""
    results, others = [], []
    for link in dict.fromkeys(link.strip() for link in text.split("#")[1:] if link.strip()):
        if read_parts(read_route(link).rest).result:
            results.append(link)
        else:
            others.append(_mended(link))
    return Links(results, [*dict.fromkeys(others)])


def results_under(language: str) -> Offer:
    # Translators: the language is as the menu of languages has it, such as "Français".
    text = t("See the results under {language}", language=OFFERED[language].own_name)
    return {"text": text, "route": route_in(language, "friends/daily")}


def onward(links: Links, puzzles: set[str]) -> Offer | None:
    """Where a paste leads, given the routes of the puzzles that its results were for.

    Results for one made puzzle lead to its table, which nothing else may list: the puzzle may have
    been made elsewhere, or edited since.
    """
    if len(links.others) == 1:
        return {"text": t("Open the puzzle"), "route": links.others[0]}
    if len(puzzles) != 1:
        return None
    (route,) = puzzles
    if route.startswith(f"#/{MADE}/"):
        return {"text": t("See who has played"), "route": route.replace("#/", "#/friends/")}
    return None if links.results[1:] else {"text": t("Open the puzzle"), "route": route}
