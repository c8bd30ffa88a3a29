"""Which relays a published site offers, and that only publishing knows the community relay."""

import gzip
import json
import os
import re
import subprocess
from io import BytesIO
from zipfile import ZipFile

import pytest

from tableside import cli, gamefile
from tableside.core.live.relays import read_relay
from tableside.serving.export import COMMUNITY_RELAY
from tableside.serving.own_app import own_app
from tests.serving.sites import DIST, GAME
from tools.in_pyodide import ROOT

COMMUNITY = json.loads(COMMUNITY_RELAY.read_bytes())
A, B, C, D = (f"wss://{name}.test/mqtt" for name in "abcd")


def flags(*relays):
    return [f"--relay={relay}" for relay in relays]


@pytest.mark.parametrize(
    ("given", "offer"),
    [
        ([], {"relay": "", "community": COMMUNITY}),
        (flags(""), {"relay": "", "community": COMMUNITY}),
        (["--no-community-relay"], {"relay": ""}),
        (flags(A, "", A), {"relay": A}),
        (flags(C, A, B), {"relay": [C, A, B]}),
    ],
)
def test_export_offers_its_own_relays_or_else_the_community_one(site, tmp_path, capsys, given, offer):
    cli.main(["export", str(tmp_path / "out"), *given], site)
    assert json.loads((tmp_path / "out/relay.json").read_bytes()) == {**offer, "address": ""}
    assert (COMMUNITY["run_by"] in capsys.readouterr().out) == ("community" in offer)


def test_a_fourth_relay_is_refused_and_nothing_is_written(site, tmp_path):
    with pytest.raises(SystemExit, match="at most 3 relays, and 4 were given"):
        cli.main(["export", str(tmp_path / "out"), *flags(A, B, C, D)], site)
    assert not (tmp_path / "out").exists()


def test_a_checkout_exports_what_it_has_built(tmp_path):
    cli.main(["export", str(tmp_path)])
    assert (tmp_path / "index.html").read_bytes() == (DIST / "index.html").read_bytes()


def test_a_site_is_not_exported_into_itself(site):
    with pytest.raises(SystemExit, match="outside it"):
        cli.main(["export", str(site / "out")], site)


def contents(folder):
    for file in filter(lambda path: path.is_file(), folder.rglob("*")):
        yield file.name, file.read_bytes()
        if file.suffix == ".bin":
            archive = ZipFile(BytesIO(gzip.decompress(file.read_bytes())))
            yield from ((name, archive.read(name)) for name in archive.namelist())


def test_only_an_exported_site_holds_the_community_relays_address(tmp_path):
    host = read_relay(COMMUNITY["address"]).host

    def holding(folder, text=host):
        return [name for name, content in contents(folder) if text.encode() in content]

    assert "tableside/core/live/relays.pyc" in holding(DIST, "relay.example.org")  # the search sees into packed parts
    with own_app(DIST, gamefile.load(GAME)) as game:
        assert holding(DIST) == holding(game) == []
    cli.main(["export", str(tmp_path)], DIST)
    assert holding(tmp_path) == ["relay.json"]


@pytest.mark.parametrize(
    ("variables", "arguments"),
    [
        ({}, flags("")),
        ({"RELAY": f"{A} wss://b.test/?x=*\n{C}"}, flags(A, "wss://b.test/?x=*", C)),
        ({"NO_COMMUNITY_RELAY": "yes"}, [*flags(""), "--no-community-relay"]),
        ({"GAME": "my game.json"}, [*flags(""), "--game", "my game.json"]),
    ],
)
def test_the_pages_workflow_passes_its_variables_on(variables, arguments):
    [step] = re.findall(r"run: (.*tableside export.*)", (ROOT / ".github/workflows/pages.yml").read_text())
    script = f"""tableside() {{ printf '%s\\n' "$@"; }}; {step}"""
    printed = subprocess.check_output(["bash", "-c", script], env={"PATH": os.environ["PATH"], **variables}, text=True)
    assert printed.splitlines() == ["export", "dist", *arguments]
