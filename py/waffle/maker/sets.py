"""Makes a list into puzzles. The page, the command and `make_set` all come through here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from waffle.formats.links import Link, write_code
from waffle.formats.names import MADE
from waffle.formats.notes import LONGEST, Notes, Word, tidy_notes
from waffle.language.languages import ENGLISH
from waffle.language.offered import lists_for
from waffle.maker.classic import dealing as classic
from waffle.maker.classic.fitting import fault_in, tiles_of
from waffle.maker.classic.making import account_for
from waffle.maker.crossword import dealing as crossword
from waffle.maker.crossword.levels import LEVELS
from waffle.maker.deal import Change, Deal
from waffle.maker.language import checked_language, fillers_for, guess_language
from waffle.maker.lists import Entry, choose, read_as_told, report
from waffle.maker.site import site_address
from waffle.maker.spelling import masked
from waffle.maker.words import sort_out
from waffle.rules.errors import WaffleError
from waffle.rules.puzzle import Puzzle
from waffle.sentences import either, t
from waffle.work import Job, finish

ALL_ALIKE = t("Its letters are all the same, so there is nothing to swap.")


@dataclass(frozen=True)
class Choices:
    """A set is of crosswords at a level, unless a classic waffle is asked for."""

    level: str
    title: str = ""
    message: str = ""
    byline: str = ""
    drop_accents: bool = False
    drop_articles: bool = False  # from the tiles; the bank and the key still show them
    language: str = ""  # a BCP 47 tag; with none, it is guessed from the words
    is_classic: bool = False
    shape: str = ""  # of a classic waffle
    filler_clues: Mapping[str, str] = field(default_factory=dict)  # for the words that we add


class LeftOut(NamedTuple):
    word: str  # as typed
    why: str


@dataclass(frozen=True)
class MadeSet:
    puzzles: tuple[Puzzle, ...]
    left_out: tuple[LeftOut, ...]
    words: tuple[Word, ...]  # those that are in, in the list's order
    notes: Notes
    reading: tuple[str, ...] = ()  # how the list was read, and what was skipped

    def link(self, site: str) -> str:
        """The address that plays the set on the Waffle site at `site`."""
        return f"{site_address(site)}#/{MADE}/{write_code(Link(self.puzzles, self.notes))}"


class NoUsableWordError(WaffleError):
    def __init__(self, message: str, left_out: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__(message)
        self.left_out = left_out


def _refusal_of_all(left_out: Sequence[tuple[str, str]]) -> WaffleError:
    if not left_out:
        return WaffleError(t("Give at least one word."))
    word, why = left_out[0]
    shown = word if len(word) <= LONGEST["word"] else f"{word[: LONGEST['word']]}…"
    none = [t("No word can be used.")] if left_out[1:] else []
    message = " ".join([*none, t("“{word}” is left out.", word=shown), why])
    return NoUsableWordError(message, left_out)


def suggested_title(heading: str) -> str:
    """A heading that is too long for a title suggests none."""
    return heading if len(heading) <= LONGEST["title"] else ""


def _usable(
    entries: Sequence[Entry], choices: Choices, language: str, ours: str
) -> tuple[list[Word], list[tuple[str, str]]]:
    """The words that tiles can hold, and the others with the reason for each."""
    words, left_out = sort_out(
        entries,
        language=language,
        drop_accents=ours == ENGLISH if choices.is_classic else choices.drop_accents,
        drop_articles=choices.drop_articles,
    )
    if not choices.is_classic:
        return [*words], [*left_out]
    tiled = [word._replace(spelling=tiles_of(word.spelling, ours)) for word in words]
    faults = [(word.typed, why) for word in tiled if (why := fault_in(word.spelling, ours))]
    return [word for word in tiled if not fault_in(word.spelling, ours)], [*left_out, *faults]


def making_set(
    entries: Sequence[Entry], choices: Choices, last: Deal, change: Change = None
) -> Job[tuple[MadeSet, Deal]]:
    """The deal that it gives is the `last` for the next change to the same list."""
    language = (
        checked_language(choices.language)
        if choices.language
        else guess_language([entry.word for entry in entries])
    )
    ours = fillers_for(language) if choices.is_classic else lists_for(language)
    words, left_out = _usable(entries, choices, language, ours)
    if not words:
        raise _refusal_of_all(left_out)
    typed = {word.spelling: word.typed for word in words}
    if choices.is_classic:
        deal = yield from classic.dealing([*typed], choices.shape, ours, last, change)
        [puzzle], clues = deal.puzzles, choices.filler_clues
        left_out += [(typed[word], why) for word, why in account_for([*typed], puzzle).left_out]
        fillers = [Word(w, w, masked(clues.get(w, ""), w, language)) for w in puzzle.words]
    else:
        deal = yield from crossword.dealing([*typed], choices.level, ours, last, change)
        held = {word for puzzle in deal.puzzles for word in puzzle.words}
        left_out += [(typed[word], ALL_ALIKE) for word in typed if word not in held]
        fillers = []
    if not deal.puzzles:
        raise _refusal_of_all(left_out)
    notes = tidy_notes(
        deal.puzzles,
        title=choices.title,
        message=choices.message,
        byline=choices.byline,
        level=deal.level,
        words=[*fillers, *words],
        language=language,
    )
    placed = {word.spelling: Word(*word) for word in notes.words}
    in_order = tuple(placed[word] for word in typed if word in placed)
    return MadeSet(deal.puzzles, tuple(map(LeftOut._make, left_out)), in_order, notes), deal


def _check(text: object, section: object, level: object, seed: object) -> None:
    if not isinstance(text, str):
        raise WaffleError("Give the list as text, with one word to a line.")
    if not isinstance(section, str | None):
        raise WaffleError("Give the section as the text of its heading.")
    if not isinstance(level, str) or level not in LEVELS:
        raise WaffleError(f"The level must be {either(LEVELS)}, not {str(level)[:20]!r}.")
    if not isinstance(seed, int):
        raise WaffleError(f"The seed must be a whole number, not {str(seed)[:20]!r}.")


def make_set(
    text: str,
    *,
    section: str | None = None,
    level: str = "medium",
    seed: int = 0,
    title: str = "",
    message: str = "",
    byline: str = "",
    word_column: int | str | None = None,
    clue_column: int | str | None = None,
    language: str | None = None,
) -> MadeSet:
    """Crossword-shaped puzzles that hold every usable word of a list.

    The same arguments give the same set. With no title, the list's heading is used. With no
    language, it is guessed. A column is its number from 1, or its header; a `clue_column` of 0
    means no clues.
    """
    _check(text, section, level, seed)
    words = read_as_told(text, word_column, clue_column)
    heading, entries = choose(words, section)
    title = suggested_title(heading) if title == "" else title
    named = guess_language((), words.word_header)
    choices = Choices(
        level,
        title,
        message,
        byline,
        language=named if language is None else checked_language(language),
    )
    made, _ = finish(making_set(entries, choices, Deal(seed=seed)))
    return replace(made, reading=report(words))
