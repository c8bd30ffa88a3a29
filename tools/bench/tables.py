"""Tables at play on a relay, as it sees them: a GM and eight players, whose messages are random bytes."""

import asyncio
import os
from contextlib import suppress
from itertools import count
from math import inf
from time import perf_counter

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType
from amqtt.mqtt.packet import CONNACK, PUBLISH, SUBACK, MQTTFixedHeader

from tools import mqtt

PLAYERS = 8
SECONDS_A_ROLL = 5
_REQUEST, _VIEW = os.urandom(1_000), os.urandom(30_000)
_KEEP_ALIVE = 15
_numbers = count()


class _Device:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket, self._unread = socket, bytearray()

    async def read(self, count: int) -> bytes:
        while len(self._unread) < count:
            if (frame := await self.socket.receive()).type is not WSMsgType.BINARY:
                raise ConnectionError("The relay hung up.")
            self._unread += frame.data
        taken = bytes(self._unread[:count])
        del self._unread[:count]
        return taken

    async def next(self, kind: int) -> bytes:
        """The body of the next packet of that kind."""
        while True:
            header = await MQTTFixedHeader.from_stream(self)
            body = await self.read(header.remaining_length)
            if header.packet_type == kind:
                return body

    async def hear(self, message: bytes) -> None:
        if not (await self.next(PUBLISH)).endswith(message):
            raise ConnectionError("The relay changed a message.")

    async def keep_alive(self) -> None:
        with suppress(ConnectionError):
            while True:
                await asyncio.sleep(_KEEP_ALIVE)
                await self.socket.send_bytes(mqtt.PING)


class Table:
    def __init__(self) -> None:
        number = next(_numbers)
        self._requests, self._view = mqtt.topic(number, "requests"), mqtt.topic(number, "table")
        self._pings: list[asyncio.Task[None]] = []

    async def join(self, session: ClientSession, relay: str) -> None:
        async def device(topic: str) -> _Device:
            device = _Device(await session.ws_connect(relay, protocols=["mqtt"]))
            await device.socket.send_bytes(mqtt.connect(f"device{next(_numbers)}", _KEEP_ALIVE, relay=relay))
            await device.next(CONNACK)
            await device.socket.send_bytes(mqtt.subscribe(topic))
            await device.next(SUBACK)
            self._pings.append(asyncio.create_task(device.keep_alive()))
            return device

        self._gm, *self._players = await asyncio.gather(*map(device, [self._requests, *[self._view] * PLAYERS]))

    async def roll(self, after: float) -> float:
        """Milliseconds until every player has the GM's answer, counted from when the roll was due."""
        due = perf_counter() + after
        await asyncio.sleep(after)
        try:
            async with asyncio.timeout(SECONDS_A_ROLL):
                await self._players[0].socket.send_bytes(mqtt.publish(self._requests, _REQUEST, qos=1))
                await self._gm.hear(_REQUEST)
                await self._gm.socket.send_bytes(mqtt.publish(self._view, _VIEW, retain=True, qos=1))
                for player in self._players:
                    await player.hear(_VIEW)
        except (TimeoutError, ConnectionError):
            return inf
        return 1000 * (perf_counter() - due)
