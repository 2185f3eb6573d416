"""Fetches what a build needs: Pyodide and the typeface from npm, the rest from PyPI."""

import hashlib
import shutil
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import mkdtemp

from waffle import WaffleError
from waffle_site.paths import SOURCE, cache
from waffle_site.shell import need, run

MICROPIP = "micropip==0.11.1"
BABEL = "babel==2.19.0"
PYODIDE_PYTHON = "3.14"
MIN_NODE = 20
NODE_ADVICE = f"Waffle needs Node {MIN_NODE} or later to build: https://nodejs.org/"


def digest(*parts: bytes) -> str:
    """A short name for some content."""
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:10]


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """A folder in the cache, which `make` fills once. An interrupted attempt leaves none."""
    folder = cache() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix="draft-", dir=folder.parent))
        try:
            make(draft)
            if not folder.is_dir():
                draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def node() -> str:
    path = need("node", NODE_ADVICE)
    version = run(path, "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < MIN_NODE:
        raise WaffleError(f"This is Node {version}. {NODE_ADVICE}")
    return path


def npm() -> str:
    node()
    return need("npm", NODE_ADVICE)


def node_modules() -> Path:
    manifests = [SOURCE / "package.json", SOURCE / "package-lock.json"]

    def install(folder: Path) -> None:
        for manifest in manifests:
            shutil.copy(manifest, folder)
        run(npm(), "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)

    node()
    return cached(f"node-{digest(*map(Path.read_bytes, manifests))}", install) / "node_modules"


def venv_python(folder: Path) -> Path:
    """The interpreter of a virtual environment, which is made if it is not there."""
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", folder)
    return python


def _pip(*arguments: str | Path) -> None:
    # pipx and uv make environments with no pip in them.
    python = sys.executable if find_spec("pip") else venv_python(cache() / "pip")
    run(python, "-m", "pip", *arguments)


def library(requirement: str) -> Path:
    """A folder to import it from."""
    name = f"library-{requirement.replace('==', '-')}"
    return cached(name, lambda folder: _pip("install", "--target", folder, requirement))


def wheels_for_pyodide(requirement: str) -> Path:
    """A folder with the requirement's pure wheel. What it depends on is pinned apart."""

    def download(folder: Path) -> None:
        for_pyodide = (
            "--python-version",
            PYODIDE_PYTHON,
            "--platform",
            "any",
            "--no-deps",
            "--only-binary",
            ":all:",
        )
        _pip("download", *for_pyodide, "--dest", folder, requirement)

    return cached(f"pure-wheel-{requirement.replace('==', '-')}", download)
