"""The commands of build.py. Each does its own set-up."""

import argparse
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from waffle import WaffleError
from waffle_dev import browsers
from waffle_site import tools
from waffle_site.bundle import OLDEST_BROWSERS
from waffle_site.paths import SOURCE, sources
from waffle_site.shell import run

DIST = SOURCE / "dist"
SLOW_TESTS = ("--ignore=tests/browser", "--ignore=tests/site", "--ignore=tests/vectors")
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
BENCHMARKS = ("engine", "accuracy", "dates", "maker", "page", "pictures")


def _python_with(group: str) -> Path:
    """The checkout's own environment, holding a dependency group from pyproject.toml."""
    wanted = tomllib.loads((SOURCE / "pyproject.toml").read_text("utf-8"))["dependency-groups"][
        group
    ]
    python = tools.venv_python(SOURCE / ".venv")
    stamp = SOURCE / ".venv" / f"{group}-{tools.digest(*map(str.encode, wanted))}"
    if not stamp.exists():
        print(f"Installing {', '.join(wanted)}", flush=True)
        run(python, "-m", "pip", "install", *wanted)
        stamp.touch()
    return python


def _node_tools() -> Path:
    folder = SOURCE / "node_modules"
    stamp = folder / f".waffle-{tools.digest((SOURCE / 'package-lock.json').read_bytes())}"
    if not stamp.exists():
        if folder.is_symlink():  # npm would empty the folder that it points to
            folder.unlink()
        run(tools.npm(), "ci", "--no-audit", "--no-fund", cwd=SOURCE)
        stamp.touch()
    return folder / ".bin"


def _call(*command: str | Path) -> int:
    environment = os.environ | {"PYTHONPATH": str(SOURCE / "py")}
    return subprocess.run(command, cwd=SOURCE, env=environment, check=False).returncode


def _test(pytest_arguments: list[str]) -> int:
    python = _python_with("dev")
    if "--quick" in pytest_arguments:
        pytest_arguments.remove("--quick")
        return _call(python, "-m", "pytest", *IN_PARALLEL, *SLOW_TESTS, *pytest_arguments)
    _node_tools()
    browsers.ensure_chromium(python)
    browsers.try_for_firefox()
    return _call(python, "-m", "pytest", *IN_PARALLEL, *pytest_arguments)


def css_check(sheets: list[Path]) -> list[str | Path]:
    """The command that lists what in some style sheets the oldest supported browsers lack."""
    return [tools.node(), Path(__file__).with_name("check_css.mjs"), OLDEST_BROWSERS, *sheets]


def _lint() -> int:
    scripts, node_scripts = _python_with("dev").parent, _node_tools()
    ending = ".cmd" if sys.platform == "win32" else ""
    checks: list[list[str | Path]] = [
        [scripts / "ruff", "check"],
        [scripts / "ruff", "format", "--check"],
        [scripts / "mypy", "--strict"],
        [scripts / "lint-imports"],
        *(
            [node_scripts / f"tsc{ending}", "-p", name]
            for name in ("web", "web/tsconfig.worker.json")
        ),
        [node_scripts / f"biome{ending}", "ci", "--error-on-warnings"],
        css_check(sources(SOURCE, "web/**/*.css")),
    ]
    return max([_call(*check) for check in checks])


def _bench(name: str, arguments: list[str]) -> int:
    python = _python_with("dev")
    if name in ("page", "pictures"):
        browsers.ensure_chromium(python)
    return _call(python, "-m", f"waffle_dev.bench.{name}", *arguments)


def _site(options: argparse.Namespace) -> None:
    """An installed Waffle has Babel. A checkout gets it here, whichever Python it is run with."""
    sys.path.append(str(tools.library(tools.BABEL)))
    from waffle_site import commands  # noqa: PLC0415

    if options.task == "serve":
        commands.serve(options.port, DIST)
    else:
        commands.build(DIST, options.url)


def _run(options: argparse.Namespace, rest: list[str]) -> int:
    match options.task:
        case "test":
            return _test(rest)
        case "lint":
            return _lint()
        case "bench":
            return _bench(options.name, rest)
        case "words":
            return _call(_python_with("words"), "-m", "waffle_dev.words", *rest)
        case "sentences":
            return _call(_python_with("dev"), "-m", "waffle_dev.sentences")
        case "examples":
            return _call(_python_with("dev"), "-m", "waffle_dev.examples", *rest)
        case "generate":
            return _call(Path(sys.executable), "-m", "waffle_dev.generate")
        case "glyphs":
            return _call(_python_with("dev"), "-m", "waffle_dev.pictures.train")
        case "artwork":
            python = _python_with("dev")
            browsers.ensure_chromium(python)
            return _call(python, "-m", "waffle_dev.artwork")
        case _:
            _site(options)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(prog="python build.py", description="Alone, it writes dist/.")
    tasks = parser.add_subparsers(dest="task")
    parser.set_defaults(url="")
    tasks.add_parser("build", help="write dist/").add_argument(
        "--url", default="", help="where it will be published, for link previews"
    )
    tasks.add_parser("serve", help="build and serve").add_argument("--port", type=int, default=8000)
    tasks.add_parser("test", help="run every test, or with --quick those that need no browser")
    tasks.add_parser("lint", help="run the linters, type checkers and the CSS support check")
    tasks.add_parser("bench", help="measure").add_argument("name", choices=BENCHMARKS)
    tasks.add_parser("generate", help="rewrite web/generated from the Python")
    tasks.add_parser("words", help="rebuild the word lists, or those of one language")
    tasks.add_parser("sentences", help="bring each language's sentences.po up to date")
    tasks.add_parser("examples", help="print a language's boards for the guide and the lesson")
    tasks.add_parser("glyphs", help="retrain the screenshot reader")
    tasks.add_parser("artwork", help="redraw the icons and the link-preview picture")
    options, rest = parser.parse_known_args()
    if rest and options.task not in ("test", "bench", "words", "examples"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        return _run(options, rest)
    except WaffleError as refusal:
        print(refusal, file=sys.stderr)
        return 1
