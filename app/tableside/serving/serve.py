"""`tableside serve`: says where the site is, and serves it until Ctrl+C."""

import asyncio
from contextlib import suppress
from pathlib import Path

from tableside.core.basics.errors import TablesideError
from tableside.serving import network
from tableside.serving.relay.limits import Limits
from tableside.serving.server import running, site_address
from tableside.serving.terminal import print_qr_code


def serve(site: Path, port: int, lan: bool, host: str = "") -> None:
    others: list[str] = []
    if lan and not host:
        if not (found := network.lan_addresses()):
            raise TablesideError("This computer is not on a network. Join the table’s Wi-Fi first.")
        host, *others = found

    async def run() -> None:
        async with running(site, listener, host, Limits()):
            _announce(site_address(host or "localhost", listener), bool(host), others)
            await _interrupted()

    with network.listen(port, lan=bool(host)) as listener, suppress(KeyboardInterrupt):
        asyncio.run(run())


def _announce(address: str, for_phones: bool, others: list[str]) -> None:
    if for_phones:
        print_qr_code(address)
    if others:
        print(f"If phones cannot open it, start again with {' or '.join(f'--host {other}' for other in others)}")
    print(f"Tableside is at {address} (Ctrl+C stops it)", flush=True)


async def _interrupted() -> None:
    await asyncio.Event().wait()
