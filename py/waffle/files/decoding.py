"""Reads text that is not in UTF-8."""

import chardet

from waffle.files.opening import WAY_OUT
from waffle.rules.errors import WaffleError
from waffle.sentences import t

# Left to choose among every encoding, chardet takes short Western lists for rarer ones.
ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "cp1252", "cp1251")


def decoded(data: bytes) -> str:
    encoding = chardet.detect(data, include_encodings=ENCODINGS)["encoding"]
    if not encoding:
        cause = t("This is not a kind of file that Waffle can read.")
        raise WaffleError(f"{cause} {WAY_OUT}")
    return data.decode(encoding, errors="replace")
