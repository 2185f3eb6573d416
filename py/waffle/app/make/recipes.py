"""Hands the page's recipe to the maker, and writes the boards that come back into it."""

from contextlib import suppress

from waffle.app.make.messages import CLASSIC, LastBoards, Recipe
from waffle.formats.links import Link, read_code, write_code
from waffle.formats.notes import tidy_notes
from waffle.language.offered import lists_for
from waffle.maker.classic.fitting import read_words
from waffle.maker.deal import Change, Deal
from waffle.maker.lists import Entry
from waffle.maker.sets import Choices, MadeSet, making_set
from waffle.rules.errors import WaffleError
from waffle.work import Job, in_longer_slices

STEPS_A_SLICE = 30  # the maker's steps are far shorter than a round trip to the page


def _read_deal(dealt: LastBoards) -> Deal:
    deal = Deal(seed=dealt["seed"], source=dealt["source"], kept=(*dealt["kept"],))
    with suppress(WaffleError):  # then the boards are made afresh
        link = read_code(dealt["code"])
        notes = link.notes or tidy_notes(link.puzzles)
        language = lists_for(notes.language)
        # The first release stored a classic waffle's words as they were typed.
        source = deal.source if notes.level else " ".join(read_words(deal.source, language)[0])
        return deal._replace(
            puzzles=link.puzzles, level=notes.level, source=source, language=language
        )
    return deal


def _write_deal(deal: Deal) -> LastBoards:
    notes = tidy_notes(deal.puzzles, level=deal.level, language=deal.language)
    code = write_code(Link(deal.puzzles, notes))
    return {"code": code, "seed": deal.seed, "source": deal.source, "kept": [*deal.kept]}


def following(recipe: Recipe, change: Change) -> Job[tuple[MadeSet, Recipe]]:
    rows = [row for row in recipe["rows"] if row["ticked"] and row["word"].strip()]
    entries = [Entry(row["word"].strip(), row["clue"].strip()) for row in rows]
    choices = Choices(
        level=recipe["level"],
        title=recipe["title"],
        message=recipe["message"],
        byline=recipe["byline"],
        drop_accents=recipe["dropAccents"],
        drop_articles=recipe["dropArticles"],
        language=recipe["language"],
        is_classic=recipe["style"] == CLASSIC,
        shape=recipe["shape"],
        filler_clues=recipe["fillerClues"],
    )
    job = making_set(entries, choices, _read_deal(recipe["dealt"]), change)
    made, deal = yield from in_longer_slices(job, STEPS_A_SLICE)
    return made, {**recipe, "dealt": _write_deal(deal)}
