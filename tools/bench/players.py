"""Devices at a live table with no browser: the app's own protocol, with libsodium and a real WebSocket."""

import time
from collections.abc import Sequence
from functools import partial
from random import Random
from threading import Thread

from websockets.sync.client import connect
from websockets.typing import Subprotocol

from tableside.core.basics.dice import AppDice, Dice
from tableside.core.campaign.campaign import new_id
from tableside.core.campaign.move import Command
from tableside.core.live import gate
from tableside.core.live.endpoint import Endpoint
from tableside.core.live.guest import Invitation
from tableside.core.live.news import News, first_copy
from tableside.core.live.outbox import Join, Queue
from tableside.core.live.receipts import Sent
from tableside.core.live.seating import TakeSeat
from tableside.core.live.table import Table
from tableside.core.live.wire import Packet, Wire
from tableside.features.live.protocol.listener import InvitationListener
from tableside.features.live.protocol.player import PlayerEndpoint
from tableside.saves.codec import codec
from tableside.saves.formats import game_of
from tools import mqtt
from tools.cipher import Cipher

_randomness = Random(1)
_next_id = partial(new_id, _randomness)


class Memory:
    """Keeps a campaign, and saves it nowhere."""

    is_saved = True

    def __init__(self, stored: Table) -> None:
        self.stored = stored

    def keep(self, command: Command, dice: Dice | None = None) -> None:
        load = codec(game_of(self.stored.campaign)).load
        self.stored = gate.submit(self.stored, None, command, _next_id(), dice or AppDice(_randomness), load)


class _Line:
    def open(self, relay: str, topics: Sequence[str], will: Packet | None) -> None:
        self._socket, self._stream = connect(relay, subprotocols=[Subprotocol("mqtt")], proxy=None), mqtt.Stream()
        self._socket.send(mqtt.connect(_next_id()))
        self._socket.recv()
        self._socket.send(mqtt.subscribe(*topics))

    def publish(self, packet: Packet, relay: str = "") -> None:
        self._socket.send(mqtt.publish(*packet))

    def close(self) -> None:
        self._socket.close()

    def pass_on(self, end: Endpoint) -> None:
        """Waits for the next frame."""
        for message in self._stream.messages(self._socket.recv(decode=False)):
            end.receive(*message)
        end.speak()


def _dialled(end: Endpoint) -> Endpoint:
    end.tick()
    end.connected(end.presence.relays[0].address)
    return end


def seated(news: News, invitation: Invitation, place: int) -> Memory:
    """A new player's copy, which asks for the character at that place in the party."""
    seat = _next_id()
    memory = Memory(first_copy(news, seat))
    memory.keep(Join(invitation, Cipher().new_key()))
    memory.keep(Queue(Sent(seat, 1, TakeSeat(seat, news.campaign.party[place].id))))
    return memory


def _play(invitation: Invitation, place: int) -> None:
    line = _Line()
    wire = Wire(line, Cipher(), lambda: int(1000 * time.time()))
    joining_pane = _dialled(InvitationListener(wire, invitation))
    while (news := joining_pane.first_news) is None:
        line.pass_on(joining_pane)
    joining_pane.close()
    player = _dialled(PlayerEndpoint(wire, seated(news, invitation, place), invitation))
    while True:
        line.pass_on(player)


def sit_down(invitation: Invitation, places: Sequence[int]) -> None:
    """Each takes the character at that place in the party, and reads every bulletin until the process ends."""
    for place in places:
        Thread(target=_play, args=[invitation, place], daemon=True).start()
