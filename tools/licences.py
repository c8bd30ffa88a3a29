"""The notices of everything that the site bundles, as one text that states each standard licence once."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from tools.in_pyodide import ROOT

_MODULES, _TEXTS = ROOT / "node_modules", ROOT / "static/licences"
_COPIED = ("lucide-static", "@fontsource/fraunces")
_PYTHON = (
    "attrs",
    "cattrs",
    "htpy",
    "linkify-it-py",
    "markdown-it-py",
    "markupsafe",
    "mdit-py-plugins",
    "mdurl",
    "typing-extensions",
)
_NOT_INSTALLED = {"@jspm/core", "esbuild-plugin-polyfill-node"}  # inside-mqtt.txt has their notices
_STANDARD = {file.stem: file.read_text("utf-8") for file in sorted(_TEXTS.glob("standard/*.txt"))}


def _written(name: str) -> str:
    return (_TEXTS / f"{name}.txt").read_text("utf-8")


def _npm(folder: Path, title: str = "{name} {version} ({license})") -> tuple[str, str]:
    package = json.loads((folder / "package.json").read_text("utf-8"))
    own = (file for file in sorted(folder.iterdir()) if file.name.lower().startswith(("licen", "notice")))
    texts = [file.read_text("utf-8") for file in own]
    if not texts:
        author = package.get("author") or f"the authors of {package['name']}"
        texts = [f"Copyright (c) {author}", _STANDARD[package["license"]]]
    return title.format_map(package), "\n\n".join(texts)


def _inside_mqtt() -> Iterator[tuple[str, str]]:
    """MQTT.js comes already bundled. The readable twin of that bundle names each file in it, but no versions."""
    bundle = (_MODULES / "mqtt/dist/mqtt.js").read_text("utf-8")
    for name in sorted({*re.findall(r"// \S*node_modules/((?:@[^/]+/)?[^/]+)/", bundle)} - _NOT_INSTALLED):
        yield _npm(_MODULES / name, "{name} ({license}), inside MQTT.js")
    yield "Also inside MQTT.js", _written("inside-mqtt")


def _pypi(name: str) -> tuple[str, str]:
    package = distribution(name)
    files = (file for file in package.files or () if file.name.lower().startswith("licen"))
    return f"{name} {package.version}", "\n\n".join(file.read_text("utf-8") for file in files)


def _notices(bundled: Iterable[str]) -> Iterator[tuple[str, str]]:
    yield "What Tableside changes", _written("changes")
    yield from sorted(map(_npm, (*(ROOT / path for path in bundled), *(_MODULES / name for name in _COPIED))))
    yield from _inside_mqtt()
    yield "Inside Pyodide", _written("inside-pyodide")
    yield "Game Icons (CC-BY-3.0)", _written("game-icons")
    yield from map(_pypi, _PYTHON)


def _shortened(notice: str) -> str:
    """A standard text gives way to a pointer only where it is there word for word."""
    for name, text in _STANDARD.items():
        words = r"\W+".join(re.findall(r"\w+", text))
        notice = re.sub(rf"{words}\.?", f"[{name}: the text is at the end of this file.]", notice)
    return notice


def licences(bundled: Iterable[str]) -> str:
    sections = {title: _shortened(notice) for title, notice in _notices(bundled)} | _STANDARD
    parts = (f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}\n" for title, text in sections.items())
    return "\n".join(["Tableside is built on the software below, each under its own licence.\n", *parts])
