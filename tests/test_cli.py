import re
import socket
from http.client import HTTPConnection
from http.server import ThreadingHTTPServer
from threading import Thread

import pytest

from tableside import cli


@pytest.fixture
def site(tmp_path):
    (folder := tmp_path / "site").mkdir()
    (folder / "index.html").write_text("<h1>Tableside</h1>")
    (folder / "runtime.wasm").write_bytes(b"\0asm")
    return folder


@pytest.fixture
def one_request(monkeypatch):
    """In place of serving for ever, the server is asked for one file."""
    seen = {}

    def serve_once(server):
        Thread(target=server.handle_request, daemon=True).start()
        connection = HTTPConnection("127.0.0.1", server.server_port, timeout=10)
        connection.request("GET", "/runtime.wasm")
        response = connection.getresponse()
        seen.update(host=server.server_address[0], kind=response.headers["Content-Type"], body=response.read())

    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", serve_once)
    return seen


def test_serve_listens_on_loopback_and_prints_the_address(site, one_request, capsys):
    cli.main(["serve", "--port", "0"], site)
    assert one_request == {"host": "127.0.0.1", "kind": "application/wasm", "body": b"\0asm"}
    assert re.match(r"Tableside is at http://localhost:\d+/", capsys.readouterr().out)


def test_with_lan_it_lets_the_table_in_and_prints_a_qr_code(site, one_request, capsys, monkeypatch):
    monkeypatch.setattr(cli, "_lan_address", lambda: "gm-laptop.test")
    cli.main(["serve", "--lan", "--port", "0"], site)
    assert one_request["host"] == "0.0.0.0"
    assert re.search(r"█.*http://gm-laptop\.test:\d+/", capsys.readouterr().out, re.DOTALL)


def test_a_taken_port_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is taken"):
            cli.main(["serve", "--port", str(port)], site)


def test_export_fills_a_new_folder_and_refuses_a_used_one(site, tmp_path):
    folder = tmp_path / "a/b"
    cli.main(["export", str(folder)], site)
    assert sorted(file.name for file in folder.iterdir()) == ["index.html", "runtime.wasm"]
    (folder / "index.html").write_text("mine")
    for used in (folder, folder / "index.html"):
        with pytest.raises(SystemExit, match="not an empty folder"):
            cli.main(["export", str(used)], site)
    assert (folder / "index.html").read_text() == "mine"


def test_a_copy_with_no_site_says_how_to_build_one(tmp_path):
    with pytest.raises(SystemExit, match="make site"):
        cli.main(["serve"], tmp_path)
