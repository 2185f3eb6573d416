"""Reads a backup. The page writes them, so that export works without the engine."""

import json
import re
import zlib
from base64 import b64decode
from contextlib import suppress
from typing import NamedTuple

from waffle.formats.checks import brackets_in
from waffle.formats.names import PREFIX
from waffle.rules.errors import WaffleError
from waffle.sentences import t

VERSION = 2  # of the wrapping, which is still 1 for one player; each save has a version of its own
MAX_CHARACTERS = 10_000_000
LONGEST_KEY = 200
MAX_BRACKETS = 400  # a player takes up to four
MAX_NESTING = 3  # of backups that were waiting to be imported when another was made
DRAFTS = "waffle:make"  # what their keys begin with
CODE_MARK = "WAFFLE-BACKUP:"
TOO_LARGE = t("That is over 10 MB, far larger than any backup. Nothing was changed.")

_DAMAGED = t("This backup is damaged or cut short. Nothing was changed.")
_NOT_ONE = t("That is not a Waffle backup. Nothing was changed.")
# A backup is plain ASCII. Saved as UTF-16 and read as UTF-8, it only gains NULs and U+FFFD.
_SPACE = re.compile(r"[\s\ufeff\u200b\0\ufffd]+")
_QUOTING = re.compile(r"^[> \t]+", re.MULTILINE)  # as an email's reply adds to each line


class Player(NamedTuple):
    """All but the saves are what the engine had yet to deal with."""

    saves: dict[str, str]  # by key
    swaps: list[str]  # as JSON
    results: str  # friends' links
    imports: list["Backup"]
    name: str


class Backup(NamedTuple):
    players: list[Player]
    drafts: dict[str, str]  # by key


def _unpacked(data: bytes) -> str:
    """A code is a zlib stream, which begins with an x. An older one is the JSON as it stands."""
    if not data.startswith(b"x"):
        return data.decode()
    stream = zlib.decompressobj()
    text = stream.decompress(data, MAX_CHARACTERS)
    if not stream.eof:
        raise WaffleError(TOO_LARGE if stream.unconsumed_tail else _DAMAGED)
    return text.decode()


def _unwrap(text: str) -> str:
    """The JSON, from a file or a code. Export escapes every space, so none here means anything."""
    if (bare := _SPACE.sub("", text)).startswith("{"):
        return bare
    bare = _SPACE.sub("", _QUOTING.sub("", text.replace("\0", "")))
    _, mark, rest = bare.rpartition(CODE_MARK)  # one pasted after another is meant to replace it
    if not mark:
        if '{"' not in bare:
            raise WaffleError(_NOT_ONE)
        return bare[bare.index('{"') :]
    try:
        return _unpacked(b64decode(re.split("[.`~]", rest, maxsplit=1)[0], validate=True))
    except WaffleError:
        raise
    except (ValueError, zlib.error):
        raise WaffleError(_DAMAGED) from None


def _texts_by_key(found: object, prefix: str) -> dict[str, str]:
    if not isinstance(found, dict) or not all(
        key.startswith(prefix) and len(key) <= LONGEST_KEY and isinstance(value, str)
        for key, value in found.items()
    ):
        raise WaffleError(_DAMAGED)
    return found


def _texts(found: object) -> list[str]:
    if not isinstance(found, list) or not all(isinstance(each, str) for each in found):
        raise WaffleError(_DAMAGED)
    return found


def _read_player(fields: object, depth: int) -> Player:
    if not isinstance(fields, dict):
        raise WaffleError(_DAMAGED)
    imports = []
    for text in _texts(fields.get("imports", [])) if depth < MAX_NESTING else []:
        with suppress(WaffleError):  # its own device would have refused it too
            imports.append(read_backup(text, depth + 1))
    saves, swaps = _texts_by_key(fields.get("saves"), PREFIX), _texts(fields.get("swaps", []))
    return Player(
        saves, swaps, str(fields.get("results", "")), imports, str(fields.get("name", ""))
    )


def read_backup(text: str, depth: int = 0) -> Backup:
    if len(text) > MAX_CHARACTERS:
        raise WaffleError(TOO_LARGE)
    text = _unwrap(text)
    if brackets_in(text) > MAX_BRACKETS:
        raise WaffleError(
            t("That is nested too deeply to be a Waffle backup. Nothing was changed.")
        )
    try:
        backup, _ = json.JSONDecoder().raw_decode(text)  # a signature or a fence may follow
    except ValueError:
        raise WaffleError(_DAMAGED) from None
    if not isinstance(backup, dict) or type(version := backup.get("waffle")) is not int:
        raise WaffleError(_NOT_ONE)
    if version > VERSION:
        raise WaffleError(t("This backup is from a newer Waffle. Update this one, then try again."))
    listed = backup.get("players") if version == VERSION else [backup]
    if not isinstance(listed, list) or not listed:
        raise WaffleError(_DAMAGED)
    players = [_read_player(fields, depth) for fields in listed]
    drafts = _texts_by_key(backup.get("drafts", {}), DRAFTS)
    for waiting in (each for player in players for each in player.imports):
        drafts = waiting.drafts | drafts
    return Backup(players, drafts)
