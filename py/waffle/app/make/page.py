"""The maker's page. Each request does one whole step, from a pasted list to a kept puzzle."""

from waffle.app.make import files, pasted_list, previews, recipes, shelf
from waffle.app.make.messages import DraftUpdate, MakeView, Reading, Recipe
from waffle.app.page import Page
from waffle.app.shared import puzzles
from waffle.formats.links import Link, read_code
from waffle.language.languages import ENGLISH, LANGUAGES
from waffle.maker.deal import Change, DealAgain, Replace
from waffle.maker.lists import MAX_WORDS, Overrules
from waffle.rules.errors import WaffleError
from waffle.sentences import t
from waffle.work import Job

COPY = "copy/"  # in an address, before the code of a link
DRAFTS = ("", "list", "edit")
NOT_HERE = t(
    "That puzzle is not among those that you made here. "
    "If you edited it, the new version is listed under Make. "
    "If someone sent you this address, ask them for the puzzle's own link."
)


def _to_edit(recipe: Recipe, notice: str = "") -> DraftUpdate:
    return {"recipe": recipe, "preview": None, "notice": notice, "kept": ""}


class MakePage(Page[MakeView]):
    name = "make"
    words = (name,)

    def open(self) -> None:
        self.linked: Link | None = None
        rest = self.route.rest
        if rest.startswith(COPY):
            self.linked = read_code(pasted_list.made_code(rest.removeprefix(COPY)))
        elif rest.partition("/")[0] not in DRAFTS and not self.session.record.kept(self._named):
            raise WaffleError(NOT_HERE)

    @property
    def _named(self) -> str:
        return shelf.name_of(self.route.rest)

    def _go(self, rest: str, *, replace: bool = True) -> None:
        self.route = self.route._replace(rest=rest)
        self.session.navigate(f"#/{self.name}/{rest}".rstrip("/"), replace=replace)

    def _making(
        self, recipe: Recipe, change: Change = None, keep_as: str | None = None
    ) -> Job[DraftUpdate]:
        """With `keep_as`, it goes on the shelf, in place of any puzzle that has that id."""
        try:
            made, recipe = yield from recipes.following(recipe, change)
        except WaffleError as refusal:
            if change is not None:  # the boards on show still stand
                raise
            return {**_to_edit(recipe), "preview": previews.refused(recipe, refusal)}
        boards, kept = previews.boards_view(made, self.session.address), ""
        if keep_as is not None:
            kept = shelf.keep(self.session, Link(made.puzzles, made.notes), keep_as)
        if kept or change is not None:
            self.session.say(boards["summary"])
        preview = previews.preview(recipe, boards, made.left_out)
        return {**_to_edit(recipe), "preview": preview, "kept": kept}

    def on_read(self, text: str, overrules: Overrules, language: str, usual: str) -> Job[Reading]:
        """`language` is the maker's choice for this list, and `usual` the one that they play in."""
        return pasted_list.reading(text, overrules, language, usual)

    def on_file(self, sheet: str | None) -> files.FileText:
        return files.file_text(self.session.attachment, sheet)

    def on_make(
        self, text: str, overrules: Overrules, recipe: Recipe, section: int | None, usual: str
    ) -> Job[DraftUpdate | None]:
        """A list is made and kept, unless it needs the editor first.

        There is no draft for a link, which is offered as a copy, or while there is a choice.
        """
        if code := pasted_list.linked_code(text):
            self.linked = read_code(code)
            self._go(COPY + code, replace=False)
            return None
        words = yield from pasted_list.reading_enough(text, overrules)
        if not (chosen := pasted_list.chosen(words, section)):
            return None
        title, entries = chosen
        has_notes = recipe["title"] or any(recipe["fillerClues"].values())
        rows = pasted_list.rows(entries, recipe["fillerClues"])
        usual = ENGLISH if recipe["dealt"]["code"] else usual  # the first release's grid stands
        language = recipe["language"] or pasted_list.language_of(words, usual)
        recipe = {**recipe, "title": recipe["title"] or title, "rows": rows, "language": language}
        if len(entries) > MAX_WORDS:
            return _to_edit(recipe, pasted_list.too_many(entries))
        if has_notes or recipe["dealt"]["code"]:  # from the first release's draft
            return _to_edit(recipe)
        update = yield from self._making(recipe, keep_as="")
        if update["kept"]:
            self._go(update["kept"], replace=False)
        return update

    def on_preview(self, recipe: Recipe) -> Job[DraftUpdate]:
        return self._making(recipe)

    def on_again(self, recipe: Recipe, without: str) -> Job[DraftUpdate]:
        return self._making(recipe, DealAgain(without))

    def on_replace(self, recipe: Recipe, line: int, word: str) -> Job[DraftUpdate]:
        return self._making(recipe, Replace(line, word))

    def on_add(self, recipe: Recipe, text: str) -> Job[DraftUpdate]:
        return _to_edit((yield from pasted_list.with_more(recipe, text)))

    def on_save(self, recipe: Recipe, text: str, replaces: str) -> Job[DraftUpdate]:
        """`text` is any more words that were typed and not yet added."""
        recipe = yield from pasted_list.with_more(recipe, text)
        update = yield from self._making(recipe, keep_as=replaces)
        if update["kept"]:
            self._go(update["kept"])
        return update

    def on_copy(self) -> None:
        """Keep the puzzle that the address links to."""
        if self.linked:
            self._go(shelf.keep(self.session, self.linked))

    def on_remove(self, made: str) -> None:
        self.session.write(*self.session.record.remove(shelf.name_of(made)))
        self._go("")
        self.session.say(t("Removed."))

    def view(self) -> MakeView:
        record, linked = self.session.record, self.linked
        kept = record.kept(self._named)
        return {
            "made": kept and shelf.made_view(self._named, kept.link, self.session.address),
            "linked": linked
            and {"heading": shelf.heading_of(linked), "play": puzzles.link_route(linked)},
            "shelf": shelf.rows(record.shelf()),
            "languages": [*LANGUAGES],
        }
