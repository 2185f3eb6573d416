"""Deals a classic waffle, and changes no more of the last one than it must."""

from waffle.dealing.filling import Layout
from waffle.maker.classic.fitting import shape_for, shapes_in
from waffle.maker.classic.making import Made, chance_for, making
from waffle.maker.deal import Change, Deal, Replace
from waffle.rules.errors import WaffleError
from waffle.sentences import t
from waffle.shapes.shape import SHAPE_BY_GRID, Shape
from waffle.work import Job

NO_OTHER_WAFFLE = t("No other grid was found. Keep fewer words, or change one of yours.")


def _suits(last: Deal, spellings: list[str], chosen: Shape | None, language: str) -> bool:
    if last.level or not last.puzzles or last.language != language:
        return False
    shapes = [chosen] if chosen else shapes_in(language).values()
    return SHAPE_BY_GRID.get(last.puzzles[0].grid) in shapes and last.source.split() == spellings


def dealing(
    spellings: list[str], shape_name: str, language: str, last: Deal, change: Change
) -> Job[Deal]:
    """Unless a shape is named that the language has, the words choose one."""

    def filled(shape: Shape, seed: int, lines: Layout) -> Job[Made]:
        return making(spellings, shape, chance_for(spellings, seed), lines, language)

    chosen = shapes_in(language).get(shape_name)
    if not _suits(last, spellings, chosen, language):
        made = yield from filled(chosen or shape_for(spellings, language), last.seed, {})
        return Deal((made.puzzle,), seed=last.seed, source=" ".join(spellings), language=language)
    if change is None:
        return last
    shape, words = SHAPE_BY_GRID[last.puzzles[0].grid], last.puzzles[0].words
    if isinstance(change, Replace):
        lines = dict(enumerate(words)) | {change.line: change.word}
        made = yield from filled(shape, last.seed, lines)
        kept = tuple(word for word in made.puzzle.words if word in (*last.kept, change.word))
        return last._replace(puzzles=(made.puzzle,), kept=kept)
    lines = {n: w for n, w in enumerate(words) if w in last.kept and w != change.without}
    for seed in last.next_seeds:
        made = yield from filled(shape, seed, lines)
        if {*made.puzzle.words} != {*words} and change.without not in made.puzzle.words:
            return last._replace(puzzles=(made.puzzle,), seed=seed, kept=(*lines.values(),))
    raise WaffleError(NO_OTHER_WAFFLE)
