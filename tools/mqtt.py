"""The MQTT packets of a table's devices, for the tests and the benchmark."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from amqtt.mqtt.connect import ConnectPacket, ConnectPayload, ConnectVariableHeader
from amqtt.mqtt.packet import PUBLISH
from amqtt.mqtt.publish import PublishPacket
from amqtt.mqtt.subscribe import SubscribePacket

PING, DISCONNECT = b"\xc0\0", b"\xe0\0"
ACCEPTED, PONG, ACKNOWLEDGED = b"\x20\x02\0\0", b"\xd0\0", b"\x40\x02\0\x01"
SUBSCRIBED = b"\x90\x03\0\x01\0"  # to one filter, at QoS 0


def topic(table: int, name: str) -> str:
    return f"tableside/{table:032x}/{name}"


def connect(
    client_id: str, keep_alive: int = 0, will: tuple[str, bytes] | None = None, will_qos: int = 0, relay: str = ""
) -> bytes:
    """It signs in with the name and password in the relay's address, if that has any."""
    header = ConnectVariableHeader(keep_alive=keep_alive)
    header.clean_session_flag = True
    header.will_flag = header.will_retain_flag = will is not None
    header.will_qos = will_qos
    payload = ConnectPayload(client_id, *(will or ()))
    if (login := urlsplit(relay)).password:
        header.username_flag = header.password_flag = True
        payload.username, payload.password = login.username, login.password
    return bytes(ConnectPacket(variable_header=header, payload=payload).to_bytes())


def subscribe(*filters: str, qos: int = 0) -> bytes:
    return bytes(SubscribePacket.build([(name, qos) for name in filters], packet_id=1).to_bytes())


def publish(topic: str, message: bytes, retain: bool = False, qos: int = 0) -> bytes:
    return bytes(
        PublishPacket.build(topic, message, 1 if qos else None, dup_flag=False, qos=qos, retain=retain).to_bytes()
    )


class Stream:
    """One direction of a connection at QoS 0. A frame may hold part of a packet, or several."""

    def __init__(self) -> None:
        self._unread = b""

    def messages(self, frame: bytes) -> Iterator[tuple[str, bytes]]:
        """The topic and the payload of each message that this frame completes."""
        self._unread += frame
        while packet := self._take_packet():
            kind, body = packet
            if kind == PUBLISH:
                end_of_topic = 2 + int.from_bytes(body[:2])
                yield body[2:end_of_topic].decode(), body[end_of_topic:]

    def _take_packet(self) -> tuple[int, bytes] | None:
        unread, length = self._unread, 0
        for place, byte in enumerate(unread[1:5]):  # seven bits a byte, and the eighth says that more follow
            length += (byte & 127) << 7 * place
            if byte < 128:
                if len(rest := unread[place + 2 :]) < length:
                    return None
                self._unread = rest[length:]
                return unread[0] >> 4, rest[:length]
        return None
