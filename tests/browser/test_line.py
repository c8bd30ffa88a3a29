"""The page's line to a relay: addresses, refusals, dialling again, and which tab has it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import go_live, join, status

CONNECT, PUBLISH, SUBSCRIBE = 0x10, 0x30, 0x82
NO_INTERVALS = "window.setInterval = () => 1"  # as near as a test gets to a tab that has long been hidden


def says(player, word, timeout=15_000):
    expect(player.page.locator(".to-table")).to_have_accessible_name(word, timeout=timeout)


def stand_in_relay(player, connack=0, suback=0):
    """It answers inside the browser, so no address is dialled. Returns the addresses and what was sent."""
    addresses, sent = [], bytearray()

    def serve(socket):
        addresses.append(socket.url)
        unread = bytearray()

        def answer(data):
            sent.extend(data)
            unread.extend(data)
            while packet := _take_packet(unread):
                kind, head, body = packet
                if kind == CONNECT:
                    socket.send(bytes([0x20, 2, 0, connack]))
                elif kind == SUBSCRIBE:
                    granted = [suback] * body.count(b"tableside/")
                    socket.send(bytes([0x90, 2 + len(granted), *body[:2], *granted]))
                elif kind & ~1 == PUBLISH:  # a GM is live only once their own word has come back
                    socket.send(bytes([PUBLISH, *head[1:], *body]))

        socket.on_message(answer)

    player.page.route_web_socket(re.compile(".*"), serve)
    return addresses, sent


def _take_packet(unread):
    length = 0
    for place, byte in enumerate(unread[1:5]):
        length += (byte & 127) << 7 * place
        if byte < 128:
            if len(unread) < (end := place + 2 + length):
                return None
            packet = unread[0], bytes(unread[: place + 2]), bytes(unread[place + 2 : end])
            del unread[:end]
            return packet
    return None


def through(gm, relay):
    return gm.visit().tap("Try Opifex").go("live").type("Relay address", relay).tap("Use this relay")


def test_an_ipv6_address_and_a_percent_sign_in_a_password_connect(new_phone):
    gm = new_phone()
    addresses, sent = stand_in_relay(gm)
    says(through(gm, "ws://ada:50%off%40é@[::1]:9001/mqtt"), "Live")
    assert addresses == ["ws://[::1]:9001/mqtt"]
    assert "50%off@é".encode() in sent


@pytest.mark.parametrize(
    ("answers", "reason"), [({"connack": 5}, "name or password"), ({"suback": 0x80}, "not let this device listen")]
)
def test_a_relay_that_refuses_is_not_taken_for_no_signal(new_phone, answers, reason):
    gm = new_phone()
    stand_in_relay(gm, **answers)
    says(through(gm, "ws://ada:wrong@127.0.0.1:9001").sees(reason), "Refused")


def test_the_site_is_asked_for_its_relay_at_each_try(new_phone):
    gm = new_phone()
    gm.page.route("**/relay.json", lambda route: route.abort())
    gm.visit().tap("Try Opifex").go("live").tap("Go live").alert("did not say which relay")
    gm.page.unroute("**/relay.json")
    says(gm.tap("Go live"), "Live")


def test_a_gm_whose_intervals_do_not_run_is_back_within_five_seconds(new_phone, laptop):
    gm = new_phone()
    gm.page.add_init_script(NO_INTERVALS)
    go_live(gm.visit().tap("Try Opifex"))
    laptop.stop()
    says(gm, "Offline")
    gm.page.wait_for_timeout(3000)
    laptop.start()
    says(gm, "Live", timeout=5000)


def test_the_first_tab_has_the_line_again_when_the_second_closes(new_phone):
    gm = new_phone().visit().tap("Try Opifex")
    player = join(new_phone(), go_live(gm))
    second = gm.new_tab().until("live")
    gm.page.wait_for_timeout(7000)  # long enough to have given up on a tab that did not answer
    says(gm, "Standby")
    second.page.close()
    says(gm, "Live")
    player.tap("Roll")
    gm.result(status(player))
