"""A device at a table, as a relay sees it, and what it needs of any relay."""

from itertools import count

import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from tools import mqtt

TABLE, GM, REQUESTS = (mqtt.topic(1, name) for name in ("table", "gm", "requests"))
LARGEST = 256 * 1024
PATIENCE = 20
_ids = count()


def open_socket(address, **options):
    return connect(address, subprotocols=["mqtt"], proxy=None, max_size=None, close_timeout=0, **options)


def is_hung_up_on(socket):
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        while True:
            socket.recv(PATIENCE)
    return True


class Device:
    def __init__(self, address, *filters, name=None, keep_alive=0, will=None, will_qos=0, **options):
        self.socket, self._unread = open_socket(address, **options), b""
        self.send(mqtt.connect(name or f"device{next(_ids)}", keep_alive, will, will_qos, address)).gets(mqtt.ACCEPTED)
        for wanted in filters:
            self.send(mqtt.subscribe(wanted)).gets(mqtt.SUBSCRIBED)

    def send(self, *packets):
        self.socket.send(b"".join(packets))
        return self

    def says(self, topic, message, retain=False):
        return self.send(mqtt.publish(topic, message, retain))

    def gets(self, expected):
        while len(self._unread) < len(expected):
            self._unread += self.socket.recv(PATIENCE)
        got, self._unread = self._unread[: len(expected)], self._unread[len(expected) :]
        assert got == expected
        return self

    def hears(self, topic, message, retained=False):
        return self.gets(mqtt.publish(topic, message, retained))

    def hears_no_more(self):
        """A relay answers in order, so this also waits until all that was sent has been taken."""
        return self.send(mqtt.PING).gets(mqtt.PONG)


class AnyRelay:
    """Tests for a class that supplies the fixture `relay`, an address."""

    def test_a_late_phone_gets_the_largest_table_until_it_is_cleared(self, relay):
        gm = Device(relay).says(TABLE, b"x" * LARGEST, retain=True).hears_no_more()
        phone = Device(relay, TABLE).hears(TABLE, b"x" * LARGEST, retained=True)
        gm.says(TABLE, b"", retain=True)
        phone.hears(TABLE, b"")
        Device(relay, TABLE).hears_no_more()

    def test_a_larger_message_is_not_passed_on(self, relay):
        phone = Device(relay, TABLE)
        Device(relay).says(TABLE, b"x" * (LARGEST + 1))
        Device(relay).says(TABLE, b"small")
        phone.hears(TABLE, b"small").hears_no_more()

    def test_a_message_at_qos_1_is_acknowledged_and_passed_on(self, relay):
        gm = Device(relay, REQUESTS)
        Device(relay).send(mqtt.publish(REQUESTS, b"roll", qos=1)).gets(mqtt.ACKNOWLEDGED)
        gm.hears(REQUESTS, b"roll").hears_no_more()

    @pytest.mark.parametrize("qos", [0, 1])
    def test_a_lost_gm_leaves_a_will(self, relay, qos):
        phone = Device(relay, GM)
        Device(relay, will=(GM, b"gone"), will_qos=qos).socket.close()
        phone.hears(GM, b"gone")
        Device(relay, GM).hears(GM, b"gone", retained=True)

    def test_one_who_says_goodbye_is_heard_to_the_end_and_leaves_no_will(self, relay):
        phone = Device(relay, GM)
        gm = Device(relay, will=(GM, b"gone")).send(mqtt.publish(GM, b"1"), mqtt.publish(GM, b"2"), mqtt.DISCONNECT)
        assert is_hung_up_on(gm.socket)
        phone.hears(GM, b"1").hears(GM, b"2").hears_no_more()

    def test_a_gm_who_is_back_replaces_the_dead_connection(self, relay):
        dead = Device(relay, REQUESTS, name="gm", will=(GM, b"gone"))
        back = Device(relay, REQUESTS, name="gm").says(GM, b"here", retain=True).hears_no_more()
        assert is_hung_up_on(dead.socket)
        Device(relay, GM).hears(GM, b"here", retained=True).says(REQUESTS, b"roll").hears_no_more()
        back.hears(REQUESTS, b"roll")

    def test_a_device_gets_nothing_of_another_table(self, relay):
        Device(relay, TABLE).says(TABLE, b"ours", retain=True).hears(TABLE, b"ours")
        Device(relay, mqtt.topic(2, "table")).hears_no_more()
