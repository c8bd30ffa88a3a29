import asyncio
import json
import re
import socket
from types import SimpleNamespace

import pytest

from tableside import cli
from tableside.serving import network, serve
from tests.serving.sites import get


@pytest.fixture
def run_serve(site, monkeypatch, capsys):
    """In place of serving for ever, the server is asked for its relay.json, on loopback."""

    def run(*flags):
        seen, listen = SimpleNamespace(), network.listen

        def noting_listen(port, lan):
            seen.host, seen.port = (listener := listen(port, lan)).getsockname()
            return listener

        async def visit():
            seen.file = await asyncio.to_thread(lambda: json.load(get(seen.port, "/relay.json")))

        monkeypatch.setattr(network, "listen", noting_listen)
        monkeypatch.setattr(serve, "_interrupted", visit)
        cli.main(["serve", "--port", "0", *flags], site)
        seen.printed = capsys.readouterr().out
        return seen

    return run


def test_serve_listens_on_loopback_and_prints_the_address(run_serve):
    seen = run_serve()
    assert (seen.host, seen.file) == ("127.0.0.1", {"relay": "relay", "address": ""})
    assert seen.printed.startswith(f"Tableside is at http://localhost:{seen.port}/")


def test_with_a_host_it_lets_the_table_in_and_prints_a_qr_code(run_serve):
    seen = run_serve("--host", "gm-laptop.test")
    assert (seen.host, seen.file["address"]) == ("0.0.0.0", f"http://gm-laptop.test:{seen.port}/")
    assert re.search(r"█.*http://gm-laptop\.test:\d+/", seen.printed, re.DOTALL)


def test_with_lan_it_takes_the_first_address_and_names_the_others(run_serve, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.20", "10.42.0.1"])
    seen = run_serve("--lan")
    assert (seen.host, seen.file["address"]) == ("0.0.0.0", f"http://192.168.1.20:{seen.port}/")
    assert "--host 10.42.0.1" in seen.printed


def test_with_lan_and_no_network_it_says_so(run_serve, monkeypatch):
    monkeypatch.setattr(network, "lan_addresses", list)
    with pytest.raises(SystemExit, match="not on a network"):
        run_serve("--lan")


@pytest.mark.parametrize("host", ["", "0.0.0.0", "http://laptop", "laptop:8000", "my laptop", "::1"])
def test_a_host_that_phones_cannot_use_is_refused(run_serve, host, capsys):
    with pytest.raises(SystemExit):
        run_serve("--host", host)
    assert "such as 192.168.1.20" in capsys.readouterr().err


def test_a_taken_port_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is taken"):
            cli.main(["serve", "--port", str(port)], site)


def test_export_fills_a_new_folder_and_refuses_a_used_one(site, tmp_path):
    folder = tmp_path / "a/b"
    cli.main(["export", str(folder)], site)
    assert sorted(file.name for file in folder.iterdir()) == ["index.html", "relay.json", "runtime.wasm"]
    (folder / "index.html").write_text("mine")
    for used in (folder, folder / "index.html"):
        with pytest.raises(SystemExit, match="not an empty folder"):
            cli.main(["export", str(used)], site)
    assert (folder / "index.html").read_text() == "mine"


@pytest.mark.parametrize(
    ("relay", "warning"),
    [
        ("wss://relay.example.org/mqtt", ""),
        ("ws://192.168.1.20:9001", "A site on https:// cannot reach a ws:// relay. It needs a wss:// one."),
        ("wss://table:dice@relay.example.org", "Anyone who can open the site can read the relay’s password."),
    ],
)
def test_export_sets_the_default_relay(site, tmp_path, capsys, relay, warning):
    cli.main(["export", str(tmp_path / "out"), "--relay", relay], site)
    assert json.loads((tmp_path / "out/relay.json").read_bytes()) == {"relay": relay, "address": ""}
    assert capsys.readouterr().out.partition("\n")[2].strip() == warning


@pytest.mark.parametrize(
    "relay",
    ["relay.test", "https://relay.test", "wss://", "wss://relay.test:x", "wss://[", "wss://a b", "wss://a.test/#b"],
)
def test_export_refuses_what_is_no_relay_and_writes_nothing(site, tmp_path, relay):
    with pytest.raises(SystemExit, match="not a relay’s address"):
        cli.main(["export", str(tmp_path / "out"), "--relay", relay], site)
    assert not (tmp_path / "out").exists()


def test_the_commands_are_functions_too(site, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(serve, "_interrupted", lambda: asyncio.sleep(0))
    cli.export(site, tmp_path / "out")
    cli.serve(tmp_path / "out", 0, lan=False)
    assert re.search(r"The site is in (.*\n)+Tableside is at http://localhost:", capsys.readouterr().out)


def test_a_copy_with_no_site_says_how_to_build_one(tmp_path):
    with pytest.raises(SystemExit, match="make site"):
        cli.main(["serve"], tmp_path)
