"""What every page is. One is made when its address opens and dropped, work and all, on leaving."""

from datetime import date
from typing import Generic, NamedTuple, TypeVar

from waffle.app.session import Session
from waffle.formats.addresses import cleaned
from waffle.language.languages import ENGLISH
from waffle.language.offered import in_language, split_language
from waffle.notation.link_marks import with_marks
from waffle.rules.errors import WaffleError
from waffle.sentences import t
from waffle.shapes.series import DAILIES

PageView = TypeVar("PageView")

NO_PAGE = t("There is no page at this address.")


class Route(NamedTuple):
    word: str  # the first part of the address, which chooses the page
    rest: str = ""
    tapped: bool = False
    language: str = ENGLISH  # of the puzzle

    @property
    def kind(self) -> str:
        """The word with its language, which is how a series or a kind of game is named."""
        return in_language(self.language, self.word)


def route_in(language: str, path: str) -> str:
    return f"#/{in_language(language, path)}"


def read_route(address: str, *, tapped: bool = False) -> Route:
    path = with_marks(address).removeprefix("#").strip("/")
    # A solver's link has options after a question mark, and its reader takes boards as typed.
    is_as_typed = split_language(path)[1].startswith("solver/")
    language, path = split_language(path if is_as_typed else cleaned(path))
    word, _, rest = path.partition("/")
    return Route(word or DAILIES.name, rest, tapped, language)


class Page(Generic[PageView]):
    """A method named `on_hint` answers the request "NAME.hint", whose fields are its arguments."""

    name: str  # also the name of its folder in web/pages
    words: tuple[str, ...] = ()  # that begin its addresses

    def __init__(self, session: Session, route: Route) -> None:
        """Refuse an address with a WaffleError."""
        self.session, self.route = session, route
        self.open()

    def open(self) -> None:
        if self.route.rest:
            raise WaffleError(NO_PAGE)

    def view(self) -> PageView:
        raise NotImplementedError

    def section(self) -> str:
        """The route of the link to mark as current."""
        return f"#/{self.route.kind}"

    def kind_of_game(self) -> str:
        """The one that Statistics opens on, if the page shows one."""
        return ""

    def date_changed(self, before: date) -> None:
        """Midnight has passed, or the clock was set."""
