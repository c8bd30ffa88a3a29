import json
import socket
import struct

import pytest

from tests.serving.sites import get


@pytest.mark.parametrize(
    ("path", "kind", "content"),
    [
        ("/", "text/html", b"<h1>Tableside</h1>"),
        ("/index.html?from=chat", "text/html", b"<h1>Tableside</h1>"),
        ("/runtime.wasm", "application/wasm", b"\0asm"),
    ],
)
def test_a_file_comes_with_its_type_and_is_checked_at_each_visit(start, path, kind, content):
    answer = get(start().port, path)
    assert (answer.headers["Content-Type"], answer.read()) == (kind, content)
    assert answer.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/missing", "/../private.txt", "/%2e%2e/private.txt", "/%00", "/" + "x" * 300])
def test_nothing_outside_the_site_is_served(start, site, path):
    (site.parent / "private.txt").write_text("private")
    assert get(start().port, path).status in (403, 404)


def test_the_servers_own_relay_stands_in_for_the_sites(start, site):
    (site / "relay.json").write_text('{"relay": "", "address": ""}')
    server = start("gm-laptop.test")
    assert json.load(get(server.port, "/relay.json")) == {"relay": "relay", "address": server.address}


def test_a_visitor_to_the_relay_is_told_what_it_is(start):
    answer = get(start().port, "/relay")
    assert (answer.status, b"MQTT over WebSocket" in answer.read()) == (400, True)


@pytest.mark.parametrize("read", [0, 1000])
@pytest.mark.parametrize(
    "sent",
    [b"GET /large.bin HTTP/1.1\r\nHost: localhost\r\n\r\n", b"\x16\x03\x01\x02\0\x01" * 9, b"junk\r\n\r\n"],
    ids=["a download", "https", "junk"],
)
def test_a_dropped_visit_prints_no_traceback(start, site, sent, read, capfd):
    (site / "large.bin").write_bytes(bytes(20_000_000))
    server = start()
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as visitor:
        visitor.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # closes with a reset
        visitor.sendall(sent)
        visitor.recv(read)
    assert get(server.port, "/").status == 200
    server.stop()
    assert capfd.readouterr().err == ""
