"""The two pages that the app is compared with. Each has a minimal service worker, to start offline."""

import shutil
from pathlib import Path

from tools.in_pyodide import ROOT

_WORKER = """
const keep = async (request) => {
  const response = await fetch(request);
  await (await caches.open("all")).put(request, response.clone());
  return response;
};
addEventListener("fetch", (e) => e.respondWith(caches.match(e.request).then((hit) => hit ?? keep(e.request))));
"""
_HEAD = (
    """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Rival</title>"""
)
_STATIC = '<html data-ready><div role="meter" aria-valuenow="7">Body 7/7</div>'
_STOCK = """<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.documentElement.setAttribute("data-ready", "")
</script>"""


def _write(folder: Path, body: str) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "index.html").write_text(_HEAD + body)
    (folder / "sw.js").write_text(_WORKER)
    return folder


def static_page(folder: Path) -> Path:
    return _write(folder, _STATIC)


def stock_page(folder: Path) -> Path:
    shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(ROOT / "node_modules/pyodide", folder / "pyodide")
    return _write(folder, _STOCK)
