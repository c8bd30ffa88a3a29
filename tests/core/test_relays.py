import pytest

from tableside.core.basics.errors import RuleError
from tableside.core.live.relays import Relay, read_relay


@pytest.mark.parametrize(
    ("text", "relay"),
    [
        (" WSS://Relay.test:8884/Mqtt\n", Relay("wss://Relay.test:8884/Mqtt", "relay.test", True, False)),
        ("ws://[::1]:65535", Relay("ws://[::1]:65535", "[::1]", False, False)),
        ("wss://table@relay.test?a=b", Relay("wss://table@relay.test?a=b", "relay.test", True, False)),
        ("ws://localhost:dice@relay.test", Relay("ws://localhost:dice@relay.test", "relay.test", False, True)),
    ],
)
def test_an_address_is_read(text, relay):
    assert read_relay(text) == relay


@pytest.mark.parametrize(
    "rest", ["", "a.test:0", "a.test:65536", "a.test/a b", "a.test/a\nb", "a.test/<b>", "a#@b.test", "a" * 300]
)
def test_what_is_no_address_is_refused(rest):
    with pytest.raises(RuleError, match="not a relay’s address"):
        read_relay(f"wss://{rest}")
