"""The built site as one game's own app. It needs no new build: only the page, manifest, icons and worker change."""

import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from tableside.core.rulebook.book import Rulebook
from tableside.saves.site_games import SiteGames
from tableside.serving.app_icon import AppIcon
from tableside.serving.release import content_name, integrity, release_of
from tableside.shell.frame import first_visit

_PAGE, _WORKER, _MANIFEST = "index.html", "sw.js", "manifest.webmanifest"


@contextmanager
def own_app(site: Path, book: Rulebook) -> Iterator[Path]:
    """A copy of the site, for as long as it is needed."""
    with TemporaryDirectory(prefix="tableside-") as scratch:
        copy = shutil.copytree(site, Path(scratch, "site"))
        for name, content in _changed_files(site, book).items():
            (copy / name).write_bytes(content)
        yield copy


def _changed_files(site: Path, book: Rulebook) -> dict[str, bytes]:
    page, worker = (site / _PAGE).read_text("utf-8"), (site / _WORKER).read_text("utf-8")
    [build] = re.findall(r'data-build="(\w+)"', page)
    icon = AppIcon.of(book.look, (site / build / "emblems.svg").read_text("utf-8"), page)
    page = _own_page(page, book, icon)
    files = {
        _MANIFEST: _own_manifest((site / _MANIFEST).read_bytes(), book, icon),
        "icons/logo.svg": icon.svg(),
        **{f"icons/maskable-{pixels}.png": icon.maskable(pixels) for pixels in (192, 512)},
    }
    for name, content in files.items():
        worker = worker.replace(integrity((site / name).read_bytes()), integrity(content))
    plain, own = release_of(build), release_of(build, content_name(page.encode(), *files.values()))
    return {**files, _PAGE: page.replace(plain, own, 1).encode(), _WORKER: worker.replace(plain, own).encode()}


def _own_page(page: str, book: Rulebook, icon: AppIcon) -> str:
    """The inline script and styles stay as they are, since the page's policy knows them by their hashes."""
    games = SiteGames.of_its_own(book)
    page = page.replace(" data-build=", f' data-app="{games.app}" data-build=', 1)
    for opening, closing, content in (
        ("<title>", "</title>", escape(book.name)),
        ('<meta name="description" content="', '">', escape(book.pitch)),
        ('<meta name="theme-color" content="', '">', icon.colour),
        ('<symbol id="logo" viewBox="0 0 64 64">', "</symbol>", icon.logo()),
        ("<h1>", "</h1>", escape(book.name)),
        ('<template id="first-visit">', "</template>", first_visit(games)),
        ('<script type="application/json" id="games">', "</script>", games.text),
    ):
        start = page.index(opening) + len(opening)
        page = page[:start] + content + page[page.index(closing, start) :]
    return page


def _own_manifest(manifest: bytes, book: Rulebook, icon: AppIcon) -> bytes:
    own = {
        "name": book.name,
        "short_name": book.name,
        "description": book.pitch,
        "background_color": icon.colour,
        "theme_color": icon.colour,
    }
    return json.dumps({**json.loads(manifest), **own}, indent=2).encode()
