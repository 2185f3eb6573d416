"""Assembles the site. Every file that the page loads has a hash of its content in its path."""

import hashlib
import json
import re
import shutil
from base64 import b64encode
from collections import ChainMap
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from waffle import WaffleError
from waffle.language.languages import ENGLISH
from waffle.language.offered import OFFERED
from waffle_site import bundle, catalogues, dates, downloads, page, preview, tools
from waffle_site.downloads import ON_DEMAND
from waffle_site.entries import ENTRIES, sitemap
from waffle_site.paths import PACKAGE, SOURCE, WORDLISTS, sources
from waffle_site.server import TYPES

Files = dict[str, bytes]

WEB = SOURCE / "web"
TYPEFACE = "@fontsource-variable/libre-franklin"
DAYS_AHEAD = 3 * 366
CHECK_LENGTH = 12  # of each file's hash in sw.js: enough to notice damage, and a third of the size
OURS = re.compile(
    r"(app|runtime|stdlib|engine|part|extra|picture|words|definitions|dates|openings)-[0-9a-f]{10}"
)


def _hashed(site: Files, kind: str, files: Files) -> str:
    """Add files to the site in a folder named for their content, and return the folder."""
    parts = (part for name in sorted(files) for part in (name.encode(), files[name]))
    folder = f"{kind}-{tools.digest(*parts)}"
    site.update({f"{folder}/{name}": data for name, data in files.items()})
    return folder


def _sha256(data: bytes) -> str:
    return b64encode(hashlib.sha256(data).digest()).decode()


def app_files() -> Files:
    font = tools.node_modules() / TYPEFACE / "files/libre-franklin-latin-wght-normal.woff2"
    return bundle.bundle() | {"libre-franklin.woff2": font.read_bytes()}


def _add_words(site: Files, language: str, day: date) -> dict[str, str]:
    """Add a language's definitions and dates, and return what begins the path of each kind."""
    meanings = {p.name: p.read_bytes() for p in sources(WORDLISTS / language, "definitions-?.txt")}
    kinds = {"definitions": meanings, "dates": dates.files(language, day + timedelta(DAYS_AHEAD))}
    if language == ENGLISH:
        return {kind: f"{_hashed(site, kind, files)}/" for kind, files in kinds.items()}
    # They are named like the language's part of the engine, which is how sw.js keeps them together.
    start = f"words-{language}-"
    return {
        kind: f"{_hashed(site, ON_DEMAND, {start + name: files[name] for name in files})}/{start}"
        for kind, files in kinds.items()
    }


def _credits() -> bytes:
    licences = {
        "Waffle": SOURCE / "LICENSE",
        "Libre Franklin": tools.node_modules() / TYPEFACE / "LICENSE",
        "lean-qr": tools.node_modules() / "lean-qr/LICENSE",
    }
    for folder in (WORDLISTS, PACKAGE):
        licences |= {path.stem: path for path in sources(folder, "licences/*.txt")}
    texts = [
        f"\n\n==== {name} ====\n\n".encode() + path.read_bytes() for name, path in licences.items()
    ]
    return b"".join([(PACKAGE / "credits.txt").read_bytes(), *texts])


def _service_worker(build_id: str, site: Files) -> bytes:
    files = {path: _sha256(data)[:CHECK_LENGTH] for path, data in site.items()}
    manifest = f"const BUILD = {json.dumps({'id': build_id, 'files': files})};"
    return re.sub(
        "const BUILD = .*", manifest, (WEB / "sw.js").read_text("utf-8"), count=1
    ).encode()


def assemble(day: date, url: str = "") -> Files:
    """`url` is where the site will be published, if that is known."""
    address = preview.site_address(url)
    static = (path for path in sources(WEB, "static/*") if path.suffix in TYPES)
    site = {path.name: path.read_bytes() for path in static}
    # These are for other sites to read, so they are not kept offline.
    for_others = {entry.picture: site.pop(entry.picture) for entry in ENTRIES}
    for_others["sitemap.xml"] = sitemap(address)
    build = downloads.add_runtime(partial(_hashed, site))
    site["credits.txt"] = _credits()
    build["words"] = {language: _add_words(site, language, day) for language in OFFERED}
    sentences = (catalogues.files_for(c, catalogues.read(c)) for c in catalogues.TRANSLATED)
    build["sentences"] = _hashed(site, ON_DEMAND, dict(ChainMap(*sentences)))
    app = app_files()
    boot = app.pop("boot.js").strip()
    head = {"boot": boot.decode(), "boot_hash": f"sha256-{_sha256(boot)}"}
    head["app"] = _hashed(site, "app", app)

    def pages() -> Files:
        heads = {entry: head | {"preview": preview.tags(address, entry)} for entry in ENTRIES}
        return {e.path: page.render(e, day, heads[e], build).encode() for e in ENTRIES}

    everything = (*pages().values(), (WEB / "sw.js").read_bytes())
    build["id"] = build_id = tools.digest(*everything, *(site[path] for path in sorted(site)))
    site |= pages()
    site["sw.js"] = _service_worker(build_id, site)
    return site | (for_others if address else {})


def write(site: Files, folder: Path) -> None:
    """Replace any earlier build in a folder, leaving other files alone."""
    try:
        for entry in ENTRIES:
            index = folder / entry.path
            if index.exists() and b'id="build"' not in index.read_bytes():
                raise WaffleError(
                    f"{folder} holds another site's {entry.path}. Choose a different folder."
                )
        for old in folder.glob("*-*"):
            if OURS.fullmatch(old.name):
                shutil.rmtree(old)
        for path, data in site.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
    except OSError as error:
        raise WaffleError(f"Cannot write the site to {folder}: {error.strerror}.") from None
