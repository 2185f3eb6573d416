"""Makes a fair puzzle round someone's own words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from waffle.dealing.chance import Chance
from waffle.dealing.filling import Layout
from waffle.dealing.generator import has_one_grid, is_fair
from waffle.dealing.scrambling import scramble_from_ring, scrambles_ever_milder, usual_movers
from waffle.language.languages import ENGLISH
from waffle.maker.classic.fitting import MAX_WORDS, LeftOut, fault_in, read_words, shape_for
from waffle.maker.classic.placing import Placing, Search
from waffle.maker.classic.stocks import everyday_fillers
from waffle.maker.language import checked_language, fillers_for
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.sentences import either, t, tn
from waffle.shapes.shape import SHAPE_BY_GRID, Shape
from waffle.words.lexicon import answers, dictionary
from waffle.work import Job, finish

GRID_TRIES, SCRAMBLES_A_GRID = 12, 5
MAX_REPLACEMENTS = 36


class Made(NamedTuple):
    puzzle: Puzzle
    placed: tuple[str, ...]  # the wanted words that it holds, in their order
    left_out: LeftOut


def _check(words: Sequence[str], shape: Shape, kept: Layout, language: str) -> None:
    if not words and not kept:
        raise WaffleError(t("Give at least one word."))
    if len(words) > MAX_WORDS:
        raise WaffleError(
            tn(
                "That is {count} word. Give up to {most}.",
                "That is {count} words. Give up to {most}.",
                len(words),
                most=MAX_WORDS,
            )
        )
    for word in (*words, *kept.values()):
        if fault := fault_in(word, language):
            raise WaffleError(f"“{word[:20]}” cannot be used. {fault}")
    written: dict[int, str] = {}
    for line, word in kept.items():
        if line not in range(len(shape.grid.lines)) or len(word) != len(shape.grid.lines[line]):
            raise WaffleError(f"{word} cannot be kept: this shape has no such line for it.")
        if [*kept.values()].count(word) > 1:
            raise WaffleError(f"{word} cannot be kept on two lines.")
        for tile, letter in zip(shape.grid.lines[line], word, strict=True):
            if (other := written.setdefault(tile, letter)) != letter:
                place = shape.grid.tile_name(tile)
                raise WaffleError(
                    f"{word} cannot be kept: it has {letter} on the {other} at {place}."
                )


def _scrambling(placing: Placing, search: Search) -> Job[Puzzle]:
    """The usual opening and par if some grid round these words allows it, else a milder one."""
    shape, chance, own_words, grid = search.shape, search.chance, search.own_words, placing.grid
    for _ in range(GRID_TRIES):
        for _ in range(SCRAMBLES_A_GRID):
            yield search.progress
            puzzle = scramble_from_ring(shape, grid, usual_movers(shape, chance), chance)
            if puzzle and is_fair(puzzle, own_words, search.language):
                return puzzle
        grid = placing.refilled()
    for puzzle in scrambles_ever_milder(shape, grid, chance):
        yield search.progress
        if has_one_grid(puzzle, own_words, search.language):
            return puzzle
    raise WaffleError(t("Those words have too few different letters to scramble."))


def _why_left_out(word: str, shape: Shape, layout: Layout) -> str:
    if len(word) not in shape.grid.word_lengths:
        # Translators: the lengths are "5" or "7".
        return tn(
            "It has {count} letter, and this shape needs {lengths}.",
            "It has {count} letters, and this shape needs {lengths}.",
            len(word),
            lengths=either(shape.grid.word_lengths),
        )
    if all(n in layout for n, line in enumerate(shape.grid.lines) if len(line) == len(word)):
        return tn(
            "Every line of {count} letter is taken.",
            "Every line of {count} letters is taken.",
            len(word),
        )
    return t("No grid was found with room beside the words that were placed.")


def _why_none(words: Sequence[str], shape: Shape, kept: Layout) -> str:
    if kept:
        return t("No words were found to cross the kept ones. Keep fewer.")
    for word in words:
        if len(word) in shape.grid.word_lengths:
            return t("No words were found to cross {word}. Try another word.", word=word)
    return " ".join(
        [t("{word} does not fit.", word=words[0]), _why_left_out(words[0], shape, kept)]
    )


def account_for(words: Sequence[str], puzzle: Puzzle) -> Made:
    """Which of the wanted words a puzzle holds, and why it lacks the rest."""
    held, shape = puzzle.words, SHAPE_BY_GRID[puzzle.grid]
    layout = {line: word for line, word in enumerate(held) if word in words}
    return Made(
        puzzle,
        tuple(word for word in words if word in held),
        tuple((w, _why_left_out(w, shape, layout)) for w in words if w not in held),
    )


def making(
    words: Sequence[str],
    shape: Shape,
    chance: Chance,
    kept: Mapping[int, str] | None = None,
    language: str = ENGLISH,
) -> Job[Made]:
    """A puzzle with as many of the words as fit, and the kept words on their lines.

    The words are as `read_words` gives them. To change one word of a puzzle, keep every line.
    Common English words that are not answers may fill, but only where that makes room for more.
    """
    words, kept = [*dict.fromkeys(words)], dict(kept or {})
    _check(words, shape, kept, language)
    search = Search(words, shape, chance, kept, language)
    placing = yield from search.plainest()
    if not placing:
        raise WaffleError(_why_none(words, shape, kept))
    placing = yield from search.widened(placing)
    puzzle = yield from _scrambling(placing, search)
    return account_for(words, puzzle)


def chance_for(words: Sequence[str], seed: int = 0) -> Chance:
    return Chance(f"made {' '.join(words)}" + (f" {seed}" if seed else ""))


def make(text: str, language: str = ENGLISH) -> Made:
    """The puzzle for some typed words, always the same one. Unusable words count as left out."""
    language = fillers_for(checked_language(language))
    words, unusable = read_words(text, language)
    if unusable and not words:
        raise WaffleError("“{}” cannot be used. {}".format(*unusable[0]))
    made = finish(making(words, shape_for(words, language), chance_for(words), {}, language))
    return made._replace(left_out=made.left_out + unusable)


def replacements(puzzle: Puzzle, line: int, language: str = ENGLISH) -> list[str]:
    """Other everyday words for a line that leave its crossings as they are, commonest first."""
    shape = SHAPE_BY_GRID[puzzle.grid]
    if line not in range(len(shape.grid.lines)):
        raise WaffleError("This shape has no such line.")
    tiles = shape.grid.lines[line]
    everyday = answers(len(tiles), language)
    fitting = everyday_fillers(len(tiles), language)
    for at, tile in zip(everyday.at, tiles, strict=True):
        if tile in shape.grid.crossings:
            fitting &= at.get(puzzle.answer[tile], 0)
    others = set(everyday.words(fitting)) - set(puzzle.words)
    return sorted(others, key=dictionary(len(tiles), language=language).only)[:MAX_REPLACEMENTS]
