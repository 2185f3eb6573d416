"""Runs inside Pyodide at build time, so that the bytecode it writes is the runtime's own."""

import sys

BOOT_MODULES = set(sys.modules)
STOCK_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))

import ast  # noqa: E402 - the boot modules are counted first
import gzip  # noqa: E402
import importlib  # noqa: E402
import json  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from collections.abc import Iterable  # noqa: E402
from fnmatch import fnmatch  # noqa: E402
from importlib.machinery import FrozenImporter  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from pathlib import Path  # noqa: E402

# Imported only when they are first needed: by codecs, and by the printing of a traceback.
LAZY_MODULES = {
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape"),
    *("encodings.utf_16_le", "encodings.utf_32_le", "_colorize", "ast", "tokenize"),
}
# The library imports these if it can, and nothing here uses them.
UNUSED_PACKAGES = {"bz2", "compression", "lzma", "ssl", "_ssl"}
# Pyodide imports asyncio, but runs a loop of its own, with no sockets or child processes. So the
# modules for those ship with only what asyncio asks of them as it starts.
CUT_DOWN = {
    "asyncio/sslproto.py": b"",
    "asyncio/streams.py": b"__all__ = ()",
    "asyncio/subprocess.py": b"__all__ = ()",
    "asyncio/unix_events.py": (
        b"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy\n__all__ = ()"
    ),
}
UNUSED_MODULES = {
    *("asyncio.base_subprocess", "asyncio.selector_events"),  # by those that are cut down
    *("importlib._bootstrap", "importlib._bootstrap_external"),  # frozen under other names
}
DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef)
OUT = Path("/out")


def _bytecode(path: str, source: bytes) -> bytes:
    """A module without what nothing reads as it runs. The engine and Pyodide keep their asserts."""
    tree, is_engine = ast.parse(source, path), path.startswith("waffle/")
    for node in ast.walk(tree):
        if is_engine and isinstance(node, ast.arg):
            node.annotation = None
        if is_engine and isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            node.body[0] = ast.parse('""').body[0]
    # A traceback keeps its lines. With no columns, a line's instructions share one entry.
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            vars(node).update(col_offset=-1, end_col_offset=-1, end_lineno=vars(node)["lineno"])
    level = 0 if is_engine or "pyodide" in path else 2
    code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write_zip(name: str, files: dict[str, bytes]) -> None:
    """Write a zip of stored files, and beside it a .bin: the same zip, gzipped whole.

    That is smaller than a deflated zip and imports faster. Compressing here, with Pyodide's zlib,
    gives the same bytes whatever Python runs the build. Not .gz, which some hosts unpack.
    """
    with zipfile.ZipFile(OUT / name, "w") as archive:
        for path, data in sorted(files.items()):
            if path.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(f"{path}c"), _bytecode(path, data))
            else:
                archive.writestr(zipfile.ZipInfo(path), data)
    (OUT / name).with_suffix(".bin").write_bytes(gzip.compress((OUT / name).read_bytes(), mtime=0))


async def _install(wheel: str) -> dict[str, bytes]:
    sys.path.insert(0, str(next(Path("/micropip").glob("*.whl"))))
    import micropip  # noqa: PLC0415

    await micropip.install(f"emfs:{wheel}", deps=False)
    site = Path(next(path for path in sys.path if path.endswith("site-packages")))
    files = (path for path in (site / "waffle").rglob("*") if path.is_file())
    return {str(path.relative_to(site)): path.read_bytes() for path in files}


def _modules_in(paths: Iterable[str]) -> list[str]:
    stems = (path.removesuffix(".py") for path in paths if path.endswith(".py"))
    return [stem.removesuffix("/__init__").replace("/", ".") for stem in stems]


def _loaded_after(modules: Iterable[str]) -> set[str]:
    """Import some modules, and name all that are now loaded and might need shipping."""
    for module in modules:
        importlib.import_module(module)
    left_out = {"waffle", *UNUSED_PACKAGES}
    used = {name for name in sys.modules if name.partition(".")[0] not in left_out} | LAZY_MODULES
    # The interpreter has its own copies of these, and would never read the library's.
    return {name for name in used - UNUSED_MODULES if not FrozenImporter.find_spec(name)}


def _standard_files(modules: Iterable[str]) -> dict[str, bytes]:
    stems = [name.replace(".", "/") for name in modules]
    wanted = {stem + ending for stem in stems for ending in (".py", "/__init__.py")}
    with zipfile.ZipFile(STOCK_LIBRARY) as stock:
        return {path: stock.read(path) for path in stock.namelist() if path in wanted}


def _install_libraries(requirements: list[str]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for requirement in requirements:
        for wheel in sorted(Path("/libraries", requirement).glob("*.whl")):
            sys.path.append(str(wheel))
            with zipfile.ZipFile(wheel) as archive:
                files |= {path: archive.read(path) for path in archive.namelist()}
    return files


async def _pack_engine(wheel: str, table: str) -> None:
    """Each standard module goes with the first to import it: the engine, or else a part."""
    files, parts = await _install(wheel), json.loads(table)
    contents = {
        name: {
            path: files.pop(path)
            for path in sorted(files)
            if any(fnmatch(path, f"waffle/{pattern}") for pattern in part["holds"])
        }
        for name, part in parts.items()
    }
    for name in set(sys.modules) - BOOT_MODULES:
        del sys.modules[name]
    shipped = _loaded_after(_modules_in(files))
    (OUT / "modules.txt").write_text(" ".join(sorted(shipped)))
    part_by_path: dict[str, str] = {}
    for name, part in parts.items():
        libraries = _install_libraries(part["libraries"])
        loaded = _loaded_after([*_modules_in(contents[name]), *part["lazy_modules"]])
        held = contents[name] | libraries | _standard_files(loaded - shipped)
        _write_zip(f"{name}.zip", held)
        part_by_path = dict.fromkeys(sorted(held), name) | part_by_path
        shipped = loaded
    _write_zip("engine.zip", files | {"parts.json": json.dumps(part_by_path).encode()})


def _pack_library(modules: str, at_start: str) -> None:
    files = _standard_files(modules.split())
    _write_zip("stdlib.zip", files | CUT_DOWN | {"sitecustomize.py": at_start.encode()})


async def main(task: str, *subjects: str) -> None:
    if task == "engine":
        await _pack_engine(*subjects)
    else:
        _pack_library(*subjects)
