"""Real relays on loopback, for the tests and the benchmark: the embedded one with its site, and Mosquitto."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

from tableside.serving import network
from tableside.serving.relay.limits import Limits
from tableside.serving.server import running
from tools.in_pyodide import ROOT

MOSQUITTO_FILES = ROOT / "hosting/mosquitto"
_USER, _PASSWORD = "table", "dice"
_LIMITS = Limits()
_SECONDS_TO_START = 30


class Served:
    """What `tableside serve` runs, in a thread. It keeps its port over a restart, and forgets all else."""

    def __init__(self, folder: Path, host: str, limits: Limits) -> None:
        self.folder, self._host, self._limits = folder, host, limits
        self.port = 0
        self.start()
        self.address = f"http://{host or '127.0.0.1'}:{self.port}/"
        self.relay = f"ws://127.0.0.1:{self.port}/relay"

    def start(self) -> None:
        listener = network.listen(self.port, lan=False)
        self.port, self._stopping = listener.getsockname()[1], Event()
        started: Future[None] = Future()

        async def run() -> None:
            async with running(self.folder, listener, self._host, self._limits):
                started.set_result(None)
                await asyncio.to_thread(self._stopping.wait)

        self._thread = Thread(target=asyncio.run, args=[run()], daemon=True)
        self._thread.start()
        started.result(_SECONDS_TO_START)

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()


@contextmanager
def served(folder: Path, host: str = "", limits: Limits = _LIMITS) -> Iterator[Served]:
    """`host` acts as `--host` does, except that the server stays on loopback."""
    server = Served(folder, host, limits)
    try:
        yield server
    finally:
        server.stop()


class Mosquitto:
    """It keeps its port over a restart, and forgets all else."""

    def __init__(self, settings: Path, scheme: str, port: int) -> None:
        self._settings, self._port = settings, port
        self.address = f"{scheme}://{_USER}:{_PASSWORD}@127.0.0.1:{port}/"

    def start(self) -> None:
        self._process = subprocess.Popen([_program("mosquitto"), "-c", self._settings], stderr=subprocess.DEVNULL)
        _wait_for(self._port, self._process)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()


@contextmanager
def mosquitto(certificates: Path | None = None) -> Iterator[Mosquitto]:
    """Runs the shipped files, on free ports of loopback. With a folder of certificates, it adds the one for TLS."""
    settings = (MOSQUITTO_FILES / "tableside.conf").read_text("utf-8")
    if certificates:
        settings += (MOSQUITTO_FILES / "tableside_tls.conf").read_text("utf-8")
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(MOSQUITTO_FILES, Path(scratch), dirs_exist_ok=True)
        settings = settings.replace("/etc/mosquitto/certs", str(certificates)).replace("/etc/mosquitto", scratch)
        settings, port = _on_free_ports(settings)
        (file := folder / "mosquitto.conf").write_text(settings, "utf-8")
        passwords = folder / "tableside-passwords"
        subprocess.run([_program("mosquitto_passwd"), "-c", "-b", passwords, _USER, _PASSWORD], check=True)
        for path in (folder, *folder.iterdir()):
            path.chmod(0o755)  # Mosquitto changes to a user of its own when root starts it
        broker = Mosquitto(file, "wss" if certificates else "ws", port)
        broker.start()
        try:
            yield broker
        finally:
            broker.kill()


def _program(name: str) -> str:
    if program := shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"])):
        return program
    raise RuntimeError("Mosquitto is not installed. On Debian: apt install mosquitto")


def _on_free_ports(settings: str) -> tuple[str, int]:
    """Also gives the port of the last listener."""
    with ExitStack() as held:
        for listener in re.findall(r"^listener .*\n", settings, re.MULTILINE):
            port = held.enter_context(network.listen(0, lan=False)).getsockname()[1]
            settings = settings.replace(listener, f"listener {port} 127.0.0.1\n")
    return settings, port


def _wait_for(port: int, process: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + _SECONDS_TO_START
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.02)
    process.kill()
    raise RuntimeError("Mosquitto did not start with the files in hosting/mosquitto.")
