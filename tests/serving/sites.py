"""Exporting a site, and asking a server for its files."""

import json
from http.client import HTTPConnection

from tableside import cli
from tools.in_pyodide import ROOT

DIST, GAME = ROOT / "dist", ROOT / "examples/lamplighters.json"


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port, timeout=20)
    connection.request("GET", path)
    return connection.getresponse()


def exported(folder, **changes):
    file = folder.with_suffix(".json")
    file.write_text(json.dumps({**json.loads(GAME.read_bytes()), **changes}))
    cli.main(["export", "--no-community-relay", "--game", str(file), str(folder)], DIST)
    return folder
