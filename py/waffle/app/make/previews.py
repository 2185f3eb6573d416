"""A made puzzle as its maker sees it."""

import re
from collections.abc import Iterator, Sequence

from waffle.app.make.messages import Boards, BoardView, DraftPreview, GridWord, Recipe
from waffle.app.shared import puzzles
from waffle.formats.links import Link
from waffle.formats.notes import LEVELS_WITH_BANK, Word
from waffle.language.alphabets import has_accents
from waffle.language.articles import most_have_articles
from waffle.maker.classic.making import replacements
from waffle.maker.language import fillers_for, guess_language
from waffle.maker.sets import MadeSet, NoUsableWordError
from waffle.phrases import counted, either, plural
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.shapes.shape import SHAPE_BY_GRID

LONGEST_FOR_A_CHAT = 2000  # Discord's limit on a message, which is the lowest of the usual chats


def board_views(link: Link) -> list[BoardView]:
    return [
        {
            "start": puzzles.tiles(puzzle, puzzle.letters),
            "answer": puzzles.tiles(puzzle, puzzle.answer),
            "label": f"Board {n}: {', '.join(puzzle.words)}",
        }
        for n, puzzle in enumerate(link.puzzles, 1)
    ]


def swaps_needed(link: Link) -> str:
    pars = [puzzle.par for puzzle in link.puzzles]
    if len(pars) == 1:
        return f"It can be solved in {counted(pars[0], 'swap')}."
    fewest = either(dict.fromkeys([min(pars), max(pars)]), "to")
    return f"Each can be solved in {fewest} {plural(max(pars), 'swap')}."


def _clue_warnings(words: Sequence[Word]) -> Iterator[str]:
    """For a level that shows clues in place of the word bank."""
    bare = sum(not word.clue for word in words)
    if bare == len(words):
        yield "No word has a clue, so players see the word bank."
    elif bare:
        has, goes = plural(bare, "has", "have"), plural(bare, "it goes", "they go")
        yield f"{counted(bare, 'word')} {has} no clue, so {goes} in a word bank."
    # A short word, such as "the", is in many clues and gives nothing away.
    answers = {
        word.typed.casefold(): word for word in words if len(word.spelling) > 3 and word.clue
    }
    for word in words:
        if named := answers.keys() & re.findall(r"\w+", word.clue.casefold()):
            yield f"The clue for “{word.typed}” gives away “{answers[min(named)].typed}”."
            return


def warnings(link: Link, site: str) -> list[str]:
    found = []
    if (length := len(site + puzzles.link_route(link))) > LONGEST_FOR_A_CHAT:
        found.append(
            f"The link has {length:,} characters, and some chats take only {LONGEST_FOR_A_CHAT:,}. "
            "Send it by email, or use fewer words or shorter clues."
        )
    if link.notes and link.notes.level not in ("", *LEVELS_WITH_BANK):
        found += _clue_warnings(link.notes.words)
    return found


def _words_in(placed: int, given: int, boards: int) -> str:
    where = f", on {boards} boards" if boards > 1 else ""
    if placed < given:
        return f"{placed} of your {given} words {plural(placed, 'is', 'are')} in{where}."
    all_in = {1: "Your word is", 2: "Both your words are"}.get(given, f"All {given} words are")
    return f"{all_in} in{where}."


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
        "summary": _words_in(len(own), len(own) + len(made.left_out), len(made.puzzles)),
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
        "language": language,
        "hasArticles": most_have_articles(words, language),
    }


def refused(recipe: Recipe, refusal: WaffleError) -> DraftPreview:
    left_out = refusal.left_out if isinstance(refusal, NoUsableWordError) else ()
    return {**preview(recipe, None, left_out), "refusal": str(refusal)}
