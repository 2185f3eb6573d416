"""The edge to the terminal."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from waffle.commands import make, solve
from waffle.commands.terminal import PORT
from waffle.rules.errors import WaffleError

VERSION = "1.3.0"  # the wheel takes its version from this line
REFUSED = 2


def _site(options: argparse.Namespace) -> None:
    from waffle_site import commands  # noqa: PLC0415 - solving needs none of it

    if options.command == "build":
        commands.build(options.folder, options.url)
    else:
        commands.serve(options.port)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="waffle", description="Play and solve Waffle.")
    parser.add_argument("--version", action="version", version=f"waffle {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)
    solve.add_options(commands.add_parser("solve", help="solve a board"))
    make.add_options(commands.add_parser("make", help="make a puzzle from your own words"))
    serve = commands.add_parser("serve", help="build the site and serve it on this computer")
    serve.add_argument("--port", type=int, default=PORT)
    build = commands.add_parser("build", help="write the site into a folder")
    build.add_argument("folder", type=Path, metavar="DIR")
    build.add_argument("--url", default="", help="where it will be published, for link previews")
    return parser


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    # A row of colours may begin with a dash. A space in front keeps it from reading as a flag.
    shielded = [
        f" {a}" if re.fullmatch(r"-[-.gyxbw/]+", a, re.I) and a != "--" else a for a in arguments
    ]
    return _parser().parse_args(shielded)


def _printable(text: str) -> str:
    """A file's name may hold control characters, which a terminal would obey."""
    return "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in text)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parse(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # its encoding may lack a letter, such as ẞ
    try:
        {"solve": solve.run, "make": make.run}.get(options.command, _site)(options)
        sys.stdout.flush()
    except WaffleError as refusal:
        print(_printable(str(refusal)), file=sys.stderr)
        return REFUSED
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
