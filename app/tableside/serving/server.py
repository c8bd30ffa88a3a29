"""The web server: the site's files and the relay, on one port."""

import errno
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path, PurePosixPath

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from tableside.serving import relay_file
from tableside.serving.relay.endpoint import Relay
from tableside.serving.relay.limits import Limits

# Stated, since on Windows Python takes these from the registry, where they are often wrong.
CONTENT_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_RELAY = "relay"
_SECONDS_TO_STOP = 0.5


def site_address(host: str, listener: socket.socket) -> str:
    return f"http://{host}:{listener.getsockname()[1]}/"


@asynccontextmanager
async def running(site: Path, listener: socket.socket, host: str, limits: Limits) -> AsyncIterator[None]:
    """`host` is this computer's name or address for other devices, or empty if they cannot reach it."""
    relay = Relay(_names(host), limits)
    address = host and site_address(host, listener)

    async def page(_: web.Request) -> web.StreamResponse:
        return web.FileResponse(site / "index.html")

    async def own_relay(_: web.Request) -> web.StreamResponse:
        return web.json_response(text=relay_file.text(_RELAY, address=address))

    app = web.Application(middlewares=[_overlong_names_are_not_found])
    app.router.add_get("/", page)
    app.router.add_get(f"/{relay_file.NAME}", own_relay)
    app.router.add_get(f"/{_RELAY}", relay.connect)
    app.router.add_static("/", site)
    app.on_response_prepare.append(_add_headers)
    app.on_startup.append(relay.start)
    app.on_shutdown.append(relay.stop)

    log = logging.getLogger(__name__)
    log.addFilter(_is_our_fault)
    # A line for each request would scroll the address and its QR code away.
    runner = web.AppRunner(app, access_log=None, logger=log, shutdown_timeout=_SECONDS_TO_STOP)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        await runner.cleanup()


def _names(host: str) -> set[str]:
    computer = socket.gethostname().lower()
    return {"localhost", host.lower(), computer, f"{computer.partition('.')[0]}.local"}


@web.middleware
async def _overlong_names_are_not_found(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except OSError as error:
        if error.errno == errno.ENAMETOOLONG:
            raise web.HTTPNotFound from error
        raise


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["Cache-Control"] = "no-cache"
    if response.status == web.HTTPOk.status_code and (kind := CONTENT_TYPES.get(PurePosixPath(request.path).suffix)):
        response.headers["Content-Type"] = kind


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A visitor who leaves, or who speaks no HTTP, is not worth a traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], ConnectionError | HttpProcessingError))
