"""Reads wordlists/, which lies inside the package once installed and beside py/ in a checkout."""

import os
from typing import Any
from zipimport import zipimporter

from waffle.language.languages import ENGLISH
from waffle.parts import archive_of

_PACKAGE = os.path.dirname(os.path.dirname(__file__))


def _read(*path: str) -> bytes:
    """The module's loader reads from a folder, and from the zip that the browser imports."""
    loader: Any = __spec__.loader
    return bytes(loader.get_data(os.path.join(_PACKAGE, *path)))


def _find(name: str) -> bytes:
    path = f"waffle/wordlists/{name}"
    if archive := archive_of(path):
        return zipimporter(archive).get_data(path)
    try:
        return _read("wordlists", name)
    except OSError:
        return _read(os.pardir, os.pardir, "wordlists", name)


def read_list(name: str, language: str = ENGLISH) -> str:
    return _find(f"{language}/{name}").decode().replace("\r", "")
