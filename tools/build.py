"""Builds the site: `python -m tools.build`.

Whatever can change between releases goes into a folder named for its content, so old and new files never mix.
"""

import gzip
import html
import json
import re
import shutil
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any, get_args

from tableside.core.characters.looks import EMBLEMS
from tableside.saves.game_files import read_game
from tableside.saves.site_games import SiteGames
from tableside.serving import relay_file
from tableside.serving.release import content_name, integrity, release_of
from tableside.shell.frame import first_visit
from tableside.widgets.icons import Icon
from tools.in_pyodide import ROOT, run_in_pyodide
from tools.licences import licences

_STATIC, _MODULES = ROOT / "static", ROOT / "node_modules"
_WASM = _MODULES / "pyodide/pyodide.asm.wasm"
_COPIED = {
    "main.py": ROOT / "app/main.py",
    "pyodide.asm.mjs": _MODULES / "pyodide/pyodide.asm.mjs",
    "pyodide.asm.wasm": _WASM,
    "fraunces.woff2": _MODULES / "@fontsource/fraunces/files/fraunces-latin-600-normal.woff2",
}
_KEPT_WHEN_WANTED = ("live.js", "live.bin", "design.bin", "notebook.bin")


def build(destination: Path) -> None:
    with TemporaryDirectory() as scratch:
        site, inline = Path(scratch, "site"), Path(scratch, "inline")
        assets = site / "assets"
        assets.mkdir(parents=True)
        for name, source in _COPIED.items():
            shutil.copy(source, assets / name)
        (assets / "emblems.svg").write_text(_emblems(), "utf-8")
        shutil.copy(_STATIC / "manifest.webmanifest", site)
        shutil.copytree(_STATIC / "icons", site / "icons")
        run_in_pyodide(ROOT / "tools/library.py", Path(scratch))
        for archive in Path(scratch).glob("*.zip"):
            # Gzipped whole, a zip is a fifth smaller than deflated file by file. Hosts tamper with a name in .gz.
            (assets / f"{archive.stem}.bin").write_bytes(gzip.compress(archive.read_bytes(), mtime=0))
        (site / "licences.txt").write_text(licences(_bundle_page(assets, inline)), "utf-8-sig")

        name = _content_name(Path(scratch), _page("", inline))
        assets.rename(site / name)
        _bundle_worker(site, name)
        # After the worker, which must not cache it: a host may change its relay without a new release.
        (site / relay_file.NAME).write_text(relay_file.text(""), "utf-8", newline="\n")
        shutil.copy(_STATIC / "game.schema.json", site)  # for designers' text editors, so players need not keep it
        (site / "index.html").write_text(_page(name, inline), "utf-8", newline="\n")
        shutil.rmtree(destination, ignore_errors=True)
        shutil.copytree(site, destination)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _content_name(folder: Path, page: str) -> str:
    contents = (file.read_bytes() for file in (*_files(folder), _STATIC / "js/sw.js"))
    return content_name(page.encode(), *contents)


def _bundle(*jobs: dict[str, Any]) -> list[str]:
    command = ["node", "tools/bundle.mjs", json.dumps(jobs, default=str)]
    return list(json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout))


def _constants(**values: object) -> dict[str, str]:
    return {name: json.dumps(value) for name, value in values.items()}


def _bundle_page(assets: Path, inline: Path) -> list[str]:
    info = json.loads((_MODULES / "pyodide/pyodide-lock.json").read_bytes())["info"]
    size = sum(file.stat().st_size for file in (_WASM, assets / "library.bin", assets / "app.bin"))
    modules = [f"static/js/start/{name}.js" for name in ("interpreter", "pyscript", "snapshot-worker")]
    return _bundle(
        {"entryPoints": modules, "outdir": assets, "define": _constants(RUNTIME_INFO=info, RUNTIME_BYTES=size)},
        {"entryPoints": ["static/js/live/live.js"], "outdir": assets},
        {"entryPoints": ["static/js/start/early.js"], "outdir": inline, "format": "iife"},
        {"entryPoints": ["static/css/style.css"], "outdir": inline},
    )


def _bundle_worker(site: Path, name: str) -> None:
    files = {file.relative_to(site).as_posix(): integrity(file.read_bytes()) for file in _files(site)}
    later = {file: files.pop(file) for file in (f"{name}/{part}" for part in _KEPT_WHEN_WANTED)}
    constants = _constants(BUILD=name, RELEASE=release_of(name), FILES=files, LATER=later)
    _bundle({"entryPoints": ["static/js/sw.js"], "outdir": site, "format": "iife", "define": constants})


def _symbols() -> Iterator[str]:
    def symbol(name: str, side: int, file: Path) -> str:
        shapes = re.findall(r"<(?!svg|!--|/)[^>]+>", file.read_text("utf-8"))
        return f'<symbol id="{name}" viewBox="0 0 {side} {side}">{"".join(shapes)}</symbol>'

    yield symbol("logo", 64, _STATIC / "icons/logo.svg")
    for icon in get_args(Icon):
        yield symbol(f"i-{icon}", 24, _MODULES / f"lucide-static/icons/{icon}.svg")


def _emblems() -> str:
    """A sprite of their own, since they would outweigh the rest of the page."""
    drawings = json.loads((_MODULES / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    symbols = "".join(
        f'<symbol id="e-{name}" viewBox="0 0 512 512">{drawings[drawing]["body"]}</symbol>'
        for name, drawing in EMBLEMS.items()
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" class="sprite" aria-hidden="true">{symbols}</svg>'


def _page(name: str, inline: Path) -> str:
    script = (inline / "early.js").read_text("utf-8")
    style = (inline / "style.css").read_text("utf-8").replace("fraunces.woff2", f"{name}/fraunces.woff2")
    config = tomllib.loads(Template((ROOT / "pyscript.toml").read_text("utf-8")).substitute(build=name))
    games = SiteGames.of_examples(read_game(file.read_bytes()) for file in sorted(ROOT.glob("examples/*.json")))
    return Template((ROOT / "index.html").read_text("utf-8")).substitute(
        build=name,
        release=release_of(name),
        script=script,
        script_hash=integrity(script.encode()),
        style=style,
        style_hash=integrity(style.encode()),
        sprite="".join(_symbols()),
        first_visit=first_visit(games),
        games=games.text,
        config=html.escape(json.dumps(config)),
    )


if __name__ == "__main__":
    build(ROOT / "dist")
