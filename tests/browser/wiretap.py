"""All that a page sends and receives over WebSockets, read with libsodium and not with the page's own cryptography."""

import zlib

from tableside.core.live.wire import Packet
from tableside.features.live.protocol.channel import Channel
from tableside.saves.links import find_link, read_invitation
from tools import mqtt
from tools.cipher import Cipher

_KEY_AND_SIGNATURE = 96  # bytes, in front of each message


class Wiretap:
    def __init__(self, page):
        self.bytes, self.packets = b"", []
        page.on("websocket", self._listen)

    def _listen(self, socket):
        for direction in ("framesent", "framereceived"):
            socket.on(direction, self._reader(mqtt.Stream()))

    def _reader(self, stream):
        def read(frame):
            self.bytes += frame
            self.packets += [Packet(*message) for message in stream.messages(frame)]

        return read

    def unsealed(self, invitation):
        """The text of each message that this invitation opens, and whose signature holds."""
        key = read_invitation(find_link(invitation).argument).key
        signed = filter(Channel(Cipher(), key).read, self.packets)
        return [
            zlib.decompress(Cipher().unseal(key, packet.payload)[_KEY_AND_SIGNATURE:]).decode() for packet in signed
        ]
