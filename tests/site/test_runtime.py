import json
import re
import subprocess
import zipfile
from datetime import date
from pathlib import Path

import pytest

from samples import samples
from support import ROOT
from waffle_site import brotli, catalogues, runtime, site, tools
from waffle_site.server import compressed
from waffle_site.shell import run

SEARCH = Path(__file__).with_name("missing_modules.py")
NEEDY_MODULE = """
def read(data):
    import wave
    from datetime import datetime
    from html import parser

    return datetime.strptime(data.decode("windows-1250"), "%Y")
"""


@pytest.fixture
def shipped(files):  # which has filled the cache
    return runtime.prepare()


def in_pyodide(shipped, script, *extra_parts):
    """Runs a script on the library that ships, gives it the engine's parts, and reads its JSON."""
    mounts = {"/built": shipped.engine.parent, "/stock": shipped.pyodide}
    others = sorted({*shipped.engine.parent.glob("*.zip")} - {shipped.engine})
    parts = [f"/built/{part.name}" for part in (shipped.engine, *others)]
    for number, part in enumerate(extra_parts):
        mounts[f"/extra{number}"] = part.parent
        parts.append(f"/extra{number}/{part.name}")
    command = runtime.pyodide_command(script, mounts, *parts, stdlib=shipped.stdlib)
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-4000:]
    return json.loads(done.stdout)


def test_the_runtime_that_ships_has_every_module_that_the_engine_can_reach(shipped):
    assert in_pyodide(shipped, SEARCH) == {}, "add these to LAZY_MODULES in pack.py"


def test_a_lazy_module_that_is_taken_out_or_newly_needed_is_noticed(shipped, tmp_path):
    library, part = tmp_path / "stdlib.zip", tmp_path / "part.zip"
    with zipfile.ZipFile(shipped.stdlib) as whole, zipfile.ZipFile(library, "w") as cut:
        for path in set(whole.namelist()) - {"encodings/latin_1.pyc"}:
            cut.writestr(path, whole.read(path))
    with zipfile.ZipFile(part, "w") as archive:
        archive.writestr("waffle/needy.py", NEEDY_MODULE)
    missing = in_pyodide(shipped._replace(stdlib=library), SEARCH, part)
    assert missing.keys() >= {"wave", "html.parser", "_strptime", "encodings.cp1250"}
    assert "encodings.latin_1" in missing


def test_the_runtime_that_ships_deals_and_makes_the_same_puzzles_as_this_python(shipped):
    assert in_pyodide(shipped, ROOT / "tests/samples.py") == samples()


def test_what_a_first_swap_waits_for_is_within_its_download_budget_in_every_month(files):
    page = files["index.html"].decode()
    linked = set(re.findall(r'<(?:link|script)\b[^>]*?(?:href|src)="([^"$]+)"', page))
    assert {Path(path).suffix for path in linked} >= {".js", ".css", ".woff2"}
    for script in (path for path in linked if path.endswith(".js")):
        imported = re.findall(r'(?:from|import)"\./([^"]+)"', files[script].decode())
        assert {f"{Path(script).parent}/{name}" for name in imported} <= linked, "not preloaded"
    month = max(len(compressed(data)) for path, data in files.items() if path.startswith("dates-"))
    assert month + sum(len(compressed(files[path])) for path in ("index.html", *linked)) <= 100_000


def test_what_a_first_answer_waits_for_is_within_its_download_budget(files):
    needed = (path for path in files if path.startswith(("runtime-", "stdlib-", "engine-")))
    assert sum(len(compressed(files[path])) for path in needed) <= 5_100_000


def test_brotli_copies_unpack_to_their_files_and_none_can_go_stale(files, tmp_path):
    app = {path: data for path, data in files.items() if path.startswith(("app-", "sw.js"))}
    site.write(app, tmp_path)
    brotli.write_copies(app, tmp_path)
    main = tmp_path / next(path for path in app if path.endswith("/main.js"))
    unpack = "fs.writeFileSync('out', zlib.brotliDecompressSync(fs.readFileSync(process.argv[1])))"
    run(tools.node(), "--eval", unpack, f"{main}.br", cwd=tmp_path)
    assert (tmp_path / "out").read_bytes() == main.read_bytes()
    assert not (tmp_path / "sw.js.br").exists()


@pytest.mark.usefixtures("files")  # which has filled the cache
def test_the_whole_site_is_within_its_download_budget():
    files = site.assemble(date(2026, 12, 31))  # each later month adds about 5 KB of puzzles
    sizes = {path: len(compressed(data)) for path, data in files.items()}
    on_demand = sum(size for path, size in sizes.items() if path.startswith("extra-"))
    assert sum(sizes.values()) - on_demand <= 5_800_000
    for language in catalogues.TRANSLATED:
        own = sum(size for path, size in sizes.items() if re.search(rf"/\w+-{language}\b", path))
        assert 100_000 < own <= 300_000, language
        on_demand -= own
    assert on_demand <= 1_400_000


def test_the_library_repeats_nothing_that_the_interpreter_holds(shipped):
    with zipfile.ZipFile(shipped.stdlib) as library:
        assert not [path for path in library.namelist() if path.startswith("importlib/_bootstrap")]
