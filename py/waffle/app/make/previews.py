"""A made puzzle as its maker sees it."""

import re
from collections.abc import Iterator, Sequence

from waffle.app.make.messages import Boards, BoardView, DraftPreview, GridWord, Recipe
from waffle.app.shared import puzzles
from waffle.formats.links import Link
from waffle.formats.notes import LEVELS_WITH_BANK, Word
from waffle.language.alphabets import has_accents
from waffle.language.articles import most_have_articles
from waffle.language.languages import is_foreign
from waffle.maker.classic.making import replacements
from waffle.maker.language import fillers_for, guess_language
from waffle.maker.sets import MadeSet, NoUsableWordError
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.sentences import number, t, tn
from waffle.shapes.shape import SHAPE_BY_GRID

LONGEST_FOR_A_CHAT = 2000  # Discord's limit on a message, which is the lowest of the usual chats


def board_views(link: Link) -> list[BoardView]:
    return [
        {
            "start": puzzles.tiles(puzzle, puzzle.letters),
            "answer": puzzles.tiles(puzzle, puzzle.answer),
            "label": t("Board {number}: {words}", number=n, words=", ".join(puzzle.words)),
        }
        for n, puzzle in enumerate(link.puzzles, 1)
    ]


def swaps_needed(link: Link) -> str:
    pars = [puzzle.par for puzzle in link.puzzles]
    if len(pars) == 1:
        return tn(
            "It can be solved in {count} swap.", "It can be solved in {count} swaps.", pars[0]
        )
    low, high = min(pars), max(pars)
    # Translators: a range of numbers, as in "solved in 4 to 6 swaps".
    span = t("{low} to {high}", low=low, high=high) if low < high else high
    # Translators: each of several boards. The range is such as "6" or "4 to 6".
    return tn(
        "Each can be solved in {range} swap.",
        "Each can be solved in {range} swaps.",
        high,
        range=span,
    )


def _clue_warnings(words: Sequence[Word]) -> Iterator[str]:
    """For a level that shows clues in place of the word bank."""
    bare = sum(not word.clue for word in words)
    if bare == len(words):
        yield t("No word has a clue, so players see the word bank.")
    elif bare:
        yield tn(
            "{count} word has no clue, so it goes in a word bank.",
            "{count} words have no clue, so they go in a word bank.",
            bare,
        )
    # A short word, such as "the", is in many clues and gives nothing away.
    answers = {
        word.typed.casefold(): word for word in words if len(word.spelling) > 3 and word.clue
    }
    for word in words:
        if named := answers.keys() & re.findall(r"\w+", word.clue.casefold()):
            yield t(
                "The clue for “{word}” gives away “{other}”.",
                word=word.typed,
                other=answers[min(named)].typed,
            )
            return


def warnings(link: Link, site: str) -> list[str]:
    found = []
    if (length := len(site + puzzles.link_route(link))) > LONGEST_FOR_A_CHAT:
        found.append(
            t(
                "The link has {length} characters, and some chats take only {most}. "
                "Send it by email, or use fewer words or shorter clues.",
                length=number(length),
                most=number(LONGEST_FOR_A_CHAT),
            )
        )
    if link.notes and link.notes.level not in ("", *LEVELS_WITH_BANK):
        found += _clue_warnings(link.notes.words)
    return found


def board_count(link: Link) -> list[str]:
    """A sentence, if there are several."""
    count = len(link.puzzles)
    return [tn("There is {count} board.", "There are {count} boards.", count)] if count > 1 else []


def _words_in(placed: int, given: int) -> str:
    if placed < given:
        return tn(
            "{count} of your {all} words is in.",
            "{count} of your {all} words are in.",
            placed,
            all=given,
        )
    if given == 2:
        return t("Both your words are in.")
    return tn("Your word is in.", "All {count} words are in.", given)


def _grid_words(puzzle: Puzzle, own: tuple[str, ...], language: str) -> list[GridWord]:
    return [
        {
            "word": word,
            "line": puzzle.grid.line_name(line),
            "own": word in own,
            "others": [] if word in own else replacements(puzzle, line, language),
        }
        for line, word in enumerate(puzzle.words)
    ]


def boards_view(made: MadeSet, site: str) -> Boards:
    link, own = Link(made.puzzles, made.notes), tuple(word.spelling for word in made.words)
    is_classic, first = not made.notes.level, made.puzzles[0]
    return {
        "boards": board_views(link),
        "shape": SHAPE_BY_GRID[first.grid].name if is_classic else "",
        "words": _grid_words(first, own, fillers_for(made.notes.language)) if is_classic else [],
        "summary": " ".join(
            [_words_in(len(own), len(own) + len(made.left_out)), *board_count(link)]
        ),
        "warnings": warnings(link, site),
    }


def preview(
    recipe: Recipe, boards: Boards | None, left_out: Sequence[tuple[str, str]]
) -> DraftPreview:
    words = [word for row in recipe["rows"] if row["ticked"] and (word := row["word"].strip())]
    language = recipe["language"] or guess_language(words)
    return {
        "boards": boards,
        "refusal": "",
        "leftOut": [*left_out],
        "hasAccents": any(has_accents(row["word"]) for row in recipe["rows"]),
        "isForeign": is_foreign(language),
        "language": language,
        "hasArticles": most_have_articles(words, language),
    }


def refused(recipe: Recipe, refusal: WaffleError) -> DraftPreview:
    left_out = refusal.left_out if isinstance(refusal, NoUsableWordError) else ()
    return {**preview(recipe, None, left_out), "refusal": str(refusal)}
