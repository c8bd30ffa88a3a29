"""Whole apps, each on a device of its own, around a relay in memory."""

import json
import zlib
from itertools import count

from tableside.features.live.protocol.channel import Channel
from tableside.ui.host import Network
from tests.live.relay import Line, Relay
from tests.tab import FakeHost, MemoryStorage, Tab
from tools.cipher import Cipher

_clock = count(1_800_000_000_000)


class Phone(Tab):
    def __init__(self, group, storage=None, route="", **options):
        self.group, self.line, self.received = group, Line(group.relay, self._hear), []
        group.phones.append(self)
        super().__init__(storage, route, **options)
        group.relay.flush()

    def new_host(self, *arguments):
        host = FakeHost(*arguments)
        host.now = lambda: next(_clock) + self.group.waited
        host.network = self._network
        return host

    def _network(self):
        assert self.host.load("live") == "ready"
        return Network(self.line, Cipher(), self.group.site_relays, "", self.group.community, "the Example project")

    def _hear(self, event, topic=None, payload=None):
        if event == "message":
            self.received.append(payload)
        self.app.handle(json.dumps([f"relay_{event}", *filter(None, [topic])]), 0, payload)
        self._settle()

    def send(self, *arguments, **options):
        super().send(*arguments, **options)
        self.last = arguments
        self.group.relay.flush()
        return self

    def put_down(self):
        """The page is closed, with no goodbye."""
        self.group.phones.remove(self)
        self.line.cut()
        self.line.close()
        self.group.relay.flush()

    def reloaded(self, **parts):
        self.put_down()
        return Phone(
            self.group,
            self.storage,
            self.app.navigation.route.path,
            tab_storage=MemoryStorage(self.host.tab_storage.texts),
            **parts,
        )

    def signal(self, has_signal):
        self.line.has_signal = has_signal
        if not has_signal:
            self.line.cut()
        self.group.wait()
        return self

    @property
    def log(self):
        return [(entry.id, entry.facts) for entry in self.history.log if entry.counts]

    @property
    def guest(self):
        return self.app.campaign.guest

    @property
    def tab_of_the_table(self):
        return self.screen.select_one(".to-table")["aria-label"]

    def reads(self, key):
        """All that it has received, as far as that key opens it."""
        opened = filter(None, (Cipher().unseal(key, payload) for payload in self.received))
        return [zlib.decompress(each[96:]).decode() for each in opened]


class Group:
    def __init__(self, site_relays=("relay",), community=""):
        self.relay, self.phones, self.waited = Relay(), [], 0
        self.site_relays, self.community = site_relays, community

    @classmethod
    def live(cls, game, group=None):
        group = group or cls()
        group.gm = Phone(group, seed=game).tap(f"Try {game}").go("live").tap("Go live")
        group.invitation = group.gm.field("Invitation")["value"]
        group.party = group.gm.history.campaign.party
        group.gm.go("")
        return group

    def invite(self, **options):
        return Phone(self, route=self.invitation.partition("#")[2], **options)

    def seat(self, place, **options):
        return self.invite(**options).tap(f"Play as {self.party[place].name}")

    def wait(self, ticks=2):
        for _ in range(ticks):
            self.relay.flush()
            self.waited += 2000
            for phone in list(self.phones):
                phone.send('["relay_tick"]')

    @property
    def hosting(self):
        return self.gm.history.hosting

    @property
    def channel(self):
        return Channel(Cipher(), self.hosting.key)
