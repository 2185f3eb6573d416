"""Where the site's sources are, in a checkout and in an installed package."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ENGINE = PACKAGE.parent / "waffle"
INSTALLED = (PACKAGE / "source").is_dir()
SOURCE = PACKAGE / "source" if INSTALLED else PACKAGE.parents[1]
WORDLISTS = (ENGINE if INSTALLED else SOURCE) / "wordlists"
ENGLISH_LISTS = WORDLISTS / "en"
CASES = SOURCE.parent / "shared" / "cases"  # other people's boards, kept outside the project


def sources(folder: Path, pattern: str) -> list[Path]:
    """Matching files in order, without the hidden ones that desktops and editors leave about."""
    return sorted(p for p in folder.glob(pattern) if p.is_file() and not p.name.startswith("."))


def cache() -> Path:
    """The folder for downloads. Deleting it costs only time."""
    if chosen := os.environ.get("WAFFLE_CACHE"):
        return Path(chosen).resolve()
    if not INSTALLED:
        return SOURCE / ".cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "waffle"
