"""Makes a language's boards for the guide and the lesson, and drafts the captions that name them.

Run it through `python build.py examples CODE`.
"""

import json
import re
from argparse import ArgumentParser

from babel.messages import Catalog

from waffle.dealing.chance import Chance
from waffle.dealing.generator import deal
from waffle.maker.classic.stocks import everyday_fillers
from waffle.rules.puzzle import Puzzle
from waffle.rules.scoring import GREEN, YELLOW, score
from waffle.rules.swaps import swapped
from waffle.shapes.shape import DAILY
from waffle_dev import sentences
from waffle_site.catalogues import TRANSLATED
from waffle_site.paths import SOURCE

GRID = DAILY.grid
MIDDLE_ROW, MIDDLE_COLUMN, CENTRE = 1, 4, 10
MAX_DEALS = 5000

# The English examples, by which a catalogue knows them.
ANSWER = "LOWEROOAVAULTENIRADIO"
LESSON, SOLVED = ANSWER, f"{ANSWER}|{ANSWER}"
GUIDE, SOLVER = f"LEAARNEWILUITOAVRDOOO|{ANSWER}", f"LRAEORWAIVALTEINDOUOO|{ANSWER}"
CROSSING = f"LOWEROOAVUALTENIRADIO|{ANSWER}|{CENTRE}"
REPEATED, ROW, ROW_DONE = "ERROR|ELDER", "CRNAE|CRANE", "CRANE|CRANE"


def suits_the_lesson(answer: str) -> bool:
    """Whether the lesson's swaps teach a yellow, then two greys, then a double fix."""
    script = (SOURCE / "web/pages/lesson/page.js").read_text("utf-8")
    (listed,) = re.findall(r"const SWAPS = (.*?);", script, re.DOTALL)
    swaps = json.loads(re.sub(r",\s*\]", "]", listed))
    boards = [answer]
    for swap in reversed(swaps):
        boards.insert(0, swapped(boards[0], *swap))
    colours = [score(GRID, letters, answer) for letters in boards]
    before, after = (
        ["".join(each[tile] for tile in swap) for each, swap in zip(stages, swaps, strict=True)]
        for stages in (colours[:-1], colours[1:])
    )
    return (
        (before[0][0], before[1]) == (YELLOW, "xx")
        and GREEN not in "".join(before)
        and after == ["xg", "gg", "gg"]
    )


def _puzzle(language: str) -> Puzzle:
    """One whose answer can serve every example, in words that are fit for a classroom."""
    chance, allowed = Chance("examples"), {5: everyday_fillers(5, language)}
    for _ in range(MAX_DEALS):
        puzzle = deal(DAILY, chance, allowed, language)
        if (
            suits_the_lesson(puzzle.answer)
            and puzzle.answer[CENTRE - 1] not in puzzle.words[MIDDLE_COLUMN]
            and len({*puzzle.words[0]}) == 5
        ):
            return puzzle
    raise SystemExit("No board could be found that suits every example.")


def _caption(template: Catalog, fragment: str, capitals: str, own: list[str]) -> dict[str, str]:
    """The English caption that holds a fragment, with other letters and words in it."""
    (english,) = (str(each.id) for each in template if fragment in each.id)
    instead = dict(zip(capitals.split(), own, strict=True))
    return {english: re.sub(r"\b[A-Z]+\b", lambda found: instead[found[0]], english)}


def made_in(language: str) -> dict[str, str]:
    """Each English example and caption, with what takes its place."""
    puzzle, template = _puzzle(language), sentences.template()
    answer, word = puzzle.answer, puzzle.words[0]
    return {
        GUIDE: f"{puzzle.letters}|{answer}",
        SOLVER: f"{puzzle.letters}|{answer}",
        SOLVED: f"{answer}|{answer}",
        LESSON: answer,
        CROSSING: f"{swapped(answer, CENTRE - 1, CENTRE)}|{answer}|{CENTRE}",
        REPEATED: f"{word[0]}{word[4] * 2}{word[3:]}|{word}",
        ROW: f"{swapped(word, 2, 3)}|{word}",
        ROW_DONE: f"{word}|{word}",
        **_caption(template, "The word is ELDER", "ELDER R", [word, word[4]]),
        **_caption(
            template, "The outlined A", "A VAULT", [answer[CENTRE - 1], puzzle.words[MIDDLE_ROW]]
        ),
        **_caption(template, "The word starts with C", "C R A N", [*word[:4]]),
        **_caption(
            template,
            "LRAEO RWA",
            "LRAEO RWA IVALT EIN DOUOO LOWER VAULT RADIO LOVER WOUND RATIO",
            [*GRID.rows(puzzle.letters, hole=""), *puzzle.words],
        ),
    }


def main() -> None:
    parser = ArgumentParser(prog="python build.py examples", description="Print example boards.")
    parser.add_argument("language", choices=TRANSLATED)
    for english, own in made_in(parser.parse_args().language).items():
        print(f'msgid "{english}"\nmsgstr "{own}"\n')


if __name__ == "__main__":
    main()
