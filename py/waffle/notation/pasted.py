"""Cleans typed or pasted text, and tells the lines around a board from the board itself."""

import re
import unicodedata

from waffle.language.offered import OFFERED, split_language
from waffle.notation.link_marks import with_marks
from waffle.rules.errors import WaffleError
from waffle.sentences import t
from waffle.shapes.shape import SHAPE_BY_TILE_COUNT, SHAPES

MAX_BYTES = 10 * 1024
EXAMPLE = "LRAEO/RWA/IVALT/EIN/DOUOO gyxgy/yyg/xyygg/gxx/yxyxg"
GREEN_SQUARE, YELLOW_SQUARE = "\U0001f7e9", "\U0001f7e8"
_HIGH_CONTRAST = str.maketrans("\U0001f7e7\U0001f7e6", GREEN_SQUARE + YELLOW_SQUARE)

_TIDY = str.maketrans(
    dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\u00ad\x1a", "")
    | dict.fromkeys("\u2010\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\"'`\u2018\u2019\u201c\u201d[](),;|", " ")
    | {"\u0130": "I", "\u0131": "i", "\u00b7": ".", "\u2022": "."}
    # The same marks from a file in Windows-1252, whose bytes reach us as these stand-ins.
    | dict.fromkeys("\udc91\udc92\udc93\udc94\udca0", " ")
    | dict(zip("\udc96\udc97\udc95\udcb7\udcad", [*"--..", ""], strict=True))
    | {chr(0xDC00 + n): bytes([n]).decode("cp1252") for n in (0x8C, 0x9C, 0x9F, *range(0xC0, 256))}
)
_BEFORE_COLOURS = r"[^\W\d_]{%d}(?=[gyx?]{%d}(?!\w))"
_RUN_TOGETHER = re.compile(
    rf"\b({'|'.join(_BEFORE_COLOURS % (n, n) for n in SHAPE_BY_TILE_COUNT)})([\w?])"
)
# The fence round a block of code, and the line that tells Excel a file's separator.
_WRAPPING = re.compile(r"^\ufeff?(?:(?:```|~~~)[a-z]{0,9}|sep=.)[ \t\r]*$", re.M)
_ESCAPES = re.compile("(?:%[0-9A-Fa-f]{2})+")
_SOLVER_LINK = re.compile(
    rf"#/((?:{'|'.join(OFFERED)})/)?solver/"
    r"([^\s?>][^\s>]*(?: +[gyx?]{15,}(?!\w)[^\s>]*)?)",
    re.I,
)
_SWAPS_LEFT = (
    re.compile(r"\bswaps? +(?:remaining|left)[ \t:=]+([0-9]{1,3})\b", re.I),
    re.compile(r"\b([0-9]{1,3})\s+swaps?\s+(?:remaining|left)\b[.!]?", re.I),
)
_LABEL = re.compile(r"^\s*(?:(?:[^\W_]|[ #]){1,18}:(?!//)|COLOU?RS\b|LETTERS\b(?=\s*$))", re.I)
_ADDRESS = re.compile(r"(?:https?://|\b[\w-]{3,40}\.(?:com|net|org|io|app|dev|co|uk)\b)\S*", re.I)
_FILE_NAME = re.compile(r"\w\.(?:png|jpe?g|gif|webp|bmp|heic|avif|tiff?|pdf|txt|[ct]sv|md)$", re.I)
_TITLE_WORD = re.compile(
    rf"waffle|puzzle|board|streak|(?:to|mon|tues|wednes|thurs|fri|satur|sun)day|{'|'.join(SHAPES)}",
    re.I,
)
_WORD = re.compile(r"[^\W\d_]+")
_SOME_COLOURS = re.compile(
    "|".join(
        [
            r"\b(?=[xbw]*[gy])[gyxbw]{3,}\b|\b[gyre]{6,}\b|\b(?:[gy][ .-]+){3}",
            r"(?:\b(?:green|yellow|gr[ae]y)\s*){3}",
            f"(?:[{GREEN_SQUARE}{YELLOW_SQUARE}].*){{4}}",
            r"(?:\d[ /]?){20}",
            "[gyx?]{15}",
        ]
    ),
    re.I,
)
# The original's share text has a tag such as #waffle412, and stars among its squares.
# Ours says whether the puzzle was solved, and in any language it ends with a result's link.
_SHARED_RESULT = re.compile(
    r"#\w{0,9}waffle\w{0,20} +[0-5X]/5|\u2b50|\b(?:Not s|S)olved(?: in [0-9]|: solution shown)"
    r"|\s[^\s#]{0,200}#/[^\s#]{1,200}/vs/",
    re.I,
)
_LONGEST_WORD = 14
# The runs of letters in a board's rows, with the holes drawn or left out.
_RUN_LENGTHS = {
    len(run)
    for shape in SHAPES.values()
    for hole in ("", " ")
    for run in " ".join(shape.grid.rows("o" * len(shape.grid.tiles), hole)).split()
}


def refusal(cause: str) -> WaffleError:
    advice = t("A form that works: {example}", example=EXAMPLE)
    return WaffleError(f"{cause} {advice}")


def _unescaped(run: re.Match[str]) -> str:
    return bytes.fromhex(run[0].replace("%", "")).decode(errors="replace")


def _tidy(text: str) -> str:
    if not isinstance(text, str):
        raise refusal(f"A board is text, not {type(text).__name__}.")
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise refusal(t("That is over 10 KB of text, far more than one board."))
    text = unicodedata.normalize("NFKC", _WRAPPING.sub("", text)).translate(_TIDY)
    if GREEN_SQUARE not in text and YELLOW_SQUARE not in text:
        text = text.translate(_HIGH_CONTRAST)
    return _RUN_TOGETHER.sub(r"\1 \2", text)


def split_link(text: str) -> tuple[str, str]:
    """What follows #/solver/, as its board and its options. A ? may also stand for a colour."""
    board, *options = re.split(r"\?(?=[\w-]+=)", text, maxsplit=1)
    if len(re.split("[/ ]", board)[-1]) - 1 in SHAPE_BY_TILE_COUNT:
        board = board.removesuffix("?")  # one too many to be a colour
    return board, "".join(options)


def link_in(text: str) -> tuple[str, str]:
    """The language and the options of the solver link in a text. Both are empty if it has none."""
    link = _SOLVER_LINK.search(with_marks(text))
    return (
        (split_language((link[1] or "").lower())[0], split_link(link[2])[1]) if link else ("", "")
    )


def _unlinked(line: str) -> str:
    """A line with a solver link stands for the board in the link."""
    links = [rest for _, rest in _SOLVER_LINK.findall(with_marks(line))]
    parts = []
    for board, query in map(split_link, links):
        left = re.search(r"\bleft=([0-9]{1,3})\b", query)
        board_alone = re.sub(r"(?<=[gyx?]{15})[.!]$", "", board)  # the end of a sentence
        parts += [board_alone, f"swaps left {left[1]}" if left else ""]
    return _tidy(_ESCAPES.sub(_unescaped, " ".join(parts) if links else line))


def _without_comments(lines: list[str]) -> list[str]:
    """A line that starts with # is a comment, unless the board's own holes are drawn with #."""
    hashed = [line for line in lines if line.lstrip().startswith("#")]
    holes_drawn = any(re.search(r"#\s*(?:[^\s#]|[^\W\d_]{4,6})\s*#", line) for line in hashed)
    comment = r"\s*#+\s+\w\w[^#]*$" if holes_drawn else r"\s*#"
    return [line for line in lines if not re.match(comment, line)]


def _colons_as_spaces(lines: list[str]) -> list[str]:
    """What stands before a colon is a label, unless those parts together make up a board."""
    before = "".join(line.partition(":")[0] for line in lines if ":" in line)
    is_board = len("".join(_WORD.findall(before))) in SHAPE_BY_TILE_COUNT
    if is_board and not re.search("(?i)[0-9]|letters|colou?rs", before):
        return [line.replace(":", " ") for line in lines]
    return lines


def clean_lines(text: str) -> tuple[list[str], int | None]:
    """The lines that hold anything but a comment, and the swaps left if the text gives them."""
    text, swaps_left = "\n".join(map(_unlinked, _tidy(text).splitlines())), None
    for pattern in _SWAPS_LEFT:
        if found := pattern.search(text):
            text, swaps_left = text.replace(found[0], " ", 1), int(found[1])
    lines = _without_comments([line for line in text.splitlines() if line.strip()])
    return _colons_as_spaces(lines), swaps_left


def unlabelled(line: str) -> str:
    return _LABEL.sub("", line)


def is_plainly_a_title(line: str) -> bool:
    return bool(_TITLE_WORD.search(line) or _ADDRESS.search(line))


def could_be_title(line: str) -> bool:
    """Anything but what may be letters or colours, even miscopied: that is never passed over."""
    text = _ADDRESS.sub("", unlabelled(line))
    lengths = [len(word) for word in _WORD.findall(text)]
    if max(lengths, default=0) > _LONGEST_WORD or _SOME_COLOURS.search(text):
        return False
    like_rows = sum(length not in _RUN_LENGTHS for length in lengths) <= 1
    like_prose = _TITLE_WORD.search(text) or not (text.isupper() or text.islower())
    return sum(lengths) < min(SHAPE_BY_TILE_COUNT) - 2 or bool(like_prose) or not like_rows


def could_be_letters(line: str) -> bool:
    """Whether a line is written as a board's letters are: in capitals, or in one long run."""
    words = [] if is_plainly_a_title(line) else _WORD.findall(unlabelled(line))
    is_long = max(map(len, words), default=0) > _LONGEST_WORD
    return is_long or (len("".join(words)) > 2 and "".join(words).isupper())


def could_be_footer(line: str) -> bool:
    """Stricter, since what follows the letters is most often an attempt at their colours."""
    varied = len(set(re.findall("[a-z]", line.lower()))) > 4
    short = len(line.split()) < min(SHAPE_BY_TILE_COUNT) - 2  # not a word for each tile
    return short and could_be_title(line) and (varied or is_plainly_a_title(line))


def _case(line: str) -> tuple[bool, bool]:
    letters = "".join(_WORD.findall(unlabelled(line)))
    return letters[:1].isupper(), letters.isupper()


def could_be_row(line: str, board_lines: list[str]) -> bool:
    """Whether a line beside a board is written like the board's own rows, and so may be one."""
    text = unlabelled(line)
    lengths = [len(word) for word in _WORD.findall(text)]
    if not lengths or is_plainly_a_title(text) or re.search(r"[0-9!?]", text):
        return False
    for other in board_lines:
        theirs = [len(word) for word in _WORD.findall(unlabelled(other))]
        alike = sum(lengths) == sum(theirs) or set(lengths) <= set(theirs)
        if alike and _case(other) == _case(line):
            return True
    return False


def shared_result(text: str) -> WaffleError | None:
    """The refusal for a game's share text, which is for use when no letters were found in it."""
    if not _SHARED_RESULT.search(text):
        return None
    return refusal(
        t(
            "That is a shared result. It holds no letters, and its squares are not the board's "
            "colours. Paste a screenshot of the board instead, or its letters and colours."
        )
    )


def other_kind_of_text(lines: list[str]) -> WaffleError | None:
    """The refusal for what is no attempt at a board."""
    line = lines[0].strip() if len(lines) == 1 else ""
    if "#/" in line or _ADDRESS.match(line):
        return refusal(
            t("That link does not hold a board. A solver link has /solver/ and letters.")
        )
    if _FILE_NAME.search(line):
        return refusal(
            t("“{name}” is the name of a file, not a board. Is the file there?", name=line[-60:])
        )
    return None
