"""Reads a list: has a reader cut it into cells, then gives the rows and columns their roles."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from waffle.maker.lists.columns import guess_roles
from waffle.maker.lists.doubts import doubt_about
from waffle.maker.lists.entries import Column, Entry, Overrules, ReaderName, Row, WordList
from waffle.maker.lists.glossary import read_glossary
from waffle.maker.lists.headers import aligned, checked, first_rows, header_at, under_header
from waffle.maker.lists.lines import Cut, Line, read_lines
from waffle.maker.lists.outline import outlined
from waffle.maker.lists.pairs import read_pairs
from waffle.maker.lists.plain import read_words
from waffle.maker.lists.rows import with_ranks, with_roles
from waffle.maker.lists.sections import Heading, contents, gathered
from waffle.maker.lists.tables import read_markup, read_sheet
from waffle.maker.lists.text import MAX_BYTES, plain_lines
from waffle.maker.words import LONGEST_CLUE
from waffle.rules.errors import WaffleError
from waffle.sentences import t, tn
from waffle.work import SLICE, Job, finish

PREVIEW = 60_000  # characters
_STAGES = 5
# The first that is likely reads the list.
READERS: dict[ReaderName, Callable[[Sequence[Line]], Cut | None]] = {
    "markup": read_markup,
    "sheet": read_sheet,
    "glossary": read_glossary,
    "separator": read_pairs,
    "words": read_words,
}

Item = TypeVar("Item")


def read_list(text: str, overrules: Overrules | None = None) -> WordList:
    """The title, sections, words and clues of a list, in any of the forms in docs/lists.md."""
    return finish(reading_list(text, overrules))


def reading_list(
    text: str, overrules: Overrules | None = None, *, limit: int = MAX_BYTES
) -> Job[WordList]:
    told = overrules or {}
    every = plain_lines(text)
    text = "\n".join(every)
    if len(text) > limit:
        text = text[: max(text.rfind("\n", 0, limit + 1), len(every[0]))]
    count = text.count("\n") + 1

    def stage(number: int, items: Iterable[Item]) -> Job[list[Item]]:
        done: list[Item] = []
        items = iter(items)
        while batch := [*islice(items, SLICE)]:
            done += batch
            yield (number + min(1, len(done) / count)) / _STAGES
        return done

    lines = yield from stage(0, read_lines(text))
    lines = yield from stage(1, outlined(lines))
    cuts = {name: cut for name, read in READERS.items() if (cut := read(lines))}
    reader = next(name for name, cut in cuts.items() if cut.is_likely)
    reader = told["reader"] if told.get("reader") in cuts else reader
    lines = yield from stage(2, cuts[reader].lines)

    is_table = reader in ("sheet", "markup")
    top, is_unsure = header_at(lines, told.get("header"), is_table)
    header = lines[top].cells if top is not None else ()
    lines = under_header(lines, top)
    guess = guess_roles(header, first_rows(lines[top or 0 :]))
    if not is_table and guess.roles == ["word", "ignored"]:  # "seven - 7"
        guess.roles[1] = "clue"
    width = max([len(guess.roles), *(len(line.cells) for line in lines if not line.is_run)])
    roles = told.get("roles", guess.roles)[:width]
    roles += ["ignored" for _ in range(len(roles), width)]
    columns = tuple(map(Column, [*header, *[""] * len(roles)], roles))
    if is_table:
        lines = [*aligned(lines, header, guess.roles)]
    word = roles.index("word") if "word" in roles else 0
    lines = yield from stage(3, with_roles(lines, word))
    lines = with_ranks([checked(line, roles) for line in lines])
    notes: list[str] = []
    found = yield from stage(4, _noted(contents(lines, columns), notes))

    notes += _about_missing_clues([each for each in lines if each.role == "word"], reader)
    if stray := next((each for each in lines[: top or 0] if each.role == "word"), None):
        notes.append(
            t(
                "“{text}” is above the table. Check the rows before its header.",
                text=stray.text[:40],
            )
        )
    words = gathered(found)._replace(
        reader=reader,
        readers=tuple(cuts),
        columns=columns,
        rows=tuple(_rows(lines, word)),
        notes=tuple(dict.fromkeys(notes)),
        unread=max(0, len(every) - count),
    )
    if told:
        return words
    if not words.sections:
        raise WaffleError(t("There are no words in this list. Type or paste some, one to a line."))
    rival = next((name for name, cut in cuts.items() if cut.is_likely is None), None)
    return words._replace(doubt=doubt_about(words, guess.rival, is_unsure, rival))


def _noted(found: Iterable[Heading | Entry], notes: list[str]) -> Iterator[Heading | Entry]:
    """Leaves out each clue that cannot be used, and says so."""
    for each in found:
        if isinstance(each, Entry) and each.clue:
            word = each.word[:40]
            if len(each.clue) > LONGEST_CLUE:
                notes.append(
                    t(
                        "The clue for “{word}” is left out. It is over {most} characters.",
                        word=word,
                        most=LONGEST_CLUE,
                    )
                )
                each = Entry(each.word, "")
            elif each.clue.casefold() == each.word.casefold():
                notes.append(
                    t("“{word}” has no clue, because its clue is the same word.", word=word)
                )
                each = Entry(each.word, "")
        yield each


def _about_missing_clues(lines: Sequence[Line], reader: ReaderName) -> list[str]:
    """A line that was not split, where most were, may be a heading or have another mark."""
    whole = [line for line in lines if line.is_run or len(line.cells) < 2]
    if reader == "words" or not 0 < len(whole) * 2 < len(lines):
        return []
    return [
        tn(
            "No clue was found in “{text}”. Check that it belongs in the list.",
            "No clue was found in {count} lines, such as “{text}”. Check those lines.",
            len(whole),
            text=whole[0].text[:40],
        )
    ]


def _rows(lines: Iterable[Line], word: int) -> Iterator[Row]:
    for line in lines:
        if line.is_run and line.role == "word":
            yield from (Row(line.number, (*[""] * word, cell), "word") for cell in line.cells)
        else:
            yield Row(line.number, line.cells or (line.text,), line.role)
