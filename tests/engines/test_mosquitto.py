import ssl
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import pytest
from websockets import ConnectionClosed

from tableside.features.live.protocol.channel import Topic
from tests.serving.device import PATIENCE, TABLE, AnyRelay, Device, open_socket
from tools import mqtt
from tools.relays import mosquitto

NOT_AUTHORISED, NOT_SUBSCRIBED = b"\x20\x02\0\x05", b"\x90\x03\0\x01\x80"
NAMES = get_args(Topic)


class TestMosquittoWithTheShippedFiles(AnyRelay):
    @pytest.fixture
    def relay(self):
        with mosquitto() as broker:
            yield broker.address

    @pytest.mark.parametrize("login", ["", "ws://table:wrong@relay", "ws://stranger:dice@relay"])
    def test_a_stranger_cannot_connect(self, relay, login):
        with open_socket(relay) as socket, suppress(ConnectionClosed):  # it may hang up before its refusal is sent
            socket.send(mqtt.connect("stranger", relay=login))
            assert socket.recv(PATIENCE) == NOT_AUTHORISED

    def test_every_topic_of_a_table_is_carried(self, relay):
        for topic in (mqtt.topic(1, name) for name in NAMES):
            Device(relay, topic).says(topic, b"word").hears(topic, b"word")

    def test_the_password_does_not_let_anyone_list_the_tables(self, relay):
        for name in NAMES:
            Device(relay).says(mqtt.topic(1, name), b"word", retain=True).hears_no_more()
        starts = ("tableside/+", "+/+", "$share/group/tableside/+")
        spanning = [f"{start}/{end}" for start in starts for end in (*NAMES, "+", "#", "table/#")]
        curious = Device(relay)
        for wanted in ("#", "+/#", "tableside/#", "$SYS/#", *spanning):
            curious.send(mqtt.subscribe(wanted)).gets(NOT_SUBSCRIBED)
        curious.hears_no_more()


@pytest.fixture
def certificates():
    """Anyone may read them, since Mosquitto changes to a user of its own when root starts it."""
    with TemporaryDirectory() as name:
        command = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
        subject = "-subj /CN=relay -addext subjectAltName=IP:127.0.0.1"
        subprocess.run([*command.split(), *subject.split()], cwd=name, check=True, capture_output=True)
        for path in (folder := Path(name), *folder.iterdir()):
            path.chmod(0o755)
        yield folder


def test_the_shipped_tls_listener_carries_a_table(certificates):
    trust = ssl.create_default_context(cafile=certificates / "fullchain.pem")
    with mosquitto(certificates) as broker:
        Device(broker.address, ssl=trust).says(TABLE, b"x" * 60_000, retain=True).hears_no_more()
        Device(broker.address, TABLE, ssl=trust).hears(TABLE, b"x" * 60_000, retained=True)
