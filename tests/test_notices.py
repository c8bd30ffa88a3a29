"""The built site's licences.txt, held against the files that ship beside it."""

import gzip
import io
import json
import re
import sys
from importlib.metadata import packages_distributions, version
from zipfile import ZipFile

import pytest

from tools.in_pyodide import ROOT

SITE, MODULES = ROOT / "dist", ROOT / "node_modules"
# Each part of Pyodide's runtime, by a mark that it leaves there. Where the mark is a version, an update shows here.
IN_THE_RUNTIME = {
    "Python 3.14.2": b"3.14.2\0",
    "Emscripten 5.0.3": b"5.0.3\0",
    "bzip2 1.0.6": b"1.0.6, 6-Sept-2010",
    "Expat 2.7.3": b"expat_2.7.3",
    "libmpdec 2.5.1": b"2.5.1\0",
    "SQLite 3.39.0": b"3.39.0\0",
    "Unicode Character Database 16.0.0": b"16.0.0\0",
    "xz 5.2.2": b"5.2.2\0",
    "zlib 1.3.1": b"inflate 1.3.1",
    "zstd 1.5.7": b"1.5.7\0",
    "cfuhash": b"_Py_hashtable_new",
    "FreeSec": b"__crypt_des",
    "HACL*": b"Hacl_Hash",
    "hiwire": b"hiwire_new",
    "libffi": b"ffi_call",
    "LLVM": b"__cxa_throw",
    "Mersenne Twister": b"PyInit__random",
    "mimalloc": b"mimalloc: error",
    "MiniLZ4": b"MiniLZ4",
    "pyzstd": b"PyInit__zstd",
    "TRE": b"regcomp",
    "OpenSSL": b"PyInit__ssl",
    "libuuid": b"PyInit__uuid",
}


@pytest.fixture(scope="module")
def notices():
    """Each notice by its title."""
    parts = re.split(r"(?m)^={78}\n(.+)\n={78}$", (SITE / "licences.txt").read_text("utf-8-sig"))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def shipped(pattern):
    return [file.read_bytes() for file in SITE.glob(f"*/{pattern}")]


def test_the_python_packages_listed_are_those_that_ship(notices):
    files = (name for packed in shipped("*.bin") for name in ZipFile(io.BytesIO(gzip.decompress(packed))).namelist())
    modules = {re.split(r"[/.]", file)[0] for file in files} - sys.stdlib_module_names - {"tableside"}
    owners = packages_distributions()
    names = {name.lower().replace("_", "-") for module in modules for name in owners.get(module, ())}
    listed = {title for title in notices if re.fullmatch(r"[a-z-]+ [\d.]+", title)}
    assert listed == {f"{name} {version(name)}" for name in names} != set()


def test_each_npm_package_that_the_site_depends_on_is_listed_at_its_version(notices):
    wanted = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    assert "@iconify-json/game-icons" in notices["Game Icons (CC-BY-3.0)"]
    del wanted["@iconify-json/game-icons"]
    assert {f"{name} {number}" for name, number in wanted.items()} <= {title.partition(" (")[0] for title in notices}


def test_the_packages_inside_mqtt_are_listed_and_those_only_for_node_are_not(notices):
    listed = {title.split()[0] for title in notices} | {*re.split(r"[\s,]+", notices["Also inside MQTT.js"])}
    files = re.findall(r"(?m)^ *// (node_modules/\S+)", (MODULES / "mqtt/dist/mqtt.js").read_text("utf-8"))
    packages = {re.match(r"(@[^/]+/)?[^/]+", file.rpartition("node_modules/")[2])[0] for file in files}
    assert "mqtt-packet" in packages
    assert packages <= listed
    assert listed.isdisjoint({"socks", "commist", "help-me", "esbuild", "axe-core"})


@pytest.mark.parametrize("part", IN_THE_RUNTIME)
def test_a_part_of_pyodide_is_listed_if_and_only_if_it_ships(notices, part):
    ships = any(IN_THE_RUNTIME[part] in file for file in shipped("pyodide.asm.*"))
    assert ships == (f"\n--- {part}" in notices["Inside Pyodide"])


def test_the_changes_to_pyscript_are_declared(notices):
    (pyscript,) = shipped("pyscript.js")
    assert b"py-editor.js" not in pyscript
    assert "PyScript is modified" in notices["What Tableside changes"]


def test_each_standard_text_is_stated_once_and_every_pointer_leads_to_one(notices):
    text = " ".join(" ".join(notices.values()).split())
    standard = {file.stem: file.read_text("utf-8") for file in ROOT.glob("static/licences/standard/*.txt")}
    assert {*re.findall(r"\[(\S+): the text is at the end", text)} == standard.keys() != set()
    for name, licence in standard.items():
        assert notices[name].strip() == licence.strip()
        assert text.count(" ".join(licence.split())) == 1
