"""The `tableside` command: serve the built site, or copy it somewhere for a static host."""

import argparse
import errno
import shutil
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import segno

from tableside.core.errors import TablesideError

_BUNDLED_SITE = Path(__file__).parent / "site"


class SiteHandler(SimpleHTTPRequestHandler):
    # Stated, since on Windows Python takes these from the registry, where they are often wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each request would scroll the address and its QR code away."""


def export(site: Path, folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise TablesideError(f"{folder} is not an empty folder. Name a new one, or empty it first.")
    shutil.copytree(site, folder, dirs_exist_ok=True)
    print(f"The site is in {folder}. Put all of it on any static host.")


def serve(site: Path, port: int, lan: bool) -> None:
    host = _lan_address() if lan else "localhost"
    try:
        server = ThreadingHTTPServer(("0.0.0.0" if lan else "127.0.0.1", port), partial(SiteHandler, directory=site))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise TablesideError(
                f"Port {port} is taken. Stop what is using it, or pick another with --port."
            ) from error
        raise
    address = f"http://{host}:{server.server_port}/"
    if lan:
        segno.make(address, micro=False).terminal(compact=True)
    print(f"Tableside is at {address} (Ctrl+C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def _lan_address() -> str:
    """Connecting a UDP socket sends nothing. It only asks which of our addresses faces the network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError as error:
            raise TablesideError("This computer is not on a network. Join the table’s Wi-Fi first.") from error
        return str(probe.getsockname()[0])


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tableside", description="Host Tableside, the table companion.")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the site from this computer")
    serving.add_argument("--port", type=_port, default=8000, help="default 8000; 0 picks a free one")
    serving.add_argument("--lan", action="store_true", help="let phones on this network in, and print a QR code")
    exporting = commands.add_parser("export", help="copy the site into a folder, for a static host")
    exporting.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    return parser


def main(arguments: Sequence[str] | None = None, site: Path = _BUNDLED_SITE) -> None:
    options = _parser().parse_args(arguments)
    try:
        if not (site / "index.html").is_file():
            raise TablesideError("This copy has no built site. In a checkout, use `make run` or `make site`.")
        if options.command == "export":
            export(site, options.folder)
        else:
            serve(site, options.port, options.lan)
    except (TablesideError, OSError) as error:
        sys.exit(f"tableside: {error}")
