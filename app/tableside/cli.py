"""The `tableside` command: serve the built site, copy it somewhere for a static host, or check a game's file."""

import argparse
import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from io import TextIOWrapper
from pathlib import Path

from tableside import gamefile
from tableside.core.basics.errors import TablesideError
from tableside.core.basics.sentences import plural, say
from tableside.core.basics.version import VERSION
from tableside.core.rulebook.book import Rulebook
from tableside.games.registry import GAMES
from tableside.saves.places import legible
from tableside.serving.export import export
from tableside.serving.own_app import own_app
from tableside.serving.serve import serve

_BUNDLED_SITE = Path(__file__).parent / "site"
_CHECKOUTS_SITE = Path(__file__).parents[2] / "dist"


def _host(text: str) -> str:
    if text == "0.0.0.0" or not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63}){0,7}", text, re.ASCII):
        raise argparse.ArgumentTypeError("give the name or IPv4 address that phones will use, such as 192.168.1.20")
    return text


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tableside", description="Host Tableside, the table companion.")
    parser.add_argument("--version", action="version", version=f"Tableside {VERSION}")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the site and a relay from this computer")
    serving.add_argument("--port", type=_port, default=8000, help="default 8000; 0 picks a free one")
    serving.add_argument("--lan", action="store_true", help="let phones on this network in, and print a QR code")
    serving.add_argument("--host", type=_host, help="as --lan, with this name or address in the QR code")
    exporting = commands.add_parser("export", help="copy the site into a folder, for a static host")
    exporting.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    exporting.add_argument(
        "--relay", metavar="ADDRESS", action="append", default=[], help="a wss:// relay for live tables; up to three"
    )
    exporting.add_argument("--no-community-relay", action="store_true", help="with no --relay, offer none at all")
    for hosting in (serving, exporting):
        hosting.add_argument("--game", metavar="FILE", type=Path, help="make the site this game’s own app")
    checking = commands.add_parser("check", help="name each mistake in a game’s file, and its place")
    checking.add_argument("game", metavar="FILE", type=Path)
    return parser


def _game(file: Path) -> Rulebook:
    try:
        return gamefile.load(file)
    except gamefile.GameFileError as error:
        sys.exit("\n".join(f"{file}: {line}" for line in error.lines))


def _summary(book: Rulebook) -> str:
    lists = (
        (book.actions, "{n} action", "{n} actions"),
        (book.archetypes, "{n} archetype", "{n} archetypes"),
        (book.opponents, "{n} opponent", "{n} opponents"),
        (book.chapters, "{n} chapter", "{n} chapters"),
    )
    counts = ", ".join(say(plural(len(rows), one, many), n=len(rows)) for rows, one, many in lists)
    line = "{name} is a sound game on {base}: {counts}."
    return say(line, name=legible(book.name), base=GAMES[book.base].name, counts=counts)


def _built_site() -> Path:
    is_checkout = _CHECKOUTS_SITE.with_name("pyproject.toml").is_file()
    return _CHECKOUTS_SITE if is_checkout and not _BUNDLED_SITE.is_dir() else _BUNDLED_SITE


def main(arguments: Sequence[str] | None = None, site: Path | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every terminal can print every name
    options = _parser().parse_args(arguments)
    if options.command == "check":
        print(_summary(_game(options.game)))
        return
    site = site or _built_site()
    try:
        if not (site / "index.html").is_file():
            raise TablesideError("This copy has no built site. In a checkout, run `make site` first.")
        if options.command == "export" and options.folder.resolve().is_relative_to(site.resolve()):
            raise TablesideError(f"{options.folder} is part of the built site. Name a folder outside it.")
        with own_app(site, _game(options.game)) if options.game else nullcontext(site) as app:
            if options.command == "export":
                export(app, options.folder, options.relay, not options.no_community_relay)
            else:
                serve(app, options.port, options.lan, options.host or "")
    except (TablesideError, OSError) as error:
        sys.exit(f"tableside: {error}")
