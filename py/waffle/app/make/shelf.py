"""The puzzles that this player has made."""

from collections import Counter

from waffle.app.make import previews
from waffle.app.make.messages import CLASSIC, CROSSWORD, MadeRow, MadeView, Recipe
from waffle.app.make.pasted_list import clue_count, first_words, word_count
from waffle.app.results.collecting import table_route
from waffle.app.session import Session
from waffle.app.shared import puzzles, wording
from waffle.formats.links import Link, write_code
from waffle.formats.names import MADE, MINE, shelf_name
from waffle.formats.notes import Notes, Word, tidy_notes
from waffle.formats.pupils import answers_key
from waffle.formats.saves import Kept
from waffle.language.languages import ENGLISH
from waffle.language.offered import lists_for
from waffle.maker.crossword.levels import USUAL_LEVEL
from waffle.maker.lists import MAX_WORDS, Entry
from waffle.maker.words import has_articles_off, sort_out
from waffle.record.pupils import among_friends, pupils_on
from waffle.sentences import t
from waffle.words.lexicon import is_answer

LINK_ENDING = 5  # characters
LEVEL_NAMES = {"easy": t("Easy"), "medium": t("Medium"), "hard": t("Hard")}


def name_of(shelf_id: str) -> str:
    return f"{MINE}:{shelf_id}"


def _id_of(name: str) -> str:
    return name.removeprefix(name_of(""))


def _notes(link: Link) -> Notes:
    return link.notes or tidy_notes(link.puzzles)


def heading_of(link: Link) -> str:
    return _notes(link).title or puzzles.LINK_TITLES[MADE]


def keep(session: Session, link: Link, replaces: str = "") -> str:
    """Gives its id. That comes from its content, so the same puzzle is never kept twice."""
    name = shelf_name(link)
    if not session.record.kept(name):
        todays = [kept.order for _, kept in session.record.shelf() if kept.made == session.today]
        kept = Kept(link, session.today, max(todays, default=-1) + 1)
        session.write(session.record.put(name, kept))
    old = session.record.kept(name_of(replaces))
    if old and name_of(replaces) != name and not _would_hide_results(session, old.link, link):
        session.write(*session.record.remove(name_of(replaces)))
    return _id_of(name)


def _would_hide_results(session: Session, old: Link, new: Link) -> bool:
    """Results are found through a puzzle with their answers, or if among friends, their boards."""
    key = answers_key(old.puzzles)
    if key == answers_key(new.puzzles):
        return old.puzzles != new.puzzles and bool(among_friends(session.record, [old]))
    return bool(pupils_on(session.record, key))


def _own_words(notes: Notes, *, may_fetch: bool) -> list[Word]:
    """A link does not say which words of a classic waffle are ours, but ours are in our list.

    Without that list, any word in capitals is taken for ours. Only English needs no fetching.
    """
    language = lists_for(notes.language)
    has_list = may_fetch or language == ENGLISH
    own = [
        word
        for word in notes.words
        if notes.level
        or word.typed != word.spelling
        or (has_list and not is_answer(word.spelling, language))
    ]
    return own or [*notes.words]


def _kind(notes: Notes) -> list[str]:
    if not notes.level:
        return [t("Classic")]
    return [LEVEL_NAMES[notes.level], word_count(len(notes.words))]


def _facts(notes: Notes) -> list[str]:
    clues = sum(bool(word.clue) for word in notes.words)
    facts = [*_kind(notes), clue_count(clues)] if clues else _kind(notes)
    return [*facts, notes.byline] if notes.byline else facts


def rows(shelf: list[tuple[str, Kept]]) -> list[MadeRow]:
    """Puzzles of one title lead with the words that differ, or else name their links' endings."""
    notes = [_notes(kept.link) for _, kept in shelf]
    uses = Counter((each.title, word.typed) for each in notes for word in each.words)
    found: list[MadeRow] = []
    for (name, kept), each in zip(shelf, notes, strict=True):
        words = sorted(
            (word.typed for word in _own_words(each, may_fetch=False)),
            key=lambda w: (uses[each.title, w], w.casefold()),
        )
        made = [wording.day_name(kept.made)] if kept.made else []
        detail = " · ".join([first_words(words), *_facts(each), *made])
        found.append({"id": _id_of(name), "heading": heading_of(kept.link), "detail": detail})
    alike = Counter((row["heading"], row["detail"]) for row in found)
    for row, (_, kept) in zip(found, shelf, strict=True):
        if alike[row["heading"], row["detail"]] > 1:
            ending = write_code(kept.link)[-LINK_ENDING:]
            row["detail"] += " · " + t("link ends in {letters}", letters=ending)
    return found


def _recipe_for(link: Link) -> Recipe:
    notes = _notes(link)
    own = _own_words(notes, may_fetch=True)
    source = "" if notes.level else " ".join(word.spelling for word in own)
    spelt = "".join(word.spelling for word in own)
    return {
        "rows": [{"word": word.typed, "clue": word.clue, "ticked": True} for word in own],
        "style": CROSSWORD if notes.level else CLASSIC,
        "shape": "",
        "level": notes.level or USUAL_LEVEL,
        "dropAccents": bool(notes.level) and spelt != _tiles_as_typed(own, notes.language),
        "dropArticles": has_articles_off(own),
        "language": notes.language or ("" if notes.level else ENGLISH),  # a guess could refill it
        "title": notes.title,
        "message": notes.message,
        "byline": notes.byline,
        "fillerClues": {w.spelling: w.clue for w in notes.words if w.clue and w not in own},
        "dealt": {"code": write_code(link), "seed": 0, "source": source, "kept": []},
    }


def _tiles_as_typed(words: list[Word], language: str) -> str:
    entries = [Entry(word.typed, "") for word in words[:MAX_WORDS]]
    spelt, _ = sort_out(entries, language=language, drop_articles=has_articles_off(words))
    return "".join(word.spelling for word in spelt)


def made_view(name: str, link: Link, site: str) -> MadeView:
    notes = _notes(link)
    solving = " ".join([*previews.board_count(link), previews.swaps_needed(link)])
    return {
        "id": _id_of(name),
        "heading": heading_of(link),
        "detail": " · ".join([*_kind(notes), solving]),
        "play": puzzles.link_route(link),
        "results": table_route(answers_key(link.puzzles)),
        "boards": previews.board_views(link),
        "words": sorted(((w.typed, w.clue) for w in notes.words), key=lambda w: w[0].casefold()),
        "warnings": previews.warnings(link, site),
        "recipe": _recipe_for(link),
    }
