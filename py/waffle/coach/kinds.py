"""The kinds of wasted swap. Review, drills, the statistics and the guide share these names."""

from enum import Enum
from typing import NamedTuple

from waffle.sentences import t


class Slip(Enum):
    MISSED_DOUBLE = "missed-double"
    WRONG_COPY = "wrong-copy"
    WRONG_WORD = "wrong-word"
    IGNORED_COLOUR = "ignored-colour"
    STRAY = "stray"


class Lesson(NamedTuple):
    name: str
    rule: str


LESSONS = {
    Slip.MISSED_DOUBLE: Lesson(
        t("Missed double fix"),
        t("Look first for a swap that turns two tiles green at once. It is never wasted."),
    ),
    Slip.WRONG_COPY: Lesson(
        t("Right letter, wrong tile"),
        t(
            "When two tiles have the letter you need, only one may save a swap. "
            "First place letters that leave you no choice of tile."
        ),
    ),
    Slip.WRONG_WORD: Lesson(
        t("Wrong word"),
        t(
            "When two words fit a row or column, leave it. "
            "Work on one you are sure of, which uses up letters."
        ),
    ),
    Slip.IGNORED_COLOUR: Lesson(
        t("Ignored colour"),
        t(
            "A grey letter is not needed again in its word. "
            "A yellow one is needed elsewhere in its row or column."
        ),
    ),
    Slip.STRAY: Lesson(
        t("Stray swap"),
        t("Work out a whole word before you move, so that each swap turns a tile green."),
    ),
}
