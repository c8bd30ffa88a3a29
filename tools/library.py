"""Packs all the Python that the site runs into zips of bytecode. It runs in Pyodide, whose bytecode it must be.

library.zip is the standard library, trimmed to what a start imports and what is listed here, with PyScript's package.
app.zip is Tableside and the libraries that it imports.
"""

import importlib
import importlib.util
import marshal
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# Imported only when first used. The tests that run against the trimmed library find any that are missing.
_LAZY = (
    "encodings.cp437",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
)
_PYSCRIPT = Path("/project/node_modules/@pyscript/core/src/stdlib")
_APP_FOLDERS = ("/project/app", "/libraries")
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def _sources() -> Iterator[tuple[str, str, str]]:
    sys.path[:0] = _APP_FOLDERS
    importlib.import_module("tableside.browser.warm_up").warm_up()
    for name in _LAZY:
        importlib.import_module(name)
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.has_location and spec.loader:
            path = spec.name.replace(".", "/") + ("/__init__.py" if spec.submodule_search_locations else ".py")
            yield "app" if spec.origin.startswith(_APP_FOLDERS) else "library", path, spec.loader.get_source(spec.name)
    for file in _PYSCRIPT.glob("pyscript/*.py"):
        yield "library", str(file.relative_to(_PYSCRIPT)), file.read_text()


def _bytecode(path: str, source: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source.encode())
    return header + marshal.dumps(code)


def main() -> None:
    sources = sorted(set(_sources()))
    with ZipFile("/scratch/library.zip", "w") as library, ZipFile("/scratch/app.zip", "w") as app:
        for part, path, source in sources:
            (app if part == "app" else library).writestr(ZipInfo(f"{path}c"), _bytecode(path, source))
