"""Puts the question, where two readings of a list are about as likely."""

from waffle.maker.lists.entries import ColumnRole, Doubt, Overrules, ReaderName, WordList
from waffle.sentences import t

_WORDS_OR_CLUES = t("Does this list have clues, or only words?")
_WHICH_COLUMN = {
    "word": t("Which column holds the words?"),
    "clue": t("Which column holds the clues?"),
}
_BOTH, _WORDS = t("Words and clues"), t("Only words")
_SAY_WHICH = "Give --clue-column {} if it has clues, or --clue-column 0 if it has only words."


def doubt_about(
    words: WordList,
    rival: list[ColumnRole] | None,
    may_have_header: bool,
    other_reader: ReaderName | None,
) -> Doubt | None:
    roles = [column.role for column in words.columns]
    given: Overrules = {"reader": words.reader, "roles": roles}
    first = next((row.cells for row in words.rows if sum(map(bool, row.cells)) > 1), ())
    if may_have_header and first:
        at = roles.index("word")
        name = "".join(first[at : at + 1])[:40]
        return Doubt(
            t("Is “{cells}” a header?", cells=", ".join(filter(None, first))[:60]),
            t("It is a row of the list"),
            {"header": False},
            t("It names the columns"),
            {"header": True},
            f'Give --word-column "{name}" if it is, or --word-column {at + 1} if it is not.',
        )
    if rival and "clue" in rival:
        role: ColumnRole = "clue" if roles.index("word") == rival.index("word") else "word"
        one, other = roles.index(role) + 1, rival.index(role) + 1
        return Doubt(
            _WHICH_COLUMN[role],
            t("Column {number}", number=one),
            given,
            t("Column {number}", number=other),
            {"reader": words.reader, "roles": rival},
            f"Give --{role}-column {one} or --{role}-column {other}.",
        )
    if rival:
        other_way: Overrules = {"reader": words.reader, "roles": rival}
        advice = _SAY_WHICH.format(roles.index("clue") + 1)
        return Doubt(_WORDS_OR_CLUES, _BOTH, given, _WORDS, other_way, advice)
    if other_reader and words.reader == "words":
        split: Overrules = {"reader": other_reader}
        advice = _SAY_WHICH.format(2)
        return Doubt(_WORDS_OR_CLUES, _WORDS, given, _BOTH, split, advice)
    return None
