"""Relays in memory. Nothing arrives until a test lets it, so a test can also lose, repeat and reorder."""

from collections import deque


class Relay:
    """It answers to every address but those of its `others`."""

    def __init__(self, on_the_way=None):
        self.connections, self.retained, self.carried, self.others, self.is_up = [], {}, [], {}, True
        self.on_the_way = deque() if on_the_way is None else on_the_way  # each is a line, a connection, and an event

    def another(self, address):
        self.others[address] = Relay(self.on_the_way)
        return self.others[address]

    def publish(self, packet):
        self.carried.append(packet)
        if packet.retain and packet.payload:
            self.retained[packet.topic] = packet
        elif packet.retain:
            self.retained.pop(packet.topic, None)
        for connection in self.connections:
            if packet.topic in connection.topics:
                connection.expect("message", packet.topic, packet.payload)

    def restart(self):
        self.retained.clear()
        for connection in list(self.connections):
            connection.will = None
            connection.cut()

    def stop(self):
        self.is_up = False
        self.restart()

    def deliver(self, delivery):
        line, connection, event = delivery
        if line.connections.get(connection.address) is connection and (connection.topics or event[0] == "lost"):
            line.listener(*event)

    def flush(self):
        while self.on_the_way:
            self.deliver(self.on_the_way.popleft())


class Connection:
    def __init__(self, line, address):
        self.line, self.address, self.topics, self.will = line, address, (), None
        self.relay = line.relay.others.get(address, line.relay)

    def expect(self, *event):
        self.relay.on_the_way.append((self.line, self, event))

    def open(self, topics, will):
        if not (self.line.has_signal and self.relay.is_up) or self.address in self.line.out_of_reach:
            self.expect("lost", self.address)
            return
        self.topics, self.will = topics, will
        self.relay.connections.append(self)
        self.expect("connected", self.address)
        for packet in filter(None, map(self.relay.retained.get, topics)):
            self.expect("message", packet.topic, packet.payload)

    def close(self):
        if self.topics:
            self.relay.connections.remove(self)
        self.topics, self.will = (), None

    def cut(self):
        will, was_open = self.will, self.topics
        if was_open:
            self.close()
            self.expect("lost", self.address)
        if will:
            self.relay.publish(will)


class Line:
    def __init__(self, relay, listener):
        self.relay, self.listener = relay, listener
        self.has_signal, self.connections, self.dialled = True, {}, []
        self.out_of_reach = set()  # relays that its network blocks

    @property
    def topics(self):
        return next((each.topics for each in self.connections.values() if each.topics), ())

    def open(self, relay, topics, will):
        if relay in self.connections:
            self.connections[relay].close()
        self.dialled.append(relay)
        self.connections[relay] = Connection(self, relay)
        self.connections[relay].open(topics, will)

    def publish(self, packet, relay=""):
        for each in self.connections.values():
            if each.topics and relay in ("", each.address):
                each.relay.publish(packet)

    def close(self):
        for each in self.connections.values():
            each.close()
        self.connections.clear()

    def cut(self):
        for each in list(self.connections.values()):
            each.cut()
