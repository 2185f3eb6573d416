"""The engine as a pure wheel.

An installed Waffle builds the site too, and has no project file or build backend to do this with.
"""

import hashlib
import io
import zipfile
from base64 import urlsafe_b64encode
from datetime import date

from waffle.dealing.calendar import is_dealt_in_turn
from waffle.language.offered import OFFERED
from waffle.shapes.series import SERIES
from waffle.shapes.shape import SHAPES
from waffle_site.paths import ENGINE, WORDLISTS, sources

NAME = "waffle_engine-1-py3-none-any.whl"
TERMINAL_ONLY = {"cli.py", "commands", "__main__.py", "picture_file.py"}
LISTS = ("answers", "dictionary", "calendar", "blocked-classroom")
ENGLISH_ONLY = ("en/blocked.txt", "en/blocked-stems.txt", "en/themes.txt")
# The browser deals later dates for itself, and a test holds it to the frozen rows. A calendar that
# is dealt in turn is sent whole, since that would take too long.
SHIPPED_THROUGH = date(2027, 12, 31)


def _lists() -> dict[str, bytes]:
    patterns = [*ENGLISH_ONLY, *(f"{code}/{name}*.txt" for code in OFFERED for name in LISTS)]
    paths = (path for pattern in patterns for path in WORDLISTS.glob(pattern))
    lists = {path.relative_to(WORDLISTS).as_posix(): path.read_bytes() for path in paths}
    for series in (s for s in SERIES.values() if s.word in SHAPES and not is_dealt_in_turn(s)):
        name = f"{series.language}/calendar-{series.word}.txt"
        rows = lists[name].splitlines(keepends=True)
        lists[name] = b"".join(rows[: series.number_on(SHIPPED_THROUGH)])
    return lists


def engine_files() -> dict[str, bytes]:
    code = [
        p
        for p in sources(ENGINE, "**/*")
        if p.suffix in (".py", ".bin") and not {*p.relative_to(ENGINE).parts} & TERMINAL_ONLY
    ]
    files = {f"waffle/{path.relative_to(ENGINE).as_posix()}": path.read_bytes() for path in code}
    return files | {f"waffle/wordlists/{name}": data for name, data in _lists().items()}


def _record_line(name: str, data: bytes) -> str:
    sha = urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
    return f"{name},sha256={sha},{len(data)}\n"


def engine_wheel() -> bytes:
    """The same sources always give the same bytes."""
    info = "waffle_engine-1.dist-info"
    files = dict(sorted(engine_files().items())) | {
        f"{info}/METADATA": b"Metadata-Version: 2.1\nName: waffle-engine\nVersion: 1\n",
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = "".join(_record_line(name, data) for name, data in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return wheel.getvalue()
