import errno
import socket
from types import SimpleNamespace

import psutil
import pytest

from tableside.core.basics.errors import TablesideError
from tableside.serving import network


@pytest.fixture
def adapters(monkeypatch):
    """A stand-in for a computer's adapters, on which no socket can be made."""

    def fit(down=(), **addresses):
        def entry(address):
            return SimpleNamespace(family=socket.AF_INET6 if ":" in address else socket.AF_INET, address=address)

        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: [entry(at)] for name, at in addresses.items()})
        states = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(socket, "socket", None)

    return fit


def test_a_hotspot_with_no_route_out_is_found(adapters):
    adapters(lo="127.0.0.1", wlan0="10.42.0.1")
    assert network.lan_addresses() == ["10.42.0.1"]


def test_the_likeliest_network_comes_first(adapters):
    adapters(
        eth0="169.254.3.4", docker0="172.17.0.1", eth1="10.0.0.2", eth2="fe80::1", wlan0="192.168.1.20", down=["eth1"]
    )
    assert network.lan_addresses() == ["192.168.1.20", "172.17.0.1", "169.254.3.4"]


@pytest.mark.parametrize("lan", [False, True])
@pytest.mark.parametrize("taken", ["127.0.0.1", "0.0.0.0"])
def test_a_taken_port_is_noticed_on_a_stand_in_for_windows(monkeypatch, taken, lan):
    class WindowsSocket:
        """Binding fails only on the very address that is taken, and never with SO_REUSEADDR."""

        reuses = False

        def setsockopt(self, _level, option, _value):
            self.reuses |= option == socket.SO_REUSEADDR

        def bind(self, address):
            if address == (taken, 8000) and not self.reuses:
                raise OSError(errno.EADDRINUSE, "Only one usage of each socket address is normally permitted")

        def close(self):
            pass

    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", ~socket.SO_REUSEADDR, raising=False)
    monkeypatch.setattr(socket, "socket", WindowsSocket)
    with pytest.raises(TablesideError, match="Port 8000 is taken"):
        network.listen(8000, lan)
