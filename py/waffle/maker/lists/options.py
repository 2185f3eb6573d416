"""Reads a list for Python and the command, which cannot ask: options decide, and it reports."""

from waffle.maker.lists.entries import ColumnRole, Overrules, ReaderName, WordList
from waffle.maker.lists.reading import read_list
from waffle.rules.errors import WaffleError
from waffle.sentences import all_of

Name = int | str | None  # of a column: its number from 1, or its header
NO_CLUES = (0, "0")
READER_LABELS: dict[ReaderName, str] = {
    "sheet": "A spreadsheet or CSV",
    "markup": "A Markdown or HTML table",
    "separator": "A word and its clue on each line",
    "glossary": "Each clue below its word",
    "words": "Only words",
}


def read_as_told(text: str, word_column: Name = None, clue_column: Name = None) -> WordList:
    """Refuses where two readings are about as likely and no column is given."""
    if not all(type(name) in (int, str, type(None)) for name in (word_column, clue_column)):
        raise WaffleError("Give a column as its number from 1, or as its header.")
    words = read_list(text)
    doubt = words.doubt
    if word_column is None and clue_column is None:
        if doubt:
            raise WaffleError(f"{doubt.question} {doubt.advice}")
        return words

    names = [word_column, None if clue_column in NO_CLUES else clue_column]
    others: list[Overrules] = [{"reader": reader} for reader in words.readers]
    ways: list[Overrules] = [{"reader": words.reader}, {"header": True}, *others]
    if doubt and clue_column in NO_CLUES and "clue" not in doubt.rival.get("roles", ["clue"]):
        ways[0] = doubt.rival
    elif doubt and "reader" in doubt.rival:
        ways.insert(1, doubt.rival)
    for way in ways:
        read = read_list(text, way)
        word, clue = (_place(read, name) for name in names)
        if -1 not in (word, clue) and (clue is None or len(read.columns) > 1):
            roles = _roles(read, word, clue, has_clues=clue_column not in NO_CLUES)
            return read_list(text, {**way, "roles": roles})
    missing = next((name for name in names if _place(words, name) == -1), clue_column)
    headers = [f"“{column.header[:40]}”" for column in words.columns if column.header]
    count = len(words.columns)
    has = all_of(headers) if headers else "1 column" if count == 1 else f"{count} columns"
    raise WaffleError(f"The list has no column “{str(missing)[:40]}” to use. It has {has}.")


def _place(words: WordList, name: Name) -> int | None:
    """Where the column is, from 0; -1 if there is none such."""
    if name is None:
        return None
    wanted = str(name).strip().casefold()
    numbers = [str(number) for number in range(1, len(words.columns) + 1)]
    for known in (numbers, [column.header.casefold() for column in words.columns]):
        if wanted and wanted in known:
            return known.index(wanted)
    return -1


def _roles(
    words: WordList, word: int | None, clue: int | None, has_clues: bool
) -> list[ColumnRole]:
    """Naming the guessed clues as the words, or the reverse, exchanges the two."""
    if word is not None and word == clue:
        raise WaffleError("The words and the clues cannot be the same column.")
    roles = [column.role for column in words.columns]
    given: dict[ColumnRole, int | None] = {"word": word, "clue": clue}
    for role, at in given.items():
        if at is not None:
            if role in roles and roles[at] in given:
                roles[roles.index(role)] = roles[at]
            roles = ["ignored" if each == role else each for each in roles]
            roles[at] = role
    if clue is not None and roles.count("word") != 1:
        only = roles.index("word") if "word" in roles else int(clue == 0)
        roles = ["ignored" if each == "word" else each for each in roles]
        roles[only] = "word"
    return ["ignored" if role == "clue" and not has_clues else role for role in roles]


def report(words: WordList) -> tuple[str, ...]:
    """How a list was read, and every line that was skipped."""
    said = [f"Read as: {READER_LABELS[words.reader]}"]
    for number, (header, role) in enumerate(words.columns if words.columns[1:] else (), 1):
        said.append(f"Column {number}{f' ({header})' if header else ''}: {role}")
    skipped = (f"Skipped line {line}: {text}" for line, text in words.skipped)
    return (*said, *skipped, *words.notes)
