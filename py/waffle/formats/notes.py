"""What a puzzle's maker wrote on it. It may be in any script, and is only ever text."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from waffle.language.languages import is_foreign
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.sentences import t, tn

LONGEST = {"title": 40, "message": 140, "byline": 40, "clue": 200, "word": 60, "name": 20}
_LABELS = {
    "title": t("Title"),
    "message": t("Message"),
    "byline": t("Byline"),
    "clue": t("Clue"),
    "word": t("Word"),
    "name": t("Name"),
}
LEVELS = ("", "easy", "medium", "hard")  # a classic waffle has none
LEVELS_WITH_BANK = ("easy", "medium")

# The page tidies with these same patterns, so both count a note's characters alike.
# Spaces of every kind, control characters, and halves of characters:
GAPS = r"[\x00-\x20\x7f-\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ud800-\udfff]+"
# Marks that have no width, or that reorder the text around them:
HIDDEN = r"[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]+"
# Text that is only joiners, fillers and accents with no letter shows as nothing:
BLANK = r"^[ \u0300-\u036f\u115f\u1160\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0]*$"


class Word(NamedTuple):
    spelling: str  # its tiles: NEWYORK
    typed: str  # as its maker wrote it: New York
    clue: str


class Notes(NamedTuple):
    title: str
    message: str  # shown on winning
    byline: str
    level: str
    words: tuple[Word, ...]  # one for each line of each board, in order
    language: str = ""  # of the words, as a BCP 47 tag; empty if it is English or unknown

    def word(self, spelling: str) -> Word:
        return next(word for word in self.words if word.spelling == spelling)

    @property
    def bank(self) -> list[str]:
        """The spellings in the word bank. At Hard, a word that has a clue is left out of it."""
        if not self.level:
            return []
        has_all = self.level in LEVELS_WITH_BANK
        return [word.spelling for word in self.words if has_all or not word.clue]


def has_bank(notes: Notes | None, board: Puzzle) -> bool:
    """Whether the player is shown every word of this board."""
    return notes is not None and set(board.words) <= set(notes.bank)


def one_line(text: object, kind: str) -> str:
    """Tidied, or refused if it is too long. It is never cut."""
    if not isinstance(text, str):
        raise WaffleError(f"A {kind} must be text.")
    line = re.sub(BLANK, "", re.sub(GAPS, " ", re.sub(HIDDEN, "", text))).strip(" ")
    if len(line) > LONGEST[kind]:
        raise WaffleError(
            # Translators: a label is that of a box, such as "Title".
            tn(
                "{label}: {count} character; the most is {most}.",
                "{label}: {count} characters; the most is {most}.",
                len(line),
                label=_LABELS[kind],
                most=LONGEST[kind],
            )
        )
    return line


def tidy_notes(
    puzzles: Sequence[Puzzle],
    *,
    title: object = "",
    message: object = "",
    byline: object = "",
    level: str = "",
    words: Iterable[tuple[str, str, str]] = (),
    language: str = "",
) -> Notes:
    """`words` are as in `Word`, in any order. One that no board holds is passed over."""
    given = {spelling: (typed, clue) for spelling, typed, clue in words}
    tidy = []
    for spelling in (word for puzzle in puzzles for word in puzzle.words):
        typed, clue = given.get(spelling, ("", ""))
        tidy.append(Word(spelling, one_line(typed, "word") or spelling, one_line(clue, "clue")))
    lines = one_line(title, "title"), one_line(message, "message"), one_line(byline, "byline")
    return Notes(*lines, level, tuple(tidy), language if is_foreign(language) else "")
