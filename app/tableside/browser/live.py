"""The page's line and cipher, as the live table's protocol wants them. Their other side is in static/js/live."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from tableside.core.live.wire import Packet


class BrowserLine:
    def __init__(self, line: Any) -> None:
        self._line = line

    def open(self, relay: str, topics: Sequence[str], will: Packet | None) -> None:
        last = will and {"topic": will.topic, "payload": will.payload.hex(), "retain": will.retain}
        self._line.open(relay, json.dumps(topics), json.dumps(last))

    def publish(self, packet: Packet, relay: str = "") -> None:
        self._line.publish(packet.topic, packet.payload.hex(), packet.retain, relay)

    def close(self) -> None:
        self._line.close()


class BrowserCipher:
    def __init__(self, cipher: Any) -> None:
        self._cipher = cipher
        self._public_key = lru_cache(maxsize=4)(lambda secret: str(cipher.publicKey(secret)))

    def new_key(self) -> str:
        return str(self._cipher.newKey())

    def digest(self, data: bytes) -> str:
        return str(self._cipher.digest(data.hex()))

    def seal(self, key: str, data: bytes) -> bytes:
        return bytes.fromhex(self._cipher.seal(key, data.hex()))

    def unseal(self, key: str, sealed: bytes) -> bytes | None:
        return bytes.fromhex(self._cipher.unseal(key, sealed.hex())) or None

    def public_key(self, secret: str) -> str:
        return self._public_key(secret)

    def sign(self, secret: str, data: bytes) -> bytes:
        return bytes.fromhex(self._cipher.sign(secret, data.hex()))

    def verify(self, public: str, signature: bytes, data: bytes) -> bool:
        return bool(self._cipher.verify(public, signature.hex(), data.hex()))

    def shared_key(self, secret: str, public: str) -> str:
        return str(self._cipher.sharedKey(secret, public))
