"""Every game under way, of every kind, so that none is ever stranded."""

from datetime import date
from typing import TypedDict

from waffle.app.protocol import Tiles
from waffle.app.shared import listing, puzzles, wording
from waffle.formats.saves import Save
from waffle.record.counting import is_open
from waffle.sentences import t, tn


class GameRow(TypedDict):
    heading: str
    detail: str
    route: str
    tiles: Tiles


def game_row(today: date, name: str, save: Save) -> GameRow:
    named, game = puzzles.saved_puzzle(name, save), save.game
    heading, *parts = listing.labels_of(named)
    parts.append(tn("{count} swap made", "{count} swaps made", len(game.swaps)))
    if named.dated and is_open(named.dated, save, today):
        parts.append(t("counts for your streak"))
    parts += [wording.day_name(save.played)] if save.played else []
    return {
        "heading": heading,
        "detail": " · ".join(parts),
        "route": named.route,
        "tiles": puzzles.tiles(game.puzzle, game.letters),
    }
