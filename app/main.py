"""What PyScript runs: the app, wired to the page."""

from random import SystemRandom
from typing import Any

from pyodide.ffi import create_proxy
from pyscript import window

from tableside.browser.host import BrowserHost
from tableside.shell.app import App

host = BrowserHost(window.tableside)
# Not `random`'s own generator: its state is frozen into the snapshot, so every start would roll the same dice.
app = App(host, SystemRandom())


def handle(event: str, stamp: float, attachment: Any = None) -> None:
    app.handle(event, stamp, None if attachment is None else attachment.to_bytes())


window.tableside.ready(app.start, create_proxy(handle), create_proxy(host.wake))
