"""Refuses what is too large or is not a list, and tidies the rest."""

import re
import unicodedata

from waffle.rules.errors import WaffleError
from waffle.sentences import number, t

MAX_BYTES = 1024 * 1024
LONGEST_LINE = 20_000

_CODE = re.compile(r'\s*+(?:<(?:!doctype|html|\?xml)|\[?\s*+\{\s*+")', re.IGNORECASE)
CONTROL = re.compile("[\0-\x08\x0e-\x19\x1b]")
_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
# Putting a long run of combining marks in order would cost the square of its length.
_UNWANTED = re.compile(
    r"[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]|(?<=[^\w\0-\x7f]{30})[^\w\s\0-\x7f]++"
)


def plain_lines(text: str) -> list[str]:
    """The lines, with one kind of space. Tabs are kept, because they mark columns."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise WaffleError(t("This list is over 1 MB. Copy the part that you want, and paste that."))
    if CONTROL.search(text):
        raise WaffleError(t("This is not plain text. Open it, then copy the words and paste them."))
    if _CODE.match(text) and "<table" not in text.lower():
        raise WaffleError(
            t("This is HTML, XML or JSON, not a list. Paste the words, one to a line.")
        )
    if not text.isascii() or "\x1a" in text:
        text = unicodedata.normalize("NFC", _SPACE.sub(" ", _UNWANTED.sub("", text)))
    lines = text.splitlines()
    for place, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise WaffleError(
                t(
                    "Line {line} is over {most} characters. Put one word on each line.",
                    line=number(place),
                    most=number(LONGEST_LINE),
                )
            )
    return lines
