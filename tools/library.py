"""Packs all the Python that the site runs into zips of bytecode. It runs in Pyodide, whose bytecode it must be.

Only what a start imports goes in, and what is listed here. library.zip is what Pyodide needs to boot, with PyScript's
package. Each part that is fetched only when wanted has a zip of its own, and app.zip is the rest.
"""

import ast
import importlib
import importlib.util
import marshal
import pkgutil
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
# By the name of its zip, the packages that a part is. It brings along whatever it imports and a start does not,
# even what another part has too, so that none needs another.
_PARTS = {
    "live": ("tableside.features.live.protocol",),
    "design": ("tableside.features.editor", "tableside.features.printing"),
    "notebook": ("tableside.features.notebook",),
}
_APP = Path("/project/app")
_PYSCRIPT = Path("/modules/@pyscript/core/src/stdlib")
_UNCHECKED_HASH = (1).to_bytes(4, "little")


def _import_everything() -> None:
    sys.path[:0] = [str(_APP), "/libraries"]
    importlib.import_module("tableside.browser.warm_up").warm_up()
    for name in _LAZY:
        importlib.import_module(name)


def _sources() -> Iterator[tuple[str, str]]:
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and spec.has_location and spec.loader:
            path = spec.name.replace(".", "/") + ("/__init__.py" if spec.submodule_search_locations else ".py")
            yield path, spec.loader.get_source(spec.name)
    for file in _PYSCRIPT.glob("pyscript/*.py"):
        yield str(file.relative_to(_PYSCRIPT)), file.read_text()


def _lightened(source: str) -> ast.Module:
    """Our own code, less two things that cost a start dearly and that nothing reads in a browser."""
    module = ast.parse(source)
    for node in ast.walk(module):
        # Each annotated function would bring a second one, which works its annotations out.
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        # A dataclass with no docstring writes one from its signature.
        elif isinstance(node, ast.ClassDef) and node.decorator_list:
            node.body.append(ast.Assign([ast.Name("__doc__", ast.Store())], ast.Constant(node.name)))
    return ast.fix_missing_locations(module)


def _bytecode(path: str, source: str) -> bytes:
    module = _lightened(source) if _package(path) == "tableside" else source
    code = compile(module, path, "exec", dont_inherit=True, optimize=2)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source.encode())
    return header + marshal.dumps(code)


def _package(path: str) -> str:
    return path.removesuffix(".py").partition("/")[0]


def _pack(name: str, sources: dict[str, str]) -> None:
    with ZipFile(f"/scratch/{name}.zip", "w") as archive:
        for path, source in sorted(sources.items()):
            archive.writestr(ZipInfo(f"{path}c"), _bytecode(path, source))
            if path.endswith("__init__.py"):
                for data in sorted((_APP / path).parent.glob("*.json")):
                    archive.writestr(ZipInfo(str(data.relative_to(_APP))), data.read_bytes())


def _forget(modules: set[str]) -> None:
    for name in modules:
        del sys.modules[name]
        package, _, own = name.rpartition(".")
        if package in sys.modules:
            vars(sys.modules[package]).pop(own, None)


def main() -> None:
    booted = {"pyscript", *sys.modules}
    _import_everything()
    sources = dict(_sources())
    _pack("library", {path: source for path, source in sources.items() if _package(path) in booted})
    _pack("app", {path: source for path, source in sources.items() if _package(path) not in booted})
    started = set(sys.modules)
    for part, packages in _PARTS.items():
        for package in packages:
            for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
                importlib.import_module(module.name)
        _pack(part, {path: source for path, source in _sources() if path not in sources})
        _forget(set(sys.modules) - started)
